import { drawIntent, drawRobot, drawStride } from "./agent.js";
import { drawMarks } from "./marks.js";

/** @import {Stride} from "../types.js" */
/** @import {Model} from "../model/model.js" */
/** @import {Scene} from "./scene.js" */

// Milliseconds.
const LONGEST_GLIDE = 260;
const FLASH = 450;
const REST_AT_END = 450;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Animates the agent from frame to frame. A single step glides, and anything more jumps. */
export class Motion {
  /** @type {Stride | undefined} */ #stride;
  /** @type {unknown} A move means nothing in any other. */ #world;
  #step = 0;
  #began = 0;
  #glide = 0;
  #testing = false;

  /** @param {Model} model */
  follow({ run: { now, world }, tester, player }) {
    if (this.#world && world !== this.#world) {
      this.#stride = undefined;
    } else if (tester.stride) {
      if (tester.stride !== this.#stride) this.#begin(tester.stride, tester.pace);
    } else if (now.step === this.#step + 1 && now.last) {
      this.#begin(now.last, player.playing ? 1000 / player.speed : LONGEST_GLIDE);
    } else if (now.step !== this.#step || !now.last || this.#testing) {
      this.#stride = undefined;
    }
    this.#step = now.step;
    this.#world = world;
    this.#testing = tester.stride !== undefined;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   * @param {number} state Where the agent is once it comes to rest.
   * @returns {boolean} Whether there is more to animate.
   */
  draw(pen, scene, state) {
    const stride = this.#stride;
    if (!stride) {
      drawRobot(pen, scene, scene.geometry.centre(state));
      return false;
    }
    const elapsed = performance.now() - this.#began;
    if (!this.#testing && scene.layers.has("wedges") && elapsed < FLASH) {
      const { state, action } = stride;
      drawMarks(
        pen,
        scene,
        [{ state, action, colour: "agent" }],
        this.#glide ? 1 - elapsed / FLASH : 1,
      );
    }
    const lingers = stride.ending !== undefined && elapsed < this.#glide + REST_AT_END;
    if (elapsed < this.#glide || lingers || this.#testing) {
      drawStride(pen, scene, stride, Math.min(1, this.#glide ? elapsed / this.#glide : 1));
    } else {
      drawIntent(pen, scene, stride);
      drawRobot(pen, scene, scene.geometry.centre(state), stride.intended);
    }
    return elapsed < FLASH || lingers;
  }

  /**
   * @param {Stride} stride
   * @param {number} interval Until the next is due.
   */
  #begin(stride, interval) {
    this.#stride = stride;
    this.#began = performance.now();
    this.#glide = reducedMotion.matches ? 0 : Math.min(LONGEST_GLIDE, interval * 0.9);
  }
}
