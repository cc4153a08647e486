import { DISPLAY_KEYS } from "./sharing/display.js";

/** Attributes that say which run to open. */
export const OPENING = ["lesson", "run", "trained"];

/** Marks that pages and their frameworks put on any element. */
const MARKS = /^(data-|aria-|item|x-|v-|ng-|hx-|[_:@])|^(class|is|markdown|exportparts|xmlns)$/;

const taken = new Set([...OPENING, ...DISPLAY_KEYS]);
for (const property in HTMLElement.prototype) taken.add(property.toLowerCase());

/**
 * Any attribute that means nothing else is taken for a setting, so that a misspelt one is reported.
 * @param {string} name
 */
export const isSetting = (name) => !(taken.has(name) || MARKS.test(name));

/** @param {string} name */
export const isDisplay = (name) => DISPLAY_KEYS.includes(name);

/**
 * @param {Element} element
 * @param {(name: string) => boolean} wanted
 */
export function attributesOf(element, wanted) {
  const given = [...element.attributes].filter(({ name }) => wanted(name));
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}
