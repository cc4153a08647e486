/** @import {World} from "../model/world.js" */

/** @type {WeakMap<World, HTMLCanvasElement>} */
const stencils = new WeakMap();

/** @type {import("./scene.js").Layer} */
export function drawWalls(pen, { geometry, world, palette }) {
  const { cell, size, ratio, paneWidth, paneHeight } = geometry;
  if (size < 24) {
    // Thousands of walls are too slow to draw one by one at every frame.
    const picture = inked(stencil(world), palette.wall);
    pen.imageSmoothingEnabled = false;
    for (let layer = 0; layer < world.layers; layer++) {
      pen.drawImage(picture, ...geometry.pane(layer), paneWidth, paneHeight);
    }
    return;
  }
  // Where there is room, the lines between cells show, so that each wall looks like one to tap.
  const mortar = Math.max(1, Math.round(ratio));
  pen.fillStyle = palette.wall;
  for (let state = 0; state < world.acting.length; state++) {
    if (world.tile(state) !== "#") continue;
    const [x, y] = geometry.centre(state);
    pen.fillRect(x - cell / 2 + mortar, y - cell / 2 + mortar, cell - mortar, cell - mortar);
  }
}

/** @param {World} world Its walls, at one pixel to a cell. */
function stencil(world) {
  let canvas = stencils.get(world);
  if (!canvas) {
    const { width, height, tiles } = world;
    const image = new ImageData(width, height);
    tiles.forEach((tile, cell) => {
      if (tile === "#") image.data[4 * cell + 3] = 255;
    });
    canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    stencils.set(world, canvas);
  }
  return canvas;
}

/**
 * Gives whatever is on a canvas this colour.
 * @param {HTMLCanvasElement} canvas
 * @param {string} colour
 */
function inked(canvas, colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: colour });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}
