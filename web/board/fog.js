/** @import {Table} from "../types.js" */
/** @import {World} from "../model/world.js" */

/**
 * Under fog, all that shows is the start and the cells where a move has been made.
 * @param {World} world
 * @param {Table} table
 * @param {number} state
 */
export const inFog = (world, table, state) =>
  world.tile(state) !== "S" && !world.any(table.visits, state);

/** @type {import("./scene.js").Layer} */
export function drawFog(pen, { geometry, world, table, palette }) {
  const { cell, ratio } = geometry;
  const line = Math.max(1, Math.round(ratio));
  for (let state = 0; state < world.acting.length; state++) {
    if (!inFog(world, table, state)) continue;
    const [left, top] = geometry.centre(state).map((middle) => middle - cell / 2);
    pen.fillStyle = palette.floor;
    pen.fillRect(left, top, cell, cell);
    pen.fillStyle = palette.line;
    pen.fillRect(left + line, top + line, cell - 2 * line, cell - 2 * line);
  }
}
