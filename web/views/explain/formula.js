import { html } from "lit";
import { capitalised, figure, moveName, operand } from "../../format.js";

/** @import {Run} from "../../model/run.js" */
/** @import {Step} from "../../types.js" */

/** @typedef {"old" | "reward" | "future"} Term */
/** @typedef {(name: Term, text: string) => unknown} Highlighter */

const DIGITS = 4;

/** @param {number} value */
const precise = (value) => operand(value, DIGITS);

/** @param {number} half */
const tableName = (half) => `table ${half + 1}`;

/** @type {Record<string, {name: string, source: (run: Run, step: Step) => string}>} */
const FUTURES = {
  "q-learning": {
    name: "best next",
    source: ({ world }, { next }) => `the highest value in cell ${world.name(next)}`,
  },
  sarsa: {
    name: "chosen next",
    source: (run, step) =>
      `the value of the move it has picked to make next: ${nextMove(run, step)}`,
  },
  "expected-sarsa": {
    name: "average next",
    source: (_, { future: { actions, blend }, epsilon }) =>
      `(1 − ε) × best + ε × mean = (1 − ${figure(epsilon)}) × ${precise(blend[actions[0]])} + ` +
      `${figure(epsilon)} × (${blend.map(precise).join(" + ")}) ÷ ${blend.length}`,
  },
  "double-q": {
    name: "second opinion",
    source: (run, step) =>
      `${tableName(1 - Number(step.half))}’s value for ${nextMove(run, step)}, which ` +
      `${tableName(Number(step.half))} thinks is the best next move`,
  },
};

/**
 * @param {Run} run
 * @param {Step} step
 */
const nextMove = ({ world }, { next, future }) => moveName(world.actions(next)[future.actions[0]]);

/**
 * The update in words and again in this step's numbers.
 * @param {Run} run
 * @param {Step} step
 * @param {Highlighter} term
 */
export function formula(run, step, term) {
  const { name } = FUTURES[run.settings.algorithm];
  const [old, target] = [term("old", figure(step.old, DIGITS)), figure(step.target, DIGITS)];
  const reward = term("reward", figure(step.reward, DIGITS));
  const aim = step.ends
    ? html`<dd>= ${term("reward", "reward")} = <b>${target}</b></dd>`
    : html`<dd>= ${term("reward", "reward")} + γ × ${term("future", name)}</dd>
      <dd>= ${reward} + ${figure(step.gamma)} × ${term("future", precise(step.future.value))} <span>= <b>${target}</b></span></dd>`;
  return html`<dl>
    <dt>target</dt>${aim}
    <dt>new</dt>
    <dd>= ${term("old", "old")} + α × (target − ${term("old", "old")})</dd>
    <dd>= ${old} + ${figure(step.alpha)} <span>× (${target} − ${term("old", precise(step.old))})</span>
      <span>= <b class="new">${figure(step.new, DIGITS)}</b></span></dd>
  </dl>`;
}

/**
 * Where the terms came from, and anything else that the algorithm did.
 * @param {Run} run
 * @param {Step} step
 */
export function footnotes(run, step) {
  const { name, source } = FUTURES[run.settings.algorithm];
  const { planning } = run.settings;
  return [
    !step.ends && `“${capitalised(name)}” is ${source(run, step)}.`,
    step.half !== undefined &&
      `A coin toss chose ${tableName(step.half)} to learn. The board shows the average of the two.`,
    planning !== "0" &&
      `Then it planned: the same sum for ${planning} remembered moves, which may include this one.`,
  ].filter(Boolean);
}
