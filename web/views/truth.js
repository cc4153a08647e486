import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { LineChart } from "../charts/lines.js";
import { plural, whole } from "../format.js";
import { define, Panel } from "../panel.js";
import { progress } from "../panels/progress.js";

/** @import {Truth} from "../types.js" */

const REPORTS = ["truth", "distance"];

/** Holds what has been learned against the exact solution. */
class TruthView extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: flex; flex-direction: column; gap: 4px; font-size: 13px; line-height: 1.35; }
      p { margin: 0; }
      button { align-self: start; }
      .true { color: var(--q-route); }
      .wrong { color: var(--q-danger); }
      q-lab-distance-chart { flex: 1; }
    `,
  ];

  #forced = false;

  connectedCallback() {
    super.connectedCallback();
    this.#watch(false);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const layer of ["truth", "optimal"]) this.model.layers.delete(layer);
    this.model.changed();
  }

  /** A new lesson brings its own layers. */
  willUpdate() {
    this.model.layers.add("truth");
  }

  /** @param {boolean} force Whether to solve even a big world. */
  #watch(force) {
    this.#forced = force;
    for (const report of REPORTS) this.watch(report, { force });
  }

  /** @param {Truth} truth */
  #verdict({ counts: { right, wrong, unlearned } }) {
    const all = right + wrong + unlearned;
    const key = html`<b class="true">Green</b> shows the true best moves and values.`;
    if (unlearned === all) return html`${key} The robot has no best moves yet.`;
    return html`${key} The robot’s best
      move is right in ${whole(right)} of ${plural(all, "cell")}${
        wrong ? html`, and <b class="wrong">wrong (×)</b> in ${whole(wrong)}` : nothing
      }.${unlearned ? ` It has no idea yet in ${whole(unlearned)}.` : ""}`;
  }

  render() {
    const { model } = this;
    const report = model.run.reports.truth;
    /** @type {Truth | undefined} */
    const truth = report?.value;
    if (!truth) {
      return progress(
        "Solving this world",
        report?.progress,
        this.#forced ? () => this.#watch(false) : undefined,
      );
    }
    if (truth.tooBig) {
      return html`<p>This world is big, so working out its true values will take a while.</p>
        <button @click=${() => this.#watch(true)}>Solve it</button>`;
    }
    return html`
      <p>${truth.reason ?? this.#verdict(truth)}</p>
      <label class="switch">
        <input type="checkbox" .checked=${live(model.layers.has("optimal"))} @change=${() => model.toggle("optimal")} />
        Paint the board with the true values
      </label>
      <q-lab-distance-chart .model=${model}></q-lab-distance-chart>
    `;
  }
}

class DistanceChart extends LineChart {
  report = "distance";
  label = "Gap";
  caption = "The average gap from the true Q-values.";
  /** @type {LineChart["range"]} */
  range = (_plot, _min, max) => [0, max * 1.08 || 1];

  /** @param {{distances: Float64Array}} report */
  lines({ distances }) {
    return [{ name: "average gap", values: distances }];
  }
}

define("q-lab-distance-chart", DistanceChart);
define("q-lab-truth", TruthView);
