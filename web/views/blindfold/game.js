/** @import {Model} from "../../model/model.js" */

/**
 * @typedef {object} Attempt What the maze says to a move that is not yet made.
 * @property {string} name
 * @property {number} state
 * @property {number} action
 * @property {number} next
 * @property {boolean} ends
 * @property {number} reward
 */

/**
 * A person's turns. A move is first only attempted, and is made once its value is known, so that
 * nothing on the page can show the value early.
 */
export class Game {
  /** Whether the page works out each value. */ fills = false;
  /** @type {Attempt | undefined} The move whose value is being asked for. */ attempt;
  /** What was wrong with the last answer. */ advice = "";
  /** Whether the last move's value was typed, and not filled in. */ earned = false;
  /** @type {boolean | undefined} The blindfold, if the person has put it on or taken it off. */
  #wish;
  /** @type {Promise<unknown>} Quick key presses wait their turn, as each has its own die. */
  #queue = Promise.resolve();
  #model;
  #seen;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    this.#seen = this.#moment();
  }

  get finished() {
    const { now, episodes } = this.#model.run;
    return now.episode >= episodes;
  }

  get blindfolded() {
    return this.#wish ?? !this.finished;
  }

  set blindfolded(on) {
    this.#wish = on;
    this.#model.changed();
  }

  /** Drops whatever belonged to a run, a map or a step that has been left. */
  follow() {
    const [before, now] = [this.#seen, this.#moment()];
    this.#seen = now;
    if (before.origin !== now.origin || before.finished !== now.finished) this.#wish = undefined;
    if (
      before.origin !== now.origin ||
      before.settings !== now.settings ||
      before.step !== now.step
    ) {
      this.attempt = undefined;
      this.advice = "";
      this.earned = false;
    }
  }

  /** @param {string} action */
  steer(action) {
    return this.#inTurn(async () => {
      if (this.attempt) return;
      /** @type {Attempt} */
      const attempt = await this.#model.ask("attempt", { action });
      if (this.fills) await this.#make(attempt);
      else this.attempt = attempt;
    });
  }

  /** @param {string} typed */
  check(typed) {
    return this.#inTurn(async () => {
      const { attempt } = this;
      if (!attempt) return;
      this.advice = (await this.#model.ask("mark", { action: attempt.name, typed })) ?? "";
      if (this.advice) return;
      await this.#make(attempt);
      this.earned = true;
    });
  }

  /** Turning it on also answers the question that is waiting. */
  switchFilling() {
    this.fills = !this.fills;
    return this.#inTurn(async () => this.attempt && this.#make(this.attempt));
  }

  /** @param {Attempt} attempt */
  #make({ name }) {
    return this.#model.perform({ do: "move", action: name });
  }

  #moment() {
    const { origin, settings, now } = this.#model.run;
    return { origin, settings, step: now.step, finished: this.finished };
  }

  /** @param {() => Promise<unknown>} turn Any failure is already on show in the lab. */
  #inTurn(turn) {
    this.#queue = this.#queue
      .then(turn)
      .catch(() => {})
      .then(() => this.#model.changed());
    return this.#queue;
  }
}
