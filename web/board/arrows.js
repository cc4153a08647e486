import { VECTORS } from "./geometry.js";

/** @import {Heading} from "../types.js" */

/**
 * Adds an arrow from one distance to another along a heading to the pen's path.
 * @param {CanvasRenderingContext2D} pen
 * @param {[number, number]} origin
 * @param {Heading} heading
 * @param {{from: number, to: number, head: number}} shape
 */
export function traceArrow(pen, [x, y], heading, { from, to, head }) {
  const [dx, dy] = VECTORS[heading];
  const [tipX, tipY] = [x + dx * to, y + dy * to];
  pen.moveTo(x + dx * from, y + dy * from);
  pen.lineTo(tipX, tipY);
  pen.moveTo(tipX - (dx + dy) * head, tipY - (dy + dx) * head);
  pen.lineTo(tipX, tipY);
  pen.lineTo(tipX - (dx - dy) * head, tipY - (dy - dx) * head);
}

/**
 * An arrow for every best move, in each cell where something has been learned.
 * @type {import("./scene.js").Layer}
 */
export function drawArrows(pen, scene) {
  const { cell, ratio, size } = scene.geometry;
  const to = cell * (scene.layers.has("numbers") ? 0.18 : size < 40 ? 0.3 : 0.24);
  pen.beginPath();
  for (const { state, x, y, values, best } of scene.cells()) {
    if (!values.some(Boolean)) continue;
    const alone = values.indexOf(best) === values.lastIndexOf(best);
    const shape = { from: alone ? -to * 0.7 : 0, to, head: to * (alone ? 0.45 : 0.33) };
    values.forEach((value, action) => {
      if (value === best) traceArrow(pen, [x, y], scene.world.heading(state, action), shape);
    });
  }
  pen.strokeStyle = scene.palette.ink;
  pen.lineWidth = Math.max(ratio, cell * 0.03);
  pen.stroke();
}
