import { describeWalk } from "../format.js";

/** @import {Stride, Walk} from "../types.js" */
/** @import {Model} from "./model.js" */

/** Test: shows a greedy walk, which Python has worked out, one move at a time. */
export class Tester {
  /** @type {Stride | undefined} The move on show. */
  stride;
  /** Milliseconds a move. */
  pace = 0;
  #model;
  #walks = 0;
  #current = Symbol();

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  async walk() {
    this.stop();
    const mine = this.#current;
    /** @type {Walk} */
    const walk = await this.#model.ask("walk", { seed: this.#walks++ });
    const { strides } = walk;
    this.pace = Math.min(260, Math.max(16, 5000 / strides.length));
    for (const stride of strides) {
      if (mine !== this.#current) return;
      this.stride = stride;
      this.#model.changed();
      await new Promise((resolve) => setTimeout(resolve, this.pace * (stride.ends ? 2 : 1)));
    }
    if (mine !== this.#current) return;
    this.stop();
    this.#model.announce({
      text: `Test: the best moves ${describeWalk(this.#model.run.world, walk)}.`,
    });
  }

  stop() {
    this.#current = Symbol();
    this.stride = undefined;
  }
}
