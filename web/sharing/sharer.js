import catalogue from "q-lab:catalogue";
import { html, LitElement, nothing, unsafeCSS } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import { whole } from "../format.js";
import { define, Panel } from "../panel.js";
import { Copier } from "./copier.js";
import { download } from "./download.js";
import { contextOf, fileOf, openRunButton } from "./files.js";
import styles from "./sharer.css";
import { elementSnippet, iframeSnippet } from "./snippets.js";
import { Ticks } from "./ticks.js";

/** @import {Lab} from "../lab.js" */
/** @import {Display} from "./display.js" */
/** @import {Home} from "./snippets.js" */

/** Each one's label, and what it is for. */
const FORMS = {
  link: ["Link", "Opens the whole lesson with this run in it."],
  iframe: ["Iframe", "The lab alone, to paste into a Moodle or Canvas page’s HTML."],
  element: ["Element", "For pages that allow scripts. One script serves many labs."],
  file: ["File", "For a run that is too long for a link, or to keep."],
};

const THEMES = { "": "The pupil’s own", light: "Light", dark: "Dark" };

/** The inside of the Share dialog. It is made afresh each time that opens. */
class Sharer extends LitElement {
  static properties = {
    lab: { attribute: false },
    choice: { state: true },
    made: { state: true },
    problem: { state: true },
    file: { state: true },
  };

  static styles = [Panel.styles, unsafeCSS(styles)];

  /** @type {Ticks | undefined} None for an exercise, whose lab is its workbench. */ #ticks;
  #making = Promise.resolve();
  #copier = new Copier(this, { settled: () => this.#making, save: () => this.#save() });

  constructor() {
    super();
    this.lab = /** @type {Lab} */ (/** @type {unknown} */ (undefined)); // set before first use
    this.choice = { form: "link", afresh: false, code: false, theme: "" };
    /** @type {{run: string, link: string} | undefined} The run alone, and with what pupils see. */
    this.made = undefined;
    this.problem = "";
    /** @type {File | undefined} */
    this.file = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    const { model } = this.lab;
    if (!model.spec.exercise) this.#ticks = new Ticks(model, () => this.#choose({}));
    this.#choose({});
  }

  /** Whether the lab will sit in someone else's page. */
  get #framed() {
    return ["iframe", "element"].includes(this.choice.form);
  }

  /** @returns {Display} */
  get #display() {
    const { theme } = this.choice;
    return { ...this.#ticks?.display, ...(theme && this.#framed && { theme }) };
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
    Object.assign(this, { choice, problem: "", file: undefined });
    this.#copier.news = "";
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

  /** @param {Home} home */
  #text(home) {
    if (!this.made) return "";
    const address = `${home.page}#${this.made.link}`;
    const { title } = catalogue.lessons[this.lab.model.run.lesson];
    if (this.choice.form === "iframe") return iframeSnippet(address, `Q-Lab: ${title}`);
    if (this.choice.form === "element") return elementSnippet(home, this.made.run, this.#display);
    return address;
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
    /** @param {[string | boolean, string]} option */
    const radio = ([
      value,
      label,
    ]) => html`<label class="switch ${this.choice[name] === value ? "chosen" : ""}">
      <input type="radio" name=${name} .checked=${live(this.choice[name] === value)}
        @change=${() => this.#choose({ [name]: value })} />${label}
    </label>`;
    return html`<fieldset class=${name}><legend>${legend}</legend><div>${options.map(radio)}</div></fieldset>`;
  }

  #options() {
    const { step } = this.lab.model.run.now;
    if (!this.#ticks) {
      return this.#radios("code", "Code", [
        [false, "Leave mine out"],
        [true, "Include my code"],
      ]);
    }
    const starts = this.#radios("afresh", "Start from", [
      [false, `This moment (step ${whole(step)})`],
      [true, "Untrained"],
    ]);
    const themes = this.#radios("theme", "Theme", Object.entries(THEMES));
    return [step > 0 ? starts : nothing, this.#ticks.render(), this.#framed ? themes : nothing];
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
    /** @type {[string, string][]} */
    const forms = Object.entries(FORMS).map(([name, [label]]) => [name, label]);
    return html`
      <div class="choosing"><div class="output">
        ${this.#radios("form", "Share as", forms)}
        <p class="muted">${FORMS[form][1]}</p>
        ${form === "file" ? this.#files() : this.#copier.render(form, (home) => this.#text(home))}
        ${this.problem ? html`<p role="alert" class="warning">${this.problem}</p>` : nothing}
        <q-lab-downloaded .file=${this.file}></q-lab-downloaded>
      </div>
      ${this.#options()}</div>
      ${this.#preview()}
    `;
  }
}

define("q-lab-sharer", Sharer);
