import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { whole } from "../format.js";
import { shown } from "../model/model.js";
import { SPEEDS } from "../model/player.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";
import "./setting.js";

/** @import {Model} from "../model/model.js" */
/** @typedef {keyof typeof BUTTONS} Name */

/** Each one's label and help. */
export const BUTTONS = {
  play: ["Play", "Watch it learn"],
  step: ["Step", "Take one move"],
  episode: ["Episode", "Finish one episode"],
  train: ["Train", "Run this many episodes at once"],
  test: ["Test", "Follow the best moves, without learning"],
  reset: ["Reset", "Forget everything. The map and settings stay"],
};

/** @type {Record<Exclude<Name, "play">, (model: Model) => Promise<unknown>>} */
const ACTIONS = {
  step: (model) => model.perform({ do: "advance", steps: 1 }),
  episode: (model) => model.train(1),
  train: (model) => model.train(),
  test: (model) => model.test(),
  reset: (model) => model.perform({ do: "reset" }),
};

/** The buttons that move the run along, the speed and the seed. */
class Transport extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { position: relative; display: flex; flex-wrap: wrap; gap: 8px 6px; align-items: center; }
      button { min-height: 38px; }
      .primary { min-width: 104px; font-size: 16px; }
      q-lab-setting { display: flex; gap: 6px; }
      q-lab-setting::part(field) { width: clamp(3.4em, var(--needs), 9em); }
      .train { display: flex; }
      .train button { border-radius: 8px 0 0 8px; }
      .train q-lab-setting::part(label) { position: absolute; clip-path: inset(50%); }
      .train q-lab-setting::part(field) {
        min-width: 4.6em;
        height: 100%;
        margin-left: -1px;
        border-color: var(--q-line);
        border-radius: 0 8px 8px 0;
      }
      .pace { display: flex; flex: 1; flex-wrap: wrap; gap: 4px 12px; align-items: center; justify-content: end; }
      .timed { flex-basis: 330px; }
      .speed { display: flex; flex: 1 1 215px; max-width: 250px; gap: 8px; align-items: center; }
      .speed input { flex: 1; width: 60px; }
      .speed span { width: 7.2em; font-size: 13px; white-space: nowrap; }
      /* It lies in the gap below, and waits, so that a short run neither moves nor flashes anything. */
      progress { position: absolute; top: calc(100% + 1px); width: 100%; height: 10px; animation: 0.5s step-end wait; }
      @keyframes wait { from { visibility: hidden; } }
      @media (pointer: coarse) { button { min-height: 44px; } }
    `,
  ];

  /** The episodes that training began from, and is heading for. */ #span = { from: 0, to: 0 };

  /** The first one stands out. */
  get #names() {
    return /** @type {Name[]} */ (this.model.spec.buttons ?? Object.keys(BUTTONS));
  }

  /** @param {Name} name */
  #button(name) {
    const { model } = this;
    const look = name === this.#names[0] && name !== "reset" ? "primary" : "";
    if (name === "play") {
      const toggle = () => (model.running ? shown(model.pause()) : model.play());
      return html`<button class=${look} @click=${toggle}>
        ${icon(model.running ? "pause" : "play")}${model.running ? "Pause" : "Play"}
      </button>`;
    }
    const [label, help] = BUTTONS[name];
    const button = html`<button class=${look} title=${help}
      @click=${() => shown(ACTIONS[name](model))}>${model.spec.labels?.[name] ?? label}</button>`;
    if (name !== "train") return button;
    return html`<div class="train">
      ${button}<q-lab-setting .model=${model} name="episodes"></q-lab-setting>
    </div>`;
  }

  #speed() {
    const { player } = this.model;
    const words = Number.isFinite(player.speed) ? `${whole(player.speed)} steps/s` : "top speed";
    /** @param {Event} event */
    const set = (event) => {
      player.speed = SPEEDS[/** @type {HTMLInputElement} */ (event.target).valueAsNumber];
      this.model.changed();
    };
    return html`<div class="speed">
      <label for="speed">Speed</label>
      <input id="speed" type="range" max=${SPEEDS.length - 1} aria-valuetext=${words}
        .value=${live(String(SPEEDS.indexOf(player.speed)))} @input=${set} />
      <span class="muted">${words}</span>
    </div>`;
  }

  #progress() {
    const { run, player } = this.model;
    const { episode } = run.now;
    const to = player.playing ? 0 : Number(run.goal?.episode ?? 0);
    if (to !== this.#span.to) this.#span = { from: episode, to };
    const { from } = this.#span;
    if (to <= from) return nothing;
    return html`<progress aria-label="Training" title="Training until episode ${whole(to)}"
      value=${(episode - from) / (to - from)}></progress>`;
  }

  render() {
    const { model } = this;
    const seeded = model.spec.seed !== false || model.spec.controls.includes("seed");
    const plays = this.#names.includes("play");
    // A lesson with no Play still needs Pause. It comes last, so that no other button moves.
    return html`
      ${this.#names.map((name) => this.#button(name))}
      ${model.running && !plays ? this.#button("play") : nothing}
      <div class="pace ${plays ? "timed" : ""}">
        ${plays ? this.#speed() : nothing}
        ${seeded ? html`<q-lab-setting .model=${model} name="seed"></q-lab-setting>` : nothing}
      </div>
      ${this.#progress()}
    `;
  }
}

define("q-lab-transport", Transport);
