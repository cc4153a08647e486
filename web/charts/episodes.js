import { scaleLinear } from "d3-scale";
import uPlot from "uplot";
import { describeEnding, plural, signed, whole } from "../format.js";
import { shown } from "../model/model.js";
import { Buckets } from "./buckets.js";
import { Chart } from "./chart.js";

/** @import {Palette} from "../board/palette.js" */
/** @import {EpisodeLog} from "../model/run.js" */

/** A chart of one figure from each episode. It marks changes and the present, and replays on a click. */
export class EpisodeChart extends Chart {
  buckets = new Buckets((log, episode) => this.read(log, episode));
  #span = 0;

  /**
   * @abstract
   * @param {EpisodeLog} _log
   * @param {number} _episode
   */
  read(_log, _episode) {
    return 0;
  }

  /**
   * Words for the whole chart.
   * @abstract
   */
  caption() {
    return "";
  }

  /**
   * Words for a bucket of several episodes.
   * @abstract
   * @param {number} _bucket
   */
  summary(_bucket) {
    return "";
  }

  /**
   * Draws over the series.
   * @param {uPlot} _plot
   * @param {Palette} _palette
   */
  decorate(_plot, _palette) {}

  /** @returns {unknown[]} */
  sources() {
    const { log, changes, now } = this.model.run;
    return [log.length, log.edition, changes, now.step < now.horizon && now.episode];
  }

  /**
   * Brings the buckets up to date.
   * @param {(span: number) => number} most How many marks there is room for.
   */
  gather(most) {
    const { log } = this.model.run;
    [, this.#span] = scaleLinear([0, Math.max(20, log.length)], [0, 1])
      .nice(4)
      .domain();
    this.buckets.update(log, this.#span, most(this.#span));
    return this.buckets;
  }

  /**
   * The scale along the bottom, and the hook that draws over the series.
   * @param {Palette} palette
   * @param {uPlot.Scales} scales The others.
   * @returns {Partial<uPlot.Options>}
   */
  frame(palette, scales) {
    /** @param {uPlot} plot */
    const draw = (plot) => {
      this.#drawTimeline(plot, palette);
      this.decorate(plot, palette);
    };
    return {
      scales: { x: { time: false, range: () => [0.5, this.#span + 0.5] }, ...scales },
      hooks: { draw: [draw] },
    };
  }

  /**
   * A tick for each change of a setting. After a rewind, what is still to come is faded.
   * @param {uPlot} plot
   * @param {Palette} palette
   */
  #drawTimeline(plot, palette) {
    const { changes, now } = this.model.run;
    const { ctx: pen, bbox } = plot;
    const unit = uPlot.pxRatio;
    /** @param {number} finished */
    const after = (finished) => Math.round(plot.valToPos(finished + 0.5, "x", true));
    pen.save();
    if (now.step < now.horizon) {
      const x = after(now.episode);
      pen.fillStyle = palette.page;
      pen.globalAlpha = 0.65;
      pen.fillRect(x, bbox.top, bbox.left + bbox.width - x, bbox.height);
      pen.globalAlpha = 1;
      pen.fillStyle = palette.ink;
      pen.fillRect(x - unit, bbox.top, unit, bbox.height);
    }
    const settings = changes.filter(({ set }) => set);
    pen.fillStyle = palette.agent;
    pen.beginPath();
    for (const x of new Set(settings.map(({ episode }) => after(episode)))) {
      pen.moveTo(x - 4 * unit, bbox.top - 8 * unit);
      pen.lineTo(x + 4 * unit, bbox.top - 8 * unit);
      pen.lineTo(x, bbox.top - 2 * unit);
    }
    pen.fill();
    pen.restore();
  }

  /** @param {number} bucket */
  pick(bucket) {
    const [first, last] = this.buckets.episodes(bucket);
    if (first <= last) shown(this.model.replay(first));
  }

  readout() {
    const { log, world } = this.model.run;
    const [first, last] = this.buckets.episodes(this.hovered ?? Infinity);
    if (first > last || last > log.length) return this.caption();
    if (first < last) {
      return `Episodes ${whole(first)}–${whole(last)}: ${this.summary(Number(this.hovered))}.`;
    }
    const [steps, reward] = [plural(log.steps[first - 1], "step"), signed(log.returns[first - 1])];
    return `Episode ${whole(first)}: ${steps}, reward ${reward}, ${describeEnding(world, log.endings[first - 1])}. Click to replay.`;
  }
}
