import { shade } from "./palette.js";

/**
 * Colours each tried cell by its best value.
 * @type {import("./scene.js").Layer}
 */
export function drawTints(pen, scene) {
  const { cell } = scene.geometry;
  for (const { x, y, best } of scene.cells()) {
    pen.fillStyle = shade(scene.palette, best / scene.strongest);
    pen.fillRect(x - cell / 2, y - cell / 2, cell, cell);
  }
}
