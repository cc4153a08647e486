import { css, html, nothing } from "lit";
import { tileName } from "../board/describe.js";
import { DASHES, INKS, LineChart } from "../charts/lines.js";
import { figure, moveName, whole } from "../format.js";
import { define, Panel } from "../panel.js";

/** @import {Hooks} from "../types.js" */

/** One cell's Q-values and visit counts, and how the values moved over the run. */
class Inspect extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { container-type: inline-size; display: flex; flex-direction: column; gap: 4px; font-size: 13px; }
      p { margin: 0; }
      .parts { display: grid; flex: 1; grid-template: auto 1fr / minmax(0, 1fr); gap: 4px 24px; }
      @container (width > 560px) { .parts { grid-template: 1fr / minmax(0, 2fr) minmax(0, 3fr); } }
      .figures { overflow-x: auto; }
      table { width: 100%; }
      th, td { padding: 2px 4px; white-space: nowrap; }
      th:first-child { text-align: left; }
      td.best { font-weight: 700; }
      svg { width: 18px; height: 8px; margin-right: 3px; }
    `,
  ];

  #state = 0;

  /** @type {Hooks} */
  hooks = {
    selecting: (state) => this.#select(state),
    marks: () => [{ state: this.#state, colour: "agent" }],
  };

  connectedCallback() {
    super.connectedCallback();
    this.#select(this.model.run.now.state);
  }

  willUpdate() {
    const { world, now } = this.model.run;
    if (this.#state >= world.acting.length) this.#select(now.state);
  }

  /** @param {number} state */
  #select(state) {
    this.#state = state;
    this.watch("history", { state });
    this.model.changed();
  }

  /** @param {number} state */
  #figures(state) {
    const { world, table } = this.model.run;
    const [values, visits] = [world.row(table.values, state), world.row(table.visits, state)];
    /** @param {number} line */
    const key = (line) => html`<svg aria-hidden="true"><path d="M0 4h18" stroke-width="2"
      stroke="var(--q-${INKS[line % INKS.length]})" stroke-dasharray=${DASHES[line % DASHES.length].join()} /></svg>`;
    /** @param {number} value */
    const best = (value) => values.some(Boolean) && value === Math.max(...values);
    return html`<div class="figures" tabindex=${values.length > 4 ? 0 : nothing}><table>
      <tr><th>Move</th>${world.actions(state).map((action, i) => html`<th>${key(i)}${moveName(action)}</th>`)}</tr>
      <tr><th>Value</th>${values.map((value) => html`<td class=${best(value) ? "best" : ""}>${figure(value, 4)}</td>`)}</tr>
      <tr><th>Tries</th>${visits.map((count) => html`<td>${whole(count)}</td>`)}</tr>
    </table></div>`;
  }

  render() {
    const { world } = this.model.run;
    const state = this.#state;
    return html`
      <p><b>Cell ${world.name(state)}</b> (${tileName(world.tile(state))}).
        <span class="muted">Tap another to inspect it.</span></p>
      ${
        world.acting[state]
          ? html`<div class="parts">
            ${this.#figures(state)}<q-lab-history-chart .model=${this.model}></q-lab-history-chart>
          </div>`
          : html`<p>The robot never chooses a move here, so there is nothing to learn.</p>`
      }
    `;
  }
}

class HistoryChart extends LineChart {
  report = "history";
  label = "Q-value";

  /** @param {{actions: string[], values: Float64Array[]}} history */
  lines({ actions, values }) {
    return actions.map((action, i) => ({ name: moveName(action), values: values[i] }));
  }
}

define("q-lab-history-chart", HistoryChart);
define("q-lab-inspect", Inspect);
