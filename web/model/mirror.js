import { Connection, Refusal } from "./connection.js";
import { Run } from "./run.js";

/** @import {Command, Frame, Update} from "../types.js" */

/** The page's image of one lab in Python: its run and its reports. It sends "change" events. */
export class Mirror extends EventTarget {
  /** Why the last thing asked for was refused. */ problem = "";
  /** @type {{progress: number, cancel?: () => void} | undefined} */ replaying;

  /** @type {Map<string, Command>} Reports that Python is working on or watching. */
  #asked = new Map();
  #questions = 0;
  /** @type {unknown} */ #failure;
  #connection;

  /**
   * @param {Update} first Shown until Python answers.
   * @param {Promise<unknown>} [started] Python is not needed before this.
   */
  constructor(first, started) {
    super();
    this.run = new Run(first);
    this.#connection = new Connection({
      onFrame: (frame, command) => this.#receive(frame, command),
      onFailure: (error) => this.#fail(error),
      recovery: () => [this.run.bookmark(), ...this.#asked.values()],
      started,
    });
  }

  /** Tells everything that draws this lab to look again. */
  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Rejects with a `Refusal` if Python turns the command down. The reason is also put on show.
   * @param {Command} command
   * @param {string} [key] See `Connection.send`.
   */
  send(command, key) {
    return this.#connection.send(command, key);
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
    await this.until(() => !pending() || this.run.reports[id]?.progress === undefined);
    if (!pending()) return undefined;
    const { value, problem } = this.run.reports[id];
    this.problem = problem ?? this.problem;
    this.#forget(id);
    if (problem) throw new Refusal(problem);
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

  /** If the replay was to bring another run, the command for it is refused. */
  abandonReplay() {
    this.#connection.abandon();
  }

  /** Lets go of the run in Python. It is rebuilt if it is needed again. */
  release() {
    this.interrupt();
    this.run.goal = undefined;
    this.#connection.close();
    this.changed();
  }

  /**
   * @protected
   * @param {() => boolean} condition
   */
  async until(condition) {
    while (!condition()) {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
      if (this.#failure) throw this.#failure;
    }
  }

  /**
   * Stops whatever the page is doing to the run of its own accord.
   * @protected
   */
  interrupt() {}

  /**
   * @protected
   * @param {Update} update
   * @param {Command} [command] The one that it answers.
   */
  apply(update, command) {
    this.run.apply(update);
    if (command?.do === "cancel") delete this.run.reports[String(command.key)]; // late news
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

  /**
   * @param {Frame} frame
   * @param {Command} [command]
   */
  #receive(frame, command) {
    const progress = frame.replaying;
    const cancel = command && (() => this.abandonReplay());
    this.#failure = undefined;
    this.replaying = progress === undefined ? undefined : { progress, cancel };
    if (frame.problem) this.problem = frame.problem;
    if (frame.now) this.apply(frame, command);
    this.changed();
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#failure = error;
    this.interrupt();
    this.run.goal = this.replaying = undefined;
    this.problem = error instanceof Error ? error.message : String(error);
    this.changed();
  }
}
