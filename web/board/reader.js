import { css, html, LitElement } from "lit";
import { define, Panel } from "../panel.js";
import { describeCell } from "./describe.js";
import { ARROW_KEYS, VECTORS } from "./geometry.js";

/** @import {Hand} from "./hand.js" */

/** Of a bigger board, only this many rows and columns round the keyboard's cell are written out. */
const WINDOW = 12;

/** Milliseconds between rewrites while the run is moving. */
const CALM = 1000;

/** The board for keyboards and screen readers: an unseen grid, with panes one below the other. */
class Reader extends Panel {
  static shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static styles = css`
    [role="grid"] { position: absolute; inset: 0; overflow: hidden; border-radius: 4px; outline: 0; }
    [role="grid"].keyed:focus { outline: 2px solid var(--q-accent); outline-offset: 2px; }
    [role="row"] { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  `;

  /** @type {Hand | undefined} */ hand;
  /** @type {{x: number, row: number} | undefined} */ #cursor;
  #written = -CALM;

  modelChanged() {
    if (!this.model.running || performance.now() - this.#written > CALM) this.requestUpdate();
  }

  /** It begins on the robot, and stays on a board that shrinks. */
  get #at() {
    const { world, now } = this.model.run;
    const { x, y, layer } = world.place(now.state);
    const at = (!this.model.steering && this.#cursor) || { x, row: layer * world.height + y };
    return {
      x: Math.max(0, Math.min(at.x, world.width - 1)),
      row: Math.max(0, Math.min(at.row, world.height * world.layers - 1)),
    };
  }

  /** @param {{x: number, row: number}} at */
  #moveTo(at) {
    this.#cursor = at;
    this.#cursor = this.#at;
    const state = this.model.run.world.state(this.#cursor.x, this.#cursor.row);
    this.hand?.focusOn(this.model.steering ? undefined : state);
    this.renderRoot.firstElementChild?.classList.add("keyed");
    this.requestUpdate();
    return state;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { x, row } = this.#at;
    const heading = ARROW_KEYS[event.key];
    if (heading && this.model.steering) {
      this.model.steering(heading);
    } else if (heading) {
      this.#moveTo({ x: x + VECTORS[heading][0], row: row + VECTORS[heading][1] });
    } else if (event.key === "Home" || event.key === "End") {
      this.#moveTo({ x: event.key === "Home" ? 0 : Infinity, row });
    } else if (event.key === "Enter" || event.key === " ") {
      this.#tap({ x, row });
    } else if (event.key === "Escape" && this.hand?.gesture) {
      this.hand.drop();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {{x: number, row: number}} at */
  #tap(at) {
    this.hand?.press(this.#moveTo(at));
    this.hand?.release();
  }

  /** @param {KeyboardEvent} event */
  #arrive({ key }) {
    if (key === "Tab") this.#moveTo(this.#at);
  }

  #leave() {
    this.renderRoot.firstElementChild?.classList.remove("keyed");
    this.hand?.focusOn(undefined);
  }

  render() {
    const { model } = this;
    const { world } = model.run;
    const at = this.#at;
    const rows = world.height * world.layers;
    const advice = model.steering
      ? "The arrow keys move the robot."
      : `The arrow keys move between cells.${this.hand?.edits ? " Enter changes a cell." : ""}`;
    this.#written = performance.now();
    return html`<div role="grid" tabindex="0" aria-label="The board. ${advice}"
      aria-rowcount=${rows} aria-colcount=${world.width} aria-activedescendant="cell-${at.x}-${at.row}"
      @keydown=${this.#key} @keyup=${this.#arrive} @blur=${this.#leave}>
      ${around(at.row, rows).map(
        (row) => html`<div role="row" aria-rowindex=${row + 1}>
          ${around(at.x, world.width).map(
            (x) => html`<div role="gridcell" id="cell-${x}-${row}" aria-colindex=${x + 1}
              @click=${() => this.#tap({ x, row })}>${describeCell(model, world.state(x, row))}</div>`,
          )}
        </div>`,
      )}
    </div>`;
  }
}

/**
 * @param {number} middle
 * @param {number} count
 */
function around(middle, count) {
  const first = Math.max(0, Math.min(middle - WINDOW / 2, count - WINDOW));
  return Array.from({ length: Math.min(WINDOW, count) }, (_, i) => first + i);
}

define("q-lab-reader", Reader);
