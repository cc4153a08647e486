// Terms in a lesson's text, which open their definition in place, and the whole glossary.

import course from "q-lab:course";
import { html, render } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { icon } from "../style/icons.js";

/** @import {Prose} from "../types.js" */

/** Takes in the punctuation after a term, which could otherwise wrap to a line of its own. */
const TERM_LINK = /<a href="glossary:([\w-]+)">(.+?)<\/a>([.,:;?!)]*)/gs;
const TERM_BUTTON =
  '<span class="term"><button data-term="$1" aria-expanded="false">$2</button>$3</span>';

/** @param {Prose} written The build's own HTML, never a user's text. */
export const prose = (written) => unsafeHTML(written.html.replace(TERM_LINK, TERM_BUTTON));

/**
 * Makes the terms inside an element work. One definition is open at a time.
 * @param {HTMLElement} lesson
 */
export function handleTerms(lesson) {
  const note = Object.assign(document.createElement("span"), { className: "definition" });
  note.role = "note";
  /** @type {HTMLElement | undefined} */ let open;

  const close = () => {
    open?.setAttribute("aria-expanded", "false");
    open?.focus({ preventScroll: true });
    open = undefined;
    note.remove();
  };

  /** @param {HTMLElement} button */
  const define = (button) => {
    const { term, text } = course.glossary[button.dataset.term ?? ""];
    const whole = () => openGlossary(lesson);
    render(
      html`<b>${term}</b>${prose(text)}
        <button class="quiet" @click=${whole}>Whole glossary</button>
        <button class="quiet" @click=${close}>Close</button>`,
      note,
    );
    open = button;
    button.setAttribute("aria-expanded", "true");
    button.parentElement?.after(note);
    button.focus({ preventScroll: true });
    note.scrollIntoView({ block: "nearest" });
  };

  lesson.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("[data-term]");
    if (!(button instanceof HTMLElement)) return;
    const again = button === open;
    close();
    if (!again) define(button);
  });
  lesson.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !lesson.querySelector("dialog[open]")) close();
  });
}

/** @param {Element} lesson One that holds `glossary()`. */
export const openGlossary = (lesson) => lesson.querySelector("dialog")?.showModal();

export function glossary() {
  const entries = Object.values(course.glossary).sort((a, b) => a.term.localeCompare(b.term, "en"));
  return html`<dialog class="glossary" aria-labelledby="glossary-title" closedby="any">
    <form method="dialog">
      <h2 id="glossary-title">Glossary</h2>
      <button class="quiet" aria-label="Close the glossary">${icon("close")}</button>
    </form>
    <dl tabindex="0">
      ${entries.map(({ term, text }) => html`<div><dt>${term}</dt><dd>${prose(text)}</dd></div>`)}
    </dl>
  </dialog>`;
}
