import { figure } from "../format.js";
import { shade } from "./palette.js";

/**
 * How tall the tallest bar is, in cells, with its number.
 * @param {number} width The world's.
 */
export const barHeadroom = (width) => Math.max(3, 0.55 * width);

/**
 * For a world of one row: each cell's best value as a bar above it.
 * @type {import("./scene.js").Layer}
 */
export function drawBars(pen, scene) {
  const { cell, ratio } = scene.geometry;
  const text = Math.min(14 * ratio, Math.max(10 * ratio, cell * 0.245));
  const narrow = cell < text * 3.4;
  const tallest = barHeadroom(scene.world.width) * cell - text * (narrow ? 5 : 2);
  scene.setFont(pen, text);
  for (const { x, y, best } of scene.cells({ all: true })) {
    const share = best / scene.strongest;
    const height = best && Math.max(ratio, Math.abs(share) * tallest);
    const top = y - cell / 2 - 3 * ratio - height;
    pen.fillStyle = shade(scene.palette, share);
    pen.fillRect(x - cell * 0.36, top, cell * 0.72, height);

    pen.save();
    pen.translate(x, top - text * (narrow ? 0.3 : 0.8));
    if (narrow) pen.rotate(-Math.PI / 2);
    pen.textAlign = narrow ? "left" : "center";
    pen.fillStyle = best ? scene.palette.ink : scene.palette.muted;
    pen.fillText(figure(best, Math.abs(best) < 0.1 ? 2 : 4), 0, 0, narrow ? undefined : cell * 0.9);
    pen.restore();
  }
}
