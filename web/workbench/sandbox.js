// Runs a learner's code. Every run gets a new Python, so nothing that it breaks outlasts it.

import { exercisePieces, numpyPieces, pieces } from "q-lab:runtime";
import { Thread, WorkerLost } from "../engine/thread.js";
import { FramedWorker } from "./frame.js";
import program from "./program.js?piece";

/** @typedef {{exercise: string, code: string, settings: object, episodes: number}} Job */
/** @typedef {{label: string, share?: number}} Progress */

const SECONDS = 60;
const GRACE_SECONDS = 3;
/** Python limits its own output to half as many characters. */
const MOST_MESSAGES = 40_000;

const CRASHED = "Python crashed, and a fresh one is ready for the next run. Your code is safe.";
const TOO_LONG = `Your code was still running after ${SECONDS} seconds, so it was stopped.`;

/** @param {string} code */
const needsNumpy = (code) => /^[^#\n]*\bnumpy\b/m.test(code);

/** One Python, from its launch to its one job. */
class Python {
  lost = false;
  thread = new Thread(() => {
    this.lost = true;
  }, FramedWorker);
  /** @type {Progress} */ progress = { label: "Starting Python" };
  onProgress = () => {};

  /** @param {boolean} numpy */
  constructor(numpy) {
    this.numpy = numpy;
    const shared = pieces.filter(({ part }) => part !== "program");
    const all = [program, ...shared, ...exercisePieces, ...(numpy ? numpyPieces : [])];
    this.port = this.thread.launch(all, (loaded) => {
      const [fetching, starting] = numpy
        ? ["Loading NumPy", "Installing NumPy"]
        : ["Loading Python", "Starting Python"];
      this.progress = loaded < 1 ? { label: fetching, share: loaded } : { label: starting };
      this.onProgress();
    });
    this.port.catch(() => {}); // it is reported if a run comes to wait for it
  }

  end() {
    this.thread.stop(new WorkerLost());
  }
}

export class Sandbox {
  /** @type {Python | undefined} */ #spare;
  /** @type {Python | undefined} */ #busy;

  /**
   * Starts a Python ahead of need, so that Run answers at once.
   * @param {string} code
   */
  prepare(code) {
    const numpy = needsNumpy(code);
    if (!this.#spare || this.#spare.lost || (numpy && !this.#spare.numpy)) {
      this.#spare?.end();
      this.#spare = new Python(numpy);
    }
    return this.#spare;
  }

  /**
   * @param {Job} job
   * @param {(progress: Progress) => void} onProgress
   * @param {(kind: unknown, news: unknown) => void} onNews Gets whatever the code cares to send.
   * @returns {Promise<void>} Rejects with words for the learner. It never settles if it is stopped.
   */
  run(job, onProgress, onNews) {
    return new Promise((resolve, reject) => {
      const python = this.prepare(job.code);
      [this.#busy, this.#spare] = [python, undefined];
      /** @param {() => void} then */
      const ifCurrent = (then) => python === this.#busy && then();
      python.onProgress = () => ifCurrent(() => onProgress(python.progress));
      python.onProgress();
      this.#work(python, job, onProgress, (...news) => ifCurrent(() => onNews(...news)))
        .finally(() => python.end())
        .then(
          () => ifCurrent(resolve),
          (error) => ifCurrent(() => reject(error)),
        );
    });
  }

  stop() {
    this.#busy?.end();
    this.#busy = undefined;
  }

  release() {
    this.stop();
    this.#spare?.end();
    this.#spare = undefined;
  }

  /**
   * @param {Python} python
   * @param {Job} job
   * @param {(progress: Progress) => void} onProgress
   * @param {(kind: unknown, news: unknown) => void} onNews
   */
  async #work(python, job, onProgress, onNews) {
    const port = await python.port;
    if (!python.lost) onProgress({ label: "Checking" });
    let messages = 0;
    const finished = new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => {
        const [kind, news] = Array.isArray(data) ? data : [];
        if (kind === "done") resolve(undefined);
        else if (kind === "crashed" || ++messages > MOST_MESSAGES) reject();
        else onNews(kind, news);
      };
    });
    port.postMessage({ ...job, seconds: SECONDS });
    try {
      await python.thread.answer(finished, SECONDS + GRACE_SECONDS);
    } catch (error) {
      throw new Error(error instanceof WorkerLost && error.silent ? TOO_LONG : CRASHED);
    } finally {
      port.close();
    }
  }
}
