import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { describeChange, whole } from "../format.js";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";

/** Changes that fall in the same one of this many stretches share a mark. */
const STRETCHES = 150;

/** Rewind: a slider over every step so far, with a mark for each change. */
class Timeline extends Panel {
  static properties = { draft: { state: true } };

  static styles = [
    Panel.styles,
    css`
      :host { display: flex; flex-wrap: wrap; gap: 0 6px; align-items: center; font-size: 12.5px; }
      button.quiet { min-width: 28px; min-height: 28px; }
      .track { position: relative; display: flex; flex: 1 1 60px; }
      input {
        flex: 1;
        width: 0;
        appearance: none;
        background: linear-gradient(var(--q-edge) 0 0) center / 100% 2px no-repeat;
      }
      input:disabled { opacity: 0.35; cursor: default; }
      @media (forced-colors: active) { input { appearance: auto; } }
      .marks { position: absolute; inset: 0 8px auto; }
      .mark {
        position: absolute;
        top: -1px;
        border: 5px solid transparent;
        border-top: 7px solid var(--q-agent);
        border-bottom: 0;
        transform: translateX(-50%);
        forced-color-adjust: none;
      }
      .where { min-width: 6.5em; text-align: right; font-variant-numeric: tabular-nums; }
      @media (pointer: coarse) {
        button.quiet { min-width: 44px; min-height: 44px; }
        .marks { top: 10px; }
      }
    `,
  ];

  constructor() {
    super();
    /** @type {number | undefined} The step asked for, until Python has got there. */
    this.draft = undefined;
  }

  /** @param {number} step */
  #seek(step) {
    this.draft = step;
    const settle = () => {
      if (this.draft === step) this.draft = undefined;
    };
    shown(this.model.seek(step).finally(settle));
  }

  #marks() {
    const { changes, now } = this.model.run;
    const stretches = new Map(
      changes.map((c) => [Math.round((c.step / now.horizon) * STRETCHES), c]),
    );
    return [...stretches.values()].map(
      (change) => html`<span class="mark" style="left: ${(100 * change.step) / now.horizon}%"
        title="Step ${whole(change.step)}: ${describeChange(change)}"></span>`,
    );
  }

  render() {
    const { model } = this;
    const { horizon } = model.run.now;
    const step = this.draft ?? model.run.now.step;
    const where = `Step ${whole(step)}${step < horizon ? ` of ${whole(horizon)}` : ""}`;
    const change = model.run.changes.findLast((made) => made.step === step);
    /** @param {Event} event */
    const scrub = (event) =>
      this.#seek(/** @type {HTMLInputElement} */ (event.target).valueAsNumber);
    return html`
      <button class="quiet" aria-label="Step back" title="Step back" ?disabled=${horizon === 0}
        @click=${() => this.#seek(Math.max(0, step - 1))}>${icon("back")}</button>
      <div class="track">
        <input type="range" aria-label="Timeline" title="Drag to rewind" ?disabled=${horizon === 0}
          aria-valuetext=${change ? `${where}: ${describeChange(change)}` : where}
          max=${horizon} .value=${live(String(step))} @input=${scrub} />
        <div class="marks">${this.#marks()}</div>
      </div>
      <span class="where muted">${where}</span>
      ${
        model.losses.latest && !model.notice?.undoable
          ? html`<button class="quiet" title="Bring back the run that was here before"
            @click=${() => shown(model.losses.undo())}>Previous run</button>`
          : nothing
      }
    `;
  }
}

define("q-lab-timeline", Timeline);
