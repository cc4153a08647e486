import course from "q-lab:course";
import { memory } from "../sharing/memory.js";
import { peek } from "../sharing/peek.js";
import { jot, onLeaving, recall } from "./notebook.js";

/** @import {Lab} from "../lab.js" */
/** @import {Run} from "../model/run.js" */

/** Milliseconds. Browsers ignore or refuse a page that rewrites its address too often. */
const PAUSE = 400;

const putBy = memory("sessionStorage");

/** @param {string} lesson */
export const linkTo = (lesson) => `#lesson=${lesson}`;

/** @typedef {{id: string, lesson?: string, tooLong?: boolean}} Entry Its lesson, once open. */
/** @typedef {{story: unknown[], place: number[]}} Moment What a link is made from. */

/** @type {(run: Run) => Moment} */
const momentOf = ({ lesson, episodes, origin, changes, now }) => ({
  story: [lesson, episodes, origin, changes],
  place: [now.step, now.horizon],
});

/**
 * Keeps the address and the lab in step, each following the other.
 *
 * Python writes the address, a moment behind the run and not at every step of it. So a history
 * entry that is left with its address out of date has its run put by, for a reload or Back to find.
 */
export class Address {
  #lab;
  /** @type {Entry | undefined} */ #entry;
  /** @type {Moment | undefined} The run that the address stands for. */ #written;
  #waiting = false;

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
    this.#follow();
    addEventListener("popstate", () => this.#follow());
    onLeaving(() => this.#leave());
    lab.model.addEventListener("change", () => this.#schedule());
  }

  async #follow() {
    const lab = this.#lab;
    const first = !this.#entry;
    this.#leave();
    const entry = this.#enter("replaceState", history.state?.id);

    const kept = putBy.get(entry.id);
    const { lesson = course.lessons[0].id, ...more } = peek(location.hash);
    const bare = !kept && Object.keys(more).length === 0;
    const opening = bare ? lab.open(lesson) : lab.load(kept ?? location.href);
    const opened = await opening.catch(() => false);
    if (entry !== this.#entry) return;

    const view = opened && recall(`tab of ${entry.id}`);
    if (view) lab.model.openView(view);
    // A refused link gives way to the run on screen. If there was none, it stays to be put right.
    this.#written = (opened ? !kept : first) ? momentOf(lab.model.run) : undefined;
    entry.lesson = lab.model.run.lesson;
    this.#schedule();
  }

  /** @param {"pushState" | "replaceState"} how */
  #enter(how, id = `run ${performance.timeOrigin + performance.now()}`) {
    history[how]({ id }, "");
    this.#entry = { id };
    return this.#entry;
  }

  #leave() {
    const entry = this.#entry;
    if (!entry?.lesson) return;
    jot(`tab of ${entry.id}`, this.#lab.model.view);
    if (!(entry.tooLong || this.#behind("story") || this.#behind("place"))) return;
    const { lesson, episodes, origin, changes, now } = this.#lab.model.run;
    const file = {
      format: "q-lab-run",
      version: 1,
      lesson,
      episodes,
      step: now.step,
      end: now.horizon,
      settings: origin,
      changes: changes.map(({ episode, ...change }) => change),
      display: this.#display,
    };
    putBy.set(entry.id, JSON.stringify(file));
  }

  /** The theme is left out, as the learner's own choice takes over from a link's. */
  get #display() {
    const { theme, ...display } = this.#lab.opener.linked;
    return display;
  }

  /** @param {keyof Moment} part */
  #behind(part) {
    return momentOf(this.#lab.model.run)[part].some((now, i) => now !== this.#written?.[part][i]);
  }

  #schedule() {
    const { run, running } = this.#lab.model;
    if (!this.#entry?.lesson) return;
    // A file has brought another lesson, which Back should leave again.
    if (run.lesson !== this.#entry.lesson) this.#enter("pushState").lesson = run.lesson;
    // The browser lists every address among the pages visited, so mere progress waits for a pause.
    if (this.#waiting || !(this.#behind("story") || (!running && this.#behind("place")))) return;
    this.#waiting = true;
    setTimeout(async () => {
      await this.#write().catch(() => {}); // the lab shows any failure
      this.#waiting = false;
      this.#schedule();
    }, PAUSE);
  }

  async #write() {
    const [entry, { model }] = [this.#entry, this.#lab];
    if (!entry?.lesson) return;
    const moment = momentOf(model.run);
    const context = { lesson: entry.lesson, episodes: model.run.episodes, display: this.#display };
    const link = await model.ask("address", context).catch(() => undefined);
    if (entry !== this.#entry) return;
    this.#written = moment;
    entry.tooLong = !link || "too-long" in peek(link);
    if (!link) return;
    history.replaceState(history.state, "", new URL(`#${link}`, location.href));
    putBy.delete(entry.id);
  }
}
