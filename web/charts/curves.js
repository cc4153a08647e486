import { figure, goalName, SUCCEEDED, whole } from "../format.js";
import { define } from "../panel.js";
import { axis, episodeAxis, valueRange } from "./axes.js";
import { Buckets } from "./buckets.js";
import { EpisodeChart } from "./episodes.js";

/** @import uPlot from "uplot" */
/** @import {Palette} from "../board/palette.js" */

/** Single episodes are too jumpy to show a trend, so a curve has at most this many points. */
const POINTS = 60;
const EPSILON_SCALE = 10_000;

/** A figure averaged over groups of episodes, with ε beside it. */
class Curve extends EpisodeChart {
  /** @type {uPlot.Scale} */ scale = { range: valueRange };
  #epsilons = new Buckets((log, episode) => log.epsilons[episode] / EPSILON_SCALE);

  data() {
    const { log } = this.model.run;
    const { middles, means, size } = this.gather(() => POINTS);
    this.#epsilons.update(log, size, 1);
    return /** @type {uPlot.AlignedData} */ ([middles, this.#epsilons.means, means]);
  }

  /** @param {Palette} palette */
  options(palette) {
    const dash = [2, 3].map((length) => length * devicePixelRatio);
    return {
      ...this.frame(palette, { y: this.scale, epsilon: { range: [0, 1.02] } }),
      padding: /** @type {uPlot.Padding} */ ([10, 0, 0, 0]),
      axes: [
        episodeAxis(palette),
        axis(palette, this.label, { stroke: palette.accent }),
        axis(palette, "Exploration ε (dotted)", {
          scale: "epsilon",
          side: 1,
          size: 28,
          filter: (_, splits) => splits.map((split) => split || null), // 0 would touch an episode's
          stroke: palette.agent,
          grid: { show: false },
        }),
      ],
      series: [
        {},
        { scale: "epsilon", stroke: palette.agent, width: 2, dash, points: { show: false } },
        { stroke: palette.accent, width: 2, points: { size: 5, space: 14, fill: palette.accent } },
      ],
    };
  }

  /** @param {number} bucket */
  epsilon(bucket) {
    return `with ε about ${figure(this.#epsilons.means[bucket], 2)}`;
  }

  get grouping() {
    const { size } = this.buckets;
    return size === 1 ? "" : ` Each point sums up ${whole(size)} episodes.`;
  }
}

class RewardChart extends Curve {
  label = "Reward";

  /** @type {EpisodeChart["read"]} */
  read(log, episode) {
    return log.returns[episode];
  }

  caption() {
    return `The reward collected in an episode. Higher is better.${this.grouping}`;
  }

  /** @param {number} bucket */
  summary(bucket) {
    return `reward ${figure(this.buckets.means[bucket])} on average, ${this.epsilon(bucket)}`;
  }
}

class SuccessChart extends Curve {
  label = "Success (%)";
  /** @type {uPlot.Scale} */ scale = { range: [0, 102] };

  /** @type {EpisodeChart["read"]} */
  read(log, episode) {
    return log.endings[episode] === SUCCEEDED ? 100 : 0;
  }

  caption() {
    return `How often an episode reaches ${goalName(this.model.run.world)}.${this.grouping}`;
  }

  /** @param {number} bucket */
  summary(bucket) {
    return `${figure(this.buckets.means[bucket])}% reached ${goalName(this.model.run.world)}, ${this.epsilon(bucket)}`;
  }
}

define("q-lab-reward-chart", RewardChart);
define("q-lab-success-chart", SuccessChart);
