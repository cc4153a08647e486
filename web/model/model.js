import catalogue from "q-lab:catalogue";
import { whole } from "../format.js";
import { Comparer } from "./comparer.js";
import { Edits } from "./edits.js";
import { Evaluator } from "./evaluator.js";
import { Losses } from "./losses.js";
import { Player } from "./player.js";
import { Showing } from "./showing.js";
import { Tester } from "./tester.js";

/** @import {Command, Update} from "../types.js" */

export const FIRST_LESSON = "maze";

/** The most steps a second at which a replayed episode can be followed. */
const WATCHABLE = 30;

/** Milliseconds from pressing a button to letting it go, at most. */
const CLICK = 800;

/** Milliseconds that Python may take over a command before the page says that it is working. */
const PROMPT = 500;

/** Commands that the page sends by itself, which leave messages on show. */
const BACKGROUND = ["ask", "cancel", "pause"];

/** One lab without its DOM: the run as it is shown, and what a learner can do to it. */
export class Model extends Showing {
  player = new Player(this);
  tester = new Tester(this);
  losses = new Losses(this);
  edits = new Edits(this);
  evaluator = new Evaluator(this);
  comparer = new Comparer(this);
  /** @type {string | undefined} An exercise's code, as it is in the editor. */ code;
  /** @type {string | undefined} Code from a link or file, not yet accepted. */ offeredCode;

  /** @type {Set<Command>} Those that Python is slow to answer. */ overdue = new Set();
  #started;
  #interruptions = 0;
  #refusedAt = -CLICK;

  /**
   * @param {string} lesson Shown as the build left it, until Python answers.
   * @param {Promise<unknown>} [started] Python is not needed before this.
   */
  constructor(lesson, started) {
    const known = Object.hasOwn(catalogue.lessons, lesson) ? lesson : FIRST_LESSON;
    super(catalogue.lessons[known].frame, started);
    this.#started = started;
    this.showLesson();
  }

  get running() {
    return this.player.playing || this.run.goal !== undefined || this.tester.stride !== undefined;
  }

  /** @param {number} speed Tells whether the run is taking more steps a second than this. */
  outpaces(speed) {
    return this.player.playing ? this.player.speed > speed : this.run.goal !== undefined;
  }

  /** @type {Showing["send"]} */
  send(command, key) {
    if (!BACKGROUND.includes(command.do) && !(command.do === "advance" && this.player.playing)) {
      this.#clearProblem(command.do);
      this.notice = undefined;
      this.tester.stop();
    }
    const answer = super.send(command, key);
    this.#time(command, answer);
    return answer;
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

  /** @param {unknown} work Just begun. Tells whether it ended before anything else was asked for. */
  async undisturbed(work) {
    const interruptions = this.#interruptions;
    await work;
    return interruptions === this.#interruptions;
  }

  /**
   * @param {Command} command
   * @param {Promise<void>} answer
   */
  async #time(command, answer) {
    await this.#started;
    const timer = setTimeout(() => {
      this.overdue.add(command);
      this.changed();
    }, PROMPT);
    await answer.catch(() => {});
    clearTimeout(timer);
    if (this.overdue.delete(command)) this.changed();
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

  /** @protected */
  showLesson() {
    super.showLesson();
    this.player.speed = this.spec.speed;
  }

  /**
   * @protected
   * @param {Update} update
   * @param {Command} [command]
   */
  apply(update, command) {
    const moved = update.lesson !== this.run.lesson;
    if (update.stuck) {
      this.player.stop();
      this.problem = update.stuck;
    }
    this.losses.foresee(update, command);
    super.apply(update, command);
    this.edits.follow(command);
    if (moved) this.showLesson();
  }
}

/**
 * For event handlers: the model has already put any failure on show.
 * @param {Promise<unknown>} action
 */
export const shown = (action) => void action.catch(() => {});
