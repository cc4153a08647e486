// Numbers and names as the page words them.

/** @import {World} from "./model/world.js" */
/** @import {Change, Walk} from "./types.js" */

/** @type {Record<string, string>} */
export const HEADINGS = { N: "up", E: "right", S: "down", W: "left" };

/** @param {string} action Such as "N", or "W3" for the third of several that point left. */
export const moveName = (action) => `${HEADINGS[action[0]]} ${action.slice(1)}`.trim();

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

const lists = new Intl.ListFormat("en-GB");

/** @param {string[]} parts */
export const listed = (parts) => lists.format(parts);

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** @param {number} count */
export const whole = (count) => grouped.format(count).replace("-", "−");

/**
 * A value to a few significant digits. Whole digits are never dropped.
 * @param {number} value
 */
export function figure(value, digits = 3) {
  if (Math.abs(value) >= 10 ** digits) return whole(value);
  const rounded = Number(value.toPrecision(digits));
  const tiny = rounded !== 0 && Math.abs(rounded) < 1e-4;
  return (tiny ? Number(value.toPrecision(2)).toExponential() : `${rounded}`).replaceAll("-", "−");
}

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + figure(value);

/** @param {number} value Bracketed if negative, as it follows another sign. */
export const operand = (value, digits = 3) =>
  value < 0 ? `(${figure(value, digits)})` : figure(value, digits);

/** @param {number} share Never rounded to all or nothing. */
export function percent(share) {
  const rounded = Math.round(share * 1000) / 10;
  return `${share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {World} world An exit that pays is as good an ending as a star. */
export const goalName = ({ tiles }) =>
  tiles.includes("G") && !tiles.some((tile) => tile[0] === "+") ? "the star" : "a prize";

/** The log's number for an episode that reached its goal. */
export const SUCCEEDED = 2;

/**
 * @param {World} world
 * @param {number} ending By its number in the log.
 */
export function describeEnding(world, ending) {
  const goal = goalName(world);
  return ["ran out of steps", `ended without reaching ${goal}`, `reached ${goal}`][ending];
}

/**
 * @param {World} world
 * @param {Walk} walk
 */
export function describeWalk(world, { strides, ending }) {
  const [goal, steps] = [goalName(world), plural(strides.length, "step")];
  return {
    succeeded: `reached ${goal} in ${steps}`,
    failed: `ended after ${steps}, but not at ${goal}`,
    "timed-out": `had not reached ${goal} after ${steps}`,
    circled: "got stuck in a loop for ever",
  }[ending];
}

/** @param {Change} change */
export function describeChange({ move, set = {} }) {
  if (move) return `moved ${moveName(move)} by hand`;
  const parts = Object.entries(set);
  return parts
    .map(([name, text]) => (name === "map" ? "map edited" : `${name} set to ${text}`))
    .join(", ");
}
