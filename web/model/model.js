import catalogue from "q-lab:catalogue";
import { whole } from "../format.js";
import { Comparer } from "./comparer.js";
import { Edits } from "./edits.js";
import { Evaluator } from "./evaluator.js";
import { Mirror } from "./mirror.js";
import { Player } from "./player.js";
import { Tester } from "./tester.js";

/** @import {Command, Experiment, Heading, LabSpec, Mark, Stage, Update} from "../types.js" */

export const FIRST_LESSON = "maze";

/** The most steps a second at which a replayed episode can be followed. */
const WATCHABLE = 30;

/** Milliseconds from pressing a button to letting it go, at most. */
const CLICK = 800;

/** Commands that the page sends by itself, which leave messages on show. */
const BACKGROUND = ["ask", "cancel", "pause"];

const NEW_RUN = "This is a new run.";

/** One lab without its DOM: the run, what is on show, and what a learner can do. */
export class Model extends Mirror {
  player = new Player(this);
  tester = new Tester(this);
  edits = new Edits(this);
  evaluator = new Evaluator(this);
  comparer = new Comparer(this);
  /** @type {"light" | "dark"} */ theme = "light";
  /** @type {Set<string>} The board's layers that are switched on. */ layers = new Set();
  /** The open tab beside the board. */ view = "";
  /** The tile that a tap paints. */ brush = "#";
  /** @type {((heading: Heading) => void) | undefined} If set, the board steers instead of painting. */
  steering;
  /** @type {((state: number) => void) | undefined} If set, a tap selects instead of painting. */
  selecting;
  /** @type {(() => Mark[]) | undefined} What the open view points at on the board. */ marks;
  /** @type {string[]} The codes of diagnoses that would give a prediction away. */ concealed = [];
  /** @type {string | undefined} An exercise's code, as it is in the editor. */ code;
  /** @type {string | undefined} Code from a link or file, not yet accepted. */ offeredCode;
  /** @type {{text: string, undoable?: boolean} | undefined} */ notice;
  /** @type {Command | undefined} Brings back the run as it was before it last lost anything. */
  lost;

  /** @type {Partial<LabSpec>} */ #overrides = {};
  /** @type {Map<string, Command | undefined>} By lesson, the run that was left. */ #left =
    new Map();
  #interruptions = 0;
  #refusedAt = -CLICK;

  /**
   * @param {string} lesson Shown as the build left it, until Python answers.
   * @param {Promise<unknown>} [started] Python is not needed before this.
   */
  constructor(lesson, started) {
    const known = Object.hasOwn(catalogue.lessons, lesson) ? lesson : FIRST_LESSON;
    super(catalogue.lessons[known].frame, started);
    this.#showLesson();
  }

