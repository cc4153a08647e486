import { html } from "lit";
import "../charts/steps.js";
import "../panels/settings.js";
import "../sharing/save.js";
import "./blindfold/blindfold.js";
import "./compare/compare.js";
import "./editor/editor.js";
import "./evaluate/evaluate.js";
import "./table.js";

/** @import {Model} from "../model/model.js" */

/**
 * @typedef {object} View
 * @property {string} label
 * @property {(model: Model) => unknown} render
 * @property {(model: Model) => boolean} [suits] Whether the menu offers it, if not always.
 * @property {boolean} [wide] Whether it takes the board's room too.
 */

/** @type {Record<string, View>} All that a lesson can show in a tab, in the order of the menu. */
export const VIEWS = {
  steps: {
    label: "Steps",
    render: (model) => html`<q-lab-steps-chart .model=${model}></q-lab-steps-chart>`,
  },

  table: {
    label: "Q-table",
    render: (model) => html`<q-lab-table .model=${model} tabindex="0"></q-lab-table>`,
  },

  evaluate: {
    label: "Evaluate",
    render: (model) => html`<q-lab-evaluate .model=${model}></q-lab-evaluate>`,
  },

  compare: {
    label: "Compare",
    render: (model) => html`<q-lab-compare .model=${model}></q-lab-compare>`,
    wide: true,
  },

  editor: {
    label: "Map",
    render: (model) => html`<q-lab-editor .model=${model}></q-lab-editor>`,
    suits: (model) => "map" in model.run.settings,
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
  },
};
