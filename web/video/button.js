import { css, html, nothing } from "lit";
import { readPalette } from "../board/palette.js";
import { define, Panel } from "../panel.js";
import { progress } from "../panels/progress.js";
import { download } from "../sharing/download.js";
import { recordVideo } from "./record.js";

/** @import {Model} from "../model/model.js" */

/** A lab's latest video. It goes on being made while its tab is closed. */
class Recording extends EventTarget {
  /** @type {AbortController | undefined} While one is being made. */ making;
  share = 0;
  problem = "";
  /** @type {{name: string, address: string} | undefined} */ made;
  #count = 0;

  /**
   * @param {Model} model
   * @param {import("../board/palette.js").Palette} palette
   */
  async start(model, palette) {
    if (this.made) URL.revokeObjectURL(this.made.address);
    const making = new AbortController();
    const { signal } = making;
    this.#set({ making, share: 0, problem: "", made: undefined });
    try {
      const onProgress = (/** @type {number} */ share) => this.#set({ share });
      const file = await recordVideo(model, { palette, seed: this.#count++, signal, onProgress });
      download(file);
      this.#set({
        making: undefined,
        made: { name: file.name, address: URL.createObjectURL(file) },
      });
    } catch (error) {
      if (!signal.aborted) this.#set({ making: undefined, problem: explain(error) });
    }
  }

  cancel() {
    this.making?.abort();
    this.#set({ making: undefined });
  }

  /** @param {Partial<Recording>} state */
  #set(state) {
    Object.assign(this, state);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * The loader's own words suit a file that is missing or damaged. Its others speak of Python.
 * @param {unknown} error
 */
function explain(error) {
  const { name, message } = Object(error);
  const cause =
    name === "StartProblem" && message.startsWith("The file")
      ? message
      : "This site may forbid the encoder, or memory may be short. Try Q-Lab on a page of its own.";
  return `The video could not be made. ${cause}`;
}

/** @type {WeakMap<Model, Recording>} */
const recordings = new WeakMap();

/** Saves a video of one episode of the best moves, with its progress and a way to cancel. */
class VideoButton extends Panel {
  static styles = [
    Panel.styles,
    css`
      :host { display: block; }
      div { display: flex; gap: 8px; align-items: center; }
      button { flex: none; }
      span, p { margin: 0; font-size: 13px; line-height: 1.25; }
      .warning, video { margin-top: 6px; }
      video { display: block; width: 100%; border: 1px solid var(--q-line); border-radius: 8px; }
    `,
  ];

  get #recording() {
    const recording = recordings.get(this.model) ?? new Recording();
    recordings.set(this.model, recording);
    return recording;
  }

  connectedCallback() {
    super.connectedCallback();
    this.listen(this.#recording, "change");
  }

  #press() {
    if (this.#recording.making) this.#recording.cancel();
    else this.#recording.start(this.model, readPalette(this, this.model.theme));
  }

  render() {
    const { making, share, problem, made } = this.#recording;
    const words = made
      ? `Look for ${made.name} in your downloads.`
      : "One episode of the best moves.";
    // The player also serves where a frame forbids downloads, which a page is never told.
    return html`
      <div>
        <button @click=${this.#press}>${making ? "Cancel video" : "Save video"}</button>
        ${making ? progress("Making the video", share) : nothing}
        <span role="status" class="muted">${making ? "" : words}</span>
      </div>
      ${problem ? html`<p role="alert" class="warning">${problem}</p>` : nothing}
      ${made ? html`<video controls muted playsinline aria-label=${made.name} src=${made.address}></video>` : nothing}
    `;
  }
}

define("q-lab-video", VideoButton);
