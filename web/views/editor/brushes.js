import { css, html, nothing } from "lit";
import { readPalette } from "../../board/palette.js";
import { drawTile } from "../../board/tiles.js";
import { define, entered, Panel } from "../../panel.js";
import { attempt, tell } from "./attempt.js";

/** @type {[tile: string, name: string, hint: string][]} */
const KINDS = [
  ["#", "Wall", "tap or drag on the board. Drag the start or the star to move it."],
  [".", "Floor", "rubs out whatever is there."],
  ["S", "Start", "with several, each episode begins on one at random."],
  ["G", "Star", "pays the goal reward and ends the episode."],
  ["H", "Hole", "ends the episode, with no prize."],
  ["C", "Cliff", "pays the cliff reward and sends the robot back to the start."],
  ["K", "Key", "opens its door."],
  ["D", "Door", "needs its key."],
  ["+", "Exit", "ends the episode and pays"],
];
const LOCKS = ["", "2", "3", "4"];
const SWATCH = 30; // CSS pixels

/** The tiles that a tap on the board can paint, over a line about the one in hand. */
class Brushes extends Panel {
  static properties = { hushed: { type: Boolean }, closed: { type: Boolean } };

  static styles = [
    Panel.styles,
    css`
      :host { display: grid; gap: 4px; }
      .kinds:not([hidden]) { display: grid; }
      .kinds { grid-template-columns: repeat(9, minmax(0, 1fr)); gap: 3px; }
      .kinds button, .kinds button:hover:enabled { padding: 2px; background: var(--q-floor); }
      canvas { width: 100%; max-width: ${SWATCH}px; border-radius: 4px; }
      [title="Floor"] canvas { outline: 1px dashed var(--q-edge); outline-offset: -2px; }
      button[aria-pressed="true"], button[aria-pressed="true"]:hover:enabled {
        border-color: var(--q-accent);
        box-shadow: 0 0 0 2px var(--q-accent);
      }
      .about { display: flex; gap: 5px; align-items: center; min-height: 38px; }
      p { flex: 1; margin: 0; color: var(--q-muted); font-size: 13px; line-height: 1.25; }
      p[hidden] + slot { display: block; flex: 1; }
      b { color: var(--q-ink); font-weight: 600; }
      .about button { width: 32px; padding: 0; }
      input { width: 5em; text-align: center; }
      @media (pointer: coarse) {
        .kinds { grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 5px; }
        .about { min-height: 48px; }
      }
    `,
  ];

  #kind = "#";
  #lock = "";
  #exit = "+1";
  #drawn = "";

  constructor() {
    super();
    /** Whether the element's content takes the place of that line. */ this.hushed = false;
    /** Whether its content is all that shows. */ this.closed = false;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.model.brush = "#";
  }

  /** @param {string} kind */
  #tile(kind) {
    return kind === "+" ? this.#exit : "KD".includes(kind) ? kind + this.#lock : kind;
  }

  #pick(kind = this.#kind, lock = this.#lock) {
    this.#kind = kind;
    this.#lock = lock;
    this.model.brush = this.#tile(kind);
    this.model.changed();
    tell(this, { text: "" });
  }

  /**
   * The brush follows each key, since a tap on the board comes before the field's `change`.
   * A half-typed number is no mistake yet.
   * @param {Event} event
   */
  #price(event) {
    const pays = entered(event);
    const read = async () => {
      this.#exit = await this.model.ask("exit-tile", { pays });
      if (this.isConnected) this.#pick();
    };
    attempt(this, read, { quietly: event.type === "input" });
  }

  #options() {
    if (this.#kind === "+") {
      return html`<input type="text" aria-label="What the exit pays" value=${this.#exit}
        autocomplete="off" spellcheck="false" @input=${this.#price} @change=${this.#price} />`;
    }
    if (!"KD".includes(this.#kind)) return nothing;
    return LOCKS.map(
      (lock, i) => html`<button aria-label="Number ${i + 1}" aria-pressed=${lock === this.#lock}
        @click=${() => this.#pick(this.#kind, lock)}>${i + 1}</button>`,
    );
  }

  willUpdate() {
    if (this.model.brush === "#") this.#kind = "#"; // as when another lesson opens
  }

  render() {
    const [, name, hint] = KINDS.find(([kind]) => kind === this.#kind) ?? KINDS[0];
    return html`
      <div class="kinds" role="group" aria-label="Tile to paint" ?hidden=${this.closed}>
        ${KINDS.map(
          ([kind, label]) => html`<button aria-label=${label} title=${label}
            aria-pressed=${kind === this.#kind} @click=${() => this.#pick(kind)}>
            <canvas aria-hidden="true"></canvas>
          </button>`,
        )}
      </div>
      <div class="about">
        <p ?hidden=${this.hushed || this.closed}><b>${name}:</b> ${hint}</p>
        <slot></slot>
        ${this.closed ? nothing : this.#options()}
      </div>
    `;
  }

  updated() {
    const { theme } = this.model;
    const size = Math.round(SWATCH * devicePixelRatio);
    const showing = [theme, size, this.#lock, this.#exit].join();
    if (showing === this.#drawn) return;
    this.#drawn = showing;
    const palette = readPalette(this, theme);
    this.renderRoot.querySelectorAll("canvas").forEach((canvas, i) => {
      Object.assign(canvas, { width: size, height: size });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.lineCap = pen.lineJoin = "round";
      const tile = this.#tile(KINDS[i][0]);
      // The start's flag keeps to the corner of its cell, so that corner is enlarged.
      const [middle, zoom] = tile === "S" ? [1.65, 3.4] : [0.5, 1];
      drawTile(pen, palette, tile, [middle * size, middle * size], zoom * size);
    });
  }
}

define("q-lab-brushes", Brushes);
