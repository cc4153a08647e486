// What a prompt's button, or a diagnosis's, does.

/** @import {Experiment, Stage} from "../types.js" */
/** @import {Model} from "./model.js" */

/**
 * Begins a new run for an experiment, and carries that out.
 * @param {Model} model
 * @param {Experiment} experiment
 */
export async function tryOut(model, { settings = {}, stages = [] }) {
  if (await model.undisturbed(model.open(model.run.lesson, settings)))
    await carryOut(model, stages);
}

/**
 * @param {Model} model
 * @param {Stage[]} stages One after another, unless the learner does something else.
 */
export async function carryOut(model, stages) {
  for (const stage of stages) if (!(await model.undisturbed(begin(model, stage)))) return;
}

/**
 * @param {Model} model
 * @param {Stage} stage
 */
function begin(model, { train, steps, set, reset, test, evaluate, compare, view }) {
  model.openView(view ?? (evaluate ? "evaluate" : compare ? "compare" : model.view));
  if (set) return model.change(set);
  if (reset) return model.perform({ do: "reset" });
  if (train) return model.train(train);
  if (steps) return model.perform({ do: "advance", steps });
  if (test) return model.test();
  if (evaluate) return model.evaluator.start();
  return compare && model.comparer.start();
}
