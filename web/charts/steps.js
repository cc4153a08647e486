import { scaleLinear } from "d3-scale";

import { ENDINGS, figure, plural, signed, whole } from "../format.js";
import { define } from "../panel.js";
import { Buckets } from "./buckets.js";
import { axis, Chart, drawLevel, episodeAxis } from "./chart.js";

/** @import uPlot from "uplot" */
/** @import {Palette} from "../board/palette.js" */

/** Past this many times the shortest route, a linear axis would flatten all the later bars. */
const TOO_TALL = 30;

/** The steps of each episode as bars, with the shortest route as a line. */
export class StepsChart extends Chart {
  #buckets = new Buckets((log, episode) => log.steps[episode]);
  #span = 0;
  #logarithmic = false;

  /** With several starts, no one route is the shortest. */
  get #shortest() {
    const { reports, world } = this.model.run;
    return world.starts === 1 ? reports.shortest?.value?.steps : undefined;
  }

  form() {
    return [this.#logarithmic];
  }

  sources() {
    const { log, changes } = this.model.run;
    return [log.length, log.edition, changes, this.#shortest];
  }

  /** @param {number} width */
  data(width) {
    const { log } = this.model.run;
    const buckets = this.#buckets;
    this.#span = scaleLinear([0, Math.max(20, log.length)], [0, 1])
      .nice(4)
      .domain()[1];
    buckets.update(
      log,
      this.#span,
      width / 1.2 > this.#span && this.#span <= 300 ? 300 : width / 2,
    );

    const logarithmic = Math.max(...buckets.highs) > TOO_TALL * Math.max(10, this.#shortest ?? 0);
    if (logarithmic !== this.#logarithmic) this.requestUpdate();
    this.#logarithmic = logarithmic;
    return /** @type {uPlot.AlignedData} */ ([buckets.middles, buckets.highs, buckets.means]);
  }

  /** @param {Palette} palette */
  options(palette) {
    const lowest = this.#logarithmic ? 1 : 0;
    /** @type {uPlot.Range.Function} */
    const range = (_plot, _min, max) => [
      lowest,
      Math.max(10, max, (this.#shortest ?? 0) * 2) * 1.12,
    ];
    /** @param {string} fill */
    const bars = (fill) => ({ fill, width: 0, points: { show: false }, paths: this.#bars });
    return {
      scales: {
        x: { time: false, range: /** @returns {[number, number]} */ () => [0.5, this.#span + 0.5] },
        y: { range, distr: this.#logarithmic ? 3 : 1 },
      },
      axes: [
        episodeAxis(palette),
        axis(palette, this.#logarithmic ? "Steps (log scale)" : "Steps"),
      ],
      series: [{}, bars(palette.gains[24]), bars(palette.positive)],
      hooks: { draw: [(/** @type {uPlot} */ plot) => this.#drawShortest(plot, palette)] },
    };
  }

  /**
   * Bars as wide as their buckets, however few there are so far.
   * @type {uPlot.Series.PathBuilder}
   */
  #bars = (plot, series) => {
    const half = this.#buckets.size / 2;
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

  /**
   * @param {uPlot} plot
   * @param {Palette} palette
   */
  #drawShortest(plot, palette) {
    const value = this.#shortest;
    if (value === undefined) return;
    drawLevel(plot, palette, { value, label: `Shortest: ${whole(value)}`, colour: palette.route });
  }

  readout() {
    const { log } = this.model.run;
    const { size, means, lows, highs } = this.#buckets;
    const bucket = this.hovered;
    if (log.length === 0) return "Each finished episode adds a bar. Shorter is better.";
    if (bucket === undefined || bucket >= means.length) {
      return size === 1
        ? "One bar for each episode. Point at one to read it."
        : `Each bar is the average of ${whole(size)} episodes, and its pale tip is the longest.`;
    }
    const [first, last] = this.#buckets.episodes(bucket);
    if (first === last) {
      const [steps, reward] = [plural(highs[bucket], "step"), signed(log.returns[first - 1])];
      return `Episode ${whole(first)}: ${steps}, reward ${reward}, ${ENDINGS[log.endings[first - 1]]}.`;
    }
    const range = `from ${whole(lows[bucket])} to ${whole(highs[bucket])}`;
    return `Episodes ${whole(first)}–${whole(last)}: ${figure(means[bucket])} steps on average, ${range}.`;
  }
}

define("q-lab-steps-chart", StepsChart);
