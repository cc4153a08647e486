// An experiment's numbers and settings, as the page words them.

import catalogue from "q-lab:catalogue";
import { figure, percent } from "../../format.js";

/** @import {Estimate, Measure, Trial} from "../../model/evaluator.js" */

/** @type {Record<Measure, {label: string, write: (value: number) => string}>} */
export const MEASURES = {
  success: { label: "Success", write: percent },
  reward: { label: "Reward", write: figure },
  steps: { label: "Steps", write: figure },
};

export const measures = /** @type {Measure[]} */ (Object.keys(MEASURES));

/**
 * An estimate's 95% interval. That of a share is lopsided near none and all, so both ends show.
 * @param {Measure} measure
 * @param {Estimate} estimate
 */
export function range(measure, { low, high }) {
  if (low === undefined || high === undefined || low === high) return "";
  if (measure !== "success") return `± ${figure((high - low) / 2, 2)}`;
  // Rounded outwards, so that an interval never shrinks to a point.
  return `${Math.floor(1000 * low) / 10} to ${Math.min(100, Math.ceil(1000 * high) / 10)}%`;
}

/**
 * How an experiment's settings differ from its lesson's, such as "α 0.7" or "slip 0 → 0.667".
 * @param {Trial} trial
 */
export function differences({ lesson, origin, settings, changed, size }) {
  const usual = catalogue.lessons[lesson].frame.settings ?? {};
  return Object.keys(settings).flatMap((name) => {
    const midway = changed.includes(name);
    if (!midway && settings[name] === usual[name]) return [];
    if (name === "map") return `${size} map${midway ? " (edited while training)" : ""}`;
    const { label } = catalogue.settings[name];
    const short = label.match(/[αγε]$/)?.[0] ?? label.toLowerCase();
    const values = midway ? [origin[name], settings[name]] : [settings[name]];
    return `${short}\u00a0${values.map((text) => value(name, text)).join(" → ")}`;
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
function value(name, text) {
  const option = catalogue.settings[name].options?.[text];
  // A decay of 0.9995 must keep its digits, and a slip of 2/3 need not.
  const digits = name.endsWith("decay") ? 6 : 3;
  return option ?? (text.includes(".") ? figure(Number(text), digits) : text.replace("-", "−"));
}
