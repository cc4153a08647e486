/** @import {Layer, Scene} from "./scene.js" */
/** @import {Palette} from "./palette.js" */

/**
 * Draws in a square from -50 to 50.
 * @typedef {(pen: CanvasRenderingContext2D, palette: Palette, tile: string) => void} Shape
 */

const STAR = new Path2D("M0-36L10-12 36-10 16 7 22 33 0 19-22 33-16 7-36-10-10-12z");
const FLAG = new Path2D("M-41-22V-42L-26-36.500-41-31");
const CRAG = new Path2D("M-50 50V-8L-34 12-18-14 0 14 17-12 33 12 50-8V50z");
const KEY = new Path2D("M-8 0a13 13 0 10-26 0 13 13 0 1026 0H34V14M20 0V11");
const DOOR = new Path2D("M-28 42V-12a28 28 0 0156 0V42z");
const KEYHOLE = new Path2D("M-6 24L-3 6a8 8 0 116 0L6 24z");

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} path
 * @param {{fill?: string, stroke?: string, width?: number}} style
 */
function paint(pen, path, { fill, stroke, width = 3 }) {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {string} text
 * @param {{x?: number, y?: number, size: number, colour: string}} style
 */
function write(pen, palette, text, { x = 0, y = 0, size, colour }) {
  pen.font = `700 ${size}px ${palette.font}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, x, y, 74);
}

/** @type {Shape} */
function exit(pen, palette, tile) {
  const pays = Math.sign(Number(tile));
  pen.fillStyle = [palette.losses[60], palette.zero, palette.gains[60]][pays + 1];
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 2.5;
  pen.fillRect(-41, -41, 82, 82);
  pen.strokeRect(-41, -41, 82, 82);
  write(pen, palette, tile.replace("-", "−"), { y: 2, size: 32, colour: palette.ink });
}

/** @type {Record<string, Shape>} By the tile's first character. */
const SHAPES = {
  ".": () => {},
  "#": (pen, { wall }) => {
    pen.fillStyle = wall;
    pen.fillRect(-50, -50, 100, 100);
  },
  S: (pen, { agent }) => paint(pen, FLAG, { fill: agent, stroke: agent }),
  G: (pen, palette) => paint(pen, STAR, { fill: palette.star, stroke: palette["star-edge"] }),
  H: (pen, { hole, floor }) => {
    pen.beginPath();
    pen.ellipse(0, 0, 38, 34, 0, 0, 2 * Math.PI);
    pen.fillStyle = hole;
    pen.fill();
    paint(pen, new Path2D("M-20-4q7-8 13 0t13 0 13 0M-13 12q7-8 13 0t13 0"), { stroke: floor });
  },
  C: (pen, { danger }) => paint(pen, CRAG, { fill: danger }),
  K: (pen, palette, tile) => {
    paint(pen, KEY, { stroke: palette["star-edge"], width: 12 });
    paint(pen, KEY, { stroke: palette.star, width: 6 });
    write(pen, palette, tile.slice(1) || "1", { x: 14, y: -24, size: 32, colour: palette.ink });
  },
  D: (pen, palette, tile) => {
    paint(pen, DOOR, { fill: palette.wall, stroke: palette.star, width: 5 });
    paint(pen, KEYHOLE, { fill: palette.star });
    write(pen, palette, tile.slice(1) || "1", { y: -21, size: 26, colour: "#fff" });
  },
  "+": exit,
  "-": exit,
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Palette} palette
 * @param {string} tile
 * @param {[number, number]} centre
 * @param {number} size
 */
export function drawTile(pen, palette, tile, [x, y], size) {
  pen.save();
  pen.transform(size / 100, 0, 0, size / 100, x, y);
  SHAPES[tile[0]](pen, palette, tile);
  pen.restore();
}

/** @type {Layer} All but the walls. */
export function drawTiles(pen, { geometry, world, palette }) {
  const { cell } = geometry;
  world.tiles.forEach((tile, first) => {
    if (tile === "." || tile === "#") return;
    for (let state = first; state < world.acting.length; state += world.tiles.length) {
      const [x, y] = geometry.centre(state);
      if (world.acting[state] && tile !== "S") {
        // A key that is held, or a door that is open, shrinks into the corner.
        drawTile(pen, palette, tile, [x - cell * 0.33, y - cell * 0.33], cell * 0.3);
      } else {
        // On a big map, the goal is drawn larger than its cell so that it can be found.
        const size = tile === "G" ? Math.max(cell, 16 * geometry.ratio) : cell;
        drawTile(pen, palette, tile, [x, y], size);
      }
    }
  });
}
