import { html } from "lit";
import "./charts/steps.js";
import "./panels/settings.js";
import "./panels/table.js";

/** @import {Model} from "./model/model.js" */

/**
 * @typedef {object} View
 * @property {string} label
 * @property {(model: Model) => unknown} render
 * @property {(model: Model) => boolean} [suits] Whether it is offered for this run, if not always.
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

  settings: {
    label: "Settings",
    render: (model) => html`<q-lab-settings .model=${model} rest></q-lab-settings>`,
  },
};