  /** @returns {LabSpec} */
  get spec() {
    return { ...catalogue.lessons[this.run.lesson].lab, ...this.#overrides };
  }

  /** @param {Partial<LabSpec>} overrides What to show in place of the lesson's own choice. */
  show(overrides) {
    this.#overrides = overrides;
    this.#showLesson();
    this.changed();
  }

  get running() {
    return this.player.playing || this.run.goal !== undefined || this.tester.stride !== undefined;
  }

  /** @returns {Command | undefined} Brings this run back, if there is any work in it to lose. */
  get keepsake() {
    const { now, settings, lesson } = this.run;
    const untouched =
      now.horizon === 0 && settings.map === catalogue.lessons[lesson].frame.settings?.map;
    return untouched ? undefined : { ...this.run.bookmark(), goal: undefined };
  }

  /** @param {string} layer Switches it on or off. */
  toggle(layer) {
    if (!this.layers.delete(layer)) this.layers.add(layer);
    this.changed();
  }

  /** @param {Model["notice"]} notice */
  announce(notice) {
    this.notice = notice;
    this.changed();
  }

  /** @type {Mirror["send"]} */
  send(command, key) {
    if (!BACKGROUND.includes(command.do) && !(command.do === "advance" && this.player.playing)) {
      this.#clearProblem(command.do);
      this.notice = undefined;
      this.tester.stop();
    }
    return super.send(command, key);
  }

  /**
   * @param {string} lesson
   * @param {Record<string, unknown>} settings
   */
  open(lesson, settings) {
    this.interrupt(); // or Play's next steps would be taken in the new run
    this.abandonReplay();
    return this.send({ do: "open", lesson, settings });
  }

  /** @param {Record<string, unknown>} settings */
  change(settings) {
    const change = this.send({ do: "change", settings }, Object.keys(settings).join());
    change.catch(() => {
      this.#refusedAt = performance.now();
    });
    return change;
  }

  /** It pauses itself once, at the lesson's number of episodes. */
  play() {
    const { now, episodes } = this.run;
    const finish = now.episode < episodes ? episodes : undefined;
    this.#play(finish, "Paused at the end of the lesson’s run. Play goes on.");
  }

  /** @param {number} step Any that has happened. The future is kept. */
  seek(step) {
    this.interrupt();
    return this.send({ do: "seek", step }, "seek");
  }

  /** @param {number} episode Plays it again as it happened. The first is 1. */
  async replay(episode) {
    await this.perform({ do: "seek", episode: episode - 1 });
    this.player.speed = Math.min(this.player.speed, WATCHABLE);
    this.#play(episode, `That was episode ${whole(episode)}, as it happened.`);
  }

  async undo() {
    if (this.lost) await this.perform(this.lost);
  }

  pause() {
    this.interrupt();
    return this.send({ do: "pause" });
  }

  /**
   * Stops whatever is going on, and settles when the command's own work is done or paused.
   * @param {Command} command
   */
  async perform(command) {
    this.interrupt();
    await this.send(command);
    await this.until(() => !this.run.goal);
  }

  /** @param {unknown} [episodes] The lesson's number, if left out. */
  train(episodes) {
    return this.perform({ do: "train", episodes });
  }

  async test() {
    await this.pause();
    this.announce(undefined);
    await this.tester.walk();
  }

  /**
   * Sets up a prompt's experiment and carries it out.
   * @param {Experiment} experiment
   */
  async experiment({ settings = {}, stages = [] }) {
    if (await this.#undisturbed(this.open(this.run.lesson, settings))) await this.carryOut(stages);
  }

  /** @param {Stage[]} stages One after another, unless the learner does something else. */
  async carryOut(stages) {
    for (const { train, steps, set, reset, test, evaluate, compare, view } of stages) {
      this.view = view ?? (evaluate ? "evaluate" : compare ? "compare" : this.view);
      const stage =
        (set && this.change(set)) ||
        (reset && this.perform({ do: "reset" })) ||
        (train && this.train(train)) ||
        (steps && this.perform({ do: "advance", steps })) ||
        (test && this.test()) ||
        (evaluate && this.evaluator.start()) ||
        (compare && this.comparer.start());
      if (!(await this.#undisturbed(stage))) return;
    }
    this.changed();
  }

  /** @param {unknown} work Just begun. Tells whether it ended before anything else was asked for. */
  async #undisturbed(work) {
    const interruptions = this.#interruptions;
    await work;
    return interruptions === this.#interruptions;
  }

  /**
   * A bad value is refused as a button takes the focus from its field, and must outlive that click.
   * @param {string} command
   */
  #clearProblem(command) {
    const sameClick = performance.now() - this.#refusedAt < CLICK;
    if (!(sameClick && ["train", "advance"].includes(command))) this.problem = "";
  }

  /** @type {Player["play"]} */
  #play(finish, farewell) {
    this.interrupt();
    this.#clearProblem("advance");
    this.player.play(finish, farewell);
    this.announce(undefined);
  }

  /** @protected */
  interrupt() {
    this.#interruptions++;
    this.player.stop();
    this.tester.stop();
  }

  #showLesson() {
    this.layers = new Set(this.spec.layers);
    this.view = this.spec.views[0] ?? "";
    this.lost = undefined;
    this.brush = "#";
    this.player.speed = this.spec.speed ?? 8;
  }

  /**
   * @protected
   * @param {Update} update
   * @param {Command} [command]
   */
  apply(update, command) {
    const { lesson } = this.run;
    if (update.stuck) {
      this.player.stop();
      this.problem = update.stuck;
    }
    if (command && update.lesson === lesson) this.#keepWhatIsLost(update, command);
    if (update.lesson !== lesson) this.#left.set(lesson, this.keepsake);
    super.apply(update, command);
    this.edits.follow(command);
    if (update.lesson === lesson) return;
    this.#showLesson();
    if (command?.do === "open") this.lost = this.#left.get(update.lesson);
    if (this.lost) this.notice = { text: NEW_RUN, undoable: true };
  }

  /**
   * @param {Update} update Not yet applied.
   * @param {Command} command
   */
  #keepWhatIsLost({ now, origin, notice }, command) {
    const { step, horizon } = this.run.now;
    const restoring = command.do === "restore";
    const replaced = origin && (restoring || command.do === "open" || now.horizon < horizon);
    const forked = now.horizon < horizon || (command.do === "move" && step < horizon);
    if (restoring) this.lost = undefined;
    const keepsake = (replaced || forked) && this.keepsake;
    if (!keepsake) return;
    this.lost = keepsake;
    const text = origin ? NEW_RUN : "From here on, this is a new future.";
    if (!restoring) this.notice = { text: notice ?? text, undoable: true };
  }
}

/**
 * For event handlers: the model has already put any failure on show.
 * @param {Promise<unknown>} action
 */
export const shown = (action) => void action.catch(() => {});
