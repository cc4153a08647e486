import { css, html, LitElement, unsafeCSS } from "lit";
import { isSetting, settingsOf } from "./attributes.js";
import "./layout.js";
import { Refusal } from "./model/connection.js";
import { FIRST_LESSON, Model, shown } from "./model/model.js";
import { define } from "./panel.js";
import themes from "./style/theme.css";

/** @import {Experiment} from "./types.js" */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * `<q-lab lesson="maze" epsilon="0.1">`: one lab. Its attributes are the settings.
 */
export class Lab extends LitElement {
  static properties = { theme: {} };

  static styles = [
    unsafeCSS(themes),
    css`
      :host { display: block; }
      :host([hidden]) { display: none; }
      div {
        all: initial;
        display: block;
        box-sizing: border-box;
        height: 100%;
        padding: 12px;
        background: var(--q-page);
        color: var(--q-ink);
        color-scheme: inherit;
        font: 14px/1.4 system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
      }
      div[data-theme="light"] { color-scheme: light; }
      div[data-theme="dark"] { color-scheme: dark; }
    `,
  ];

  /** @type {Model | undefined} */ #model;
  /** @type {Promise<void> | undefined} */ #opened;
  /** @type {Promise<unknown>} Each call of `train` or `result` waits for the one before. */
  #calls = Promise.resolve();
  /** @type {[lesson: string, settings: Record<string, string>] | undefined} */ #given;
  #attributes = new MutationObserver((records) => this.#follow(records));
  #refresh = () => this.requestUpdate();

  constructor() {
    super();
    /** @type {string | undefined} "light" or "dark". Otherwise it follows the system. */
    this.theme = undefined;
  }

  get model() {
    this.#model ??= new Model(this.#given?.[0] ?? this.getAttribute("lesson") ?? FIRST_LESSON);
    return this.#model;
  }

  /**
   * Settles when Python has the lesson. It rejects only if Python cannot start: a bad setting is
   * reported in the lab, which keeps the run it had.
   */
  get ready() {
    this.#follow(this.#attributes.takeRecords());
    return this.#opened ?? this.#openFromAttributes();
  }

  /**
   * Trains for this many more episodes, or until someone presses Pause.
   * @param {number} [episodes] The `episodes` setting, if left out.
   */
  train(episodes) {
    // JSON has no NaN or Infinity, so a count goes as text for Python to judge.
    return this.#inTurn(() => this.model.train(episodes === undefined ? episodes : `${episodes}`));
  }

  /** The same data as `rlcore train --json` prints. */
  result() {
    return this.#inTurn(async () => JSON.parse(await this.model.ask("result")));
  }

  /**
   * Begins a new run, whatever the attributes say.
   * @param {string} lesson
   * @param {Record<string, string>} settings
   */
  open(lesson, settings = {}) {
    this.#given = [lesson, settings];
    return this.#await(this.model.open(lesson, settings));
  }

  /** @param {Experiment} experiment */
  async experiment(experiment) {
    await this.ready;
    await this.model.experiment(experiment);
  }

  connectedCallback() {
    super.connectedCallback();
    this.#attributes.observe(this, { attributes: true });
    prefersDark.addEventListener("change", this.#refresh);
    shown(this.ready);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    prefersDark.removeEventListener("change", this.#refresh);
    // An element that is only being moved is connected again by then.
    queueMicrotask(() => this.isConnected || this.model.release());
  }

  willUpdate() {
    const dark = this.theme === "dark" || (this.theme !== "light" && prefersDark.matches);
    this.model.theme = dark ? "dark" : "light";
  }

  render() {
    const retry = () => this.#given && shown(this.open(...this.#given));
    return html`<div data-theme=${this.model.theme}>
      <q-lab-layout .model=${this.model} @retry=${retry}></q-lab-layout>
    </div>`;
  }

  updated() {
    this.model.changed();
  }

  #openFromAttributes() {
    return this.open(this.getAttribute("lesson") ?? FIRST_LESSON, settingsOf(this));
  }

  /**
   * A setting's attribute acts like its slider. A new lesson, or a setting removed, starts afresh.
   * @param {MutationRecord[]} records
   */
  #follow(records) {
    const names = records.map(({ attributeName }) => attributeName ?? "");
    const settings = names.filter(isSetting);
    if (names.includes("lesson") || settings.some((name) => !this.hasAttribute(name))) {
      this.#openFromAttributes();
    } else if (settings.length > 0) {
      const values = settings.map((name) => [name, this.getAttribute(name)]);
      this.#await(this.model.change(Object.fromEntries(values)));
    }
  }

  /** @param {Promise<void>} command What `ready` now waits for. */
  #await(command) {
    this.#opened = command.catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    shown(this.#opened);
    return this.#opened;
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
