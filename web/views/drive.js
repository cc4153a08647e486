import { css, html } from "lit";
import { ARROW_KEYS } from "../board/geometry.js";
import { moveName } from "../format.js";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";
import "./explain/explain.js";

/** @import {Heading} from "../types.js" */

/** @type {Record<string, Parameters<typeof icon>[0]>} In the order of the buttons. */
const ICONS = { W: "left", N: "up", S: "down", E: "right" };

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

  connectedCallback() {
    super.connectedCallback();
    this.model.steering = this.#steer;
    this.model.changed();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    if (this.model.steering === this.#steer) this.model.steering = undefined;
    this.model.changed();
  }

  get #actions() {
    const { world, now } = this.model.run;
    return world.actions(now.state);
  }

  /** @param {Heading} heading */
  #steer = (heading) => {
    const action = this.#actions.find((name) => name[0] === heading);
    if (action) this.#move(action);
  };

  /** @param {string} action */
  #move(action) {
    shown(this.model.perform({ do: "move", action }));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const heading = ARROW_KEYS[event.key];
    if (!heading || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#steer(heading);
  }

  render() {
    const actions = Object.keys(ICONS).flatMap((way) =>
      this.#actions.filter((name) => name[0] === way),
    );
    return html`
      <div role="group" aria-label="Moves" @keydown=${this.#key}>
        ${actions.map(
          (
            action,
          ) => html`<button aria-label="Move ${moveName(action)}" @click=${() => this.#move(action)}>
            ${icon(ICONS[action[0]])}${action.slice(1)}
          </button>`,
        )}
        <span class="muted">Or tap the board, then use the arrow keys.</span>
      </div>
      <q-lab-explain .model=${this.model}></q-lab-explain>
    `;
  }
}

define("q-lab-drive", Drive);
