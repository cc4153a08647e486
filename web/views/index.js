import { html } from "lit";
import "../charts/curves.js";
import "../charts/estimate.js";
import "../charts/steps.js";
import "../panels/settings.js";
import "./save.js";
import "./blindfold/blindfold.js";
import "./compare/compare.js";
import "./editor/editor.js";
import "./evaluate/evaluate.js";
import "./table.js";
import "./truth.js";
import "./inspect.js";
import "./drive.js";
import "./explain/explain.js";

/** @import {Model} from "../model/model.js" */

/**
 * @typedef {object} View
 * @property {string} label
 * @property {(model: Model) => unknown} render
 * @property {(model: Model) => boolean} [suits] Whether the menu offers it, if not always.
 * @property {boolean} [chart] Whether it is one chart, which can be saved as a picture.
 * @property {boolean} [handsOn] Whether it works with the board, and so must stay near it.
 * @property {boolean} [wide] Whether it takes the board's room too.
 * @property {boolean} [reveals] Whether it can tell what the fog hides.
 */

/** @param {Model} model */
const hasBoard = (model) => model.hasBoard;

/** @type {Record<string, View>} All that a lesson can show in a tab, in the order of the menu. */
export const VIEWS = {
  steps: {
    label: "Steps",
    render: (model) => html`<q-lab-steps-chart .model=${model}></q-lab-steps-chart>`,
    chart: true,
    suits: hasBoard,
  },

  reward: {
    label: "Reward",
    render: (model) => html`<q-lab-reward-chart .model=${model}></q-lab-reward-chart>`,
    chart: true,
  },

  success: {
    label: "Success",
    render: (model) => html`<q-lab-success-chart .model=${model}></q-lab-success-chart>`,
    chart: true,
    suits: hasBoard,
  },

  estimate: {
    label: "Estimate",
    render: (model) => html`<q-lab-estimate-chart .model=${model}></q-lab-estimate-chart>`,
    chart: true,
    suits: (model) => model.run.settings.world === "bandit",
  },

  explain: {
    label: "Explain",
    render: (model) => html`<q-lab-explain .model=${model}></q-lab-explain>`,
  },

  inspect: {
    label: "Inspect",
    render: (model) => html`<q-lab-inspect .model=${model}></q-lab-inspect>`,
    handsOn: true,
    suits: hasBoard,
    reveals: true,
  },

  truth: {
    label: "Truth",
    render: (model) => html`<q-lab-truth .model=${model}></q-lab-truth>`,
    suits: hasBoard,
    reveals: true,
  },

  drive: {
    label: "Drive",
    render: (model) => html`<q-lab-drive .model=${model}></q-lab-drive>`,
    handsOn: true,
    suits: hasBoard,
    reveals: true,
  },

  table: {
    label: "Q-table",
    render: (model) => html`<q-lab-table .model=${model} tabindex="0"></q-lab-table>`,
    reveals: true,
  },

  evaluate: {
    label: "Evaluate",
    render: (model) => html`<q-lab-evaluate .model=${model}></q-lab-evaluate>`,
    suits: hasBoard,
    reveals: true,
  },

  compare: {
    label: "Compare",
    render: (model) => html`<q-lab-compare .model=${model}></q-lab-compare>`,
    wide: true,
    suits: hasBoard,
    reveals: true,
  },

  editor: {
    label: "Map",
    render: (model) => html`<q-lab-editor .model=${model}></q-lab-editor>`,
    handsOn: true,
    suits: (model) => "map" in model.run.settings,
    reveals: true,
  },

  blindfold: {
    label: "Your moves",
    render: (model) => html`<q-lab-blindfold .model=${model}></q-lab-blindfold>`,
    suits: () => false,
  },

  settings: {
    label: "Settings",
    render: (model) => html`<q-lab-settings .model=${model} rest></q-lab-settings>`,
  },

  save: {
    label: "Save",
    render: (model) => html`<q-lab-save .model=${model}></q-lab-save>`,
    reveals: true,
  },
};

/**
 * Whether a view is worth offering as a tab.
 * @param {Model} model
 * @param {string} name
 */
export const suits = (model, name) =>
  name !== model.spec.under && (VIEWS[name]?.suits?.(model) ?? true);
