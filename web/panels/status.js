import { css, html, nothing } from "lit";
import { engine } from "../engine/client.js";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";
import { commentary } from "./commentary.js";

/** The line under the board: a problem, else progress, else news of the run. */
class Status extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: grid; min-height: 34px; align-items: center; }
      p { display: flex; gap: 8px; align-items: center; justify-content: center; margin: 0; }
      [role="alert"] { justify-content: space-between; }
      button { flex: none; min-height: 24px; }
      progress { width: 140px; }
    `,
  ];

  #refresh = () => this.requestUpdate();

  connectedCallback() {
    super.connectedCallback();
    engine.addEventListener("status", this.#refresh);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    engine.removeEventListener("status", this.#refresh);
  }

  /**
   * @param {string} label
   * @param {number} progress
   * @param {() => void} [cancel]
   */
  #progress(label, progress, cancel) {
    return html`<p class="muted">
      ${label}…
      <progress role="progressbar" aria-label=${label} value=${progress}></progress>
      ${cancel && html`<button class="quiet" @click=${cancel}>Cancel</button>`}
    </p>`;
  }

  #problem() {
    const { model } = this;
    const dismiss = () => {
      model.problem = "";
      model.changed();
    };
    const retry = () => this.dispatchEvent(new Event("retry", { bubbles: true, composed: true }));
    return html`<p role="alert" class="warning">
      <span>${model.problem}</span>
      ${
        engine.status.phase === "failed"
          ? html`<button @click=${retry}>Try again</button>`
          : html`<button class="quiet" aria-label="Dismiss" @click=${dismiss}>${icon("close")}</button>`
      }
    </p>`;
  }

  render() {
    const { model } = this;
    const { phase, progress } = engine.status;
    if (phase === "loading") return this.#progress("Loading Python", progress);
    if (phase === "starting") return this.#progress("Starting Python", progress);
    if (model.problem) return this.#problem();
    const { replaying } = model;
    if (replaying) return this.#progress("Replaying the run", replaying.progress, replaying.cancel);
    if (model.notice) {
      const { text, undoable } = model.notice;
      return html`<p role="status">
        <span>${text}</span>
        ${undoable ? html`<button class="quiet" @click=${() => shown(model.undo())}>Undo</button>` : nothing}
      </p>`;
    }
    const shortest = model.run.reports.shortest?.value;
    if (shortest && shortest.steps === undefined) {
      return html`<p role="status" class="warning">
        The goal cannot be reached: there is no way to it from the start.
      </p>`;
    }
    return html`<p class="commentary">${commentary(model)}</p>`;
  }
}

define("q-lab-status", Status);
