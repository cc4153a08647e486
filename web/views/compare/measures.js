import { figure, percent } from "../../format.js";

/** @import {Model} from "../../model/model.js" */
/** @import {Comparison} from "./types.js" */

/**
 * @typedef {object} Measure Something that every episode has.
 * @property {string} label
 * @property {(value: number) => string} write
 * @property {boolean} [share] Whether it runs from 0 to 1.
 */

/**
 * Those that say something about this comparison, by their names in its curves.
 * @param {Comparison} result
 * @returns {Record<string, Measure>}
 */
export function measuresOf({ variants }) {
  /** @type {(label: string) => Measure} */
  const share = (label) => ({ label, write: percent, share: true });
  const reward = { label: "Reward", write: figure };
  if (variants.every(({ settings }) => settings.world === "bias")) {
    return { failure: share("Going left"), reward };
  }
  const fails = variants.some(({ curves }) => curves.failure.mean.some(Boolean));
  return {
    steps: { label: "Steps", write: figure },
    reward,
    success: share("Success"),
    ...(fails && { failure: share("Bad endings") }),
  };
}

/**
 * The name of the measure on the chart: the learner's pick, or else the one that the lesson charts.
 * @param {Model} model
 * @param {Comparison} result
 */
export function charted(model, result) {
  const names = Object.keys(measuresOf(result));
  const wanted = [model.comparer.bench.measure, model.spec.views[0]];
  return wanted.find((name) => name && names.includes(name)) ?? names[0];
}
