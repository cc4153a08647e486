import { drawTile } from "./tiles.js";

/** @import {Command} from "../types.js" */
/** @import {World} from "../model/world.js" */
/** @import {Scene} from "./scene.js" */

/** One tap or drag on the board. It shows as a ghost until it ends, and is then one change. */
export class Gesture {
  ended = false;
  /** Whether a tap has picked up the start or the goal, for the next to put down. */
  lifted = false;
  /** @type {Map<string, [number, number]>} */ #cells = new Map();
  #world;
  /** @type {[number, number]} */ #source;
  /** @type {[number, number]} */ #latest;
  #tile;

  /**
   * @param {World} world
   * @param {number} state Where it begins.
   * @param {string} brush
   */
  constructor(world, state, brush) {
    const { x, y } = world.place(state);
    const under = world.tile(state);
    this.#world = world;
    this.#source = this.#latest = [x, y];
    this.carries = Gesture.carries(under, brush);
    this.#tile = this.carries ? under : under === brush ? "." : brush;
    this.#cells.set(`${x},${y}`, [x, y]);
  }

  /**
   * Whether a gesture that begins on this tile picks it up, instead of painting.
   * @param {string} tile
   * @param {string} brush
   */
  static carries(tile, brush) {
    return brush === "#" && (tile === "S" || tile === "G");
  }

  /**
   * A quick drag skips cells, so this takes in all of them on the way.
   * @param {number} state
   */
  reach(state) {
    const { x, y } = this.#world.place(state);
    const [fromX, fromY] = this.#latest;
    const count = Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
    for (let i = 1; i <= count; i++) {
      const cellX = Math.round(fromX + ((x - fromX) * i) / count);
      const cellY = Math.round(fromY + ((y - fromY) * i) / count);
      this.#cells.set(`${cellX},${cellY}`, [cellX, cellY]);
    }
    this.#latest = [x, y];
  }

  /** Whether it has left the cell where it began. */
  get moved() {
    return this.#cells.size > 1;
  }

  /** @returns {Command} */
  command() {
    return this.carries
      ? { do: "drag", source: this.#source, target: this.#latest }
      : { do: "paint", cells: this.#targets(), tile: this.#tile };
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   */
  draw(pen, { geometry, palette }) {
    pen.save();
    pen.globalAlpha = 0.7;
    for (const [x, y] of this.#targets()) {
      for (let layer = 0; layer < this.#world.layers; layer++) {
        const centre = geometry.centre(this.#world.state(x, y, layer));
        const [left, top] = centre.map((middle) => middle - geometry.cell / 2);
        pen.fillStyle = this.carries ? palette.line : palette.floor;
        pen.fillRect(left, top, geometry.cell, geometry.cell);
        drawTile(pen, palette, this.#tile, centre, geometry.cell);
      }
    }
    pen.restore();
  }

  /** A drag leaves alone any special tile that it passes over. */
  #targets() {
    if (this.carries) return [this.#latest];
    const first = this.#world.tile(this.#world.state(...this.#source));
    const changes = this.#tile === "." ? [first] : [first, ".", "#"];
    const cells = [...this.#cells.values()];
    return cells.filter(([x, y]) => changes.includes(this.#world.tile(this.#world.state(x, y))));
  }
}
