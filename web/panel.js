import { html, LitElement, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { shown } from "./model/model.js";
import controls from "./style/controls.css";

/** @import {CSSResultGroup} from "lit" */
/** @import {Model} from "./model/model.js" */
/** @import {Hooks} from "./types.js" */

/** A part of a lab. It is given the `model`, and is drawn again whenever that changes. */
export class Panel extends LitElement {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { model: { attribute: false } };

  /** @type {CSSResultGroup} */
  static styles = unsafeCSS(controls);

  constructor() {
    super();
    this.model = /** @type {Model} */ (/** @type {unknown} */ (undefined)); // set before first use
  }

  /** @type {Hooks | undefined} How it takes over the board while it is on show. */ hooks;
  /** @type {(() => void)[]} To do when it is taken away. */ #cleanUps = [];
  /** @type {Set<string>} */ #watched = new Set();

  modelChanged() {
    this.requestUpdate();
  }

  /**
   * Listens until the panel is taken away.
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: Event) => void} listener
   */
  listen(target, type, listener = () => this.requestUpdate()) {
    target.addEventListener(type, listener);
    this.#cleanUps.push(() => target.removeEventListener(type, listener));
  }

  /**
   * Has Python keep `run.reports[id]` up to date until the panel is taken away.
   * @param {string} report
   * @param {Record<string, unknown>} [options]
   */
  watch(report, options = {}, id = report) {
    this.#watched.add(id);
    shown(this.model.watch(report, options, id));
  }

  connectedCallback() {
    super.connectedCallback();
    this.listen(this.model, "change", () => this.modelChanged());
    if (this.hooks) this.#cleanUps.push(this.model.hook(this.hooks));
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    for (const id of this.#watched) shown(this.model.cancel(id));
    this.#watched.clear();
  }
}

/** @param {Event} event From a field or a menu. */
export const entered = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * A menu's options.
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 */
export const optionsOf = (choices, chosen) =>
  choices.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );

/**
 * Registers an element, unless a page that includes the script twice has done so already.
 * @param {string} tag
 * @param {CustomElementConstructor} element
 */
export function define(tag, element) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
