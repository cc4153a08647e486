import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { plural, whole } from "../../format.js";
import { shown } from "../../model/model.js";
import { define, entered, Panel } from "../../panel.js";
import { progress } from "../../panels/progress.js";
import { openButton } from "../../sharing/files.js";
import { attempt } from "./attempt.js";
import "./brushes.js";
import { takeDrops, textOf } from "./file.js";

/** @import {Outcome} from "./attempt.js" */

const LEGEND =
  "Paste or type a map: . floor, # wall, S start, G star, H hole, C cliff, K key, D door, +1 exit.";

/** The Map tab. Python makes and reads every map: this only asks for one, and applies it. */
class Editor extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: flex; flex-direction: column; gap: 6px; }
      .row { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; }
      .row button { flex: auto; padding: 0 8px; }
      .size { display: flex; gap: 4px; align-items: center; }
      .size input { width: 2.9em; padding: 0; text-align: center; }
      button[aria-disabled="true"] { opacity: 0.5; cursor: default; }
      textarea {
        flex: 1;
        min-height: 96px;
        padding: 6px 8px;
        font: 14px/1.25 ui-monospace, Consolas, monospace;
        font-variant-ligatures: none;
        white-space: pre;
        resize: none;
      }
      p { margin: 0; font-size: 13px; line-height: 1.25; }
      .warning { padding: 3px 8px; }
    `,
  ];

  /** @type {Outcome} */ #outcome = { text: "" };
  /** @type {unknown} The world that the outcome speaks of. */ #about;
  /** @type {Record<string, string | undefined>} Sizes being typed, which frames must not undo. */
  #sizes = {};
  /** Each edit begins from the map that the one before it left. */ #turn = Promise.resolve();
  #mazes = { seed: "", skip: 0 };

  constructor() {
    super();
    this.addEventListener("outcome", (event) => {
      event.stopPropagation();
      this.#outcome = /** @type {CustomEvent<Outcome>} */ (event).detail;
      this.#about = this.model.run.world;
      this.requestUpdate();
    });
    takeDrops(this, (file) => this.#load(file));
  }

  connectedCallback() {
    super.connectedCallback();
    this.listen(this.getRootNode(), "keydown", this.#shortcut); // to hear the board too
  }

  /** @param {Event} event */
  #shortcut = (event) => {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = /** @type {KeyboardEvent} */ (event);
    const typing = /** @type {Element} */ (event.composedPath()[0]).matches(
      "textarea, [type=text]",
    );
    if (typing || altKey || !(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return;
    event.preventDefault();
    this.#go(shiftKey || key === "y" ? 1 : -1);
  };

  /** @param {() => Promise<string | void>} action */
  #inTurn(action) {
    this.#turn = this.#turn.then(() => attempt(this, action));
    return this.#turn;
  }

  /** @param {-1 | 1} way */
  #go(way) {
    this.#inTurn(() => this.model.edits.go(way));
  }

  /**
   * @param {string} side
   * @param {string} typed
   */
  async #resize(side, typed) {
    await this.#inTurn(async () => {
      await this.model.change((await this.model.ask("resized", { [side]: typed })).settings);
      if (this.#sizes[side] === typed) this.#sizes[side] = undefined;
    });
  }

  /** Each press takes the next seed up from the run's own. */
  #generate() {
    this.#inTurn(async () => {
      const { seed } = this.model.run.settings;
      const skip = this.#mazes.seed === seed ? this.#mazes.skip : 0;
      const maze = await this.model.ask("maze", { skip }, "maze");
      if (!maze) return;
      await this.model.change(maze.settings);
      this.#mazes = { seed, skip: maze.skipped + 1 };
      const limit = maze.settings["max-steps"];
      const raised = limit ? ` The step limit is now ${whole(Number(limit))}.` : "";
      return `A maze from seed ${maze.seed}, solved in ${plural(maze.steps, "step")}.${raised}`;
    });
  }

  /** @param {string} text If it is refused, it stays in the box to be put right. */
  async #use(text) {
    const { model } = this;
    try {
      await model.change({ map: text });
    } catch (error) {
      model.edits.draft = text;
      throw error;
    }
    await this.#closeText();
    return `The map is ${model.run.world.width} wide and ${model.run.world.height} high.`;
  }

  /** @param {File} file */
  #load(file) {
    this.#inTurn(async () => this.#use(await textOf(file)));
  }

  #copy() {
    this.#inTurn(async () => {
      const text = await this.model.ask("map-text");
      try {
        await navigator.clipboard.writeText(text);
        return "The map is copied, ready to paste.";
      } catch {
        await this.#openText(text);
        return "This page may not use the clipboard. The map is selected for you to copy.";
      }
    });
  }

  /** @param {string} text Selected, so that pasting replaces it. */
  async #openText(text) {
    this.model.edits.draft = text;
    this.requestUpdate();
    await this.updateComplete;
    const box = this.renderRoot.querySelector("textarea");
    box?.focus();
    box?.select();
  }

  async #closeText() {
    const focused = this.matches(":focus-within");
    this.model.edits.draft = undefined;
    this.requestUpdate();
    await this.updateComplete;
    if (focused) /** @type {HTMLElement} */ (this.renderRoot.querySelector("#paste"))?.focus();
  }

  /** @param {"width" | "height"} side */
  #size(side) {
    /** @param {Event} event */
    const type = (event) => {
      const typed = entered(event);
      this.#sizes[side] = typed;
      if (event.type === "change") this.#resize(side, typed);
    };
    return html`<input type="text" inputmode="numeric" aria-label="Map ${side}" title="Map ${side}"
      autocomplete="off" .value=${live(this.#sizes[side] ?? `${this.model.run.world[side]}`)}
      @input=${type} @change=${type} />`;
  }

  #tools() {
    const { model } = this;
    const paste = () => this.#inTurn(async () => this.#openText(await model.ask("map-text")));
    // A button that is really disabled would drop the keyboard's focus at the end of the history.
    return html`
      <div class="row">
        <span class="size">Size ${this.#size("width")} × ${this.#size("height")}</span>
        <button aria-disabled=${!model.edits.canGo(-1)} @click=${() => this.#go(-1)}>Undo</button>
        <button aria-disabled=${!model.edits.canGo(1)} @click=${() => this.#go(1)}>Redo</button>
      </div>
      <div class="row">
        <button @click=${this.#generate}>New maze</button>
        <button id="paste" @click=${paste}>Paste</button>
        ${openButton("Open file", (file) => this.#load(file))}
        <button @click=${this.#copy}>Copy</button>
      </div>
    `;
  }

  /** @param {string} draft */
  #text(draft) {
    const { edits } = this.model;
    /** @param {Event} event */
    const type = (event) => {
      edits.draft = entered(event);
    };
    return html`
      <textarea aria-label="The map as text" spellcheck="false" autocapitalize="off" autocorrect="off"
        .value=${draft} @input=${type}></textarea>
      <div class="row">
        <button class="primary" @click=${() => this.#inTurn(() => this.#use(edits.draft ?? draft))}>
          Use this map
        </button>
        <button @click=${() => this.#inTurn(() => this.#closeText())}>Cancel</button>
      </div>
    `;
  }

  willUpdate() {
    const { world } = this.model.run;
    if (world === this.#about) return;
    this.#about = world;
    this.#outcome = { text: "" };
    // A refused size gives way to the real one once the map changes, unless it is still in hand.
    if (!this.shadowRoot?.activeElement?.matches(".size input")) this.#sizes = {};
  }

  render() {
    const { run, edits } = this.model;
    if (!run.settings.map) return html`<p class="muted">This world has no map to edit.</p>`;
    const { text, wrong } = this.#outcome;
    const typing = edits.draft !== undefined;
    const searched = run.reports.maze?.progress ?? 0;
    const cancel = () => shown(this.model.cancel("maze"));
    const searching = searched > 0.05; // The first maze would not do, so it may take a while.
    return html`
      <q-lab-brushes .model=${this.model} .hushed=${text !== "" || searching} .closed=${typing}>
        <div>
          ${wrong && text ? html`<p role="alert" class="warning">${text}</p>` : nothing}
          <p role="status">${wrong ? "" : text}</p>
          ${searching ? progress("Trying mazes", searched, cancel) : nothing}
          ${typing && !text ? html`<p class="muted">${LEGEND}</p>` : nothing}
        </div>
      </q-lab-brushes>
      ${edits.draft === undefined ? this.#tools() : this.#text(edits.draft)}
    `;
  }
}

define("q-lab-editor", Editor);
