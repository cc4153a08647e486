import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { readPalette, shade } from "../board/palette.js";
import { fullScale } from "../board/snapshot.js";
import { figure, moveName, whole } from "../format.js";
import { define, entered, Panel } from "../panel.js";
import { icon } from "../style/icons.js";

const PAGE = 50;

/** The Q-table as numbers. A world of one row is laid out along that row. */
class QTable extends Panel {
  static properties = { page: { state: true } };

  static styles = [
    Panel.styles,
    css`
      :host { display: block; overflow: auto; font-size: 13px; }
      table { width: 100%; }
      caption { padding: 2px 0 4px; color: var(--q-muted); text-align: left; }
      th, td { padding: 4px; text-align: center; white-space: nowrap; }
      .along th { width: calc(100% / var(--columns)); }
      @container (width < 480px) { .along :is(th, td) { padding: 4px 1px; font-size: 11.5px; white-space: normal; } }
      .best { font-weight: 700; }
      .here { color: var(--q-agent); font-weight: 700; text-decoration: underline; }
      nav { display: flex; gap: 8px; align-items: center; padding: 3px; white-space: nowrap; }
      nav input { flex: 1; width: 0; }
    `,
  ];

  /** @type {{world: unknown, states: number[]} | undefined} */ #listed;

  constructor() {
    super();
    this.page = 0;
  }

  /** @param {number} state */
  #name(state) {
    const { world, now } = this.model.run;
    const goal = world.tile(state) === "G" ? " (star)" : "";
    return html`<th class=${state === now.state ? "here" : ""}>${world.name(state)}${goal}</th>`;
  }

  /** Gives a function that makes the cells of one state, by the name of each action. */
  #cells() {
    const { run, theme } = this.model;
    const strongest = fullScale(run.table.values, run.settings);
    const palette = readPalette(this, theme);
    /** @type {(state: number, action: string) => unknown} */
    return (state, action) => {
      const row = run.world.row(run.table.values, state);
      const value = row[run.world.actions(state).indexOf(action)];
      if (value === undefined) return html`<td></td>`;
      const best = row.some(Boolean) && value === Math.max(...row);
      const tint = value ? `background: ${shade(palette, (0.7 * value) / strongest)}` : "";
      return html`<td class=${best ? "best" : ""} style=${tint}>${figure(value)}</td>`;
    };
  }

  /** @param {number} pages */
  #pager(pages) {
    /** @param {number} by */
    const turn = (by) => () => {
      this.page = (this.page + by + pages) % pages;
    };
    const page = this.page % pages;
    /** @param {Event} event */
    const slide = (event) => {
      this.page = Number(entered(event));
    };
    return html`<nav aria-label="Pages of the table">
      <button aria-label="Previous page" @click=${turn(-1)}>${icon("left")}</button>
      ${whole(page + 1)} of ${whole(pages)}
      <button aria-label="Next page" @click=${turn(1)}>${icon("right")}</button>
      <input type="range" aria-label="Page" aria-valuetext=${whole(page + 1)} max=${pages - 1}
        .value=${live(`${page}`)} @input=${slide} />
    </nav>`;
  }

  /** Listed once for each world, as there may be 200,000 and this is drawn on every frame. */
  #states() {
    const { world, settings } = this.model.run;
    if (this.#listed?.world !== world) {
      const all = [...Array(world.acting.length).keys()];
      this.#listed = {
        world,
        states: all.filter((s) => settings.world === "line" || world.acting[s]),
      };
    }
    return this.#listed.states;
  }

  render() {
    const { world, settings } = this.model.run;
    const along = settings.world === "line";
    const all = this.#states();
    const pages = Math.ceil(all.length / PAGE);
    const states = all.slice((this.page % pages) * PAGE, ((this.page % pages) + 1) * PAGE);
    const actions = [...new Set(states.flatMap((state) => world.actions(state)))];
    actions.sort((a, b) => a.length - b.length); // plain moves before numbered ones
    const cell = this.#cells();
    /** @param {string} action */
    const title = (action) => html`<th>${moveName(action)}</th>`;

    const rows = along
      ? [
          [html`<th>Cell</th>`, states.map((state) => this.#name(state))],
          ...actions.map((action) => [title(action), states.map((state) => cell(state, action))]),
        ]
      : [
          [html`<th>Cell</th>`, actions.map(title)],
          ...states.map((state) => [
            this.#name(state),
            actions.map((action) => cell(state, action)),
          ]),
        ];
    return html`
      ${pages > 1 ? this.#pager(pages) : nothing}
      <table class=${along ? "along" : ""} style="--columns: ${states.length + 1}">
        <caption>
          The Q-table. The best move is in bold.
          ${world.height > 1 ? "Cells are column,row, counting from 0,0 at the top left." : ""}
        </caption>
        ${rows.map((row) => html`<tr>${row}</tr>`)}
      </table>
    `;
  }
}

define("q-lab-table", QTable);
