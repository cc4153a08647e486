import { css } from "lit";
import { figure, whole } from "../format.js";
import { axis, episodeAxis, valueRange } from "./axes.js";
import { Chart } from "./chart.js";

/** @import uPlot from "uplot" */
/** @import {Palette} from "../board/palette.js" */

/** Lines differ in both, so that colour is never the only signal. */
export const INKS = /** @type {const} */ (["accent", "negative", "route", "agent"]);
export const DASHES = [[], [6, 3], [2, 3], [8, 3, 2, 3]];

/** Lines over the episodes of a run, from one of Python's reports. */
export class LineChart extends Chart {
  static styles = [
    Chart.styles,
    css`
      :host { min-height: 130px; }
      .readout { min-height: 1.35em; }
    `,
  ];

  /** The report's name. Its answer has the `episodes` that the points are after. */
  report = "";
  caption = "How each value has moved.";
  /** Up the side. */ range = valueRange;

  /**
   * @abstract
   * @param {any} _answer
   * @returns {{name: string, values: ArrayLike<number>}[]}
   */
  lines(_answer) {
    return [];
  }

  get #answer() {
    const answer = this.model.run.reports[this.report]?.value;
    return answer?.episodes && answer;
  }

  get #lines() {
    return this.#answer ? this.lines(this.#answer) : [];
  }

  form() {
    return [this.#lines.length];
  }

  sources() {
    return [this.#answer];
  }

  data() {
    const columns = this.#lines.map(({ values }) => values);
    return /** @type {uPlot.AlignedData} */ ([this.#answer?.episodes ?? [], ...columns]);
  }

  /** @param {Palette} palette */
  options(palette) {
    /** @type {uPlot.Range.Function} Not uPlot's own maximum, which is 100 before any episode. */
    const episodes = ({ data }) => [0, Math.max(10, data[0][data[0].length - 1] ?? 0)];
    const series = this.#lines.map((_, i) => ({
      stroke: palette[INKS[i % INKS.length]],
      dash: DASHES[i % DASHES.length].map((length) => length * devicePixelRatio),
      width: 2,
      points: { show: false },
    }));
    return {
      scales: { x: { time: false, range: episodes }, y: { range: this.range } },
      axes: [episodeAxis(palette), axis(palette, this.label)],
      series: [{}, ...series],
    };
  }

  readout() {
    const point = this.hovered ?? Infinity;
    if (!(point < this.#answer?.episodes.length)) {
      const share = this.model.run.reports[this.report]?.progress;
      const current = this.#answer && (share === undefined || this.model.running);
      return current ? this.caption : `Replaying the run… ${Math.round((share ?? 0) * 100)}%`;
    }
    const figures = this.#lines.map(({ name, values }) => `${name} ${figure(values[point])}`);
    return `Episode ${whole(this.#answer.episodes[point])}: ${figures.join(", ")}.`;
  }
}
