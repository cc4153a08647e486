import { engine } from "../engine/client.js";
import { Attempt } from "./attempt.js";
import { Keeper } from "./keeper.js";
import { Sandbox } from "./sandbox.js";

/** @import {Model} from "../model/model.js" */
/** @import {Exercise} from "./types.js" */

/** @typedef {{code: string, from: "link" | "file" | "tab"}} Offer Code that is not theirs yet. */

const REDRAW_MILLISECONDS = 50;
export const MOST_CHARACTERS = 100_000;
export const TOO_LONG = "Code can be at most 100,000 characters long.";
export const SOURCES = { link: "a link or a saved run", file: "your file", tab: "another tab" };

/**
 * One exercise without its DOM: the learner's code, and what has come of running it. It sends
 * "passed" when their own code passes, and "turned" when it turns to a function that failed.
 */
export class Bench extends EventTarget {
  /** The function whose brief is on show. */ task;
  /** @type {Offer | undefined} On show in place of `code`. */ offer;
  /** @type {Attempt | undefined} */ attempt;
  /** @type {{text: string, undo?: string, file?: File} | undefined} */ notice;
  /** @type {string[]} What other tabs have saved. */ others = [];
  /** @type {Record<string, number>} How many hints each function has given away. */ hints = {};
  /** @type {"chart" | "output" | "settings"} */ tab = "chart";
  #model;
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #redraw;
  #sandbox = new Sandbox();

  /**
   * @param {Model} model
   * @param {string} id
   * @param {Exercise} exercise
   */
  constructor(model, id, exercise) {
    super();
    this.#model = model;
    this.id = id;
    this.exercise = exercise;
    this.task = exercise.tasks[0];
    this.keeper = new Keeper(id);
    const { drafts, replaced } = this.keeper.stored;
    this.code = drafts[0] ?? exercise.starter;
    this.others = this.keeper.others;
    if (this.untouched && replaced) this.notice = { text: "Your code was reset.", undo: replaced };
  }

  get untouched() {
    return this.code === this.exercise.starter;
  }

  get shown() {
    return this.offer?.code ?? this.code;
  }

  get running() {
    return this.attempt?.progress !== undefined;
  }

  /** @param {Partial<Pick<Bench, "task" | "tab" | "notice" | "offer" | "hints">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.#model.changed();
  }

  /** @param {string} code As it has been typed. */
  edit(code) {
    this.code = code;
    this.keeper.save(code);
    this.notice = undefined;
    this.lookAround();
  }

  /** Notices what other tabs have saved. */
  lookAround() {
    this.others = this.keeper.others;
    this.#model.changed();
  }

  reset() {
    this.#replace(this.exercise.starter, "Your code was reset.");
  }

  undo() {
    if (this.notice?.undo === undefined) return;
    this.#replace(this.notice.undo, "Your earlier code is back.");
  }

  /**
   * Code from elsewhere is only shown. It is taken unasked only if there is no work to lose.
   * @param {string} text
   * @param {Offer["from"]} from
   */
  receive(text, from) {
    const code = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    if (code.length > MOST_CHARACTERS) return this.refuse(TOO_LONG);
    if (code === this.shown) return;
    this.#forgetAttempt();
    if (this.untouched) {
      this.#replace(code, `This code came from ${SOURCES[from]}, and has not run.`);
    } else {
      this.set({ offer: code === this.code ? undefined : { code, from }, notice: undefined });
    }
  }

  /** @param {string} text Why code from elsewhere cannot be shown. An offer would hide it. */
  refuse(text) {
    if (this.offer) this.#forgetAttempt();
    this.set({ offer: undefined, notice: { text } });
  }

  accept() {
    if (this.offer) this.#replace(this.offer.code, "It has replaced your code.");
  }

  decline() {
    if (this.offer?.from === "tab") this.keeper.discard(this.offer.code);
    this.keeper.save(this.code); // the other tab may have written over it
    this.#forgetAttempt();
    this.offer = undefined;
    this.lookAround();
  }

  /** Starts the next run's Python, once the lab's own no longer needs the processor. */
  warmUp() {
    if (!this.running && engine.status.phase === "ready") this.#sandbox.prepare(this.shown);
  }

  async run() {
    this.#forgetAttempt();
    const { settings, episodes } = this.#model.run;
    const names = this.exercise.tasks.map(({ name }) => name);
    const attempt = new Attempt(this.#model, this.shown, names);
    this.attempt = attempt;
    if (this.tab === "output") this.tab = "chart";
    try {
      await this.#sandbox.run(
        { exercise: this.id, code: attempt.code, settings, episodes },
        (progress) => {
          attempt.progress = progress;
          this.#model.changed();
        },
        (kind, news) => this.#hear(attempt, kind, news),
      );
      attempt.end();
    } catch (error) {
      attempt.end(Object(error).message);
    }
    this.warmUp();
    this.#model.changed();
  }

  stop() {
    this.#sandbox.stop();
    this.attempt?.end("You stopped your code.");
    this.warmUp();
    this.#model.changed();
  }

  release() {
    this.#forgetAttempt();
    this.#sandbox.release();
  }

  /**
   * @param {Attempt} attempt
   * @param {unknown} kind
   * @param {unknown} news
   */
  #hear(attempt, kind, news) {
    const { checked, output } = attempt;
    attempt.hear(kind, news);
    if (attempt.output && !output) this.tab = "output";
    if (attempt.checked && !checked) {
      const failed = [this.task, ...this.exercise.tasks].find(
        ({ name }) => attempt.verdicts.get(name)?.status === "failed",
      );
      if (failed && failed !== this.task && attempt.code === this.shown) {
        this.task = failed;
        this.dispatchEvent(new Event("turned"));
      }
      if (attempt.passed && !this.offer) this.dispatchEvent(new Event("passed"));
    }
    // A flood of news must not keep the page from hearing Stop.
    this.#redraw ||= setTimeout(() => {
      this.#redraw = undefined;
      this.#model.changed();
    }, REDRAW_MILLISECONDS);
  }

  /**
   * @param {string} code
   * @param {string} text
   */
  #replace(code, text) {
    const undo = this.untouched ? undefined : this.code;
    this.code = code;
    this.keeper.save(code, undo);
    this.#forgetAttempt();
    [this.offer, this.notice] = [undefined, { text, undo }];
    this.lookAround();
  }

  #forgetAttempt() {
    this.#sandbox.stop();
    this.attempt?.pause();
    this.attempt = undefined;
  }
}
