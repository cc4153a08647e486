import { css, html } from "lit";
import { moveName } from "../format.js";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import "./explain/explain.js";
import { arrow, onArrowKeys } from "./steering.js";

/** @import {Heading} from "../types.js" */

const BUTTON_ORDER = ["W", "N", "S", "E"];

/** The person chooses the moves, and the robot learns from them. */
class Drive extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: grid; gap: 8px; align-content: start; }
      div { display: flex; flex-wrap: wrap; gap: 4px; align-items: center; }
      span { flex: 1 1 9em; margin-left: 4px; font-size: 12.5px; line-height: 1.25; }
    `,
  ];

  get #actions() {
    const { world, now } = this.model.run;
    return world.actions(now.state);
  }

  /** @param {Heading} heading */
  #steer = (heading) => {
    const action = this.#actions.find((name) => name[0] === heading);
    if (action) this.#move(action);
  };

  hooks = { steering: this.#steer };

  /** @param {string} action */
  #move(action) {
    shown(this.model.perform({ do: "move", action }));
  }

  render() {
    const actions = BUTTON_ORDER.flatMap((way) => this.#actions.filter((name) => name[0] === way));
    /** @param {string} action */
    const button = (action) => html`<button aria-label="Move ${moveName(action)}"
      @click=${() => this.#move(action)}>${arrow(action)}${action.slice(1)}</button>`;
    return html`
      <div role="group" aria-label="Moves" @keydown=${onArrowKeys(this.#steer)}>
        ${actions.map(button)}
        <span class="muted">Or tap the board, then use the arrow keys.</span>
      </div>
      <q-lab-explain .model=${this.model}></q-lab-explain>
    `;
  }
}

define("q-lab-drive", Drive);
