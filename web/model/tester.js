import { plural } from "../format.js";

/** @import {Stride} from "../types.js" */
/** @import {Model} from "./model.js" */

/** @type {Record<string, (steps: string) => string>} */
const VERDICTS = {
  succeeded: (steps) => `the best moves reached the goal in ${steps}`,
  failed: (steps) => `the best moves ended the episode after ${steps}, but not at the goal`,
  "timed-out": (steps) => `the best moves had not reached the goal after ${steps}`,
  circled: () => "the best moves get stuck in a loop, and would never reach the goal",
};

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
    const walk = this.#current;
    /** @type {{strides: Stride[], ending: string}} */
    const { strides, ending } = await this.#model.ask("walk", { seed: this.#walks++ });
    this.pace = Math.min(260, Math.max(16, 5000 / strides.length));
    for (const stride of strides) {
      if (walk !== this.#current) return;
      this.stride = stride;
      this.#model.changed();
      await new Promise((resolve) => setTimeout(resolve, this.pace * (stride.ends ? 2 : 1)));
    }
    if (walk !== this.#current) return;
    this.stop();
    this.#model.announce({ text: `Test: ${VERDICTS[ending](plural(strides.length, "step"))}.` });
  }

  stop() {
    this.#current = Symbol();
    this.stride = undefined;
  }
}
