import catalogue from "q-lab:catalogue";
import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { shown } from "../model/model.js";
import { define, entered, optionsOf, Panel } from "../panel.js";

/** The characters that fit in the field beside a slider. */
const ROOM = 6;

/** @param {number} value Too long for that field. Python reads what this gives. */
const brief = (value) => (value < 0.001 ? value.toExponential(0) : value.toFixed(4));

/** The control for one setting, made from its declaration. Python checks whatever is entered. */
class Setting extends Panel {
  static properties = { name: {}, draft: { state: true } };

  static styles = [
    Panel.styles,
    css`
      :host {
        display: grid;
        grid-template-columns: 8.6em minmax(0, 1fr) 4.6em;
        gap: 8px;
        align-items: center;
      }
      label { line-height: 1.15; }
      @media (pointer: fine) { select, input[type="text"] { min-height: 28px; } }
      input[type="text"] {
        grid-column: -2;
        width: 100%;
        padding: 0 4px;
        text-align: center;
        font-variant-numeric: tabular-nums;
      }
      select, input.wide { grid-column: 2 / -1; }
    `,
  ];

  constructor() {
    super();
    this.name = "";
    /** @type {string | undefined} What is being typed or dragged, which frames must not undo. */
    this.draft = undefined;
  }

  /** ε and α show as they have decayed. */
  get #value() {
    const { settings, now, episodes } = this.model.run;
    const text = this.name === "episodes" ? String(episodes) : settings[this.name];
    const decays = this.name === "epsilon" || this.name === "alpha";
    return decays ? String(now[/** @type {"epsilon" | "alpha"} */ (this.name)]) : text;
  }

  /** @param {Event} event */
  #type(event) {
    this.draft = entered(event);
  }

  /** @param {Event} event */
  #commit(event) {
    this.#type(event);
    const given = this.draft;
    const settle = () => {
      if (this.draft === given) this.draft = undefined;
    };
    shown(this.model.change({ [this.name]: given }).finally(settle));
  }

  render() {
    const { label, help, slider, options } = catalogue.settings[this.name];
    const value = this.draft ?? this.#value;
    if (value === undefined) return nothing;
    const clipped = slider && value.length > ROOM && this.draft === undefined;
    const title = html`<label for="field" part="label" title=${help}>${label}</label>`;
    if (options) {
      return html`${title}
        <select id="field" title=${help} @change=${this.#commit}>
          ${optionsOf(Object.entries(options), value)}
        </select>`;
    }
    return html`${title}
      ${
        slider &&
        html`<input type="range" aria-label=${label} title=${help}
          min=${slider[0]} max=${slider[1]} step=${slider[2]}
          .value=${live(value)} @input=${this.#commit} />`
      }
      <input type="text" id="field" part="field" class=${slider ? "" : "wide"} title=${help}
        style="--needs: calc(${value.length}ch + 12px)" autocomplete="off" spellcheck="false" .value=${live(clipped ? brief(Number(value)) : value)}
        @input=${this.#type} @change=${this.#commit} @blur=${this.#abandon} />`;
  }

  /** Typing that ends where it began sends no change. */
  #abandon() {
    if (this.draft === this.#value) this.draft = undefined;
  }
}

define("q-lab-setting", Setting);
