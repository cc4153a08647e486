import { traceWedge } from "./wedges.js";

/**
 * Outlines wedges and cells. A pale rim keeps each outline clear of the colour under it.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./scene.js").Scene} scene
 * @param {import("../types.js").Mark[]} marks
 */
export function drawMarks(pen, scene, marks, opacity = 1) {
  const { geometry, palette, world } = scene;
  pen.save();
  pen.globalAlpha = opacity;
  pen.lineJoin = "round";
  for (const { state, action, colour } of marks) {
    if (state >= world.acting.length) continue;
    if (action === undefined) {
      const [x, y] = geometry.centre(state);
      const side = Math.max(geometry.cell - 3 * geometry.ratio, 8 * geometry.ratio);
      pen.beginPath();
      pen.rect(x - side / 2, y - side / 2, side, side);
    } else {
      traceWedge(pen, scene, state, action);
    }
    pen.strokeStyle = palette.floor;
    pen.lineWidth = 5 * geometry.ratio;
    pen.stroke();
    pen.strokeStyle = palette[colour];
    pen.lineWidth = 3 * geometry.ratio;
    pen.stroke();
  }
  pen.restore();
}
