import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import { readPalette, shade } from "../board/palette.js";
import { fullScale } from "../board/snapshot.js";
import { signed } from "../format.js";
import { define, Panel } from "../panel.js";

export const SWITCHES = {
  tints: ["Tints", "Colour each cell by its best Q-value"],
  wedges: ["Wedges", "One wedge for each move’s Q-value"],
  numbers: ["Numbers", "The Q-values, where they fit"],
  arrows: ["Arrows", "The best move in each cell"],
  route: ["Route", "Where the best moves lead from the start"],
  bars: ["Bars", "Each cell’s best Q-value as a bar"],
};

/**
 * Whether a layer is worth offering. The fog never is, as only the blindfold can lift it.
 * @param {string} layer
 * @param {import("../model/run.js").Run} run
 */
export const fitsWorld = (layer, { world, settings }) =>
  ({ bars: world.height === 1, lock: "map" in settings, fog: false })[layer] ?? true;

/** The legend, and a switch for each layer of the board. */
class Layers extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: flex; flex-wrap: wrap; gap: 2px 16px; justify-content: space-between; font-size: 12.5px; }
      div { display: flex; align-items: center; gap: 4px; min-height: 24px; }
      .switches { flex-wrap: wrap; gap: 0 10px; }
      .switch { gap: 4px; }
      .ramp, .blank { height: 12px; border: 1px solid var(--q-line); forced-color-adjust: none; }
      /* The ramp gives way to longer numbers, or else the row would wrap and jolt the board. */
      .legend { flex: 1 1 180px; min-width: 0; }
      .ramp { width: 70px; min-width: 12px; }
      .blank { flex: none; width: 24px; margin-left: 6px; background: var(--q-floor); }
    `,
  ];

  render() {
    const { run, layers, theme } = this.model;
    const truth = layers.has("optimal") ? run.reports.truth?.value : undefined;
    const strongest = fullScale(truth?.values ?? run.table.values, run.settings);
    const palette = readPalette(this, theme);
    const stops = Array.from({ length: 21 }, (_, i) => shade(palette, i / 10 - 1));
    const offered = Object.entries(SWITCHES).filter(([name]) => fitsWorld(name, run));
    return html`
      <div class="legend muted">
        <span>${signed(-strongest)}</span>
        <span class="ramp" role="img" aria-label="from orange, through zero, to blue"
          style="background: linear-gradient(to right, ${stops.join()})"></span>
        <span>${signed(strongest)}</span>
        <span class="blank"></span><span>untried</span>
      </div>
      <div class="switches" role="group" aria-label="Layers">
        ${offered.map(
          ([name, [label, help]]) => html`<label class="switch" title=${help}>
            <input type="checkbox" .checked=${live(layers.has(name))} @change=${() => this.model.toggle(name)} />
            ${label}
          </label>`,
        )}
      </div>
    `;
  }
}

define("q-lab-layers", Layers);
