// Above the editor: the functions as steps, and the chosen one's verdict, brief and hints.

import { html, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { icon } from "../style/icons.js";

/** @import {Bench} from "./bench.js" */
/** @import {Mistake, Task} from "./types.js" */

/** @typedef {{choose: (task: Task) => void, goToLine: (line: number) => void}} Actions */

const STATUSES = { passed: "passed", failed: "failed", unwritten: "not written yet" };
const EVIDENCE = { input: "Input", expected: "Expected", got: "Yours", printed: "Printed" };
const MARKS = { passed: "M3.5 8.5l3 3 6-7", failed: "M4.5 4.5l7 7M11.5 4.5l-7 7" };

/** @param {string} message From the sandbox, so it stays text. */
export const withCode = (message) =>
  message.split("`").map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/**
 * @param {Mistake} mistake
 * @param {Actions} actions
 */
export function sentence({ message, line }, { goToLine }) {
  const link =
    line && html`<button class="link" @click=${() => goToLine(line)}>Line ${line}</button> `;
  return html`${link ?? nothing}${withCode(message)}`;
}

/**
 * @param {Bench} bench
 * @param {Actions} actions
 */
export function steps(bench, { choose }) {
  return html`<ol class="steps" aria-label="The functions to write">
    ${bench.exercise.tasks.map((task, i) => {
      const status = bench.attempt?.verdicts.get(task.name)?.status;
      const mark =
        status && status !== "unwritten"
          ? html`<svg viewBox="0 0 16 16"><path d=${MARKS[status]} /></svg>`
          : html`<span data-number=${i + 1}></span>`;
      return html`<li>
        <button class=${status ?? ""} aria-current=${task === bench.task ? "step" : nothing}
          aria-label=${[task.name, status && STATUSES[status]].filter(Boolean).join(": ")}
          @click=${() => choose(task)}>
          <span class="mark" aria-hidden="true">${mark}</span>${task.name}
        </button>
      </li>`;
    })}
  </ol>`;
}

/**
 * @param {Bench} bench
 * @param {Actions} actions
 */
export function taskPanel(bench, actions) {
  const { task, attempt } = bench;
  return html`<section class="task" tabindex="0" aria-label="About ${task.name}">
    <div class="findings" role="status">
      ${attempt?.notes.map((note) => html`<p class="warning">${sentence(note, actions)}</p>`)}
      ${verdict(bench, actions)}
    </div>
    <div class="brief">${unsafeHTML(task.brief.html)}</div>
    <pre role="figure" aria-label="An example">${task.example}</pre>
    ${hints(bench)}
  </section>`;
}

/**
 * @param {Bench} bench
 * @param {Actions} actions
 */
function verdict({ task, attempt, exercise: { tasks } }, actions) {
  const found = attempt?.verdicts.get(task.name);
  if (!attempt || !found) return nothing;
  if (found.status === "unwritten") return html`<p class="verdict">${withCode(found.message)}</p>`;
  if (found.status === "failed") {
    const parts = /** @type {(keyof typeof EVIDENCE)[]} */ (Object.keys(EVIDENCE));
    return html`<div class="verdict failed">
      <p>${sentence(found, actions)}</p>
      <dl>
        ${parts
          .filter((part) => found[part])
          .map(
            (part) =>
              html`<dt>${EVIDENCE[part]}</dt><dd>${part === "input" ? runOn(found[part]) : found[part]}</dd>`,
          )}
      </dl>
    </div>`;
  }
  const next = tasks.find(({ name }) => attempt.verdicts.get(name)?.status !== "passed");
  const onward =
    next &&
    attempt.checked &&
    html`<button @click=${() => actions.choose(next)}>Next: ${next.name}${icon("right")}</button>`;
  const headline = attempt.passed
    ? `All ${tasks.length} functions pass. You have written Q-learning.`
    : html`<code>${task.name}</code> passes.`;
  return html`<div class="verdict passed">
    <p><strong>${headline}</strong> ${withCode(found.message)}</p>
    ${onward || nothing}
  </div>`;
}

/**
 * Arguments run on, to leave room for what matters most, and a line breaks between them if it can.
 * @param {string} [text]
 */
const runOn = (text = "") => text.split("\n").map((each) => html`<span>${each}</span> `);

/** @param {Bench} bench */
function hints(bench) {
  const { name, hints: all, solution } = bench.task;
  const given = bench.hints[name] ?? 0;
  /** @param {Event} event */
  const more = ({ currentTarget }) => {
    const panel = /** @type {Element} */ (currentTarget).closest("section");
    bench.set({ hints: { ...bench.hints, [name]: given > all.length ? 0 : given + 1 } });
    requestAnimationFrame(() => {
      const newest = /** @type {HTMLElement} */ (panel?.querySelector(".hints > :last-child"));
      if (newest) panel?.scrollTo(0, newest.offsetTop - 8);
    });
  };
  const labels = [...all.map((_, i) => `Hint ${i + 1} of ${all.length}`), "Show the solution"];
  return html`
    <div class="hints" aria-live="polite">
      ${all.slice(0, given).map((hint) => html`<div class="hint">${unsafeHTML(hint.html)}</div>`)}
      ${given > all.length ? html`<pre role="figure" aria-label="The solution">${solution}</pre>` : nothing}
    </div>
    <div class="more">
      <button class="quiet" @click=${more}>${labels[given] ?? "Hide the hints"}</button>
    </div>
  `;
}
