import { html, nothing, unsafeCSS } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { plural, whole } from "../../format.js";
import { shown } from "../../model/model.js";
import { define, entered, Panel } from "../../panel.js";
import { download } from "../../sharing/download.js";
import { fileOf } from "../../sharing/files.js";
import styles from "./compare.css";
import "./curves.js";
import { charted, measuresOf } from "./measures.js";
import { badge, badgeStyles } from "./robots.js";
import "./setup.js";
import { summary } from "./summary.js";

/** @import {Comparison} from "./types.js" */

const SHEETS = { summary: "The summary", curves: "The curves", runs: "Every seed" };

/** Two to four robots trained side by side, on many seeds. */
class Compare extends Panel {
  static styles = [Panel.styles, badgeStyles, unsafeCSS(styles)];

  /** @type {File | undefined} */ #downloaded;

  /** One button starts and cancels, so that the focus stays on it. */
  #press() {
    const { comparer } = this.model;
    if (comparer.progress === undefined) shown(comparer.run());
    else comparer.cancel();
  }

  /** @param {KeyboardEvent} event */
  #enter(event) {
    if (event.key !== "Enter" || !(event.composedPath()[0] instanceof HTMLInputElement)) return;
    event.preventDefault();
    this.renderRoot.querySelector("button")?.focus();
    shown(this.model.comparer.run());
  }

  /**
   * @param {"seeds" | "episodes"} name
   * @param {string} label
   */
  #count(name, label) {
    const { plan } = this.model.comparer.bench;
    /** @param {Event} event */
    const set = (event) => {
      plan[name] = entered(event);
      this.model.changed();
    };
    return html`<label>${label}
      <input type="text" inputmode="numeric" autocomplete="off" @input=${set}
        .value=${live(plan[name] ?? `${this.model.run.episodes}`)} />
    </label>`;
  }

  /** @param {Partial<import("../../model/comparer.js").Bench>} changes */
  #show(changes) {
    Object.assign(this.model.comparer.bench, changes);
    this.model.changed();
  }

  /** @param {Comparison} result */
  #picker(result) {
    const chosen = charted(this.model, result);
    return html`<div class="picker" role="group" aria-label="What the chart shows">
      ${Object.entries(measuresOf(result)).map(
        ([measure, { label }]) => html`<button aria-pressed=${measure === chosen}
          @click=${() => this.#show({ measure })}>${label}</button>`,
      )}
    </div>`;
  }

  /** The running count stays out of the status, which a screen reader would say again each time. */
  #status() {
    const { progress, bench, outdated } = this.model.comparer;
    const counts = bench.result?.variants.filter((v) => !v.problem).map((v) => v.runs.length) ?? [];
    const seeds = bench.result?.seeds ?? 0;
    const done = Math.min(seeds, ...counts);
    const tally = `${whole(done)} of ${plural(seeds, "seed")}`;
    let words = "";
    if (progress !== undefined) words = "Comparing…";
    else if (outdated) words = "The set-up has changed since these results.";
    else if (done < seeds) words = `Stopped early, with ${tally} done.`;
    else if (counts.length > 0) words = `Finished: ${plural(seeds, "seed")} each.`;
    const bar = html`<progress aria-label="Comparison" .value=${progress ?? 0}></progress>
      <span>${seeds > 0 && !outdated ? tally : ""}</span>`;
    const partial = progress === undefined && outdated && done < seeds;
    return html`<div class="status muted">
      <span role="status" class=${progress === undefined ? "" : "unseen"}>${words} ${partial ? `They cover ${tally}.` : ""}</span>
      ${progress === undefined ? nothing : bar}
    </div>`;
  }

  /** @param {string} sheet */
  async #download(sheet) {
    const text = await this.model.comparer.csv(sheet);
    this.#downloaded = fileOf(this.model, `comparison-${sheet}.csv`, text);
    download(this.#downloaded);
    this.requestUpdate();
  }

  /** @param {Comparison} result */
  #results(result) {
    const problems = result.variants.map(
      ({ problem }, robot) =>
        problem && html`<p class="warning" role="alert">${badge(robot)} ${problem}</p>`,
    );
    if (problems.every(Boolean)) return problems;
    return html`
      ${problems}
      <q-lab-compare-curves .model=${this.model}></q-lab-compare-curves>
      <div class="below">
        ${guard([result, charted(this.model, result)], () => summary(this.model, result))}
        <select aria-label="Download as CSV"
          @change=${(/** @type {Event} */ event) => shown(this.#download(entered(event)))}>
          <option value="" hidden .selected=${live(true)}>Download</option>
          ${Object.entries(SHEETS).map(([name, text]) => html`<option value=${name}>${text}</option>`)}
        </select>
        <q-lab-downloaded .file=${this.#downloaded}></q-lab-downloaded>
      </div>
    `;
  }

  render() {
    const { bench, progress } = this.model.comparer;
    const { result, editing } = bench;
    const toggle = html`<button aria-expanded=${editing}
      @click=${() => this.#show({ editing: !editing })}>Robots…</button>`;
    return html`
      <div class="bar" @keydown=${this.#enter}>
        <button class="primary" @click=${this.#press}>
          ${progress === undefined ? "Run comparison" : "Cancel"}
        </button>
        ${this.#count("seeds", "Seeds")} ${this.#count("episodes", "Episodes")}
        ${result ? toggle : nothing} ${this.#status()} ${result ? this.#picker(result) : nothing}
      </div>
      ${
        editing
          ? html`<q-lab-compare-setup .model=${this.model} @keydown=${this.#enter}></q-lab-compare-setup>`
          : nothing
      }
      ${
        result
          ? this.#results(result)
          : html`<p class="waiting muted">
              One run can be a fluke. Here each robot learns again and again, with a new seed every
              time, so you can tell a real difference from luck.
            </p>`
      }
    `;
  }
}

define("q-lab-compare", Compare);
