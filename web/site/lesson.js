import course from "q-lab:course";
import { html, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { icon } from "../style/icons.js";
import { linkTo } from "./address.js";

/** @import {LessonText, Prompt, Prose} from "../types.js" */

/** @param {Prose} written The build's own HTML, never a user's text. */
export const prose = (written) => unsafeHTML(written.html);

/**
 * A lesson's text and prompts.
 * @param {LessonText} lesson
 * @param {import("../lab.js").Lab} lab
 */
export function lessonText(lesson, lab) {
  /** @param {Prompt} prompt */
  const tryPrompt = (prompt) => {
    lab.scrollIntoView({ block: "nearest" });
    lab.experiment(prompt).catch(() => {}); // the lab shows any failure
  };
  const next = course.lessons[course.lessons.indexOf(lesson) + 1];
  return html`
    <div class="opening">
      <h1>${lesson.title}</h1>
      ${prose(lesson.text)}
    </div>
    <div class="tasks">
      ${lesson.prompts ? html`<h2>Predict, then try</h2>` : nothing}
      ${lesson.prompts?.map(
        (prompt) => html`<section class="prompt">
          ${prose(prompt.question)}
          <button @click=${() => tryPrompt(prompt)}>${icon("play")}${prompt.button}</button>
          <details><summary>Show the answer</summary>${prose(prompt.answer)}</details>
        </section>`,
      )}
      ${next ? html`<a class="next" href=${linkTo(next.id)}>Next: ${next.title}${icon("right")}</a>` : nothing}
    </div>
  `;
}
