// One worker, from its launch to its loss. After that it is no use: make another.

import { launcher as launcherSource } from "q-lab:runtime";
import { transfer, wrap } from "comlink";
import { discard, load } from "./pieces.js";
import { blocked, crashed, oldBrowser, StartProblem, timedOut } from "./problems.js";

/** The worker died, and every run in it is gone. */
export class WorkerLost extends Error {
  name = "WorkerLost";
  /** Whether it fell silent, which may only mean that the machine is slow. */
  silent = false;
}

/**
 * @typedef {import("comlink").Endpoint & Pick<Worker, "terminate">
 *   & {onerror: ((event: ErrorEvent) => void) | null}} WorkerLike
 */

const START_SECONDS = 30;
const TICKS_A_SECOND = 4;

export class Thread {
  #worker;
  #onLoss;
  /** @type {WorkerLost | undefined} */
  #loss;
  /** @type {Set<(loss: WorkerLost) => void>} The rejecters of the calls under way. */
  #waiting = new Set();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;

  /**
   * @param {(loss: WorkerLost) => void} onLoss
   * @param {new (url: string, options: WorkerOptions) => WorkerLike} [Kind] If not a plain worker.
   */
  constructor(onLoss, Kind) {
    const needs = ["WebAssembly", "Worker", "DecompressionStream"];
    if (!needs.every((name) => Reflect.get(globalThis, name))) throw oldBrowser();
    this.#onLoss = onLoss;
    try {
      const url = `data:text/javascript,${encodeURIComponent(launcherSource)}`;
      this.#worker = new (Kind ?? Worker)(url, { type: "module", name: "Q-Lab" });
    } catch {
      throw blocked();
    }
    this.#worker.onerror = (event) => {
      event.preventDefault(); // It is handled here, and is no error of the host page.
      this.stop(new WorkerLost(event.message));
    };
  }

  /**
   * Hands the worker its pieces and runs the program among them.
   * @param {import("./pieces.js").Piece[]} pieces
   * @param {(loaded: number) => void} onProgress Gets the share of the bytes that has arrived.
   * @returns {Promise<MessagePort>} Where the program answers. Rejects with a StartProblem.
   */
  async launch(pieces, onProgress) {
    /** @type {import("comlink").Remote<import("./launcher.js").Launcher>} */
    const launcher = wrap(this.#worker);
    const total = pieces.reduce((sum, piece) => sum + piece.size, 0);
    let loaded = 0;
    try {
      for (const [index, piece] of pieces.entries()) {
        // Asking a little ahead keeps the line full. Asking for all at once would have them all
        // finish at once, with no progress to show and nothing to unpack meanwhile.
        const [base64] = pieces.slice(index, index + 3).map(load);
        const delivery = launcher.deliver(piece.part, await base64);
        // Not awaited, so that the worker never waits for a page that is busy drawing itself.
        delivery.catch(() => this.stop(new WorkerLost("", { cause: discard(piece) })));
        loaded += piece.size;
        onProgress(loaded / total);
      }
      const { port1, port2 } = new MessageChannel();
      await this.answer(launcher.run(transfer(port2, [port2])), START_SECONDS);
      return port1;
    } catch (error) {
      this.stop(new WorkerLost());
      throw explain(error);
    }
  }

  /**
   * Waits for a call to the worker, or rejects with WorkerLost.
   * @template T
   * @param {Promise<T>} call
   * @param {number} seconds How long the worker may answer nothing at all before it counts as dead.
   * @returns {Promise<T>}
   */
  answer(call, seconds) {
    return new Promise((resolve, reject) => {
      if (this.#loss) return reject(this.#loss);
      if (this.#waiting.add(reject).size === 1) this.#watch(seconds);
      call.then(resolve, reject).then(() => {
        this.#waiting.delete(reject);
        this.#watch(seconds);
      });
    });
  }

  /** @param {WorkerLost} loss What the calls under way reject with. */
  stop(loss) {
    if (this.#loss) return;
    this.#loss = loss;
    this.#worker.terminate();
    clearInterval(this.#watchdog);
    for (const reject of this.#waiting) reject(loss);
    this.#waiting.clear();
    this.#onLoss(loss);
  }

  /**
   * Counts the silence afresh. It counts ticks rather than reading the clock, so that a sleeping
   * laptop or a blocked page is not held against the worker.
   * @param {number} seconds
   */
  #watch(seconds) {
    clearInterval(this.#watchdog);
    if (this.#waiting.size === 0) return;
    let ticks = 0;
    this.#watchdog = setInterval(() => {
      if (++ticks < seconds * TICKS_A_SECOND) return;
      const loss = new WorkerLost(`Python did not answer for ${seconds} seconds.`);
      this.stop(Object.assign(loss, { silent: true }));
    }, 1000 / TICKS_A_SECOND);
  }
}

/** @param {unknown} error Whatever stopped a launch. */
function explain(error) {
  const { name, message, cause } = Object(error);
  if (error instanceof StartProblem) return error;
  if (cause instanceof StartProblem) return cause;
  if (error instanceof WorkerLost && error.silent) return timedOut(START_SECONDS);
  // A worker that is refused gives an error event with no message. WebAssembly that is refused,
  // or too new for the browser, does not compile.
  return !message || name === "CompileError" ? blocked() : crashed(error);
}
