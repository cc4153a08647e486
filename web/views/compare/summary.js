import { html, nothing } from "lit";
import { figure, percent, plural, whole } from "../../format.js";
import { charted, measuresOf } from "./measures.js";
import { badge } from "./robots.js";
import "./thumbnail.js";

/** @import {Model} from "../../model/model.js" */
/** @import {Measure} from "./measures.js" */
/** @import {Comparison, Figure, Variant} from "./types.js" */

/**
 * @typedef {object} Row
 * @property {string} name In the summary.
 * @property {string} label
 * @property {string} help
 * @property {(figure: Figure, variant: Variant) => string[]} cell The figure, and small print.
 */

/** @type {(write: Measure["write"]) => Row["cell"]} */
const average =
  (write) =>
  ({ mean = 0, low, high }) => [write(mean), between(write, low, high)];

/** @type {(write: Measure["write"], low?: number, high?: number) => string} */
function between(write, low, high) {
  if (low === undefined) return "";
  if (high === undefined) return `${write(low)} or more`;
  return write(low) === write(high) ? "" : `${write(low)} to ${write(high)}`;
}

/** @type {Row[]} What the robots knew by the end. */
const LEARNED = [
  {
    name: "greedy_success",
    label: "Success without exploring",
    help: "The exact chance that the finished robot succeeds by its best moves alone.",
    cell: average(percent),
  },
  {
    name: "greedy_steps",
    label: "Route learned",
    help: "The steps in the green line at the end, for the middle seed.",
    cell: ({ median, never = 0 }, { shortest, runs }) => [
      median === undefined ? "None" : `${figure(median)} step${median === 1 ? "" : "s"}`,
      never > 0 ? `${whole(never)} of ${whole(runs.length)} lost` : `shortest ${shortest}`,
    ],
  },
  {
    name: "settled",
    label: "Episodes to shortest route",
    help: "How soon the green line became the shortest route for good, for the middle seed.",
    cell: ({ median, low, high, never = 0 }, { runs }) =>
      median === undefined
        ? ["Not reached", `by ${whole(never)} of ${whole(runs.length)}`]
        : [figure(median), between(figure, low, high)],
  },
];

/**
 * The charted measure and what was learned, and any other row in which the robots differ.
 * @param {Model} model
 * @param {Comparison} result
 * @returns {Row[]}
 */
function rowsOf(model, result) {
  const measures = measuresOf(result);
  const [first, last] = result.late.map(whole);
  const late = Object.entries(measures).map(([name, { label, write }]) => ({
    name,
    label: `${label}, second half`,
    help: `The average of episodes ${first} to ${last}, over all the seeds.`,
    cell: average(write),
  }));
  // On ice the best policy may steer by slipping, so its route says little.
  const icy = result.variants.some(({ settings }) => Number(settings.slip) > 0);
  const learned = icy || !measures.steps ? ["greedy_success"] : ["greedy_steps", "settled"];
  const always = [charted(model, result), ...learned];
  return [...late, ...LEARNED].filter(({ name }) => {
    const figures = result.variants.flatMap(({ summary }) => summary[name] ?? []);
    const differ = new Set(figures.map(({ mean }) => mean)).size > 1;
    return figures.length > 0 && (differ || always.includes(name));
  });
}

/**
 * @param {string[]} parts
 * @param {number} robot Its badge is for the narrow layout, where the headings are far away.
 */
const cell = ([main, small], robot) =>
  html`<td role="cell"><span aria-hidden="true">${badge(robot)}</span>
    <b>${main}</b> <small>${small && `(${small})`}</small></td>`;

/** @param {Variant[]} variants */
function sizes(variants) {
  if (new Set(variants.map(({ table_size }) => table_size)).size === 1) return nothing;
  const cells = variants.map(({ table_size, layers }, robot) =>
    cell([whole(table_size), plural(layers, "layer")], robot),
  );
  return html`<tr role="row">
    <th role="rowheader" scope="row">Values in the Q-table</th>
    ${cells}
    <td role="cell" class="luck"></td>
  </tr>`;
}

/**
 * A column for each robot, with its board on top. The roles survive the narrow layout's grid.
 * @param {Model} model
 * @param {Comparison} result
 */
export function summary(model, result) {
  const { variants, luck } = result;
  const layered = variants.some(({ layers }) => layers > 1);
  return html`
    <table role="table" class="summary ${layered ? "layered" : ""}" aria-label="Summary"
      style="--robots: ${variants.length}">
      <tr role="row" class="heads">
        <td role="cell" class="corner muted">
          The boards are from the first seed. We can be 95% sure that each true figure is in the
          range beside it.
        </td>
        ${variants.map(
          (variant, robot) => html`<th role="columnheader" scope="col">
            <span class="name">${badge(robot)} ${variant.label}</span>
            ${
              variant.problem
                ? html`<span class="stuck">Never finished</span>`
                : html`<q-lab-compare-board .model=${model} .variant=${variant}></q-lab-compare-board>`
            }
          </th>`,
        )}
        <th role="columnheader" scope="col" class="luck">Could the gap be luck?</th>
      </tr>
      ${rowsOf(model, result).map(
        (row) => html`<tr role="row">
          <th role="rowheader" scope="row" title=${row.help}>${row.label}</th>
          ${variants.map((variant, robot) => {
            const figures = variant.summary[row.name];
            return cell(figures ? row.cell(figures, variant) : ["–"], robot);
          })}
          <td role="cell" class="luck">${luck[row.name]?.words ?? nothing}</td>
        </tr>`,
      )}
      ${sizes(variants)}
    </table>
  `;
}
