import course from "q-lab:course";
import { html, LitElement, nothing } from "lit";
import { icon } from "../style/icons.js";
import { linkTo } from "./address.js";
import { glossary, handleTerms, openGlossary, prose } from "./glossary.js";
import { jot, recall } from "./notebook.js";

/** @import {Lab} from "../lab.js" */
/** @import {LessonText, Prompt, Question} from "../types.js" */

/** @typedef {{read: number[], picked: number[]}} Answers Prompts read, and each question's option. */

/** @type {Record<string, Answers>} By lesson, so that a learner finds each as they left it. */
const answers = recall("answers") ?? {};

/** A lesson's text, its predictions and its questions. */
class Lesson extends LitElement {
  static properties = { lesson: {}, lab: {}, tried: { state: true }, away: { state: true } };

  constructor() {
    super();
    this.lesson = course.lessons[0];
    this.lab = /** @type {Lab} */ (/** @type {unknown} */ (undefined)); // set before first use
    /** @type {Prompt | undefined} The prediction whose button was pressed last. */
    this.tried = undefined;
    /** Whether its button has taken the learner off to the lab, as it does on a narrow screen. */
    this.away = false;
    handleTerms(this);
  }

  createRenderRoot() {
    return this;
  }

  get #answers() {
    answers[this.lesson.id] ??= { read: [], picked: [] };
    return answers[this.lesson.id];
  }

  #note() {
    jot("answers", answers);
    this.requestUpdate();
  }

  /**
   * @param {Prompt} prompt
   * @param {Event} event
   */
  #try(prompt, { target }) {
    const { model } = this.lab;
    this.tried = prompt;
    model.openView(model.spec.views[0] ?? ""); // an earlier prompt's view may be covering the board
    this.lab.experiment(prompt).catch(() => {}); // the lab shows any failure
    this.#sightings.disconnect();
    this.away = this.lab.getBoundingClientRect().top < 0;
    if (!this.away) return;
    this.lab.scrollIntoView();
    this.#sightings.observe(/** @type {Element} */ (target));
  }

  #sightings = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.away = false;
  });

  #goBack() {
    const card = this.querySelector(".tried");
    card?.scrollIntoView({ block: "center" });
    card?.querySelector("summary")?.focus({ preventScroll: true });
  }

  /**
   * @param {Prompt} prompt
   * @param {number} index
   */
  #prompt(prompt, index) {
    const { read } = this.#answers;
    /** @param {Event} event */
    const toggled = ({ target }) => {
      if (!(/** @type {HTMLDetailsElement} */ (target).open) || read.includes(index)) return;
      read.push(index);
      this.#note();
    };
    return html`${prompt.text && prose(prompt.text)}<div class="prompt ${prompt === this.tried ? "tried" : ""}">
      <div id="prompt-${index}">${prose(prompt.question)}</div>
      <button class="try" aria-describedby="prompt-${index}" @click=${(/** @type {Event} */ event) => this.#try(prompt, event)}>
        ${icon("play")}${prompt.button}
      </button>
      <details ?open=${read.includes(index)} @toggle=${toggled}>
        <summary>Show the answer</summary>
        ${prose(prompt.answer)}
      </details>
    </div>`;
  }

  /**
   * Options are buttons, since arrow keys would choose each radio button that they passed.
   * @param {Question} question
   * @param {number} index
   */
  #question(question, index) {
    const picked = question.options[this.#answers.picked[index]];
    /** @param {number} option */
    const pick = (option) => {
      this.#answers.picked[index] = option;
      this.#note();
    };
    const verdict = picked?.right ? "right" : "wrong";
    return html`<div class="question ${picked ? verdict : ""}" role="group"
      aria-labelledby="question-${index}">
      <div id="question-${index}">${prose(question.question)}</div>
      ${question.options.map(
        (option, i) => html`<button class="option" aria-pressed=${option === picked}
          @click=${() => pick(i)}>${prose(option.text)}</button>`,
      )}
      <div class="feedback" role="status">
        ${picked ? html`<b>${picked.right ? "Correct." : "Not quite."}</b> ${prose(picked.answer)}` : nothing}
      </div>
    </div>`;
  }

  render() {
    const { title, text, prompts, closing, questions } = this.lesson;
    const next = course.lessons[course.lessons.indexOf(this.lesson) + 1];
    return html`
      <div class="opening">
        <h1>${title}</h1>
        ${prose(text)}
      </div>
      <div class="tasks">
        ${
          prompts &&
          html`<h2>Predict, then try</h2>
            ${prompts.map((prompt, index) => this.#prompt(prompt, index))}`
        }
        ${closing && prose(closing.text)}
        ${
          questions &&
          html`<h2>Check yourself</h2>
            ${questions.map((question, index) => this.#question(question, index))}`
        }
        <div class="onward">
          <button class="quiet" @click=${() => openGlossary(this)}>Glossary</button>
          ${next && html`<a class="next" href=${linkTo(next.id)}>Next: ${next.title}${icon("right")}</a>`}
        </div>
        ${glossary()}
        ${this.away ? html`<button class="back" @click=${this.#goBack}>${icon("down")}Back to the question</button>` : nothing}
      </div>
    `;
  }

  /**
   * The lab keeps quiet about whatever would give away an answer that is still hidden. In free
   * play, a prediction counts only while it is being tried.
   */
  updated() {
    const { prompts = [], free } = this.lesson;
    const { read } = this.#answers;
    const told = read.flatMap((index) => prompts[index]?.hides ?? []);
    const open = prompts.filter((_, index) => !read.includes(index));
    this.lab.model.concealed = open.flatMap((prompt) =>
      (prompt.hides ?? []).filter(
        (code) => prompt === this.tried || !(free || told.includes(code)),
      ),
    );
    this.lab.model.changed();
  }
}

customElements.define("q-lab-lesson", Lesson);

/**
 * @param {LessonText} lesson
 * @param {Lab} lab
 */
export const lessonText = (lesson, lab) =>
  html`<q-lab-lesson .lesson=${lesson} .lab=${lab}></q-lab-lesson>`;
