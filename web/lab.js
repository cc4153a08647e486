import { html, LitElement, nothing, unsafeCSS } from "lit";
import { attributesOf, isDisplay, isSetting, OPENING } from "./attributes.js";
import styles from "./lab.css";
import "./layout.js";
import { Refusal } from "./model/connection.js";
import { FIRST_LESSON, Model, shown } from "./model/model.js";
import { tryOut } from "./model/stages.js";
import { define, Panel } from "./panel.js";
import { progress } from "./panels/progress.js";
import "./sharing/dialog.js";
import { keepTyping, Lookout, reportEpisodes } from "./guest.js";
import { contextOf, readText } from "./sharing/files.js";
import { Opener } from "./sharing/opener.js";
import { peek } from "./sharing/peek.js";
import themes from "./style/theme.css";

/** @import {Source} from "./sharing/opener.js" */
/** @import {Experiment} from "./types.js" */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** `<q-lab lesson="maze" epsilon="0.1">`: one lab. docs/embedding.md lists its attributes. */
export class Lab extends LitElement {
  static properties = { theme: {}, reading: { state: true } };

  static styles = [unsafeCSS(themes), Panel.styles, unsafeCSS(styles)];

  /** @type {{model: Model, opener: Opener} | undefined} */ #made;
  /** @type {Promise<unknown> | undefined} */ #opened;
  /** @type {Promise<unknown>} Each call of `train` or `result` waits for the one before. */
  #calls = Promise.resolve();
  /** @type {Source | undefined} */ #source;
  #start = () => {};
  /** @type {Promise<void>} */
  #started = new Promise((resolve) => {
    this.#start = resolve;
  });
  #lookout = new Lookout(this, () => this.#start());
  #attributes = new MutationObserver((records) => this.#follow(records));
  #refresh = () => this.requestUpdate();

  constructor() {
    super();
    /** @type {string | undefined} "light" or "dark". Otherwise it follows the system. */
    this.theme = undefined;
    /** @type {number | undefined} */
    this.reading = undefined;
    this.#attributes.observe(this, { attributes: true });
  }

  get model() {
    return this.#parts.model;
  }

  get opener() {
    return this.#parts.opener;
  }

  /**
   * Settles when the run is open, wherever the lab is. It rejects only if Python cannot start: a
   * bad setting is reported in the lab, which keeps the run it had.
   * @returns {Promise<void>}
   */
  get ready() {
    this.#start();
    this.#follow(this.#attributes.takeRecords());
    return (this.#opened ?? this.#openFromAttributes()).then(() => {});
  }

  /**
   * Trains for this many more episodes, or until someone presses Pause.
   * @param {number} [episodes] The `episodes` setting, if left out.
   */
  train(episodes) {
    this.#lookout.forget();
    // JSON has no NaN or Infinity, so a count goes as text for Python to judge.
    return this.#inTurn(() => this.model.train(episodes === undefined ? episodes : `${episodes}`));
  }

  /** The same data as `rlcore train --json` prints. */
  result() {
    return this.#inTurn(async () => JSON.parse(await this.model.ask("result")));
  }

  /**
   * The run as it is now, as the text that follows # in a link.
   * @returns {Promise<string>}
   */
  link() {
    return this.#inTurn(() => this.model.ask("link", contextOf(this.model)));
  }

  /**
   * Begins a new run, whatever the attributes say, and tells whether that was accepted.
   * @param {string} lesson
   * @param {Record<string, string>} settings
   */
  open(lesson, settings = {}) {
    this.#start();
    return this.#open({ lesson, settings });
  }

  /** @param {string} text The same for a link, or for the text of a run file. */
  load(text) {
    this.#start();
    return this.#open({ text });
  }

  /** @param {File} file A saved run. Undo brings back the one that it replaces. */
  async openFile(file) {
    const { model } = this;
    const before = model.losses.keepsake;
    try {
      if (!(await this.load(await readText(file)))) return;
      if (before) model.losses.latest = before;
      model.announce({ text: `Opened ${file.name}.`, undoable: Boolean(before) });
    } catch (error) {
      model.complain(model.problem || `That file could not be read. ${Object(error).message}`);
    }
  }

  /** @param {Experiment} experiment */
  async experiment(experiment) {
    this.#lookout.forget();
    await this.ready;
    await tryOut(this.model, experiment);
  }

  connectedCallback() {
    super.connectedCallback();
    prefersDark.addEventListener("change", this.#refresh);
    this.#lookout.begin();
    this.#follow(this.#attributes.takeRecords());
    if (!this.#opened) this.#openFromAttributes();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    prefersDark.removeEventListener("change", this.#refresh);
    this.#lookout.end();
    // An element that is only being moved is connected again by then.
    queueMicrotask(() => this.isConnected || shown(this.#free()));
  }

  willUpdate() {
    const theme = (this.theme ?? this.opener.display.theme)?.toLowerCase();
    const dark = theme === "dark" || (theme !== "light" && prefersDark.matches);
    this.model.theme = dark ? "dark" : "light";
  }

  render() {
    const retry = () => this.#source && this.#open(this.#source);
    const cancel = () => this.opener.interrupt();
    /** @param {CustomEvent<File>} event */
    const openFile = ({ detail }) => this.openFile(detail);
    return html`<div data-theme=${this.model.theme} lang="en-GB" @keydown=${keepTyping}>
      <q-lab-layout .model=${this.model} @retry=${retry} @openfile=${openFile}></q-lab-layout>
      ${this.reading ? progress("Checking the run", this.reading, cancel) : nothing}
    </div>`;
  }

  updated() {
    this.model.changed();
  }

  /** Made on first use, when it is known which lesson to draw until Python answers. */
  get #parts() {
    if (this.#made) return this.#made;
    const { lesson, text } = this.#source ?? this.#sourceInAttributes();
    const linked = peek(text ?? "");
    const model = new Model(linked.lesson ?? lesson ?? FIRST_LESSON, this.#started);
    const opener = new Opener(model);
    this.#made = { model, opener };
    opener.linked = Object.fromEntries(Object.entries(linked).filter(([key]) => isDisplay(key)));
    opener.fix(attributesOf(this, isDisplay));
    reportEpisodes(model, this);
    model.addEventListener("change", () => {
      this.reading = opener.progress;
    });
    return this.#made;
  }

  /** @returns {Source} */
  #sourceInAttributes() {
    return {
      lesson: this.getAttribute("lesson") ?? FIRST_LESSON,
      text: this.getAttribute("run") || undefined,
      settings: attributesOf(this, isSetting),
      trained: this.getAttribute("trained") ?? undefined,
    };
  }

  #openFromAttributes() {
    return this.#open(this.#sourceInAttributes());
  }

  /** @param {Source} source */
  #open(source) {
    this.#source = source;
    this.#lookout.forget();
    const opening = this.opener.open(source).finally(this.#refresh);
    this.#opened = opening;
    shown(opening);
    return opening;
  }

  /**
   * A setting's attribute acts like its slider. A new lesson, or a setting removed, starts afresh.
   * @param {MutationRecord[]} records
   */
  #follow(records) {
    const names = records.map(({ attributeName }) => attributeName ?? "");
    if (names.some(isDisplay)) this.#made?.opener.fix(attributesOf(this, isDisplay));
    if (!this.#opened) return;
    const settings = names.filter(isSetting);
    const restarts = this.opener.unfinished
      ? settings
      : settings.filter((n) => !this.hasAttribute(n));
    if (restarts.length > 0 || names.some((name) => OPENING.includes(name))) {
      this.#openFromAttributes();
    } else if (settings.length > 0) {
      const change = this.model.change(attributesOf(this, (name) => settings.includes(name)));
      this.#opened = change.catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      shown(this.#opened);
    }
  }

  /** Python lets go last, or else a command that is still on its way would rebuild the run. */
  async #free() {
    if (this.opener.unfinished) this.#opened = undefined;
    this.opener.interrupt();
    await this.model.pause();
    if (!this.isConnected) this.model.release();
  }

  /**
   * @template T
   * @param {() => Promise<T>} call
   */
  #inTurn(call) {
    const turn = this.#calls.then(() => this.ready).then(call);
    this.#calls = turn.catch(() => {});
    return turn;
  }
}

define("q-lab", Lab);
