import course from "q-lab:course";
import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { peek } from "../sharing/peek.js";
import { icon } from "../style/icons.js";
import { Address } from "./address.js";
import { lessonText } from "./lesson.js";
import { menu } from "./menu.js";
import { keepWork } from "./notebook.js";
import { firstTheme, rememberTheme } from "./theme.js";

/** @import {Lab} from "../lab.js" */

const asksForLabAlone = () => "embed" in peek(location.hash);

/** The site: a header, the lesson's text and a `<q-lab>`. The address's hash says which lesson. */
class Site extends LitElement {
  static properties = { lessonId: { state: true }, theme: { state: true } };

  #lab = /** @type {Lab} */ (document.createElement("q-lab"));
  #alone = asksForLabAlone();

  constructor() {
    super();
    this.theme = firstTheme(peek(location.hash).theme);
    addEventListener("popstate", () => {
      if (asksForLabAlone() !== this.#alone) location.reload();
      else if (this.#alone) this.#frame();
    });
    // A frame leaves its address alone, so that reloading it goes back to the teacher's moment.
    if (this.#alone) this.#frame();
    else this.#remember();

    // The text follows the lab, so a refused address leaves both as they were.
    const { model } = this.#lab;
    this.lessonId = model.run.lesson;
    model.addEventListener("change", () => {
      this.lessonId = model.run.lesson;
    });
  }

  createRenderRoot() {
    return this;
  }

  /** The lab is in the document as soon as this script has run. */
  connectedCallback() {
    super.connectedCallback();
    this.performUpdate();
  }

  /** As an attribute, the run waits to be opened until the frame is on screen. */
  #frame() {
    this.theme = firstTheme(peek(location.hash).theme);
    this.#lab.setAttribute("run", location.href);
  }

  /** A reload loses nothing: the address has the run, and the notebook the rest. */
  #remember() {
    new Address(this.#lab);
    keepWork(this.#lab.model);
  }

  #switchTheme() {
    this.theme = this.theme === "dark" ? "light" : "dark";
    rememberTheme(this.theme);
  }

  render() {
    const lesson = course.lessons.find(({ id }) => id === this.lessonId) ?? course.lessons[0];
    document.title = `${lesson.title} · Q-Lab`;
    document.documentElement.dataset.theme = this.#lab.theme = this.theme;
    if (this.#alone)
      return html`<main class="alone"><h1 class="unseen">${lesson.title}</h1>${this.#lab}</main>`;
    return html`
      <header>
        <span class="brand">
          <svg viewBox="0 0 2 2" aria-hidden="true">
            <path d="M0 0h2v2H0z" /><path d="M2 0v2L1 1z" /><path d="M0 0v2l1-1z" />
          </svg>
          <span>Q-Lab</span>
        </span>
        ${menu(lesson)}
        <span class="tools">
          <q-lab-share .lab=${this.#lab}></q-lab-share>
          <button class="quiet" aria-label="Dark theme" title="Dark theme"
            aria-pressed=${this.theme === "dark"} @click=${this.#switchTheme}>${icon("theme")}</button>
        </span>
      </header>
      <main>
        ${keyed(lesson, html`<article>${lessonText(lesson, this.#lab)}</article>`)}
        ${this.#lab}
      </main>
    `;
  }

  /** @param {Map<string, unknown>} changed */
  updated(changed) {
    if (changed.get("lessonId")) scrollTo(0, 0);
  }
}

customElements.define("q-lab-site", Site);
