import { engine, WorkerLost } from "../engine/client.js";

/** @import {Command, Frame} from "../types.js" */

/**
 * @typedef {object} Order
 * @property {Command} command
 * @property {string} [key]
 * @property {{resolve: () => void, reject: (error: unknown) => void}[]} waiting
 */

/** Python turned a command down, and has changed nothing. The message is for the learner. */
export class Refusal extends Error {}

/** A command that has killed this many workers is given up. */
const MOST_LOSSES = 3;

/** Milliseconds between frames while Python works. More would take its time and show no more. */
const FRAME_TIME = 28;

let labs = 0;

/** One lab's line to Python. It sends commands in order, and fetches frames while it is busy. */
export class Connection {
  #id = ++labs;
  /** @type {Order[]} */ #queue = [];
  #pumping = false;
  #busy = false;
  #asked = 0;
  #abandoning = false;
  #wake = () => {};
  #onFrame;
  #onFailure;
  #recovery;
  #started;

  /**
   * @param {object} lab
   * @param {(frame: Frame, command?: Command) => void} lab.onFrame
   * @param {(error: unknown) => void} lab.onFailure
   * @param {() => Command[]} lab.recovery The commands that rebuild the lab in a new worker.
   * @param {Promise<unknown>} [lab.started] Commands wait for this.
   */
  constructor({ onFrame, onFailure, recovery, started }) {
    this.#started = started;
    this.#onFrame = onFrame;
    this.#onFailure = onFailure;
    this.#recovery = recovery;
  }

  /**
   * Settles once the frame that shows the command's effect has been delivered.
   * @param {Command} command
   * @param {string} [key] Replaces the command before it, if that has this key and is still unsent.
   * @returns {Promise<void>}
   */
  send(command, key) {
    return new Promise((resolve, reject) => {
      const superseded = key && this.#queue.at(-1)?.key === key ? this.#queue.pop() : undefined;
      const waiting = [...(superseded?.waiting ?? []), { resolve, reject }];
      this.#queue.push({ command, key, waiting });
      this.#wake();
      if (!this.#pumping) this.#pump();
    });
  }

  /** Gives up the replay that the command under way has set off, if it has. */
  abandon() {
    this.#abandoning = true;
  }

  /** Frees the run in Python. Any later command rebuilds it. */
  close() {
    this.#busy = false;
    engine.close(this.#id);
  }

  async #pump() {
    this.#pumping = true;
    await this.#started;
    while (this.#queue.length > 0 || this.#busy) {
      if (this.#queue.length === 0) await this.#rest();
      this.#asked = performance.now();
      const order = this.#queue.shift();
      try {
        const frame = await this.#exchangeWithRecovery(order?.command);
        this.#busy = frame.busy;
        this.#onFrame(frame, order?.command);
        for (const { resolve, reject } of order?.waiting ?? []) {
          frame.problem ? reject(new Refusal(frame.problem)) : resolve();
        }
      } catch (error) {
        this.#busy = false;
        this.#onFailure(error);
        for (const { reject } of order?.waiting ?? []) reject(error);
      }
    }
    this.#pumping = false;
  }

  /** @param {Command} [command] */
  async #exchangeWithRecovery(command) {
    for (let losses = 1; ; losses++) {
      try {
        const frame = await this.#exchange(command);
        if (!frame.unopened) return frame;
        for (const step of this.#recovery()) this.#onFrame(await this.#exchange(step, false));
        return await this.#exchange(command);
      } catch (error) {
        if (!(error instanceof WorkerLost) || losses === MOST_LOSSES) throw error;
      }
    }
  }

  /**
   * Waits out any replay that the command sets off, as Python takes no commands during one.
   * @param {Command} [command]
   * @param {boolean} [abandonable] A recovery is not, as it has no other run to fall back on.
   * @returns {Promise<Frame>}
   */
  async #exchange(command, abandonable = true) {
    this.#abandoning = false;
    let frame = await engine.exchange(this.#id, command ? [command] : []);
    for (let shown = -FRAME_TIME; frame.replaying !== undefined; ) {
      if (performance.now() - shown >= FRAME_TIME) {
        this.#onFrame(frame, abandonable ? command : undefined);
        shown = performance.now();
      }
      const abandon = abandonable && this.#abandoning;
      frame = await engine.exchange(this.#id, abandon ? [{ do: "abandon" }] : []);
      if (frame.unopened) throw new WorkerLost();
    }
    return frame;
  }

  /** Ends early for a command. It is a timer, as a hidden page is never painted. */
  #rest() {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.#asked + FRAME_TIME - performance.now());
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }
}
