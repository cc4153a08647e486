import catalogue from "q-lab:catalogue";
import { whole } from "../format.js";
import { Comparer } from "./comparer.js";
import { Connection, Refusal } from "./connection.js";
import { Edits } from "./edits.js";
import { Evaluator } from "./evaluator.js";
import { Player } from "./player.js";
import { Run } from "./run.js";
import { Tester } from "./tester.js";

/** @import {Command, Experiment, Frame, Heading, LabSpec, Mark, Update} from "../types.js" */

export const FIRST_LESSON = "maze";

/** The most steps a second at which a replayed episode can be followed. */
const WATCHABLE = 30;

/** Commands that the page sends by itself, which leave messages on show. */
const BACKGROUND = ["ask", "cancel", "pause"];

/** One lab without its DOM: the run, what is on show, and what a learner can do. */
export class Model extends EventTarget {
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
  /** Why the last thing asked for was refused. */ problem = "";
  /** @type {{text: string, undoable?: boolean} | undefined} */ notice;
  /** @type {Command | undefined} Brings back the run as it was before it last lost anything. */
  lost;
  /** @type {{progress: number, cancel?: () => void} | undefined} */ replaying;

  /** @type {Map<string, Command>} Reports that Python is working on or watching. */
  #asked = new Map();
  /** @type {Partial<LabSpec>} */ #overrides = {};
  #questions = 0;
  #interruptions = 0;
  /** @type {unknown} */ #failure;
  #connection;

  /**
   * @param {string} lesson Shown as the build left it, until Python answers.
   * @param {Promise<unknown>} [started] Python is not needed before this.
   */
  constructor(lesson, started) {
    super();
    this.#connection = new Connection({
      onFrame: (frame, command) => this.#receive(frame, command),
      onFailure: (error) => this.#fail(error),
      recovery: () => [this.run.bookmark(), ...this.#asked.values()],
      started,
    });
    const known = Object.hasOwn(catalogue.lessons, lesson) ? lesson : FIRST_LESSON;
    this.run = new Run(catalogue.lessons[known].frame);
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

  /** Tells everything that draws this lab to look again. */
  changed() {
    this.dispatchEvent(new Event("change"));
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

  /**
   * Rejects with a `Refusal` if Python turns the command down. The reason is also put on show.
   * @param {Command} command
   * @param {string} [key] See `Connection.send`.
   */
  send(command, key) {
    if (!BACKGROUND.includes(command.do) && !(command.do === "advance" && this.player.playing)) {
      this.problem = "";
      this.notice = undefined;
      this.tester.stop();
    }
    return this.#connection.send(command, key);
  }

  /**
   * @param {string} lesson
   * @param {Record<string, unknown>} settings
   */
  open(lesson, settings) {
    this.#interruptions++;
    this.abandonReplay();
    return this.send({ do: "open", lesson, settings });
  }

  /** @param {Record<string, unknown>} settings */
  change(settings) {
    return this.send({ do: "change", settings }, Object.keys(settings).join());
  }

  /** It pauses itself once, at the lesson's number of episodes. */
  play() {
    const { now, episodes } = this.run;
    const finish = now.episode < episodes ? episodes : undefined;
    this.#play(finish, "Paused at the end of the lesson’s run. Play goes on.");
  }

  /** @param {number} step Any that has happened. The future is kept. */
  seek(step) {
    this.#interrupt();
    return this.send({ do: "seek", step }, "seek");
  }

  /** @param {number} episode Plays it again as it happened. The first is 1. */
  async replay(episode) {
    await this.perform({ do: "seek", episode: episode - 1 });
    this.player.speed = Math.min(this.player.speed, WATCHABLE);
    this.#play(episode, `That was episode ${whole(episode)}, as it happened.`);
  }

  /** If the replay was to bring another run, the command for it is refused. */
  abandonReplay() {
    this.#connection.abandon();
  }

  async undo() {
    if (this.lost) await this.perform(this.lost);
  }

  pause() {
    this.#interrupt();
    return this.send({ do: "pause" });
  }

  /**
   * Stops whatever is going on, and settles when the command's own work is done or paused.
   * @param {Command} command
   */
  async perform(command) {
    this.#interrupt();
    await this.send(command);
    await this.#until(() => !this.run.goal);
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
   * Sets up a prompt's experiment and carries it out, unless the learner does something else.
   * @param {Experiment} experiment
   */
  async experiment({ settings = {}, stages = [] }) {
    await this.open(this.run.lesson, settings);
    for (const { train, steps, set, test, evaluate, compare, view } of stages) {
      this.view = view ?? (evaluate ? "evaluate" : compare ? "compare" : this.view);
      const stage =
        (set && this.change(set)) ||
        (train && this.train(train)) ||
        (steps && this.perform({ do: "advance", steps })) ||
        (test && this.test()) ||
        (evaluate && this.evaluator.start()) ||
        (compare && this.comparer.start());
      const interruptions = this.#interruptions;
      await stage;
      if (interruptions !== this.#interruptions) return;
    }
    this.changed();
  }

  /**
   * Has Python make one of its reports, once.
   * @param {string} report
   * @param {Record<string, unknown>} [options]
   * @param {string} [id] Where `run.reports` shows its progress, and what `cancel` takes.
   * @returns {Promise<any>} Undefined if it is cancelled.
   */
  async ask(report, options = {}, id = `${report} ${++this.#questions}`) {
    const command = { do: "ask", key: id, report, ...options };
    const pending = () => this.#asked.get(id) === command;
    await this.#request(id, command);
    await this.#until(() => !pending() || this.run.reports[id]?.progress === undefined);
    if (!pending()) return undefined;
    const { value, problem } = this.run.reports[id];
    this.#forget(id);
    if (problem) this.#refuse(problem);
    return value;
  }

  /**
   * Has Python keep `run.reports[id]` up to date until it is cancelled.
   * @param {string} report
   * @param {Record<string, unknown>} [options]
   */
  watch(report, options = {}, id = report) {
    return this.#request(id, { do: "ask", key: id, report, watch: true, ...options });
  }

  /** @param {string} id */
  cancel(id) {
    this.#forget(id);
    return this.send({ do: "cancel", key: id });
  }

  /** Lets go of the run in Python. It is rebuilt if it is needed again. */
  release() {
    this.#interrupt();
    this.run.goal = undefined;
    this.#connection.close();
    this.changed();
  }

  /**
   * @param {string} id
   * @param {Command} command
   */
  #request(id, command) {
    this.#asked.set(id, command);
    return this.send(command, id);
  }

  /** @param {string} id */
  #forget(id) {
    this.#asked.delete(id);
    delete this.run.reports[id];
    this.changed();
  }

  /** @type {Player["play"]} */
  #play(finish, farewell) {
    this.#interrupt();
    this.problem = "";
    this.player.play(finish, farewell);
    this.announce(undefined);
  }

