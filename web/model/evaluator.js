/** @import {SettingTexts} from "../types.js" */
/** @import {Model} from "./model.js" */
/** @import {Run} from "./run.js" */

// rlcore/session/insight.py makes these.
/** @typedef {{mean: number, low?: number, high?: number}} Estimate With its 95% interval. */
/** @typedef {{episodes: number, exact?: number} & Record<Measure, Estimate>} Scores */
/** @typedef {"success" | "reward" | "steps"} Measure */
/** @typedef {{greedy: Scores, random: Scores, best?: number, cap: number, trained: number}} Evaluation */

/**
 * @typedef {object} Trial One experiment: a run, and how it did in its test.
 * @property {number} number
 * @property {string} lesson
 * @property {number} step How far the run had got.
 * @property {string} recipe All that decided the run until then.
 * @property {SettingTexts} origin What the run began with.
 * @property {SettingTexts} settings What it had when it was tested.
 * @property {string[]} changed The settings that were changed on the way.
 * @property {string} size Of its world, such as "8×8".
 * @property {Evaluation} result
 */

const REQUEST = "evaluation";
const EPISODES = "1,000";

/** Tests the greedy policy, and keeps every result: they outlive Reset and a lesson's prompts. */
export class Evaluator {
  /** How many test episodes, as typed. */ episodes = EPISODES;
  /** @type {Trial | undefined} */ #chosen;
  /** @type {Trial[]} Those of every lesson. */ all = [];
  /** @type {symbol | undefined} The evaluation under way. */ #current;
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  /** This lesson's experiments, newest first. */
  get trials() {
    return this.all.filter(({ lesson }) => lesson === this.#model.run.lesson);
  }

  /** @returns {Trial | undefined} The one that is shown in full. */
  get chosen() {
    return this.trials.find((trial) => trial === this.#chosen) ?? this.trials[0];
  }

  /** From 0 to 1 while an evaluation is under way. */
  get progress() {
    return this.#current && (this.#model.run.reports[REQUEST]?.progress ?? 0);
  }

  /**
   * Pauses the run and tests it. Resolves when that is done or cancelled.
   * @param {string} episodes A prompt leaves it out, so that its answer's numbers hold.
   */
  async start(episodes = EPISODES) {
    this.episodes = episodes;
    const model = this.#model;
    const mine = Symbol();
    this.#current = mine;
    model.problem = "";
    try {
      await model.pause();
      if (mine !== this.#current) return;
      const tested = describe(model.run);
      const result = await model.ask("evaluation", { episodes }, REQUEST);
      if (result) this.#keep(tested, result);
    } finally {
      if (mine === this.#current) this.#current = undefined;
      model.changed();
    }
  }

  cancel() {
    this.#current = undefined;
    return this.#model.cancel(REQUEST);
  }

  /** @param {Trial} trial */
  choose(trial) {
    this.#chosen = trial;
    this.#model.changed();
  }

  /**
   * Whether an experiment is of the run as it stands.
   * @param {Trial} trial
   */
  isCurrent(trial) {
    const { run } = this.#model;
    return trial.step === run.now.step && trial.recipe === recipeOf(run);
  }

  /**
   * The same test of the same table gives the same result, so it is listed once.
   * @param {Omit<Trial, "number" | "result">} tested
   * @param {Evaluation} result
   */
  #keep(tested, result) {
    const earlier = this.all.filter(({ lesson }) => lesson === tested.lesson);
    this.#chosen = earlier.find(
      (trial) =>
        trial.step === tested.step &&
        trial.recipe === tested.recipe &&
        trial.result.greedy.episodes === result.greedy.episodes,
    );
    if (this.#chosen) return;
    this.#chosen = { ...tested, result, number: earlier.length + 1 };
    this.all.unshift(this.#chosen);
  }
}

/** @param {Run} run */
const changesSoFar = ({ changes, now }) => changes.filter(({ step }) => step <= now.step);

/** @param {Run} run */
const recipeOf = (run) => JSON.stringify([run.origin, changesSoFar(run)]);

/** @param {Run} run */
function describe(run) {
  const { lesson, origin, settings, world } = run;
  const size = `${world.width}×${world.height}`;
  const changed = [...new Set(changesSoFar(run).flatMap(({ set }) => Object.keys(set ?? {})))];
  return { lesson, step: run.now.step, recipe: recipeOf(run), origin, settings, changed, size };
}
