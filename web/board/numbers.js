import { figure } from "../format.js";
import { VECTORS } from "./geometry.js";
import { shade } from "./palette.js";

/** The least size of cell, in CSS pixels, with room for a number in each wedge. */
const FOUR_NUMBERS = 60;

/**
 * A value in at most about four characters.
 * @param {number} value
 */
export function brief(value) {
  const size = Math.abs(value);
  if (size >= 1000) return `${figure(value / 1000, 2)}k`;
  if (size >= 0.005 || size === 0)
    return figure(Number(value.toFixed(size < 1 ? 2 : 1)), size < 10 ? 2 : 1);
  return "≈0";
}

/**
 * Each tried wedge's value where four fit, and otherwise each cell's best.
 * @type {import("./scene.js").Layer}
 */
export function drawNumbers(pen, scene) {
  const { cell, size, ratio } = scene.geometry;
  if (scene.layers.has("bars")) return; // they carry their own
  // Beside the true value, only the cell's best is wanted.
  const compared = scene.truth && !scene.layers.has("optimal");
  const inWedges = scene.layers.has("wedges") && !compared;
  if (inWedges && size < FOUR_NUMBERS) return;

  const text = Math.max(10 * ratio, cell * (inWedges || compared ? 0.135 : 0.19));
  scene.setFont(pen, text);
  /**
   * A patch of the colour behind it keeps a number clear of the route.
   * @type {(value: number, x: number, y: number, room: number) => void}
   */
  const write = (value, x, y, room) => {
    const tinted = inWedges || scene.layers.has("tints");
    pen.fillStyle = tinted ? shade(scene.palette, value / scene.strongest) : scene.palette.floor;
    if (scene.layers.has("route"))
      pen.fillRect(x - cell / 20, y - text * 0.6, cell / 10, text * 1.1);
    pen.fillStyle = scene.palette.ink;
    pen.fillText(brief(value), x, y, room);
  };
  for (const { state, x, y, values, visits, best } of scene.cells()) {
    if (!inWedges || values.length > 4) {
      const [shift, room] = compared ? [0.29, 0.38] : [0, 0.9];
      write(best, x + cell * shift, y + cell * 0.34, cell * room);
      continue;
    }
    values.forEach((value, action) => {
      if (!visits[action]) return;
      const [dx, dy] = VECTORS[scene.world.heading(state, action)];
      // Numbers at the sides sit a little low, clear of the arrows and the route.
      const drop = dx ? 0.125 : 0;
      write(value, x + dx * cell * 0.285, y + (dy * 0.33 + drop) * cell, cell * 0.3);
    });
  }
}
