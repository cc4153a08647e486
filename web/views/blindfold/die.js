import { html, svg } from "lit";

/** By face, the pips' places on a three-by-three grid, in reading order. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face Blank for 0. */
export const die = (face) => html`<svg class="die ${face === 1 ? "one" : ""}" viewBox="0 0 40 40"
  role="img" aria-label=${face ? `The die shows ${face}` : "The die"}>
  <rect x="1" y="1" width="38" height="38" rx="8" />
  ${FACES[face].map((pip) => svg`<circle cx=${10 + (pip % 3) * 10} cy=${10 + Math.floor(pip / 3) * 10} r="3.4" />`)}
</svg>`;
