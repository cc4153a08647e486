import { css, html } from "lit";
import { ENDINGS, plural, whole } from "../format.js";
import { define, Panel } from "../panel.js";
import { commentary } from "./commentary.js";

/** Milliseconds between announcements while the run is moving. */
const PAUSE = 8000;

/** Tells a screen reader how the run is going: now and then while it moves, and once it stops. */
class Announcer extends Panel {
  static styles = css`
    p { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
  `;

  #text = "";
  #step = 0;
  #spoken = 0;

  modelChanged() {
    const { run, running, replaying } = this.model;
    const { step, episode } = run.now;
    if (step === this.#step || replaying || run.log.length < episode) return;
    if (running && performance.now() - this.#spoken < PAUSE) return;
    const single = !running && step === this.#step + 1 && run.now.last?.ending === undefined;
    const latest = episode
      ? `Episode ${whole(episode)} ${ENDINGS[run.log.endings[episode - 1]]} after ${plural(run.log.steps[episode - 1], "step")}. `
      : "";
    this.#text = (single ? "" : latest) + (running ? "" : commentary(this.model));
    this.#spoken = performance.now();
    if (!running) this.#step = step;
    this.requestUpdate();
  }

  render() {
    return html`<p aria-live="polite">${this.#text}</p>`;
  }
}

define("q-lab-announcer", Announcer);
