import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { define, entered, optionsOf, Panel } from "../panel.js";
import { suits, VIEWS } from "../views/index.js";

/** The lesson's own views as tabs, and every other view in a menu, which is then the open tab. */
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
      button { padding: 0 7px; }
      button:hover:enabled { color: var(--q-ink); }
      select { flex: 1 1 4.6em; width: 4.6em; max-width: 4.6em; margin-left: auto; padding: 0; }
      select { color: var(--q-accent); font-weight: 500; cursor: pointer; }
      select.open { max-width: 6.6em; }
      button.open, select.open { color: var(--q-ink); box-shadow: inset 0 -2px var(--q-accent); }
      @media (forced-colors: active) { .open { text-decoration: underline; } }
    `,
  ];

  /** @param {string[]} tabs */
  #menu(tabs) {
    const { model } = this;
    const offered = Object.keys(VIEWS).filter(
      (name) => !tabs.includes(name) && (name === model.view || suits(model, name)),
    );
    const open = offered.includes(model.view);
    const spoilers = offered.filter((name) => model.layers.has("fog") && VIEWS[name].reveals);
    /** @param {string[]} names */
    const options = (names) =>
      optionsOf(
        names.map((name) => [name, VIEWS[name].label]),
        model.view,
      );
    return html`<select aria-label="More views" class=${open ? "open" : ""}
      @change=${(/** @type {Event} */ event) => model.openView(entered(event))}>
      <option value="" hidden .selected=${live(!open)}>More</option>
      ${options(offered.filter((name) => !spoilers.includes(name)))}
      ${spoilers.length > 0 ? html`<optgroup label="These give the maze away">${options(spoilers)}</optgroup>` : nothing}
    </select>`;
  }

  render() {
    const { spec, view } = this.model;
    const tabs = spec.more === false ? [...new Set([...spec.views, view])] : spec.views;
    return html`
      ${tabs.map(
        (name) => html`<button class=${name === view ? "open" : ""} aria-pressed=${name === view}
          @click=${() => this.model.openView(name)}>${VIEWS[name].label}</button>`,
      )}
      ${spec.more === false ? nothing : this.#menu(tabs)}
    `;
  }
}

define("q-lab-tabs", Tabs);
