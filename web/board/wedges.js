import { VECTORS } from "./geometry.js";
import { shade } from "./palette.js";

/** @import {Layer, Scene} from "./scene.js" */

/**
 * Starts a path round the wedge of one action. Actions that point the same way share out its edge.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {number} state
 * @param {number} action
 */
export function traceWedge(pen, { geometry, world, layers }, state, action) {
  const heading = world.heading(state, action);
  const alike = world.actions(state).filter((name) => name[0] === heading);
  const slice = alike.indexOf(world.actions(state)[action]);
  const [x, y] = geometry.centre(state);
  const [dx, dy] = VECTORS[heading];
  const reach = geometry.cell * (layers.has("tints") ? 0.43 : 0.5); // the tint shows as a frame

  pen.beginPath();
  pen.moveTo(x, y);
  for (const edge of [slice, slice + 1]) {
    const along = (2 * edge) / alike.length - 1;
    pen.lineTo(x + reach * (dx - dy * along), y + reach * (dy + dx * along));
  }
  pen.closePath();
}

/**
 * One wedge for each action, coloured by its Q-value, and blank until it has been tried.
 * @type {Layer}
 */
export function drawWedges(pen, scene) {
  const { palette, geometry } = scene;
  pen.lineWidth = geometry.ratio * (geometry.size < 40 ? 0.5 : 1);
  for (const { state, values, visits } of scene.cells({ all: true })) {
    pen.strokeStyle = visits.some(Boolean) ? palette.floor : palette.zero;
    values.forEach((value, action) => {
      traceWedge(pen, scene, state, action);
      pen.fillStyle = visits[action] ? shade(palette, value / scene.strongest) : palette.floor;
      pen.fill();
      pen.stroke();
    });
  }
}
