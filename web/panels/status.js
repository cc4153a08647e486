import { css, html, nothing } from "lit";
import { engine } from "../engine/client.js";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";
import { commentary } from "./commentary.js";
import { progress } from "./progress.js";

/** The line under the board: a problem, else progress, else news of the run. */
class Status extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: grid; min-height: 34px; align-items: center; }
      p { display: flex; gap: 8px; align-items: center; justify-content: center; margin: 0; }
      [role="alert"] { justify-content: space-between; }
      button { flex: none; min-height: 24px; }
    `,
  ];

  connectedCallback() {
    super.connectedCallback();
    this.listen(engine, "status");
  }

  #problem() {
    const { model } = this;
    const dismiss = () => model.complain("");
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
    const { phase, progress: loaded } = engine.status;
    if (phase === "loading") return progress("Loading Python", loaded);
    if (phase === "starting") return progress("Starting Python", loaded);
    if (model.problem) return this.#problem();
    const { replaying } = model;
    if (replaying) return progress("Replaying the run", replaying.progress, replaying.cancel);
    if (model.notice) {
      const { text, undoable } = model.notice;
      return html`<p role="status">
        <span>${text}</span>
        ${undoable ? html`<button class="quiet" @click=${() => shown(model.losses.undo())}>Undo</button>` : nothing}
      </p>`;
    }
    if (model.overdue.size > 0) return progress("Working");
    return html`<p class="commentary">${commentary(model)}</p>`;
  }
}

define("q-lab-status", Status);
