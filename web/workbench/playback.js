import { EpisodeLog } from "../model/run.js";

/** @import {Run} from "../model/run.js" */
/** @import {Column, Heading, Now, Table} from "../types.js" */
/** @import {Film} from "./types.js" */

/** Steps a second. It starts slowly enough to follow, and speeds up so as to end soon. */
const FIRST_SPEED = 5;
const DOUBLES_IN_SECONDS = 1.5;
const REPLAY_SPEED = 8;

/** Shows a learner's run at any step, in the shape that the board and the charts draw from. */
export class Playback {
  step = 0;
  playing = false;
  speed = FIRST_SPEED;
  /** @type {Run} */ run;
  #lab;
  #onChange;
  #log = new EpisodeLog();
  /** @type {number[]} The step at which each episode ends. */ #ends = [];
  #paint = 0;

  /**
   * @param {Film} film
   * @param {Run} lab The lab's own run, for its world and settings.
   * @param {() => void} onChange
   */
  constructor(film, lab, onChange) {
    this.film = film;
    this.run = this.#lab = lab;
    this.#onChange = onChange;
    for (const steps of Array.from(film.log.steps)) {
      this.#ends.push((this.#ends.at(-1) ?? 0) + steps);
    }
    this.#show(0);
  }

  get length() {
    return this.film.states.length;
  }

  play() {
    this.#play(this.step < this.length ? this.step : 0, this.length, FIRST_SPEED, true);
  }

  /** @param {number} episode The first is 1. */
  replay(episode) {
    this.#play(this.#ends[episode - 2] ?? 0, this.#ends[episode - 1], REPLAY_SPEED, false);
  }

  /** @param {number} [step] Where to go, if anywhere. */
  pause(step = this.step) {
    cancelAnimationFrame(this.#paint);
    this.playing = false;
    this.#show(step);
    this.#onChange();
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} speed
   * @param {boolean} hastens
   */
  #play(from, to, speed, hastens) {
    this.pause(from);
    [this.playing, this.speed] = [true, speed];
    let [position, before] = [from, performance.now()];
    const advance = () => {
      const now = performance.now();
      const seconds = Math.min(0.1, (now - before) / 1000);
      before = now;
      position += this.speed * seconds;
      if (hastens) this.speed *= 2 ** (seconds / DOUBLES_IN_SECONDS);
      if (position >= to) return this.pause(to);
      this.#paint = requestAnimationFrame(advance);
      if (Math.floor(position) === this.step) return;
      this.#show(Math.floor(position));
      this.#onChange();
    };
    this.#paint = requestAnimationFrame(advance);
  }

  /** @param {number} step */
  #show(step) {
    const episode = this.#ends.findLastIndex((end) => end <= step) + 1;
    const kept = Math.min(episode, this.#log.length);
    const added = Object.entries(this.film.log).map(([name, column]) => [
      name,
      /** @type {Uint8Array} */ (column).subarray(kept, episode),
    ]);
    this.#log.splice(kept, /** @type {Record<Column, Uint8Array>} */ (Object.fromEntries(added)));
    this.step = step;
    const parts = { now: this.#now(step, episode), table: this.#table(step), log: this.#log };
    this.run = Object.assign(Object.create(this.#lab), { ...parts, changes: [] });
  }

  /**
   * @param {number} step
   * @param {number} episode How many are finished.
   * @returns {Now}
   */
  #now(step, episode) {
    const { states, actions, nexts, made, log } = this.film;
    const move = step - 1;
    const episodeSteps = step - (this.#ends[episode - 1] ?? 0);
    const ending = episodeSteps === 0 ? log.endings[episode - 1] : undefined;
    const last = step > 0 && {
      state: states[move],
      action: actions[move],
      intended: this.#lab.world.heading(states[move], actions[move]),
      made: /** @type {Heading} */ (made[move]),
      next: nexts[move],
      ends: Boolean(ending),
      ending,
    };
    return {
      ...this.#lab.now,
      ...{ step, episode, episodeSteps, horizon: step },
      state: states[step] ?? nexts[move] ?? this.#lab.now.state,
      last: /** @type {Now["last"]} */ (last || undefined),
    };
  }

  /**
   * The latest whole table, with the value of each move since written in.
   * @param {number} step
   * @returns {Table}
   */
  #table(step) {
    const { states, actions, values: learned, shots } = this.film;
    const { table, world } = this.#lab;
    const shot = shots.findLast((each) => each.step <= step);
    const values = shot?.values.slice() ?? new Float64Array(table.values.length);
    const visits = values.map((value) => Number(value !== 0));
    const width = world.actions(0).length;
    for (let move = 0; move < step; move++) {
      const index = states[move] * width + actions[move];
      visits[index] = 1;
      if (move >= (shot?.step ?? 0)) values[index] = learned[move];
    }
    return { values, visits, route: shot?.route ?? { states: [states[0] ?? this.#lab.now.state] } };
  }
}
