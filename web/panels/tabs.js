import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import { define, Panel } from "../panel.js";
import { VIEWS } from "../views/index.js";

/** The lesson's own views as tabs, and every other view in a menu. */
class Tabs extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: flex; flex-wrap: wrap; border-bottom: 1px solid var(--q-line); }
      button, button:hover:enabled, select {
        border: 0;
        border-radius: 0;
        background: var(--q-page);
        color: var(--q-muted);
      }
      button { padding: 0 8px; }
      button:hover:enabled { color: var(--q-ink); }
      button[aria-pressed="true"] { color: var(--q-ink); box-shadow: inset 0 -2px var(--q-accent); }
      @media (forced-colors: active) { button[aria-pressed="true"] { text-decoration: underline; } }
      select { width: 4.6em; margin-left: auto; padding: 0; color: var(--q-accent); font-weight: 500; cursor: pointer; }
    `,
  ];

  /** @param {string} view */
  #open(view) {
    this.model.view = view;
    this.model.changed();
  }

  render() {
    const { model } = this;
    const tabs = [...new Set([...model.spec.views, model.view])].filter((name) => name in VIEWS);
    const others = Object.keys(VIEWS).filter(
      (name) =>
        !tabs.includes(name) && name !== model.spec.under && (VIEWS[name].suits?.(model) ?? true),
    );
    /** @param {Event} event */
    const choose = (event) => this.#open(/** @type {HTMLSelectElement} */ (event.target).value);
    return html`
      ${tabs.map(
        (name) => html`<button aria-pressed=${name === model.view} @click=${() => this.#open(name)}>
          ${VIEWS[name].label}
        </button>`,
      )}
      <select aria-label="More views" ?hidden=${model.spec.more === false} @change=${choose}>
        <option value="" hidden .selected=${live(true)}>More</option>
        ${others.map((name) => html`<option value=${name}>${VIEWS[name].label}</option>`)}
      </select>
    `;
  }
}

define("q-lab-tabs", Tabs);
