import { figure, whole } from "../format.js";
import { define } from "../panel.js";
import { axis, drawLevel, episodeAxis, WHOLE_GAPS } from "./axes.js";
import { EpisodeChart } from "./episodes.js";

/** @import uPlot from "uplot" */
/** @import {Palette} from "../board/palette.js" */

/** Past this many times the shortest route, a linear axis would flatten all the later bars. */
const TOO_TALL = 30;

/** Up to this many episodes have a bar each, if a pixel can be found for it. */
const SINGLE_BARS = 300;

/** The steps of each episode as bars, with the shortest route as a line. */
class StepsChart extends EpisodeChart {
  label = "Steps";
  #logarithmic = false;
  /** The shortest route, for the scale, which keeps still while a map edit has it sought again. */
  #yardstick = 0;

  /** @type {EpisodeChart["read"]} */
  read(log, episode) {
    return log.steps[episode];
  }

  form() {
    return [this.#logarithmic];
  }

  sources() {
    return [
      ...super.sources(),
      this.model.shortest,
      this.model.run.reports.shortest?.progress === undefined,
    ];
  }

  /** @param {number} width */
  data(width) {
    const { shortest, run } = this.model;
    if (run.reports.shortest?.progress === undefined) this.#yardstick = shortest ?? 0;
    const buckets = this.gather((span) =>
      span <= Math.min(SINGLE_BARS, width) ? span : width / 2,
    );
    const logarithmic = Math.max(...buckets.highs) > TOO_TALL * Math.max(10, this.#yardstick);
    if (logarithmic !== this.#logarithmic) this.requestUpdate();
    this.#logarithmic = logarithmic;
    return /** @type {uPlot.AlignedData} */ ([buckets.middles, buckets.highs, buckets.means]);
  }

  /** @param {Palette} palette */
  options(palette) {
    const lowest = this.#logarithmic ? 1 : 0;
    /** @type {uPlot.Range.Function} */
    const range = (_plot, _min, max) => [lowest, Math.max(10, max, this.#yardstick * 2) * 1.12];
    /** @param {string} fill */
    const bars = (fill) => ({ fill, width: 0, points: { show: false }, paths: this.#bars });
    return {
      ...this.frame(palette, { y: { range, distr: this.#logarithmic ? 3 : 1 } }),
      axes: [
        episodeAxis(palette),
        this.#logarithmic
          ? axis(palette, "Steps (log scale)")
          : axis(palette, "Steps", { incrs: WHOLE_GAPS }),
      ],
      series: [{}, bars(palette.gains[24]), bars(palette.positive)],
    };
  }

  /**
   * Bars as wide as their buckets, however few there are so far.
   * @type {uPlot.Series.PathBuilder}
   */
  #bars = (plot, series) => {
    const half = this.buckets.size / 2;
    const floor = plot.bbox.top + plot.bbox.height;
    const fill = new Path2D();
    plot.data[0].forEach((middle, i) => {
      const left = Math.round(plot.valToPos(middle - half, "x", true));
      const width = Math.round(plot.valToPos(middle + half, "x", true)) - left;
      const top = Math.min(floor - 1, plot.valToPos(Number(plot.data[series][i]), "y", true));
      fill.rect(left, top, width - (width > 3 ? Math.round(width * 0.15) : 0), floor - top);
    });
    return { fill };
  };

  /** @type {EpisodeChart["decorate"]} */
  decorate(plot, palette) {
    const value = this.model.shortest;
    if (value === undefined) return;
    drawLevel(plot, palette, { value, label: `Shortest: ${whole(value)}`, colour: palette.route });
  }

  caption() {
    const { size } = this.buckets;
    if (this.model.run.log.length === 0)
      return "Each finished episode adds a bar. Shorter is better.";
    return size === 1
      ? "One bar for each episode. Point at one to read it."
      : `Each bar is the average of ${whole(size)} episodes, and its pale tip is the longest.`;
  }

  /** @param {number} bucket */
  summary(bucket) {
    const { means, lows, highs } = this.buckets;
    return `${figure(means[bucket])} steps on average, from ${whole(lows[bucket])} to ${whole(highs[bucket])}`;
  }
}

define("q-lab-steps-chart", StepsChart);
