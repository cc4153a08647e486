import { strongestValue } from "./palette.js";

/** @import {Table, Truth} from "../types.js" */
/** @import {World} from "../model/world.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Palette} from "./palette.js" */

/**
 * @typedef {object} Cell A state where the agent acts, ready to draw.
 * @property {number} state
 * @property {number} x Its centre.
 * @property {number} y
 * @property {number[]} values
 * @property {number[]} visits
 * @property {number} best
 */

/** The least size of cell, in CSS pixels, at which each layer can be made out. */
const NEEDS = { wedges: 16, arrows: 9, numbers: 34 };

/** All that the board's layers draw from. */
export class Scene {
  /**
   * @param {object} parts
   * @param {Geometry} parts.geometry
   * @param {Table} parts.table
   * @param {Palette} parts.palette
   * @param {Set<string>} parts.layers Those that are switched on.
   * @param {number} parts.goalReward
   * @param {Truth} [parts.truth]
   * @param {boolean[]} [parts.reachable] By pane, whether any route leads to its keys.
   */
  constructor({ geometry, table, palette, layers, goalReward, truth, reachable }) {
    this.geometry = geometry;
    this.world = geometry.world;
    this.truth = truth?.tooBig ? undefined : truth;
    this.reachable = reachable;
    this.table = table;
    this.palette = palette;
    this.layers = new Set(layers);
    if (this.truth && layers.has("optimal")) {
      this.table = { ...table, values: this.truth.values, visits: this.truth.known };
      for (const layer of ["arrows", "route"]) this.layers.delete(layer);
    }
    if (layers.has("fog")) this.layers.delete("route");
    this.strongest = strongestValue(this.table.values, goalReward);
    for (const [layer, size] of Object.entries(NEEDS)) {
      if (geometry.size < size) this.layers.delete(layer);
    }
    // With no room for wedges, tints stand in, so that a big map is never blank.
    if (layers.has("wedges") && !this.layers.has("wedges")) this.layers.add("tints");
  }

  /** @returns {Generator<Cell>} Those where a move has been tried, or all. */
  *cells({ all = false } = {}) {
    const { world, table } = this;
    for (let state = 0; state < world.acting.length; state++) {
      if (!world.acting[state] || !(all || world.any(table.visits, state))) continue;
      const [x, y] = this.geometry.centre(state);
      const values = world.row(table.values, state);
      const visits = world.row(table.visits, state);
      yield { state, x, y, values, visits, best: Math.max(...values) };
    }
  }

  /**
   * Sets the pen to write centred text.
   * @param {CanvasRenderingContext2D} pen
   * @param {number} size In device pixels.
   */
  setFont(pen, size, weight = 500) {
    pen.font = `${weight} ${size}px ${this.palette.font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
  }
}

/** @typedef {(pen: CanvasRenderingContext2D, scene: Scene) => void} Layer */
