/** @import {Command} from "../types.js" */
/** @import {Model} from "./model.js" */

const MOST_MAPS = 200;

/** Commands that put a new map in place, as against those that replay one. */
const OPENING = ["open", "restore"];
const EDITING = ["paint", "drag", "change", ...OPENING];

/** The maps that a lesson's lab has had, however each came about, for Undo and Redo. */
export class Edits {
  /** @type {string | undefined} A map that is being typed, which outlives the editor's tab. */
  draft;
  #model;
  /** @type {string[]} */ #maps = [];
  #at = 0;
  /** @type {string | undefined} */ #lesson;
  #shown = "";
  #begun = false;
  /** @type {WeakSet<Command>} */ #own = new WeakSet();

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  /**
   * Looks at the run after each frame.
   * @param {Command} [command] The one that the frame answers.
   */
  follow(command) {
    const { lesson, settings } = this.#model.run;
    const [before, map] = [this.#shown, settings.map];
    const edited = command && EDITING.includes(command.do) && !this.#own.has(command);
    // Until its link has been opened, a lab shows a stand-in that nobody asked for.
    const arrives = edited && !this.#begun && OPENING.includes(command.do);
    this.#begun ||= Boolean(edited);
    if (arrives || lesson !== this.#lesson || !before || !map) {
      this.#maps = [map];
      this.#at = 0;
    } else if (edited && map !== before) {
      const past = this.#maps.slice(0, this.#at + 1);
      if (past.at(-1) !== before) past.push(before); // the run was rewound to another map
      this.#maps = [...past, map].slice(-MOST_MAPS);
      this.#at = this.#maps.length - 1;
    }
    this.#lesson = lesson;
    this.#shown = map;
  }

  /** @param {-1 | 1} way Back or forwards. */
  canGo(way) {
    return this.#at + way in this.#maps;
  }

  /** @param {-1 | 1} way */
  async go(way) {
    if (!this.canGo(way)) return;
    this.#at += way;
    const command = { do: "change", settings: { map: this.#maps[this.#at] } };
    this.#own.add(command);
    await this.#model.send(command);
  }
}
