import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { whole } from "../format.js";
import { shown } from "../model/model.js";
import { SPEEDS } from "../model/player.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";
import "./setting.js";

/** Each one's label and help. */
export const BUTTONS = {
  play: ["Play", "Watch it learn"],
  step: ["Step", "Take one move"],
  episode: ["Episode", "Finish one episode"],
  train: ["Train", "Run this many episodes at once"],
  test: ["Test", "Follow the best moves, without learning"],
  reset: ["Reset", "Forget everything. The map and settings stay"],
};

/** The buttons that move the run along, the speed and the seed. */
class Transport extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: flex; flex-wrap: wrap; gap: 8px 6px; align-items: center; }
      button { min-height: 38px; }
      .primary { min-width: 104px; font-size: 16px; }
      q-lab-setting { display: flex; gap: 6px; }
      q-lab-setting::part(field) { width: 4.6em; }
      .train { display: flex; }
      .train button { border-radius: 8px 0 0 8px; }
      .train q-lab-setting::part(label) { position: absolute; clip-path: inset(50%); }
      .train q-lab-setting::part(field) {
        height: 100%;
        margin-left: -1px;
        border-color: var(--q-line);
        border-radius: 0 8px 8px 0;
      }
      .pace { display: flex; flex: 1 1 300px; gap: 12px; align-items: center; justify-content: end; }
      .speed { display: flex; flex: 0 1 250px; gap: 8px; align-items: center; }
      .speed input { flex: 1; width: 60px; }
      .speed span { width: 7.2em; font-size: 13px; white-space: nowrap; }
      .pace q-lab-setting::part(field) { width: 3.4em; }
      @media (pointer: coarse) { button { min-height: 44px; } }
    `,
  ];

  /**
   * @param {keyof typeof BUTTONS} name
   * @param {() => Promise<unknown>} action
   */
  #button(name, action) {
    const [label, help] = BUTTONS[name];
    const { buttons, labels } = this.model.spec;
    if (buttons && !buttons.includes(name)) return nothing;
    return html`<button class=${buttons?.[0] === name && name !== "reset" ? "primary" : ""} title=${help}
      @click=${() => shown(action())}>${labels?.[name] ?? label}</button>`;
  }

  /** Pause has to be there whenever something is running, even in a lesson with no Play. */
  #playButton() {
    const { model } = this;
    const { running } = model;
    if (!running && !this.#has("play")) return nothing;
    const toggle = () => (model.running ? shown(model.pause()) : model.play());
    const leads = (model.spec.buttons?.[0] ?? "play") === "play";
    return html`<button class=${leads ? "primary" : ""} @click=${toggle}>
      ${icon(running ? "pause" : "play")}${running ? "Pause" : "Play"}
    </button>`;
  }

  /** @param {string} name */
  #has(name) {
    return this.model.spec.buttons?.includes(name) ?? true;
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

  render() {
    const { model } = this;
    const seeded = model.spec.seed !== false || model.spec.controls.includes("seed");
    const step = () => model.perform({ do: "advance", steps: 1 });
    const reset = () => model.perform({ do: "reset" });
    return html`
      ${this.#playButton()}
      ${this.#button("step", step)}
      ${this.#button("episode", () => model.train(1))}
      ${
        this.#has("train")
          ? html`<div class="train">
            ${this.#button("train", () => model.train())}
            <q-lab-setting .model=${model} name="episodes"></q-lab-setting>
          </div>`
          : nothing
      }
      ${this.#button("test", () => model.test())}
      ${this.#button("reset", reset)}
      <div class="pace">
        ${this.#has("play") ? this.#speed() : nothing}
        ${seeded ? html`<q-lab-setting .model=${model} name="seed"></q-lab-setting>` : nothing}
      </div>
    `;
  }
}

define("q-lab-transport", Transport);
