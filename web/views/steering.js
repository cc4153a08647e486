// Shared by the views in which a person chooses the moves.

import { ARROW_KEYS } from "../board/geometry.js";
import { icon } from "../style/icons.js";

/** @import {Heading} from "../types.js" */

/** @type {Record<string, Parameters<typeof icon>[0]>} */
const ICONS = { N: "up", E: "right", S: "down", W: "left" };

/** @param {string} action */
export const arrow = (action) => icon(ICONS[action[0]]);

/**
 * A listener for the arrow keys. It leaves them to a text field, and to the browser's shortcuts.
 * @param {(heading: Heading) => void} steer
 * @returns {(event: KeyboardEvent) => void}
 */
export const onArrowKeys = (steer) => (event) => {
  const heading = ARROW_KEYS[event.key];
  const typing = /** @type {Element} */ (event.target).matches("[type=text]");
  if (!heading || typing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  steer(heading);
};
