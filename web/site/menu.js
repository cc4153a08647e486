import course from "q-lab:course";
import { html, nothing } from "lit";
import { icon } from "../style/icons.js";
import { linkTo } from "./address.js";

/** @import {LessonText} from "../types.js" */

const PARTS = [...new Set(course.lessons.map(({ part }) => part))];

/**
 * The lesson list, with a link to the lesson on each side of this one.
 * @param {LessonText} current
 */
export function menu(current) {
  const index = course.lessons.indexOf(current);
  return html`<nav aria-label="Lessons">
    ${neighbour(course.lessons[index - 1], "Previous", "left")}
    <details @keydown=${closeOnEscape} @focusout=${closeOnLeaving}>
      <summary>Lesson ${index + 1} of ${course.lessons.length} ${icon("down")}</summary>
      <div class="lessons" tabindex="-1" @click=${close}>
        ${PARTS.map((part) => list(part, current))}
      </div>
    </details>
    ${neighbour(course.lessons[index + 1], "Next", "right")}
  </nav>`;
}

/**
 * @param {string} part
 * @param {LessonText} current
 */
function list(part, current) {
  const lessons = course.lessons.filter((lesson) => lesson.part === part);
  return html`<section>
    <h2>${part}</h2>
    <ol start=${course.lessons.indexOf(lessons[0]) + 1}>
      ${lessons.map(
        (lesson) => html`<li>
          <a href=${linkTo(lesson.id)} aria-current=${lesson === current ? "page" : nothing}>${lesson.title}</a>
        </li>`,
      )}
    </ol>
  </section>`;
}

/**
 * @param {LessonText | undefined} lesson
 * @param {string} label
 * @param {"left" | "right"} side
 */
function neighbour(lesson, label, side) {
  if (!lesson) return html`<span class="neighbour"></span>`;
  return html`<a class="neighbour ${side}" href=${linkTo(lesson.id)} title=${lesson.title} aria-label=${label}>
    ${icon(side)}<span>${label}</span>
  </a>`;
}

/** @param {Event} event */
function close({ target }) {
  /** @type {Element} */ (target).closest("details")?.removeAttribute("open");
}

/** @param {KeyboardEvent} event */
function closeOnEscape(event) {
  if (event.key !== "Escape") return;
  /** @type {Element} */ (event.currentTarget).querySelector("summary")?.focus();
  close(event);
}

/** @param {FocusEvent} event */
function closeOnLeaving(event) {
  const next = /** @type {Node | null} */ (event.relatedTarget);
  if (!(/** @type {Element} */ (event.currentTarget).contains(next))) close(event);
}
