import { traceArrow } from "./arrows.js";
import { brief } from "./numbers.js";

/** @import {Layer, Scene} from "./scene.js" */

export const WRONG = 2;

/**
 * Over the learned picture: the optimal moves at the cell's edges, the optimal value in its
 * corner, and a cross where the learned move is wrong.
 * @type {Layer}
 */
export function drawTruth(pen, scene) {
  const { truth, world, palette, layers } = scene;
  const { cell, size, ratio } = scene.geometry;
  if (!truth) return;
  for (const { state, x, y } of scene.cells({ all: true })) {
    const best = world.row(truth.best, state);
    if (size >= 14) {
      const head = Math.min(cell * 0.16, Math.max(cell * 0.08, 5.5 * ratio));
      const shape = { from: cell * 0.48 - head * 1.25, to: cell * 0.48, head };
      pen.beginPath();
      best.forEach((optimal, action) => {
        if (optimal) traceArrow(pen, [x, y], world.heading(state, action), shape);
      });
      strokeWithRim(pen, scene, palette.route, Math.max(1.5 * ratio, head * 0.42));
    }
    if (size >= 44 && best.includes(1) && !layers.has("optimal")) {
      const text = brief(world.row(truth.values, state)[best.indexOf(1)]);
      scene.setFont(pen, Math.max(10 * ratio, cell * 0.14), 700);
      pen.strokeStyle = palette.floor;
      pen.lineWidth = 4 * ratio;
      pen.fillStyle = palette.route;
      pen.strokeText(text, x + cell * 0.29, y - cell * 0.37, cell * 0.38);
      pen.fillText(text, x + cell * 0.29, y - cell * 0.37, cell * 0.38);
    }
    if (truth.verdicts[state] === WRONG) drawCross(pen, scene, x, y);
  }
}

/**
 * In the cell's corner, or all over a cell too small to have one.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {number} x
 * @param {number} y
 */
function drawCross(pen, scene, x, y) {
  const { cell, size, ratio } = scene.geometry;
  const [shift, arm] = size < 24 ? [0, cell * 0.25] : [cell * 0.33, cell * 0.08];
  pen.beginPath();
  for (const slant of [-arm, arm]) {
    pen.moveTo(x - shift - arm, y + shift - slant);
    pen.lineTo(x - shift + arm, y + shift + slant);
  }
  strokeWithRim(pen, scene, scene.palette.danger, Math.max(ratio, cell * 0.045));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {string} colour
 * @param {number} width
 */
function strokeWithRim(pen, { palette }, colour, width) {
  pen.strokeStyle = palette.floor;
  pen.lineWidth = width * 2;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
