import { World } from "./world.js";

/** @import {Change, Column, Command, Goal, Now, Report, SettingTexts, Update} from "../types.js" */

/** Every finished episode, in columns that grow. */
export class EpisodeLog {
  length = 0;
  /** Goes up when episodes are taken back, so that whatever sums them knows to begin again. */
  edition = 0;
  steps = new Uint32Array();
  returns = new Float64Array();
  /** In ten-thousandths. */
  epsilons = new Uint16Array();
  endings = new Uint8Array();

  /**
   * @param {number} kept
   * @param {Record<Column, ArrayLike<number>>} added
   */
  splice(kept, added) {
    if (kept < this.length) this.edition++;
    this.length = kept + added.steps.length;
    for (const name of /** @type {Column[]} */ (Object.keys(added))) {
      const column = this[name];
      if (column.length < this.length || kept === 0) {
        this[name] = Reflect.construct(column.constructor, [Math.ceil(this.length * 1.25)]);
        this[name].set(column.subarray(0, kept));
      }
      this[name].set(added[name], kept);
    }
  }
}

/** The page's copy of a run, built up from frames. It holds enough to make the run again. */
export class Run {
  lesson = "";
  episodes = 0;
  /** @type {SettingTexts} */ origin = {};
  /** @type {SettingTexts} */ settings = {};
  /** @type {Change[]} */ changes = [];
  /** @type {Record<string, Report>} */ reports = {};
  /** @type {Goal | undefined} */ goal;
  log = new EpisodeLog();

  /** @param {Update} first Has every part. */
  constructor(first) {
    const { now, world, table } = /** @type {Required<Update>} */ (first);
    this.now = now;
    this.world = new World(world);
    this.table = this.world.table(table);
    this.apply(first);
  }

  /** @param {Update} update */
  apply(update) {
    this.lesson = update.lesson;
    this.episodes = update.episodes;
    this.goal = update.goal;
    this.now = update.now;
    this.origin = update.origin ?? this.origin;
    this.settings = update.settings ?? this.settings;
    if (update.world) this.world = new World(update.world);
    if (update.table) this.table = this.world.table(update.table);
    this.log.splice(update.kept.episodes, update.log);
    if (update.changes.length > 0 || update.kept.changes < this.changes.length) {
      this.changes = [...this.changes.slice(0, update.kept.changes), ...update.changes];
    }
    for (const [id, news] of Object.entries(update.reports)) {
      // While a report is being brought up to date, its last value stays on show.
      const stands = news.progress !== undefined && !news.void;
      this.reports[id] = stands ? { value: this.reports[id]?.value, ...news } : news;
    }
  }

  /**
   * The command that rebuilds this run, as it is now, in any worker.
   * @returns {Command}
   */
  bookmark() {
    const { lesson, episodes, goal, origin, changes, now } = this;
    const timeline = { settings: origin, changes };
    return {
      do: "restore",
      lesson,
      episodes,
      timeline,
      horizon: now.horizon,
      step: now.step,
      goal,
    };
  }
}
