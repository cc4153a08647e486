// Numbers and names as the page words them.

/** @import {Change} from "./types.js" */

/** @type {Record<string, string>} */
export const HEADINGS = { N: "up", E: "right", S: "down", W: "left" };

/** @param {string} action Such as "N", or "W3" for the third of several that point left. */
export const moveName = (action) => `${HEADINGS[action[0]]} ${action.slice(1)}`.trim();

/** How an episode ended, by the number in the log. */
export const ENDINGS = ["ran out of steps", "ended without reaching the goal", "reached the goal"];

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

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Change} change */
export function describeChange({ move, set = {} }) {
  if (move) return `moved ${moveName(move)} by hand`;
  const parts = Object.entries(set);
  return parts
    .map(([name, text]) => (name === "map" ? "map edited" : `${name} set to ${text}`))
    .join(", ");
}
