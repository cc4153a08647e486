import catalogue from "q-lab:catalogue";

/** @import {Command, Update} from "../types.js" */
/** @import {Model} from "./model.js" */

const NEW_RUN = "This is a new run.";
const NEW_FUTURE = "From here on, this is a new future.";

/** Keeps whatever run a reset, a rewind or another lesson has replaced, for Undo. */
export class Losses {
  /** @type {Command | undefined} Brings back the run as it was before it last lost anything. */
  latest;
  /** @type {Map<string, Command | undefined>} By lesson. */ #left = new Map();
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  /** @returns {Command | undefined} Brings back the present run, if it holds any work. */
  get keepsake() {
    const { run } = this.#model;
    const usualMap = catalogue.lessons[run.lesson].frame.settings?.map;
    const untouched = run.now.horizon === 0 && run.settings.map === usualMap;
    return untouched ? undefined : { ...run.bookmark(), goal: undefined };
  }

  async undo() {
    if (this.latest) await this.#model.perform(this.latest);
  }

  /**
   * @param {Update} update Not yet applied.
   * @param {Command} [command] The one that it answers.
   */
  foresee(update, command) {
    if (update.lesson !== this.#model.run.lesson) this.#leaveFor(update.lesson, command);
    else if (command) this.#keep(update, command);
  }

  /**
   * @param {string} lesson
   * @param {Command} [command]
   */
  #leaveFor(lesson, command) {
    this.#left.set(this.#model.run.lesson, this.keepsake);
    this.latest = command?.do === "open" ? this.#left.get(lesson) : undefined;
    if (this.latest) this.#model.notice = { text: NEW_RUN, undoable: true };
  }

  /**
   * @param {Update} update
   * @param {Command} command
   */
  #keep({ now, origin, notice }, command) {
    const { step, horizon } = this.#model.run.now;
    const restoring = command.do === "restore";
    const replaced = origin && (restoring || command.do === "open");
    const cut = now.horizon < horizon || (command.do === "move" && step < horizon);
    if (restoring) this.latest = undefined;
    const keepsake = (replaced || cut) && this.keepsake;
    if (!keepsake) return;
    this.latest = keepsake;
    const text = notice ?? (origin ? NEW_RUN : NEW_FUTURE);
    if (!restoring) this.#model.notice = { text, undoable: true };
  }
}
