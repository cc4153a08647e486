import catalogue from "q-lab:catalogue";
import { html, LitElement, nothing, unsafeCSS } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { whole } from "../format.js";
import { define, entered, Panel } from "../panel.js";
import { download, selectAll } from "./download.js";
import { contextOf, fileOf, openRunButton } from "./files.js";
import { memory } from "./memory.js";
import styles from "./sharer.css";
import { elementSnippet, homeAt, iframeSnippet, isLocal } from "./snippets.js";
import { Ticks } from "./ticks.js";

/** @import {Lab} from "../lab.js" */
/** @import {Display} from "./display.js" */
/** @import {Home} from "./snippets.js" */

/** Past this many characters, mail and chat programs begin to cut links. */
const LONGEST_LINK = 2000;

/** Each one's label, and what it is for. */
const FORMS = {
  link: ["Link", "Opens the whole lesson with this run in it."],
  iframe: ["Iframe", "The lab alone, to paste into a Moodle or Canvas page’s HTML."],
  element: ["Element", "For pages that allow scripts. One script serves many labs."],
  file: ["File", "For a run that is too long for a link, or to keep."],
};

const kept = memory("localStorage");

/** The inside of the Share dialog. It is made afresh each time that opens. */
class Sharer extends LitElement {
  static properties = {
    lab: { attribute: false },
    ...Object.fromEntries(
      ["choice", "made", "typed", "news", "problem", "file"].map((name) => [name, { state: true }]),
    ),
  };

  static styles = [Panel.styles, unsafeCSS(styles)];

  /** @type {Ticks | undefined} None for an exercise, whose lab is its workbench. */ #ticks;
  #making = Promise.resolve();

  constructor() {
    super();
    this.lab = /** @type {Lab} */ (/** @type {unknown} */ (undefined)); // set before first use
    this.choice = { form: "link", afresh: false, code: false, theme: "" };
    /** @type {{run: string, link: string} | undefined} The run alone, and with what pupils see. */
    this.made = undefined;
    this.typed = kept.get("address") ?? "";
    this.news = this.problem = "";
    /** @type {File | undefined} */
    this.file = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    const { model } = this.lab;
    if (!model.spec.exercise) this.#ticks = new Ticks(model, () => this.#choose({}));
    this.#choose({});
  }

  /** @returns {Display} */
  get #display() {
    const { form, theme } = this.choice;
    const themed = theme && (form === "iframe" || form === "element");
    return { ...this.#ticks?.display, ...(themed && { theme }) };
  }

