import catalogue from "q-lab:catalogue";
import { html, nothing, unsafeCSS } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { define, entered, optionsOf, Panel } from "../../panel.js";
import { icon } from "../../style/icons.js";
import { badge, badgeStyles, LETTERS } from "./robots.js";
import styles from "./setup.css";

/** @import {Robot} from "./types.js" */

const FEWEST = 2;

/** The robots to compare: a card each, with a field for every setting in which they may differ. */
class Setup extends Panel {
  static styles = [Panel.styles, badgeStyles, unsafeCSS(styles)];

  get #robots() {
    return this.model.comparer.bench.plan.robots;
  }

  get #varied() {
    return [...new Set(this.#robots.flatMap(({ settings }) => Object.keys(settings)))];
  }

  /**
   * @param {Robot} robot
   * @param {string} name
   * @param {string} [text] If left out, the robot goes back to the lab's own value.
   */
  #set(robot, name, text) {
    if (text === undefined) delete robot.settings[name];
    else robot.settings[name] = text;
    robot.title = "";
    this.model.changed();
  }

  /** @param {string} name A menu's options are dealt out, one to each robot. */
  #vary(name) {
    const own = this.model.run.settings[name];
    const values = [...new Set([own, ...Object.keys(catalogue.settings[name].options ?? {})])];
    this.#robots.forEach((robot, i) => void this.#set(robot, name, values[i % values.length]));
  }

  /** @param {string} name */
  #stopVarying(name) {
    for (const robot of this.#robots) this.#set(robot, name);
    this.#focus(".vary");
  }

  #add() {
    this.#robots.push({ name: "", title: "", settings: { ...this.#robots.at(-1)?.settings } });
    this.model.changed();
    this.#focus(".robot:last-of-type input");
  }

  /** @param {number} index */
  #remove(index) {
    this.#robots.splice(index, 1);
    this.model.changed();
    this.#focus(".add");
  }

  /** @param {string} selector For when the control that had the focus has gone. */
  async #focus(selector) {
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(selector))?.focus();
  }

  /**
   * @param {Robot} robot
   * @param {string} name
   */
  #field(robot, name) {
    const { label, help, options } = catalogue.settings[name];
    const value = robot.settings[name] ?? this.model.run.settings[name] ?? "";
    /** @param {Event} event */
    const set = (event) => this.#set(robot, name, entered(event));
    let control;
    if (options) {
      control = html`<select aria-label=${label} @change=${set}>
        ${optionsOf(Object.entries(options), value)}
      </select>`;
    } else if (name === "map") {
      control = html`<textarea aria-label=${label} rows="5" wrap="off" spellcheck="false"
        .value=${live(value.replaceAll("/", "\n"))} @input=${set}></textarea>`;
    } else {
      control = html`<input type="text" autocomplete="off" spellcheck="false"
        .value=${live(value)} @input=${set} />`;
    }
    return html`<label title=${help}><span class="muted">${label}</span>${control}</label>`;
  }

  /**
   * @param {Robot} robot
   * @param {number} index
   */
  #card(robot, index) {
    /** @param {Event} event */
    const rename = (event) => {
      robot.name = entered(event);
      this.model.changed();
    };
    const remove = html`<button class="quiet" aria-label="Remove robot ${LETTERS[index]}"
      @click=${() => this.#remove(index)}>${icon("close")}</button>`;
    return html`<div class="robot" role="group" aria-label="Robot ${LETTERS[index]}">
      <div class="head">
        ${badge(index)}
        <input type="text" aria-label="Name" placeholder=${robot.title || "Name (optional)"}
          autocomplete="off" .value=${live(robot.name)} @input=${rename} />
        ${this.#robots.length > FEWEST ? remove : nothing}
      </div>
      ${repeat(this.#varied, String, (name) => this.#field(robot, name))}
    </div>`;
  }

  render() {
    const varied = this.#varied;
    const others = Object.keys(this.model.run.settings).filter((name) => !varied.includes(name));
    /** @param {string} name */
    const label = (name) => catalogue.settings[name].label;
    const add = html`<button class="add" @click=${this.#add}>Add a robot</button>`;
    return html`
      <div class="differences">
        <span>They differ in</span>
        ${varied.map(
          (name) => html`<button aria-label="Stop varying ${label(name)}"
            @click=${() => this.#stopVarying(name)}>${label(name)} ${icon("close")}</button>`,
        )}
        <select class="vary" aria-label="Add a setting to vary"
          @change=${(/** @type {Event} */ event) => this.#vary(entered(event))}>
          <option value="" hidden .selected=${live(true)}>Add a setting…</option>
          ${repeat(others, String, (name) => html`<option value=${name}>${label(name)}</option>`)}
        </select>
        <span class="muted">Everything else is as it is in the lab.</span>
      </div>
      <div class="robots">
        ${this.#robots.map((robot, index) => this.#card(robot, index))}
        ${this.#robots.length < LETTERS.length ? add : nothing}
      </div>
    `;
  }
}

define("q-lab-compare-setup", Setup);
