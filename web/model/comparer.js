import { toJson } from "./json.js";

/** @import {Comparison, Plan} from "../views/compare/types.js" */
/** @import {Model} from "./model.js" */

/** For a lesson with no comparison of its own. rlcore/lessons/comparison.py has the same. */
const USUAL = {
  seeds: 10,
  variants: [0, 0.1, 0.5].map((epsilon) => ({ label: "", settings: { epsilon } })),
};

/**
 * @typedef {object} Bench One lesson's comparison.
 * @property {Plan} plan What the next one will be.
 * @property {boolean} editing Whether the plan's robots are on show.
 * @property {string} [measure] The curve on show, once one has been picked.
 * @property {Comparison} [result] So far.
 * @property {string} [asked] The request that the result answers.
 */

/** A lab's comparisons. They are kept here, so that they outlive the tab and the lesson. */
export class Comparer {
  /** @type {Record<string, Bench>} By lesson. */ benches = {};
  /** @type {{id: string, bench: Bench, asked: string, answered?: boolean} | undefined} */ #job;
  #jobs = 0;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    model.addEventListener("change", () => this.#follow());
  }

  /** @returns {Bench} */
  get bench() {
    const { lesson } = this.model.run;
    this.benches[lesson] ??= { plan: this.#preset(), editing: true };
    return this.benches[lesson];
  }

  /** From 0 to 1, while a comparison is under way. */
  get progress() {
    return this.#job && (this.model.run.reports[this.#job.id]?.progress ?? 0);
  }

  /** Whether the plan or the lab's settings have changed since the result was asked for. */
  get outdated() {
    const { asked } = this.bench;
    return asked !== undefined && asked !== JSON.stringify(this.#request());
  }

  /** Runs the lesson's own comparison. */
  start() {
    this.bench.plan = this.#preset();
    this.bench.measure = undefined;
    return this.run();
  }

  /** Runs the plan, and settles when that is done or cancelled. */
  async run() {
    const { model, bench } = this;
    const request = this.#request();
    this.cancel();
    const job = { id: `comparison ${++this.#jobs}`, bench, asked: JSON.stringify(request) };
    this.#job = job;
    model.complain("");
    try {
      const [, result] = await Promise.all([
        model.pause(), // training would leave the comparison only a sliver of the time
        model.ask("comparison", request, job.id),
      ]);
      if (this.#job === job) this.#keep(result);
    } finally {
      if (this.#job === job) this.#job = undefined;
      model.changed();
    }
  }

  /** What has been found so far stays. */
  cancel() {
    const job = this.#job;
    this.#job = undefined;
    if (job) this.model.cancel(job.id).catch(() => {});
  }

  /**
   * @param {string} sheet "summary", "curves" or "runs".
   * @returns {Promise<string>}
   */
  csv(sheet) {
    const result = JSON.parse(toJson(this.bench.result, "board"));
    return this.model.ask("comparison-csv", { result, sheet });
  }

  #request() {
    const { settings, episodes } = this.model.run;
    const { plan } = this.bench;
    const variants = plan.robots.map((robot) => ({
      label: robot.name || robot.title,
      settings: { ...robot.settings },
    }));
    return {
      base: settings,
      variants,
      seeds: plan.seeds,
      episodes: plan.episodes ?? `${episodes}`,
    };
  }

  /** @returns {Plan} */
  #preset() {
    const { seeds, variants } = this.model.spec.compare ?? USUAL;
    const robots = variants.map(({ label, settings }) => ({
      name: "",
      title: label,
      settings: Object.fromEntries(Object.entries(settings).map(([n, value]) => [n, `${value}`])),
    }));
    return { seeds: `${seeds}`, robots };
  }

  #follow() {
    if (!this.#job) return;
    if (this.#job.bench === this.bench) this.#keep(this.model.run.reports[this.#job.id]?.value);
    else this.cancel();
  }

  /** @param {Comparison | undefined} result Until there is one, the last comparison stays on show. */
  #keep(result) {
    if (!result || !this.#job) return;
    const { bench, asked } = this.#job;
    if (!this.#job.answered) bench.editing = false;
    this.#job.answered = true;
    Object.assign(bench, { result, asked });
  }
}
