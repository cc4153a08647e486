import { html } from "lit";
import { live } from "lit/directives/live.js";
import { figure, whole } from "../format.js";
import { shown } from "../model/model.js";
import { define } from "../panel.js";
import { axis, drawLevel, episodeAxis } from "./axes.js";
import { Chart } from "./chart.js";

/** @import uPlot from "uplot" */
/** @import {Palette} from "../board/palette.js" */

/** What the switch multiplies α by after each reward. */
const DECAY = "0.98";

/** One value learning from noisy rewards: the samples, their true mean, and the estimate. */
class EstimateChart extends Chart {
  label = "Reward";
  /** @type {{episodes: Float64Array, values: Float64Array[]}} */
  #latest = { episodes: new Float64Array(), values: [new Float64Array()] };

  connectedCallback() {
    super.connectedCallback();
    this.watch("history", { state: 0 }, "estimate");
  }

  sources() {
    // A new run's history is a moment behind it. The old lines stay until then, and do not flicker.
    this.#latest = this.model.run.reports.estimate?.value ?? this.#latest;
    return [this.#latest];
  }

  data() {
    const { episodes, values } = this.#latest;
    const { log } = this.model.run;
    // With α at 1 an estimate is the latest sample, so one column serves for both.
    const samples = [...episodes].map((n) =>
      n > 0 && n <= log.length ? log.returns[n - 1] : null,
    );
    return /** @type {uPlot.AlignedData} */ ([episodes, samples, values[0]]);
  }

  /** @param {Palette} palette */
  options(palette) {
    const mean = () => Number(this.model.run.settings["goal-reward"]);
    /** @type {uPlot.Scales} */
    const scales = {
      x: {
        time: false,
        range: () => [0, Math.max(this.model.run.episodes, this.model.run.now.episode)],
      },
      y: {
        range: (_plot, min, max) => [
          Math.min(min, mean() - 1.2) - 0.1,
          Math.max(max, mean() + 1.2) + 0.3,
        ],
      },
    };
    /** @param {uPlot} plot */
    const drawMean = (plot) =>
      drawLevel(plot, palette, {
        value: mean(),
        label: `True average: ${figure(mean())}`,
        colour: palette.route,
      });
    const dots = { show: true, size: 3.5, width: 0, fill: palette.edge };
    return {
      scales,
      axes: [{ ...episodeAxis(palette), label: "Rewards so far" }, axis(palette, this.label)],
      series: [
        {},
        { stroke: palette.line, width: 1, points: dots },
        { stroke: palette.accent, width: 2.5, points: { show: false } },
      ],
      hooks: { draw: [drawMean] },
    };
  }

  readout() {
    const [episodes, samples, estimates] = this.plot?.data ?? [];
    const point = this.hovered ?? -1;
    const sample = samples?.[point];
    if (typeof sample !== "number") {
      return "Dots are rewards. The strong line is the estimate, and the faint one what it would be with α\u00a0=\u00a01.";
    }
    return `Reward ${whole(episodes[point])} was ${figure(sample)}, and the estimate became ${figure(Number(estimates[point]))}.`;
  }

  render() {
    const { model } = this;
    const decays = model.run.settings["alpha-decay"] !== "1";
    const toggle = () => shown(model.change({ "alpha-decay": decays ? "1" : DECAY }));
    return html`${super.render()}
      <label class="switch">
        <input type="checkbox" .checked=${live(decays)} @change=${toggle} /> Let α shrink as it learns
      </label>`;
  }
}

define("q-lab-estimate-chart", EstimateChart);
