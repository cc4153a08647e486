/** Attributes of the element itself. */
const OWN = ["lesson", "theme"];

/** Marks that pages and their frameworks put on any element. */
const MARKS = /^(data-|aria-|item|x-|v-|ng-|hx-|[_:@])|^(class|is|markdown|exportparts|xmlns)$/;

/** @type {Set<string>} */
const standard = new Set();
for (const property in HTMLElement.prototype) standard.add(property.toLowerCase());

/**
 * Any attribute that means nothing else is taken for a setting, so that a misspelt one is reported.
 * @param {string} name
 */
export const isSetting = (name) => !(OWN.includes(name) || standard.has(name) || MARKS.test(name));

/** @param {Element} element */
export function settingsOf(element) {
  const given = [...element.attributes].filter(({ name }) => isSetting(name));
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}
