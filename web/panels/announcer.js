import { html } from "lit";
import { describeEnding, plural, whole } from "../format.js";
import { define, Panel } from "../panel.js";
import { commentary } from "./commentary.js";

/** Milliseconds between announcements while the run is moving. */
const PAUSE = 8000;

/** Tells a screen reader how the run is going: now and then while it moves, and once it stops. */
class Announcer extends Panel {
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
      ? `Episode ${whole(episode)} ${describeEnding(run.world, run.log.endings[episode - 1])} after ${plural(run.log.steps[episode - 1], "step")}. `
      : "";
    this.#text = (single ? "" : latest) + (running ? "" : commentary(this.model));
    this.#spoken = performance.now();
    if (!running) this.#step = step;
    this.requestUpdate();
  }

  render() {
    return html`<p class="unseen" aria-live="polite">${this.#text}</p>`;
  }
}

define("q-lab-announcer", Announcer);
