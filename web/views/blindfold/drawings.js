// The worksheet's figures. They are outlines in black and grey, to suit any printer.

import { html, nothing, svg } from "lit";
import { VECTORS } from "../../board/geometry.js";
import { figure } from "../../format.js";

/** @import {World} from "../../model/world.js" */
/** @import {Key} from "./worksheet.js" */

const CELL = 100;
const STAR = "M0-34 8-11 32-11 13 4 20 28 0 14-20 28-13 4-32-11-8-11z";
const MOST_BARS = 12;

/** @param {number} value To one decimal place, which is as far as a person is asked to go. */
export const tenths = (value) => figure(Number(value.toFixed(1)), 6);

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number} x */
const letter = (x) => String.fromCharCode(65 + x);

/**
 * Such as "B4".
 * @param {World} world
 * @param {number} state
 */
export function cellName(world, state) {
  const { x, y } = world.place(state);
  return `${letter(x)}${y + 1}`;
}

/**
 * @param {World} world
 * @param {Key} [key] Without it, nothing shows but the start.
 */
export function paperGrid(world, key) {
  const [width, height] = [world.width * CELL, world.height * CELL];
  return html`<svg class="grid" viewBox="-20 -20 ${width + 22} ${height + 22}">
    ${upTo(world.width).map((x) => svg`<text x=${(x + 0.5) * CELL} y="-10">${letter(x)}</text>`)}
    ${upTo(world.height).map((y) => svg`<text x="-11" y=${(y + 0.5) * CELL}>${y + 1}</text>`)}
    ${world.tiles.map((_, state) => {
      const { x, y } = world.place(state);
      return svg`<g transform="translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})">
        ${contents(world, state, key)}
        <rect x="-50" y="-50" width=${CELL} height=${CELL} />
      </g>`;
    })}
  </svg>`;
}

/**
 * @param {World} world
 * @param {number} state
 * @param {Key} [key]
 */
function contents(world, state, key) {
  const tile = world.tile(state);
  if (key && tile === "#") return svg`<path class="wall" d="M-50-50h100v100h-100z" />`;
  if (key && tile === "G") return svg`<path class="star" d=${STAR} />`;
  const cell = key?.cells.find((each) => each.state === state);
  return svg`<path class="faint" d="M-50-50 50 50M50-50-50 50" />
    ${tile === "S" ? svg`<circle r="11" /><text class="best">S</text>` : nothing}
    ${cell?.values.map((value, action) => {
      const [dx, dy] = VECTORS[world.heading(state, action)];
      const kind = cell.best.includes(action) ? "best" : "";
      return svg`<text class=${kind} x=${dx * 32} y=${dy * 34}>${tenths(value)}</text>`;
    })}`;
}

/** @param {number} episodes */
export function blankChart(episodes) {
  const bars = Math.max(1, Math.min(episodes, MOST_BARS));
  const [width, height, levels] = [160, 372, 12];
  return html`<svg class="chart" viewBox="-28 -20 ${width + 30} ${height + 58}">
    <text x=${width / 2} y="-10">Moves</text>
    ${upTo(levels + 1).map((level) => {
      const y = height * (1 - level / levels);
      return svg`<path class="faint" d="M0 ${y}h${width}" /><text x="-14" y=${y}>${level * 5}</text>`;
    })}
    ${upTo(bars).map(
      (bar) => svg`<path class="faint" d="M${(bar * width) / bars} 0v${height}" />
        <text x=${((bar + 0.5) * width) / bars} y=${height + 12}>${bar + 1}</text>`,
    )}
    <rect width=${width} height=${height} />
    <text x=${width / 2} y=${height + 29}>Episode</text>
  </svg>`;
}
