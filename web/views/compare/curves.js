import { css, html } from "lit";
import uPlot from "uplot";
import { axis, episodeAxis } from "../../charts/axes.js";
import { Chart } from "../../charts/chart.js";
import { whole } from "../../format.js";
import { define } from "../../panel.js";
import { charted, measuresOf } from "./measures.js";
import { badge, badgeStyles, COLOURS, LETTERS } from "./robots.js";

/** @import {Palette} from "../../board/palette.js" */
/** @import {Comparison} from "./types.js" */

/** Steps that span more than this ratio get a log scale. */
const TOO_TALL = 12;

/** The share of the episodes, at the start, whose rewards may run off the chart. */
const EARLY = 0.06;

/** @type {uPlot.Axis} Round numbers, wherever the scale begins. */
const LOG_TICKS = {
  filter: (_, splits) => splits,
  splits: (_plot, _axis, least, most) =>
    [0, 1, 2, 3, 4, 5, 6]
      .flatMap((power) => (most > 300 * least ? [1] : [1, 2, 5]).map((n) => n * 10 ** power))
      .filter((split) => split >= least && split <= most),
};

/** Each robot's average over the seeds, in the band where its true average probably lies. */
class Curves extends Chart {
  static styles = [
    Chart.styles,
    badgeStyles,
    css`
      :host { min-height: 170px; }
      .readout { min-height: 18px; line-height: 18px; }
      .reading { margin-left: 10px; color: var(--q-ink); white-space: nowrap; }
      @container (max-width: 719px) {
        :host { min-height: 270px; }
        .readout { min-height: 54px; }
      }
    `,
  ];

  label = "the robots’ averages over the seeds";
  /** @type {Comparison | undefined} Outlasts a change of lesson, until this is taken away. */ #kept;

  get #result() {
    this.#kept = this.model.comparer.bench.result ?? this.#kept;
    return /** @type {Comparison} */ (this.#kept);
  }

  get #name() {
    return charted(this.model, this.#result);
  }

  get #measure() {
    return measuresOf(this.#result)[this.#name];
  }

  get #curves() {
    const name = this.#name;
    return this.#result.variants.map(({ curves }) => curves[name]);
  }

  /** The lowest and highest averages, from some share of the way along. */
  #extent(from = 0) {
    const means = this.#curves.flatMap(({ mean }) => mean.slice(mean.length * from));
    return means.length > 0 ? [Math.min(...means), Math.max(...means)] : [1, 1];
  }

  get #logarithmic() {
    const [least, most] = this.#extent();
    return this.#name === "steps" && most > TOO_TALL * least;
  }

  /** A few dreadful first episodes must not flatten all the rest. */
  get #floor() {
    const [[least], [later, most]] = [this.#extent(), this.#extent(EARLY)];
    const floor = later - (most - later) / 4;
    return this.#name === "reward" && most > later && least < later - (most - later)
      ? floor
      : least;
  }

  /** @returns {[number, number]} */
  #range() {
    const [least, most] = this.#extent();
    if (this.#measure.share) return [-0.04, 1.04];
    if (this.#logarithmic) return [least / 1.4, most * 1.3];
    if (this.#name === "steps") return [0, most * 1.1];
    const margin = (most - this.#floor) * 0.08 || 1;
    return [this.#floor - margin, most + margin];
  }

  form() {
    return [this.#name, this.#measure.label, this.#logarithmic, this.#result.variants.length];
  }

  sources() {
    return [this.#result];
  }

  data() {
    const { points } = this.#result;
    const middles = points.map((last, i) => ((points[i - 1] ?? 0) + 1 + last) / 2);
    const columns = this.#curves.flatMap(({ mean, low, high }) => [mean, low, high]);
    const filled = columns.map((column) => points.map((_, i) => column[i] ?? null));
    return /** @type {uPlot.AlignedData} */ ([middles, ...filled]);
  }

  /** @param {Palette} palette */
  options(palette) {
    const { label, share, write } = this.#measure;
    const colours = this.#curves.map((_, robot) => palette[COLOURS[robot]]);
    const edge = { width: 0, stroke: "transparent", points: { show: false } };
    /** @type {uPlot.Axis} */
    const percents = { size: 40, values: (_, splits) => splits.map((split) => write(split)) };
    /** @returns {[number, number]} */
    const episodes = () => [0.5, this.#result.episodes + 0.5];
    return {
      scales: {
        x: { time: false, range: episodes },
        y: { range: () => this.#range(), distr: this.#logarithmic ? 3 : 1 },
      },
      axes: [
        episodeAxis(palette),
        this.#logarithmic
          ? axis(palette, `${label} (log scale)`, LOG_TICKS)
          : axis(palette, label, share ? percents : {}),
      ],
      series: [{}, ...colours.flatMap((stroke) => [{ ...edge, stroke, width: 1.75 }, edge, edge])],
      bands: colours.map((colour, robot) => ({
        series: /** @type {[number, number]} */ ([3 * robot + 3, 3 * robot + 2]),
        fill: `color-mix(in srgb, ${colour} 18%, transparent)`,
      })),
      hooks: { draw: [(/** @type {uPlot} */ plot) => drawLetters(plot, palette, colours)] },
    };
  }

  readout() {
    const { points } = this.#result;
    const point = this.hovered;
    if (point === undefined || point >= points.length) {
      const over = points[0] > 1 ? `, ${whole(points[0])} episodes at a time` : "";
      const cut = this.#floor > this.#extent()[0] ? " The start is off the chart." : "";
      return `Lines average the seeds${over}. Bands show how far luck could move them.${cut}`;
    }
    const [first, last] = [(points[point - 1] ?? 0) + 1, points[point]];
    const { write } = this.#measure;
    const readings = this.#curves.map(({ mean, low, high }, robot) => {
      if (mean[point] === undefined) return "";
      const [from, to] = [low[point], high[point]];
      const bare = from === undefined || to === undefined || from === to;
      return html` <span class="reading">${badge(robot)} ${write(mean[point])}
        <span class="muted">${bare ? "" : `(${write(from)} to ${write(to)})`}</span></span>`;
    });
    const span =
      first < last ? `Episodes ${whole(first)}–${whole(last)}` : `Episode ${whole(last)}`;
    return html`${span}: ${readings}`;
  }
}

/**
 * Threads each robot's letter on its line, at staggered places so that none hides another.
 * @param {uPlot} plot
 * @param {Palette} palette
 * @param {string[]} colours
 */
function drawLetters(plot, palette, colours) {
  const { ctx: pen, bbox, data } = plot;
  const rounds = bbox.width > 500 * uPlot.pxRatio ? 3 : 2;
  const places = rounds * colours.length;
  pen.save();
  pen.font = `700 ${10 * uPlot.pxRatio}px ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (let place = 0; place < places; place++) {
    const robot = place % colours.length;
    const point = Math.floor(((place + 0.6) / places) * data[0].length);
    const value = data[3 * robot + 1]?.[point];
    if (typeof value !== "number") continue;
    const [x, y] = [plot.valToPos(data[0][point], "x", true), plot.valToPos(value, "y", true)];
    if (y > bbox.top + bbox.height) continue;
    pen.fillStyle = colours[robot];
    pen.beginPath();
    pen.arc(x, y, 7.5 * uPlot.pxRatio, 0, 2 * Math.PI);
    pen.fill();
    pen.fillStyle = palette.page;
    pen.fillText(LETTERS[robot], x, y + 0.5 * uPlot.pxRatio);
  }
  pen.restore();
}

define("q-lab-compare-curves", Curves);
