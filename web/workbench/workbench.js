import { html, nothing, unsafeCSS } from "lit";
import { engine } from "../engine/client.js";
import { importPiece } from "../engine/pieces.js";
import { define, Panel } from "../panel.js";
import { Bench, MOST_CHARACTERS, TOO_LONG } from "./bench.js";
import editorPiece from "./editor.js?piece";
import stageStyles from "./stage.css";
import { stage, withLearnersRun } from "./stage.js";
import taskStyles from "./task.css";
import { steps, taskPanel } from "./task.js";
import { banner, toolbar } from "./toolbar.js";
import styles from "./workbench.css";

/** @import {Model} from "../model/model.js" */
/** @import {Editor} from "./editor.js" */
/** @typedef {typeof import("./editor.js")} Tools */

/** @type {Promise<Tools> | undefined} */
let loading;

/** An exercise: the editor and the checker's verdicts, beside the board that the code drives. */
class Workbench extends Panel {
  static styles = [Panel.styles, [styles, taskStyles, stageStyles].map(unsafeCSS)];

  /** @type {Tools | undefined} */ #tools;
  /** @type {Bench | undefined} */ #bench;
  /** @type {Editor | undefined} */ #editor;
  /** @type {Model | undefined} */ #view;
  /** @type {unknown[]} What the top of the task panel shows. */ #headline = [];
  #problem = "";
  #refresh = () => this.requestUpdate();
  #stored = () => this.#bench?.lookAround();

  /** @type {import("./task.js").Actions} */
  #actions = {
    choose: (task) => {
      this.#bench?.set({ task });
      this.#editor?.reveal(task.name);
    },
    goToLine: (line) => this.#editor?.goToLine(line),
  };

  connectedCallback() {
    super.connectedCallback();
    addEventListener("storage", this.#stored);
    engine.addEventListener("status", this.#refresh);
    this.#load();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("storage", this.#stored);
    engine.removeEventListener("status", this.#refresh);
    this.#close();
  }

  async #load() {
    this.#problem = "";
    try {
      loading ??= importPiece(editorPiece);
      this.#tools = await loading;
    } catch (error) {
      loading = undefined;
      this.#problem = Object(error).message;
    }
    this.requestUpdate();
  }

  willUpdate() {
    const { model } = this;
    const id = model.spec.exercise;
    if (this.#bench && this.#bench.id !== id) this.#close();
    if (id && this.#tools && this.isConnected) this.#bench ??= this.#open(id, this.#tools);
    this.#view ??= withLearnersRun(model, () => this.#bench?.attempt?.playback);
    if (!this.#bench) return;
    const offered = model.offeredCode;
    model.offeredCode = undefined;
    if (offered !== undefined) this.#bench.receive(offered, "link");
    model.code = this.#bench.shown;
  }

  /**
   * @param {string} id
   * @param {Tools} tools
   */
  #open(id, { exercises, Editor }) {
    const bench = new Bench(this.model, id, exercises[id]);
    bench.addEventListener("passed", () => {
      const detail = { exercise: id };
      this.dispatchEvent(
        new CustomEvent("exercisepassed", { bubbles: true, composed: true, detail }),
      );
    });
    bench.addEventListener("turned", () => this.#editor?.reveal(bench.task.name));
    this.#editor = new Editor(bench.code, /** @type {ShadowRoot} */ (this.renderRoot), {
      edited: (code) => bench.edit(code),
      entered(name) {
        const task = bench.exercise.tasks.find((each) => each.name === name);
        if (task && task !== bench.task) bench.set({ task });
      },
      allows(length) {
        if (length > MOST_CHARACTERS) bench.set({ notice: { text: TOO_LONG } });
        return length <= MOST_CHARACTERS;
      },
      focused: () => bench.warmUp(),
      run: () => bench.run(),
    });
    this.#editor.reveal(bench.task.name);
    return bench;
  }

  #close() {
    this.#bench?.release();
    this.#editor?.destroy();
    this.#bench = this.#editor = this.model.code = undefined;
  }

  render() {
    const bench = this.#bench;
    if (!this.model.spec.exercise) return nothing;
    return html`<div class="bench">
      ${bench ? steps(bench, this.#actions) : html`<div class="steps"></div>`}
      <div class="desk">${bench ? this.#desk(bench) : this.#waiting()}</div>
      ${stage(bench, this.model, /** @type {Model} */ (this.#view), this.#actions)}
    </div>`;
  }

  /** @param {Bench} bench */
  #desk(bench) {
    const news = banner(bench);
    return html`
      ${taskPanel(bench, this.#actions)}
      <div class="sheet">
        <div class=${news === nothing ? "" : "banner"} role="status">${news}</div>
        <div class="editor">${this.#editor?.dom}</div>
      </div>
      ${toolbar(bench)}
    `;
  }

  #waiting() {
    if (!this.#problem) return html`<p class="muted">Loading the editor…</p>`;
    return html`<p role="alert" class="warning">
      ${this.#problem} <button @click=${() => this.#load()}>Try again</button>
    </p>`;
  }

  updated() {
    const bench = this.#bench;
    if (!bench) return;
    const { attempt, task, shown, offer } = bench;
    const verdict = attempt?.verdicts.get(task.name);
    const mistake = verdict?.status === "failed" ? verdict : attempt?.notes[0];
    const blamed = attempt?.code === shown ? mistake?.line : undefined;
    if (this.#editor?.show(shown, Boolean(offer), blamed)) this.#editor.reveal(task.name);

    const headline = [task, verdict, attempt?.notes.length];
    if (headline.some((part, i) => part !== this.#headline[i])) {
      this.renderRoot.querySelector(".task")?.scrollTo(0, 0);
    }
    this.#headline = headline;
  }
}

define("q-lab-workbench", Workbench);
