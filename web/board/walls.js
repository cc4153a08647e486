/** @import {World} from "../model/world.js" */

/** @type {WeakMap<World, Map<string, HTMLCanvasElement>>} */
const pictures = new WeakMap();

/** @type {import("./scene.js").Layer} */
export function drawWalls(pen, { geometry, world, palette }) {
  const { cell, paneWidth, paneHeight } = geometry;
  pen.imageSmoothingEnabled = false;
  for (let layer = 0; layer < world.layers; layer++) {
    const [left, top] = geometry.pane(layer);
    if (geometry.size < 24) {
      pen.drawImage(picture(world, palette.wall), left, top, paneWidth, paneHeight);
    } else {
      // Where there is room, the lines between cells show, so that each wall looks like one to tap.
      const mortar = Math.max(1, Math.round(geometry.ratio));
      fillWalls(pen, world, palette.wall, [left + mortar, top + mortar], cell, cell - mortar);
    }
  }
}

/**
 * The walls at one pixel to a cell. Thousands of them are too slow to draw again at every frame.
 * @param {World} world
 * @param {string} colour
 */
function picture(world, colour) {
  const byColour = pictures.get(world) ?? new Map();
  if (!byColour.has(colour)) {
    const { width, height } = world;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    fillWalls(pen, world, colour, [0, 0], 1, 1);
    pictures.set(world, byColour.set(colour, canvas));
  }
  return byColour.get(colour);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {World} world
 * @param {string} colour
 * @param {[number, number]} corner
 * @param {number} pitch From one cell to the next.
 * @param {number} side
 */
function fillWalls(pen, world, colour, [left, top], pitch, side) {
  pen.fillStyle = colour;
  world.tiles.forEach((tile, cell) => {
    if (tile !== "#") return;
    const { x, y } = world.place(cell);
    pen.fillRect(left + x * pitch, top + y * pitch, side, side);
  });
}
