import { LitElement, unsafeCSS } from "lit";
import controls from "./style/controls.css";

/** @import {CSSResultGroup} from "lit" */
/** @import {Model} from "./model/model.js" */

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

  #refresh = () => this.modelChanged();

  modelChanged() {
    this.requestUpdate();
  }

  connectedCallback() {
    super.connectedCallback();
    this.model.addEventListener("change", this.#refresh);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.model.removeEventListener("change", this.#refresh);
  }
}

/** @param {Event} event From a field or a menu. */
export const entered = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * Registers an element, unless a page that includes the script twice has done so already.
 * @param {string} tag
 * @param {CustomElementConstructor} element
 */
export function define(tag, element) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
