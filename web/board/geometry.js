/** @import {Heading} from "../types.js" */
/** @import {World} from "../model/world.js" */

/** @type {Record<Heading, [number, number]>} */
export const VECTORS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @type {Record<string, Heading | undefined>} */
export const ARROW_KEYS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

// In CSS pixels.
const LARGEST_CELL = 120;
const PANE_GAP = 14;
const TITLE = 22;

/**
 * Where everything goes on the canvas, in whole device pixels so that edges stay sharp.
 * Each set of keys held has a pane, and the panes are arranged to make the cells largest.
 */
export class Geometry {
  /**
   * @param {World} world
   * @param {{width: number, height: number, ratio: number}} room In CSS pixels, and the pixel ratio.
   * @param {number} headroom Rows of space above the cells.
   */
  constructor(world, { width, height, ratio }, headroom = 0) {
    this.world = world;
    this.ratio = ratio;
    this.gap = Math.round(PANE_GAP * ratio);
    const title = world.layers > 1 ? Math.round(TITLE * ratio) : 0;

    this.cell = 0;
    this.across = 1;
    for (let across = 1; across <= world.layers; across *= 2) {
      const down = world.layers / across;
      const cell = Math.min(
        (width * ratio - (across - 1) * this.gap) / (across * world.width),
        (height * ratio - (down - 1) * this.gap - down * title) /
          (down * (world.height + headroom)),
        LARGEST_CELL * ratio,
      );
      if (cell > this.cell) [this.cell, this.across] = [cell, across];
    }
    this.cell = Math.max(1, Math.floor(this.cell));
    this.above = title + Math.round(headroom * this.cell);
    this.paneWidth = world.width * this.cell;
    this.paneHeight = world.height * this.cell;
    this.width = this.across * (this.paneWidth + this.gap) - this.gap;
    this.height =
      (world.layers / this.across) * (this.above + this.paneHeight + this.gap) - this.gap;
  }

  /** A cell's side in CSS pixels, which decides how much detail fits. */
  get size() {
    return this.cell / this.ratio;
  }

  /**
   * The top left corner of a pane's cells.
   * @param {number} layer
   * @returns {[number, number]}
   */
  pane(layer) {
    return [
      (layer % this.across) * (this.paneWidth + this.gap),
      Math.floor(layer / this.across) * (this.above + this.paneHeight + this.gap) + this.above,
    ];
  }

  /**
   * @param {number} state
   * @returns {[number, number]}
   */
  centre(state) {
    const { x, y, layer } = this.world.place(state);
    const [left, top] = this.pane(layer);
    return [left + (x + 0.5) * this.cell, top + (y + 0.5) * this.cell];
  }

  /**
   * The state drawn at a point of the canvas, if any is.
   * @param {number} pointX
   * @param {number} pointY
   */
  stateAt(pointX, pointY) {
    for (let layer = 0; layer < this.world.layers; layer++) {
      const [left, top] = this.pane(layer);
      const x = Math.floor((pointX - left) / this.cell);
      const y = Math.floor((pointY - top) / this.cell);
      const inside = x >= 0 && x < this.world.width && y >= 0 && y < this.world.height;
      if (inside) return this.world.state(x, y, layer);
    }
    return undefined;
  }
}
