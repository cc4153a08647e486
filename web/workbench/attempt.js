import * as safe from "./news.js";
import { Playback } from "./playback.js";

/** @import {Model} from "../model/model.js" */
/** @import {Progress} from "./sandbox.js" */
/** @import {Mistake, Verdict} from "./types.js" */

const MOST_OUTPUT = 21_000;
const MOST_NOTES = 5;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** All that one press of Run has brought so far. */
export class Attempt {
  /** @type {Progress | undefined} Set until it is over. */ progress = { label: "Starting Python" };
  /** @type {Map<string, Verdict>} */ verdicts = new Map();
  /** @type {Mistake[]} About the file as a whole, or why the run ended early. */ notes = [];
  /** @type {Mistake[]} About the run on the board. */ boardNotes = [];
  output = "";
  checked = false;
  passed = false;
  /** @type {Playback | undefined} */ #playback;
  #model;
  #names;
  #lab;

  /**
   * @param {Model} model
   * @param {string} code
   * @param {string[]} names Of the exercise's functions.
   */
  constructor(model, code, names) {
    this.code = code;
    this.#model = model;
    this.#names = names;
    this.#lab = Object.assign(Object.create(model.run), model.run); // as it is now
  }

  /** Whether the map or a setting has changed since. */
  get outdated() {
    const [then, now] = [this.#lab, this.#model.run].map(({ settings, episodes }) =>
      JSON.stringify([settings, episodes]),
    );
    return then !== now;
  }

  get playback() {
    return this.outdated ? undefined : this.#playback;
  }

  /**
   * @param {unknown} kind
   * @param {unknown} news Not to be trusted.
   */
  hear(kind, news) {
    if (kind === "output") {
      this.output += safe.text(news, MOST_OUTPUT - this.output.length);
    } else if (kind === "note") {
      const notes = this.checked ? this.boardNotes : this.notes;
      if (notes.length < MOST_NOTES) notes.push(safe.mistake(news));
    } else if (kind === "verdict" && !this.checked) {
      const verdict = safe.verdict(news);
      if (this.#names.includes(verdict.name)) this.verdicts.set(verdict.name, verdict);
    } else if (kind === "checked" && !this.checked) {
      this.checked = true;
      this.passed = news === true && this.passes === this.#names.length;
      this.progress = { label: "Training" };
    } else if (kind === "progress") {
      this.progress = { label: "Training", share: safe.upTo(news, 1) };
    } else if (kind === "film" && !this.#playback) {
      const film = safe.film(news, this.#lab.world, this.#lab.table.values.length);
      this.#playback = new Playback(film, this.#lab, () => this.#model.changed());
      if (reducedMotion.matches) this.#playback.pause(this.#playback.length);
      else this.#playback.play();
    }
  }

  get passes() {
    return [...this.verdicts.values()].filter(({ status }) => status === "passed").length;
  }

  /** @param {string} [message] Why, if it ended early. */
  end(message) {
    this.progress = undefined;
    if (message) this.notes.unshift({ message });
  }

  pause() {
    if (this.#playback?.playing) this.#playback.pause();
  }
}