  /**
   * @param {"link" | "file"} report
   * @param {Display} [display]
   * @returns {Promise<string>}
   */
  #ask(report, display = {}) {
    const { model } = this.lab;
    const { afresh, code } = this.choice;
    return model.ask(report, {
      ...contextOf(model),
      afresh,
      display,
      code: code ? model.code : undefined,
    });
  }

  /** @param {Partial<Sharer["choice"]>} changed */
  #choose(changed) {
    const choice = { ...this.choice, ...changed };
    Object.assign(this, { choice, news: "", problem: "", file: undefined });
    this.#making = this.#make(choice);
  }

  /** @param {Sharer["choice"]} choice */
  async #make(choice) {
    const display = { ...this.#display, ...(choice.form === "iframe" && { embed: "1" }) };
    try {
      const [run, link] = await Promise.all([this.#ask("link"), this.#ask("link", display)]);
      if (choice === this.choice) this.made = { run, link };
    } catch (error) {
      Object.assign(this, { made: undefined, problem: Object(error).message });
    }
  }

  async #save() {
    try {
      this.file = fileOf(this.lab.model, "run.json", await this.#ask("file", this.#display));
      download(this.file);
    } catch (error) {
      this.problem = Object(error).message;
    }
  }

  async #copy() {
    await this.#making; // or the text could be that of the choice before
    await this.updateComplete;
    const field = /** @type {HTMLTextAreaElement} */ (this.renderRoot.querySelector("textarea"));
    try {
      await navigator.clipboard.writeText(field.value);
      this.news = "Copied.";
    } catch {
      field.focus();
      this.news = "This browser would not copy it. It is selected, so copy it yourself.";
    }
  }

  /** @param {Event} event */
  #type(event) {
    this.typed = entered(event);
    this.news = "";
    kept.set("address", this.typed);
  }

  /** @param {Home} [home] */
  #text(home) {
    if (!this.made || !home) return "";
    const address = `${home.page}#${this.made.link}`;
    const { title } = catalogue.lessons[this.lab.model.run.lesson];
    if (this.choice.form === "iframe") return iframeSnippet(address, `Q-Lab: ${title}`);
    if (this.choice.form === "element") return elementSnippet(home, this.made.run, this.#display);
    return address;
  }

  /**
   * @param {Home | undefined} home
   * @param {string} text
   */
  #warning(home, text) {
    const { form } = this.choice;
    if (!home)
      return "That is not a web address. It should look like https://school.example/q-lab/";
    if (form === "link" && text.length > LONGEST_LINK) {
      return html`This link has ${whole(text.length)} characters, and mail or chat may cut it.
        <button @click=${this.#save}>Save a file instead</button>`;
    }
    if (form === "element" && !home.script) {
      return "The single file has no q-lab.js. Publish Q-Lab’s whole folder, or use the iframe.";
    }
    return isLocal(home) && "This works only on this computer, until you give a web address.";
  }

  #snippet() {
    const home = homeAt(this.typed);
    const text = this.#text(home);
    const warning = this.#warning(home, text);
    return html`
      <label class="address">Q-Lab’s address
        <input type="text" inputmode="url" spellcheck="false" autocapitalize="off" .value=${this.typed}
          placeholder=${homeAt("")?.page.href} @input=${this.#type} />
      </label>
      <div class="snippet">
        <textarea readonly rows="3" aria-label="Text to copy" .value=${text} @focus=${selectAll}></textarea>
        <button class="primary" ?disabled=${!text} @click=${this.#copy}>${this.news === "Copied." ? "Copied" : "Copy"}</button>
      </div>
      <div role="status">
        <p class=${this.news === "Copied." ? "unseen" : ""}>${this.news}</p>
        ${warning ? html`<p class="warning">${warning}</p>` : nothing}
      </div>
    `;
  }

  #files() {
    /** @param {File} file */
    const open = (file) => {
      this.closest("dialog")?.close();
      this.lab.openFile(file);
    };
    return html`<div class="row">
      <button class="primary" @click=${this.#save}>Save run</button>${openRunButton(open)}
    </div>`;
  }

  /**
   * @param {keyof Sharer["choice"]} name
   * @param {string} legend
   * @param {[value: string | boolean, label: string][]} options
   */
  #radios(name, legend, options) {
    return html`<fieldset class=${name}>
      <legend>${legend}</legend>
      <div>
        ${options.map(
          ([
            value,
            label,
          ]) => html`<label class="switch ${this.choice[name] === value ? "chosen" : ""}">
            <input type="radio" name=${name} .checked=${live(this.choice[name] === value)}
              @change=${() => this.#choose({ [name]: value })} />${label}
          </label>`,
        )}
      </div>
    </fieldset>`;
  }

  #options() {
    const { step } = this.lab.model.run.now;
    if (!this.#ticks) {
      return this.#radios("code", "Code", [
        [false, "Leave mine out"],
        [true, "Include my code"],
      ]);
    }
    const moment = `This moment (step ${whole(step)})`;
    const framed = this.choice.form === "iframe" || this.choice.form === "element";
    return html`
      ${
        step > 0
          ? this.#radios("afresh", "Start from", [
              [false, moment],
              [true, "Untrained"],
            ])
          : nothing
      }
      ${this.#ticks.render()}
      ${
        framed
          ? this.#radios("theme", "Theme", [
              ["", "The pupil’s own"],
              ["light", "Light"],
              ["dark", "Dark"],
            ])
          : nothing
      }
    `;
  }

  #preview() {
    if (!this.#ticks) return nothing;
    if (!this.made) return html`<div class="preview"></div>`;
    const { controls, layers, views, buttons, speed, theme = this.lab.model.theme } = this.#display;
    return html`<div class="preview" role="group" aria-label="Preview">
      <q-lab run=${this.made.run} theme=${theme} controls=${ifDefined(controls)} layers=${ifDefined(layers)}
        views=${ifDefined(views)} buttons=${ifDefined(buttons)} speed=${ifDefined(speed)}></q-lab>
    </div>`;
  }

  render() {
    const form = /** @type {keyof typeof FORMS} */ (this.choice.form);
    return html`
      <div class="choosing"><div class="output">
        ${this.#radios(
          "form",
          "Share as",
          Object.entries(FORMS).map(([name, [label]]) => [name, label]),
        )}
        <p class="muted">${FORMS[form][1]}</p>
        ${form === "file" ? this.#files() : this.#snippet()}
        ${this.problem ? html`<p role="alert" class="warning">${this.problem}</p>` : nothing}
        <q-lab-downloaded .file=${this.file}></q-lab-downloaded>
      </div>
      ${this.#options()}</div>
      ${this.#preview()}
    `;
  }
}

define("q-lab-sharer", Sharer);
