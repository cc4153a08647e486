import { drawArrows } from "./arrows.js";
import { barHeadroom, drawBars } from "./bars.js";
import { drawFog } from "./fog.js";
import { drawCaptions, drawFloor, drawLines } from "./grid.js";
import { drawNumbers } from "./numbers.js";
import { drawRoute } from "./route.js";
import { drawTiles } from "./tiles.js";
import { drawTints } from "./tints.js";
import { drawTruth } from "./truth.js";
import { drawWalls } from "./walls.js";
import { drawWedges } from "./wedges.js";

/** @import {World} from "../model/world.js" */
/** @import {Layer, Scene} from "./scene.js" */

/** @type {[draw: Layer, switchName?: string][]} From the bottom up. */
const LAYERS = [
  [drawFloor],
  [drawTints, "tints"],
  [drawWedges, "wedges"],
  [drawLines],
  [drawRoute, "route"],
  [drawWalls],
  [drawTiles],
  [drawFog, "fog"],
  [drawArrows, "arrows"],
  [drawNumbers, "numbers"],
  [drawBars, "bars"],
  [drawTruth, "truth"],
  [drawCaptions],
];

/**
 * Rows of space that the board needs above its cells.
 * @param {World} world
 * @param {Set<string>} layers
 */
export function headroom(world, layers) {
  if (layers.has("bars") && world.height === 1) return barHeadroom(world.width);
  return world.wind.some(Boolean) || Object.keys(world.labels).length > 0 ? 0.4 : 0;
}

/**
 * Everything but the agent.
 * @type {Layer}
 */
export function drawBoard(pen, scene) {
  for (const [draw, switchName] of LAYERS) {
    if (switchName && !scene.layers.has(switchName)) continue;
    pen.save();
    pen.lineCap = pen.lineJoin = "round";
    draw(pen, scene);
    pen.restore();
  }
}
