import catalogue from "q-lab:catalogue";
import { Mirror } from "./mirror.js";

/** @import {Hooks, LabSpec} from "../types.js" */

/** @param {string} lesson What its lab shows, unless a link or a host says otherwise. */
export const usualSpec = (lesson) => ({ speed: 8, ...catalogue.lessons[lesson].lab });

/** A run, and how it is shown: the open tab, the board's layers, and what a tap on the board does. */
export class Showing extends Mirror {
  /** @type {"light" | "dark"} */ theme = "light";
  /** @type {Set<string>} The board's layers that are switched on. */ layers = new Set();
  /** The open tab beside the board. */ view = "";
  /** The tile that a tap paints. */ brush = "#";
  /** @type {string[]} The codes of diagnoses that would give a prediction away. */ concealed = [];
  /** @type {{text: string, undoable?: boolean} | undefined} */ notice;

  /** @type {Partial<LabSpec>} */ #overrides = {};
  /** @type {Set<Hooks>} */ #hooks = new Set();

  get spec() {
    return { ...usualSpec(this.run.lesson), ...this.#overrides };
  }

  /** @param {Partial<LabSpec>} overrides What to show in place of the lesson's own choice. */
  show(overrides) {
    this.#overrides = overrides;
    this.showLesson();
    this.changed();
  }

  /** A world of one cell has no board worth drawing, and nowhere to walk. */
  get hasBoard() {
    return this.run.world.tiles.length > 1;
  }

  get steering() {
    return this.#hooked("steering");
  }

  get selecting() {
    return this.#hooked("selecting");
  }

  get marks() {
    return this.#hooked("marks");
  }

  /** Whether a tap on the board edits the map. The lock gives way to the Map tab. */
  get paints() {
    const { run, layers, view } = this;
    const barred = layers.has("fog") || (layers.has("lock") && view !== "editor");
    return "map" in run.settings && !(barred || this.steering || this.selecting);
  }

  /** @returns {number | undefined} The steps of the shortest route, if there is one to tell of. */
  get shortest() {
    const { world, reports } = this.run;
    return world.starts > 1 || this.layers.has("fog") ? undefined : reports.shortest?.value?.steps;
  }

  /** @param {Hooks} hooks They hold until the function that this gives is called. */
  hook(hooks) {
    this.#hooks.add(hooks);
    this.changed();
    return () => {
      this.#hooks.delete(hooks);
      this.changed();
    };
  }

  /** @param {string} view */
  openView(view) {
    this.view = view;
    this.changed();
  }

  /** @param {string} problem "" takes it away. */
  complain(problem) {
    this.problem = problem;
    this.changed();
  }

  /** @param {string} layer Switches it on or off. */
  toggle(layer) {
    if (!this.layers.delete(layer)) this.layers.add(layer);
    this.changed();
  }

  /** @param {Showing["notice"]} notice */
  announce(notice) {
    this.notice = notice;
    this.changed();
  }

  /** @protected */
  showLesson() {
    this.layers = new Set(this.spec.layers);
    this.view = this.spec.views[0] ?? "";
    this.brush = "#";
  }

  /**
   * The view that has been on show longest has the first say.
   * @template {keyof Hooks} Name
   * @param {Name} name
   */
  #hooked(name) {
    return [...this.#hooks].find((hooks) => hooks[name])?.[name];
  }
}
