import { css, html, nothing } from "lit";
import { shown } from "../model/model.js";
import { carryOut } from "../model/stages.js";
import { define, Panel } from "../panel.js";

/**
 * @typedef {object} Diagnosis
 * @property {string} code
 * @property {string} message
 * @property {{label: string, settings: Record<string, string>, reset: boolean}} [cure]
 */

/** Why isn't it learning? The weightiest thing that Python has found wrong, and its cure. */
class Diagnoses extends Panel {
  static styles = [
    Panel.styles,
    css`
      .warning { display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; margin-top: 4px; }
      .void { visibility: hidden; }
      p { flex: 1 1 360px; margin: 0; }
      button { color: var(--q-ink); }
    `,
  ];

  /** @param {Required<Diagnosis>["cure"]} cure */
  #try({ settings, reset }) {
    return carryOut(this.model, [{ set: settings }, { reset }, { train: this.model.run.episodes }]);
  }

  /** @type {{lesson: string, found?: Diagnosis}} */ #latest = { lesson: "" };

  #weightiest() {
    const { run, concealed, layers } = this.model;
    /** @type {Diagnosis[]} */
    const all = layers.has("fog") ? [] : (run.reports.diagnoses?.value ?? []);
    // Lesser ones are often symptoms of the first, and would give it away too.
    return all.some(({ code }) => concealed.includes(code)) ? undefined : all[0];
  }

  render() {
    const { reports, lesson } = this.model.run;
    // An edit voids the diagnosis. It keeps its room until the next, or the board would jump.
    const awaited = reports.diagnoses?.progress !== undefined && !reports.diagnoses.value;
    if (!awaited || lesson !== this.#latest.lesson)
      this.#latest = { lesson, found: this.#weightiest() };
    const { found } = this.#latest;
    const cure = found?.cure;
    return html`<div role="status">
      ${
        found
          ? html`<div class="warning ${awaited ? "void" : ""}">
            <p><strong>Why isn’t it learning?</strong> ${found.message}</p>
            ${cure && html`<button @click=${() => shown(this.#try(cure))}>${cure.label}</button>`}
          </div>`
          : nothing
      }
    </div>`;
  }
}

define("q-lab-diagnosis", Diagnoses);
