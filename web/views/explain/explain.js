import { css, html, nothing } from "lit";
import { moveName, whole } from "../../format.js";
import { shown } from "../../model/model.js";
import { define, Panel } from "../../panel.js";
import { explainChoice, explainOutcome } from "./choice.js";
import { footnotes, formula } from "./formula.js";

/** @import {Mark} from "../../types.js" */
/** @import {Highlighter, Term} from "./formula.js" */

/** Above this many steps a second, single steps are a blur. */
const READABLE_SPEED = 4;

/** The last step: why that move, what came of it, and the update with its real numbers. */
class Explain extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: grid; gap: 6px; align-content: start; font-size: 13px; line-height: 1.35; }
      p, dl, dd { margin: 0; }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 2px 4px;
        align-items: baseline;
        padding: 6px;
        border-radius: 8px;
        background: var(--q-surface);
        font-variant-numeric: tabular-nums;
      }
      dt { font-weight: 600; text-align: right; }
      dd { grid-column: 2; }
      dd span { white-space: nowrap; }
      .term { font-weight: 600; text-underline-offset: 3px; cursor: help; }
      .old { color: var(--q-agent); text-decoration: underline; }
      .reward { color: var(--q-star-edge); text-decoration: underline dotted; }
      .future { color: var(--q-route); text-decoration: underline double; }
      .muted { font-size: 12.5px; }
      button { justify-self: start; }
    `,
  ];

  /** @type {Term | undefined} The one under the pointer, which is then lit alone. */
  #pointed;

  get #blurred() {
    return this.model.outpaces(READABLE_SPEED);
  }

  /** @returns {Mark[]} */
  #marks = () => {
    const step = this.model.run.now.last;
    if (!step || this.#blurred || this.model.tester.stride) return [];
    const { state, action, next, future } = step;
    const sources = future.blend.length > 0 ? [...future.blend.keys()] : future.actions;
    /** @type {Record<Term, Mark[]>} */
    const marks = {
      reward: [{ state: next, colour: "star-edge" }],
      future: sources.map((source) => ({ state: next, action: source, colour: "route" })),
      old: [{ state, action, colour: "agent" }],
    };
    return this.#pointed ? marks[this.#pointed] : Object.values(marks).flat();
  };

  hooks = { marks: this.#marks };

  /** @type {Highlighter} */
  #term = (name, text) => {
    /** @param {Term} [pointed] */
    const point = (pointed) => () => {
      this.#pointed = pointed;
      this.model.changed();
    };
    return html`<span class="term ${name}" @pointerenter=${point(name)} @pointerleave=${point()}>${text}</span>`;
  };

  render() {
    const { model } = this;
    const { run } = model;
    const step = run.now.last;
    if (this.#blurred) {
      return html`<p class="muted">The steps are too quick to read. Pause, or lower the speed.</p>`;
    }
    if (!step) {
      const move = () => shown(model.perform({ do: "advance", steps: 1 }));
      return html`<p>After each move the robot changes one Q-value. The sum that it does appears here.</p>
        ${model.steering ? nothing : html`<button @click=${move}>Make a move</button>`}`;
    }
    const move = moveName(run.world.actions(step.state)[step.action]);
    const story = model.hasBoard
      ? html`<b>Step ${whole(run.now.step)}: ${move} from cell ${run.world.name(step.state)}.</b>
        ${explainChoice(run, step)} ${explainOutcome(run, step)}`
      : html`<b>Press ${whole(run.now.step)}.</b> Nothing comes after it, so its reward is the whole target.`;
    return html`
      <p>${story}</p>
      ${formula(run, step, this.#term)}
      <p class="muted">${footnotes(run, step).join(" ")}</p>
    `;
  }
}

define("q-lab-explain", Explain);
