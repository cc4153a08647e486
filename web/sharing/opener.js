import { Refusal } from "../model/connection.js";
import { shown } from "../model/model.js";
import { readDisplay } from "./display.js";

/** @import {Model} from "../model/model.js" */
/** @import {Command} from "../types.js" */
/** @import {Display} from "./display.js" */

/**
 * @typedef {object} Source Where a run comes from: a lesson, or else the text of a link or file.
 * @property {string} [lesson]
 * @property {string} [text]
 * @property {Record<string, string>} [settings] Over those of either.
 * @property {string} [trained] Episodes to train for first.
 */

/** @typedef {{restore: Command, trained: number, display: Display, code?: string}} Saved */

const READING = "opened";

/** Puts runs into a lab. A source that is refused, or cancelled, leaves the lab as it was. */
export class Opener {
  /** @type {Display} What the link that is open asks to show. */ linked = {};
  /** @type {Source | undefined} The one being opened. */ unfinished;
  /** @type {Display} */ #fixed = {};
  #applied = "{}";
  #turn = 0;
  #reading = false;
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  get display() {
    return { ...this.linked, ...this.#fixed };
  }

  /** From 0 to 1, while Python is checking a link or file that is too long to check at once. */
  get progress() {
    return this.#reading ? this.#model.run.reports[READING]?.progress : undefined;
  }

  /** @param {Display} display What the host asks to show, which a link cannot overrule. */
  fix(display) {
    this.#fixed = display;
    this.#show();
  }

  /**
   * @param {Source} source
   * @returns {Promise<boolean>} Whether it opened. It rejects only if Python fails.
   */
  async open(source) {
    this.interrupt();
    this.unfinished = source;
    const turn = this.#turn;
    const current = () => turn === this.#turn;
    let opened = false;
    try {
      opened = await this.#carryOut(source, current);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!current()) this.#model.problem = ""; // nobody is waiting for this one any more
    }
    if (current()) this.unfinished = undefined;
    return opened;
  }

  /** Gives up whatever is being opened. */
  interrupt() {
    this.#turn++;
    this.unfinished = undefined;
    this.#model.abandonReplay();
    const reading = this.#reading;
    this.#reading = false;
    if (reading) shown(this.#model.cancel(READING));
  }

  /**
   * @param {Source} source
   * @param {() => boolean} current
   */
  async #carryOut({ lesson = "", text, settings = {}, trained }, current) {
    const model = this.#model;
    /** @type {Saved | undefined} */
    let saved;
    if (text === undefined) {
      await model.open(lesson, settings);
    } else {
      this.#reading = true;
      saved = await model.ask("opened", { text }, READING).finally(() => {
        if (current()) this.#reading = false;
      });
      if (!saved || !current()) return false;
      await model.perform(saved.restore);
      if (Object.keys(settings).length > 0) await model.change(settings);
      if (model.spec.exercise) model.offeredCode = saved.code;
    }
    if (!current()) return false;
    this.linked = saved?.display ?? {};
    this.#show();
    const episodes = trained ?? saved?.trained;
    if (episodes !== undefined && episodes !== 0) await model.train(episodes || undefined);
    // Commands clear the message, so it waits for the last of them.
    model.complain(model.problem || readDisplay(this.display).problem);
    return current();
  }

  /** Only a real change is passed on, as it puts the tab, layers and speed back too. */
  #show() {
    const { theme, ...display } = this.display;
    const { overrides, problem } = readDisplay(this.display);
    if (!this.unfinished && problem) this.#model.problem = problem;
    if (JSON.stringify(display) !== this.#applied) this.#model.show(overrides);
    this.#applied = JSON.stringify(display);
  }
}
