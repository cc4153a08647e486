import { css, html, nothing } from "lit";
import { percent, plural, whole } from "../../format.js";
import { MEASURES, measures, range } from "./wording.js";

/** @import {Evaluation, Scores} from "../../model/evaluator.js" */

export const scoreStyles = css`
  .scores { table-layout: fixed; }
  .scores thead th:nth-child(2) { width: 30%; }
  .scores :is(th, td) { padding: 1px 4px; border: 0; vertical-align: top; }
  .scores td { font-size: 14px; font-weight: 600; line-height: 1.25; }
  .scores tbody th { color: var(--q-ink); line-height: 1.25; }
  .scores tr > :first-child:is(th) { width: 4.6em; padding-left: 0; text-align: left; }
  small { display: block; color: var(--q-muted); font-size: 11px; font-weight: 400; }
  .scores .drawn { padding: 3px 4px 4px 0; }
  .scores thead th:last-child { width: 20%; }
  .bar { position: relative; height: 8px; border-radius: 2px; background: var(--q-zero); }
  .bar i { position: absolute; inset-block: 0; forced-color-adjust: none; }
  .mean { left: 0; border-radius: 2px; background: var(--q-edge); }
  .greedy .mean { background: var(--q-positive); }
  .bar .doubt { border-inline: 1px solid var(--q-ink); }
  .doubt::after { content: ""; position: absolute; inset: calc(50% - 0.5px) 0; background: var(--q-ink); }
  .best { width: 3px; background: var(--q-route); }
  .bar .best { inset-block: -3px; margin-left: -1.5px; }
  p .best { display: inline-block; height: 12px; margin-right: 5px; vertical-align: -1px; }
`;

export const headings = measures.map((m) => html`<th scope="col">${MEASURES[m].label}</th>`);

/**
 * The share of successes on a scale from none to all, with its interval and the best possible.
 * @param {Scores} scores
 * @param {number} [best]
 */
function bar({ success: { mean, low = mean, high = mean } }, best) {
  return html`<div class="bar">
    <i class="mean" style="width: ${100 * mean}%"></i>
    <i class="doubt" style="left: ${100 * low}%; right: ${100 * (1 - high)}%"></i>
    ${best === undefined ? nothing : html`<i class="best" style="left: ${100 * best}%"></i>`}
  </div>`;
}

/**
 * @param {"greedy" | "random"} who
 * @param {string} name
 * @param {Evaluation} result
 */
function walker(who, name, result) {
  const scores = result[who];
  return html`<tbody class=${who}>
    <tr>
      <th scope="row">${name}</th>
      ${measures.map(
        (measure) => html`<td>
          ${MEASURES[measure].write(scores[measure].mean)}
          <small>${range(measure, scores[measure])}</small>
        </td>`,
      )}
    </tr>
    <tr aria-hidden="true"><td colspan="4" class="drawn">${bar(scores, result.best)}</td></tr>
  </tbody>`;
}

/**
 * One evaluation in full: the robot's best moves beside a random walker.
 * @param {Evaluation} result
 */
export function scores(result) {
  const { best, cap } = result;
  return html`
    <table class="scores" aria-label="Results">
      <thead>
        <tr><th scope="col">Walker</th>${headings}</tr>
      </thead>
      ${walker("greedy", "Robot", result)} ${walker("random", "Random", result)}
    </table>
    ${
      best === undefined
        ? nothing
        : html`<p><i class="best"></i>Best possible success in ${plural(cap, "step")}:
            <b>${percent(best)}</b></p>`
    }
  `;
}

/** @param {Evaluation} result */
export function footnote({ greedy, random }) {
  const fewer =
    random.episodes === greedy.episodes ? "" : ` (${whole(random.episodes)} for the random walker)`;
  const exact = greedy.exact === undefined ? undefined : percent(greedy.exact);
  return html`<p class="muted">
    The results at the top are averages of ${plural(greedy.episodes, "test episode")}${fewer}.
    Under each is the range where its true value very likely (95%) lies.
    ${exact && `The robot’s exact chance of success is ${exact}.`}
  </p>`;
}
