import { figure } from "../../format.js";

/** @import {Model} from "../../model/model.js" */
/** @import {Comparison} from "./types.js" */

/**
 * @typedef {object} Measure Something that every episode has.
 * @property {string} label
 * @property {(value: number) => string} write
 * @property {boolean} [share] Whether it runs from 0 to 1.
 */

/** @type {Measure["write"]} Never rounded to all or nothing. */
export function percent(share) {
  const rounded = Math.round(share * 1000) / 10;
  return `${share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded}%`;
}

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
