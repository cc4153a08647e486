import { interpolateLab, quantize } from "d3-interpolate";
import { scaleLinear } from "d3-scale";

const NAMES = /** @type {const} */ ([
  "page",
  "line",
  "edge",
  "ink",
  "muted",
  "accent",
  "floor",
  "zero",
  "positive",
  "negative",
  "wall",
  "route",
  "agent",
  "star",
  "star-edge",
  "hole",
  "danger",
]);

const SHADES = 96;

/** The faintest that a value other than zero is drawn, so that it can always be seen. */
const FAINTEST = 0.14;

/**
 * @typedef {Record<typeof NAMES[number], string>
 *   & {font: string, gains: string[], losses: string[]}} Palette
 */

/** @type {Map<string, Palette>} */
const palettes = new Map();

/**
 * The colours of style/theme.css, for drawing on a canvas.
 * @param {Element} element Any element under that theme.
 * @param {string} theme
 */
export function readPalette(element, theme) {
  let palette = palettes.get(theme);
  if (!palette) {
    const style = getComputedStyle(element);
    const colours = /** @type {Record<typeof NAMES[number], string>} */ (
      Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--q-${name}`)]))
    );
    palette = {
      ...colours,
      font: style.fontFamily,
      gains: quantize(interpolateLab(colours.floor, colours.positive), SHADES),
      losses: quantize(interpolateLab(colours.floor, colours.negative), SHADES),
    };
    palettes.set(theme, palette);
  }
  return palette;
}

/**
 * The size of value that gets the strongest colour. It is a round number, and no less than the
 * goal's reward, so that colours mostly keep their meaning while the values grow.
 * @param {ArrayLike<number>} values
 * @param {number} goalReward
 */
export function strongestValue(values, goalReward) {
  const largest = Math.max(Math.abs(goalReward), largestIn(values));
  return scaleLinear([0, largest || 1], [0, 1])
    .nice(4)
    .domain()[1];
}

/** @type {WeakMap<ArrayLike<number>, number>} The board and its legend ask at every frame. */
const largests = new WeakMap();

/** @param {ArrayLike<number>} values */
function largestIn(values) {
  let largest = largests.get(values);
  if (largest === undefined) {
    largest = 0;
    for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
    largests.set(values, largest);
  }
  return largest;
}

/**
 * Blue for a positive value, orange for a negative one, grey for exactly zero.
 * @param {Palette} palette
 * @param {number} share The value over the strongest value.
 */
export function shade(palette, share) {
  if (share === 0) return palette.zero;
  const strength = FAINTEST + (1 - FAINTEST) * Math.min(1, Math.abs(share)) ** 0.75;
  return (share > 0 ? palette.gains : palette.losses)[Math.round(strength * (SHADES - 1))];
}
