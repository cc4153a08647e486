// Beside the editor: the board, showing the learner's run, and its chart, output and settings.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { engine } from "../engine/client.js";
import { whole } from "../format.js";
import { icon } from "../style/icons.js";
import { VIEWS } from "../views/index.js";
import { sentence, withCode } from "./task.js";

/** @import {Model} from "../model/model.js" */
/** @import {Bench} from "./bench.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Actions} from "./task.js" */

/** @type {Record<Bench["tab"], string>} */
const TABS = { chart: "Chart", output: "Output", settings: "Settings" };

/**
 * The lab as the board and the charts should see it: with the learner's run in place of its own.
 * @param {Model} model
 * @param {() => Playback | undefined} current
 * @returns {Model}
 */
export function withLearnersRun(model, current) {
  return new Proxy(model, {
    get(_, name) {
      const playback = current();
      const theirs = playback && {
        run: playback.run,
        player: playback,
        running: playback.playing,
        replay: async (/** @type {number} */ episode) => playback.replay(episode),
      };
      if (theirs && Object.hasOwn(theirs, name)) return Reflect.get(theirs, name);
      // A tap adds holes to the lake, where it would add walls to a maze.
      if (name === "brush" && model.run.lesson === "code-lake") return "H";
      const value = Reflect.get(model, name);
      return typeof value === "function" ? value.bind(model) : value;
    },
  });
}

/**
 * @param {Bench | undefined} bench
 * @param {Model} model
 * @param {Model} view The same, with the learner's run.
 * @param {Actions} actions
 */
export function stage(bench, model, view, actions) {
  const playback = bench?.attempt?.playback;
  const tab = bench?.tab ?? "chart";
  const labSpeaks = model.problem || model.notice || engine.status.phase !== "ready";
  const { width, height } = model.run.world;
  return html`<div class="stage">
    <q-lab-board .model=${view} style="--shape: ${width / height}"></q-lab-board>
    ${playback?.length ? controls(playback) : nothing}
    <q-lab-status .model=${model} class=${labSpeaks ? "" : "silent"}></q-lab-status>
    <div class="story" role="status" tabindex="0">${story(bench, model, actions)}</div>
    <div class="tabs">
      ${Object.entries(TABS).map(([name, label]) => {
        const open = () => bench?.set({ tab: /** @type {Bench["tab"]} */ (name) });
        return html`<button aria-pressed=${name === tab} @click=${open}>${label}</button>`;
      })}
    </div>
    <div class="view">
      ${tab === "chart" ? chart(view, playback) : nothing}
      ${tab === "output" ? output(bench) : nothing}
      ${tab === "settings" ? settings(model, view) : nothing}
    </div>
  </div>`;
}

/** @param {Playback} playback */
function controls(playback) {
  const { playing, step, length, run } = playback;
  const episode = run.now.episode + (run.now.episodeSteps > 0 || step === 0 ? 1 : 0);
  const where = `Episode ${whole(episode)}, step ${whole(step)}`;
  /** @param {Event} event */
  const scrub = ({ target }) =>
    playback.pause(Number(/** @type {HTMLInputElement} */ (target).value));
  return html`<div class="playback">
    <button class="quiet" aria-label=${playing ? "Pause" : "Play"}
      @click=${() => (playing ? playback.pause() : playback.play())}>
      ${icon(playing ? "pause" : "play")}
    </button>
    <input type="range" aria-label="Step" aria-valuetext=${where} max=${length}
      .value=${live(`${step}`)} @input=${scrub} />
    <span class="muted">Episode ${whole(episode)}</span>
    <button class="quiet" @click=${() => playback.pause(length)}>End</button>
  </div>`;
}

/**
 * @param {Bench | undefined} bench
 * @param {Model} model
 * @param {Actions} actions
 */
function story(bench, model, actions) {
  const attempt = bench?.attempt;
  if (attempt?.outdated) return html`<p class="muted">Press Run to try your code on this.</p>`;
  if (!attempt?.playback && !attempt?.boardNotes.length) {
    if (bench?.running) return html`<p class="muted">Your code is running.</p>`;
    const editing = "map" in model.run.settings ? " Tap the board to change the map." : "";
    return html`<p class="muted">Write a function and press Run to see it move the robot.${editing}</p>`;
  }
  const { playback, boardNotes } = attempt;
  const { summary, borrowed = [], difference } = playback?.film ?? {};
  return html`
    ${boardNotes.map((note) => html`<p class="warning">${sentence(note, actions)}</p>`)}
    <p>
      ${summary}
      ${borrowed.length ? html`<span class="muted">Ours stood in for ${borrowed.join(", ")}.</span>` : nothing}
    </p>
    ${
      difference &&
      html`<p>
        ${withCode(difference.text)}
        <button class="link" @click=${() => playback?.pause(difference.step)}>Show that step</button>
      </p>`
    }
  `;
}

/**
 * A chart sums up one log as it grows, so each run gets a new one.
 * @param {Model} view
 * @param {Playback | undefined} playback
 */
const chart = (view, playback) => keyed(playback, VIEWS[view.spec.views[0]].render(view));

/** @param {Bench | undefined} bench */
function output(bench) {
  const parts = [bench?.attempt?.output, bench?.attempt?.playback?.film.picture];
  const text = parts.filter(Boolean).join("\n");
  return text
    ? html`<pre class="output" role="log" aria-live="off" aria-label="Output" tabindex="0">${text}</pre>`
    : html`<p class="muted">Whatever your code prints will be here.</p>`;
}

/**
 * @param {Model} model
 * @param {Model} view
 */
function settings(model, view) {
  return html`<div class="settings">
    ${model.spec.controls.map((name) => html`<q-lab-setting .model=${model} name=${name}></q-lab-setting>`)}
    <q-lab-layers .model=${view}></q-lab-layers>
  </div>`;
}
