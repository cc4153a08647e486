// Under the editor: Run, files and Reset, and any news about the code itself.

import { html, nothing } from "lit";
import { download } from "../sharing/download.js";
import { openButton } from "../sharing/files.js";
import { icon } from "../style/icons.js";
import { textOf } from "../views/editor/file.js";
import { SOURCES } from "./bench.js";

/** @import {Bench} from "./bench.js" */

/** @param {Bench} bench */
export function toolbar(bench) {
  const { running, attempt } = bench;
  const { label, share } = attempt?.progress ?? {};
  return html`<div class="toolbar">
    <button class="primary" title="Ctrl+Enter in the editor" @click=${() => (running ? bench.stop() : bench.run())}>
      ${icon(running ? "close" : "play")}${running ? "Stop" : "Run"}
    </button>
    ${
      label
        ? html`<p class="progress muted">
            ${label}… <progress role="progressbar" aria-label=${label} value=${share ?? nothing}></progress>
          </p>`
        : html`<p class="keys muted">Esc, then Tab, leaves the editor</p>${score(bench)}`
    }
    <div class="files">
      <button @click=${() => save(bench)}>Download</button>
      ${openButton("Load", (file) => load(bench, file), ".py,.txt,text/x-python,text/plain")}
      <button ?disabled=${Boolean(bench.offer)} @click=${() => bench.untouched || bench.reset()}>Reset</button>
    </div>
  </div>`;
}

/**
 * On a phone, the verdict can be a screen away from Run.
 * @param {Bench} bench
 */
function score({ attempt, exercise }) {
  /** @param {Event} event */
  const look = ({ currentTarget }) =>
    /** @type {Element} */ (currentTarget).closest(".desk")?.scrollIntoView({ block: "start" });
  return attempt
    ? html`<button class="quiet score" @click=${look}>${attempt.passes} of ${exercise.tasks.length} pass</button>`
    : nothing;
}

/** @param {Bench} bench */
export function banner(bench) {
  const { offer, notice, keeper } = bench;
  if (offer) {
    const ran = bench.attempt ? "" : " It has not run.";
    return html`<p>This code came from ${SOURCES[offer.from]}.${ran} Yours is safe.</p>
      <button @click=${() => bench.accept()}>Use this</button>
      <button @click=${() => bench.decline()}>Keep mine</button>`;
  }
  if (notice?.file) return html`<q-lab-downloaded .file=${notice.file}></q-lab-downloaded>`;
  if (notice) {
    return html`<p>${notice.text}</p>
      ${notice.undo === undefined ? nothing : html`<button @click=${() => bench.undo()}>Undo</button>`}`;
  }
  const [other] = bench.others;
  if (other !== undefined) {
    return html`<p>Another tab has saved a different version.</p>
      <button @click=${() => bench.receive(other, "tab")}>Look at it</button>`;
  }
  if (keeper.remembers) return nothing;
  return html`<p>This browser is not saving your code. Download it before you leave.</p>`;
}

/** @param {Bench} bench */
function save(bench) {
  const file = new File([bench.shown], `${bench.id.replace("-", "_")}.py`, {
    type: "text/x-python",
  });
  download(file);
  bench.set({ notice: { text: "", file } });
}

/**
 * @param {Bench} bench
 * @param {File} file
 */
async function load(bench, file) {
  try {
    const text = await textOf(file);
    if (!text.trim() || text.includes("\0")) throw new Error(`${file.name} is not a Python file.`);
    bench.receive(text, "file");
  } catch (error) {
    bench.refuse(Object(error).message);
  }
}
