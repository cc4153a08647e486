import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { plural, whole } from "../../format.js";
import { shown } from "../../model/model.js";
import { define, entered, Panel } from "../../panel.js";
import { progress } from "../../panels/progress.js";
import "../../video/button.js";
import { footnote, headings, scoreStyles, scores } from "./scores.js";
import { differences, MEASURES, measures } from "./wording.js";

/** @import {Trial} from "../../model/evaluator.js" */

/** The Evaluate tab: a test of the best moves, and every experiment tried so far. */
class Evaluate extends Panel {
  static styles = [
    Panel.styles,
    scoreStyles,
    css`
      :host { display: flex; flex-direction: column; gap: 4px; }
      form { display: flex; gap: 6px; align-items: center; }
      form button { min-width: 6em; }
      label { display: flex; gap: 6px; align-items: center; }
      input { width: 6.4em; text-align: center; }
      p { margin: 0; font-size: 13px; line-height: 1.3; }
      p.muted { font-size: 12px; }
      b { font-weight: 600; }
      table { width: 100%; font-size: 13px; }
      caption { padding-top: 6px; font-weight: 600; text-align: left; }
      .tried :is(th, td) { padding: 0 4px 2px; }
      .tried tbody th { width: 24px; padding: 0; }
      .tried .settings { padding: 3px 4px 0; border: 0; line-height: 1.25; text-align: left; }
      .tried .chosen { background: var(--q-accent-soft); }
      @media (pointer: fine) { .tried button { min-width: 24px; min-height: 24px; } }
      q-lab-video { margin-top: 4px; }
    `,
  ];

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const { evaluator } = this.model;
    shown(
      evaluator.progress === undefined ? evaluator.start(evaluator.episodes) : evaluator.cancel(),
    );
    this.requestUpdate();
  }

  /** @param {Event} event */
  #type(event) {
    this.model.evaluator.episodes = entered(event);
  }

  /** @param {Trial} trial */
  #title(trial) {
    const training = plural(trial.result.trained, "episode");
    const past = this.model.evaluator.isCurrent(trial) ? "" : " The run has changed since.";
    return html`<b>Experiment ${trial.number}:</b> trained for ${training}.${past}`;
  }

  /** @param {Trial} trial */
  #row(trial) {
    const { evaluator } = this.model;
    const { trained, greedy } = trial.result;
    const chosen = trial === evaluator.chosen;
    return html`<tbody class=${chosen ? "chosen" : ""}>
      <tr>
        <th scope="rowgroup" rowspan="2">
          <button class="quiet" aria-label="Show experiment ${trial.number}" aria-pressed=${chosen}
            @click=${() => evaluator.choose(trial)}>${trial.number}</button>
        </th>
        <td colspan="4" class="settings">${differences(trial).join(", ") || "The lesson’s own settings"}</td>
      </tr>
      <tr>
        <td>${whole(trained)}</td>
        ${measures.map((measure) => html`<td>${MEASURES[measure].write(greedy[measure].mean)}</td>`)}
      </tr>
    </tbody>`;
  }

  /** @param {Trial[]} trials */
  #tried(trials) {
    return html`<table class="tried">
      <caption>Experiments tried</caption>
      <thead>
        <tr>
          <th scope="col" colspan="2">Episodes trained</th>
          ${headings}
        </tr>
      </thead>
      ${trials.map((trial) => this.#row(trial))}
    </table>`;
  }

  render() {
    const { model } = this;
    const { episodes, progress: share, chosen, trials } = model.evaluator;
    const busy = share !== undefined;
    return html`
      <form @submit=${this.#submit}>
        <button>${busy ? "Cancel" : "Evaluate"}</button>
        <label ?hidden=${busy}>
          <input type="text" inputmode="numeric" autocomplete="off" .value=${live(episodes)} @input=${this.#type} />
          test episodes
        </label>
        ${busy ? progress("Evaluating", share) : nothing}
      </form>
      <p role="status">
        ${
          chosen
            ? this.#title(chosen)
            : `How good is the robot so far? Evaluate has it play its best moves, with no exploring
               or learning, and compares it with a walker that moves at random.`
        }
      </p>
      ${chosen ? [scores(chosen.result), this.#tried(trials), footnote(chosen.result)] : nothing}
      <q-lab-video .model=${model}></q-lab-video>
    `;
  }
}

define("q-lab-evaluate", Evaluate);
