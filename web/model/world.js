/** @import {Heading, Table, TableData, WorldData} from "../types.js" */

/** Where a world's states are drawn, and where their values lie in the flat table. */
export class World {
  /** @param {WorldData} data */
  constructor(data) {
    this.width = data.width;
    this.height = data.height;
    this.keys = data.keys;
    this.wind = data.wind;
    this.labels = data.labels;
    this.acting = data.acting;
    this.starts = data.starts;
    this.tiles = data.tiles.split(" ");
    this.layers = 1 << data.keys.length;
    this.#actions = data.actions;
    this.#offsets = new Uint32Array(data.acting.length + 1);
    for (let state = 0; state < data.acting.length; state++) {
      this.#offsets[state + 1] = this.#offsets[state] + this.actions(state).length;
    }
  }

  #actions;
  #offsets;

  /** @param {number} state */
  actions(state) {
    return this.#actions[state] ?? this.#actions[0];
  }

  /**
   * @param {number} state
   * @param {number} action
   */
  heading(state, action) {
    return /** @type {Heading} */ (this.actions(state)[action][0]);
  }

  /**
   * The whole flat table, from the rows that a frame brings.
   * @param {TableData} data
   * @returns {Table}
   */
  table({ states, route, ...rows }) {
    const offsets = this.#offsets;
    const values = new Float64Array(offsets[this.acting.length]);
    const visits = values.slice();
    for (let row = 0, from = 0; row < states.length; row++) {
      for (let to = offsets[states[row]]; to < offsets[states[row] + 1]; to++, from++) {
        values[to] = rows.values[from];
        visits[to] = rows.visits[from];
      }
    }
    return { values, visits, route };
  }

  /**
   * One state's part of a flat table.
   * @param {ArrayLike<number>} flat
   * @param {number} state
   */
  row(flat, state) {
    const row = [];
    for (let i = this.#offsets[state]; i < this.#offsets[state + 1]; i++) row.push(flat[i]);
    return row;
  }

  /**
   * Whether any of that part is other than zero.
   * @param {ArrayLike<number>} flat
   * @param {number} state
   */
  any(flat, state) {
    for (let i = this.#offsets[state]; i < this.#offsets[state + 1]; i++) if (flat[i]) return true;
    return false;
  }

  /** @param {number} state */
  place(state) {
    const cell = state % this.tiles.length;
    const layer = Math.floor(state / this.tiles.length);
    return { x: cell % this.width, y: Math.floor(cell / this.width), layer };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  state(x, y, layer = 0) {
    return layer * this.tiles.length + y * this.width + x;
  }

  /** @param {number} state */
  tile(state) {
    return this.tiles[state % this.tiles.length];
  }

  /**
   * Such as "5,3", or "5,3+K" with a key held. In a world of one row it is just "5".
   * @param {number} state
   */
  name(state) {
    const { x, y, layer } = this.place(state);
    const place = this.labels[state] ?? (this.height === 1 ? x : `${x},${y}`);
    return [place, ...this.held(layer)].join("+");
  }

  /** @param {number} layer */
  held(layer) {
    return this.keys.filter((_, bit) => (layer >> bit) & 1);
  }
}