  #interrupt() {
    this.#interruptions++;
    this.player.stop();
    this.tester.stop();
  }

  /** @param {() => boolean} condition */
  async #until(condition) {
    while (!condition()) {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
      if (this.#failure) throw this.#failure;
    }
  }

  #showLesson() {
    this.layers = new Set(this.spec.layers);
    this.view = this.spec.views[0] ?? "";
    this.lost = undefined;
    this.brush = "#";
    this.player.speed = this.spec.speed ?? 8;
  }

  /**
   * @param {Frame} frame
   * @param {Command} [command] The one that it answers.
   */
  #receive(frame, command) {
    this.#failure = undefined;
    const cancel = command && (() => this.abandonReplay());
    this.replaying =
      frame.replaying === undefined ? undefined : { progress: frame.replaying, cancel };
    if (frame.problem) this.problem = frame.problem;
    if (frame.now) {
      const { lesson } = this.run;
      if (frame.stuck || (command?.do === "open" && frame.origin)) this.player.stop();
      if (frame.stuck) this.problem = frame.stuck;
      if (command && frame.lesson === lesson) this.#keepWhatIsLost(frame, command);
      this.run.apply(frame);
      if (command?.do === "cancel") delete this.run.reports[String(command.key)]; // late news
      this.edits.follow(command);
      if (frame.lesson !== lesson) this.#showLesson();
    }
    this.changed();
  }

  /**
   * @param {Update} update Not yet applied.
   * @param {Command} command
   */
  #keepWhatIsLost({ now, origin, notice }, command) {
    const { step, horizon } = this.run.now;
    const restoring = command.do === "restore";
    const replaced = origin && (restoring || now.horizon < horizon);
    const forked = now.horizon < horizon || (command.do === "move" && step < horizon);
    if (restoring) this.lost = undefined;
    if (horizon === 0 || !(replaced || forked)) return;
    this.lost = { ...this.run.bookmark(), goal: undefined };
    const text = origin ? "This is a new run." : "From here on, this is a new future.";
    if (!restoring) this.notice = { text: notice ?? text, undoable: true };
  }

  /** @param {string} problem */
  #refuse(problem) {
    this.problem = problem;
    this.changed();
    throw new Refusal(problem);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failure = error;
    this.#interrupt();
    this.run.goal = this.replaying = undefined;
    this.problem = error instanceof Error ? error.message : String(error);
    this.changed();
  }
}

/**
 * For event handlers: the model has already put any failure on show.
 * @param {Promise<unknown>} action
 */
export const shown = (action) => void action.catch(() => {});
