// The page's handle on Python. Every lab on a page shares this one engine and its one worker.

import { pieces } from "q-lab:runtime";
import { wrap } from "comlink";
import { Thread } from "./thread.js";

export { WorkerLost } from "./thread.js";

/** @import {Frame} from "../types.js" */

/**
 * @typedef {object} Status
 * @property {"idle" | "loading" | "starting" | "ready" | "failed"} phase
 * @property {number} progress From 0 to 1.
 * @property {string} [problem] Why the start failed, and what to do.
 */

/** @typedef {{thread: Thread, door: import("comlink").Remote<import("./worker.js").Door>}} Link */

/** How much of the progress bar the download fills. Python's own start is the rest. */
const DOWNLOAD_SHARE = 0.85;

/** Sends a "status" event whenever `status` changes. */
class Engine extends EventTarget {
  /** @type {Status} */
  status = { phase: "idle", progress: 0 };

  /** Numbers the worker that the next exchange will reach: it goes up as soon as one is lost. */
  generation = 1;

  /** Seconds of silence that mean a dead worker. It doubles each time, so a slow machine settles. */
  #patience = 6;

  /** @type {Promise<Link> | undefined} */
  #link;

  /** Starts Python unless it is running or on its way. Rejects with the words of `problem`. */
  async start() {
    await this.#connect();
  }

  /**
   * Gives a lab its commands and gets its latest frame. Rejects with WorkerLost if the worker dies.
   * @param {number} lab
   * @param {object[]} commands
   * @returns {Promise<Frame>}
   */
  async exchange(lab, commands) {
    const json = JSON.stringify(commands);
    const { thread, door } = await this.#connect();
    const frame = /** @type {Promise<Frame>} */ (door.exchange(lab, json));
    return thread.answer(frame, this.#patience);
  }

  /**
   * Frees a lab's run. A worker that is gone has freed it already.
   * @param {number} lab
   */
  close(lab) {
    this.#link?.then(
      ({ door }) => door.close(lab),
      () => {},
    );
  }

  #connect() {
    // Launching a moment later lets a listener to the first status event call start() safely.
    this.#link ??= Promise.resolve().then(() => this.#launch());
    return this.#link;
  }

  /** @returns {Promise<Link>} */
  async #launch() {
    try {
      this.#report({ phase: "loading", progress: 0 });
      const thread = new Thread((loss) => this.#onLoss(loss));
      const port = await thread.launch(pieces, (loaded) => {
        const phase = loaded < 1 ? "loading" : "starting";
        this.#report({ phase, progress: loaded * DOWNLOAD_SHARE });
      });
      this.#report({ phase: "ready", progress: 1 });
      return { thread, door: wrap(port) };
    } catch (error) {
      this.#link = undefined;
      this.#report({ phase: "failed", progress: 0, problem: Object(error).message });
      throw error;
    }
  }

  /** @param {import("./thread.js").WorkerLost} loss */
  #onLoss(loss) {
    if (this.status.phase !== "ready") return; // A failed launch reports itself.
    if (loss.silent) this.#patience *= 2;
    this.generation += 1;
    this.#link = undefined;
    this.#report({ phase: "idle", progress: 0 });
  }

  /** @param {Status} status */
  #report(status) {
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}

export const engine = new Engine();
