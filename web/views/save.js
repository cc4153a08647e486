import { css, html, nothing } from "lit";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import { progress } from "../panels/progress.js";
import "../video/button.js";
import { download } from "../sharing/download.js";
import { contextOf, fileOf, openRunButton } from "../sharing/files.js";
import { boardPicture, chartPicture } from "../sharing/pictures.js";
import { VIEWS } from "./index.js";

const JOB = "saving";

/** The Save tab: the run as a file, and its numbers and pictures to take away. */
class Save extends Panel {
  static properties = { file: { state: true } };

  static styles = [
    Panel.styles,
    css`
      :host { display: grid; gap: 8px; align-content: start; }
      section { display: grid; grid-template-columns: 4.6em minmax(0, 1fr); gap: 6px; align-items: baseline; }
      section > span { color: var(--q-muted); font-size: 13px; }
      section > div { display: flex; flex-wrap: wrap; gap: 6px; }
      q-lab-video { width: 100%; }
      button { padding: 0 10px; }
    `,
  ];

  constructor() {
    super();
    /** @type {File | undefined} */
    this.file = undefined;
  }

  /**
   * @param {string} label
   * @param {string} name The file's, after the lesson's.
   * @param {string} help
   * @param {() => Promise<BlobPart | null | undefined>} make Gives nothing if it is cancelled.
   */
  #button(label, name, help, make) {
    const save = async () => {
      this.file = undefined;
      // Training would leave Python little time for this, and the file would not match the screen.
      await this.model.pause();
      const content = await make();
      if (!content) return;
      this.file = fileOf(this.model, name, content);
      download(this.file);
    };
    return html`<button title=${help} @click=${() => shown(save())}>${label}</button>`;
  }

  /** @param {File} file */
  #open = (file) =>
    this.dispatchEvent(
      new CustomEvent("openfile", { detail: file, bubbles: true, composed: true }),
    );

  render() {
    const { model } = this;
    /** @type {(report: string, options?: Record<string, unknown>) => Promise<string | undefined>} */
    const ask = (report, options) => model.ask(report, options, JOB);
    const charts = Object.entries(VIEWS).filter(([, v]) => v.chart && (v.suits?.(model) ?? true));
    const walked = "slip" in model.run.settings;
    const share = model.run.reports[JOB]?.progress;
    return html`
      ${group("Run", [
        this.#button(
          "Save run",
          "run.json",
          "The map, settings and every change, to open again",
          () => ask("file", contextOf(model)),
        ),
        openRunButton(this.#open),
      ])}
      ${group("Numbers", [
        this.#button("Episodes CSV", "episodes.csv", "A row for each episode", () =>
          ask("episodes-csv"),
        ),
        this.#button("Q-table CSV", "q-table.csv", "A row for each state", () => ask("table-csv")),
        walked
          ? this.#button(
              "Python script",
              "script.py",
              "A short program that gives these same numbers",
              () => ask("script", { episodes: model.run.episodes }),
            )
          : nothing,
      ])}
      ${group("Pictures", [
        model.hasBoard
          ? this.#button("Board", "board.png", "The board as a PNG", () => boardPicture(this))
          : nothing,
        ...charts.map(([view, { label }]) =>
          this.#button(`${label} chart`, `${view}.png`, "The chart as a PNG", () =>
            chartPicture(this, view),
          ),
        ),
      ])}
      ${model.hasBoard ? group("Video", [html`<q-lab-video .model=${model}></q-lab-video>`]) : nothing}
      ${share ? progress("Saving", share, () => shown(model.cancel(JOB))) : nothing}
      <q-lab-downloaded .file=${this.file}></q-lab-downloaded>
    `;
  }
}

/**
 * @param {string} label
 * @param {unknown[]} buttons
 */
const group = (label, buttons) =>
  html`<section role="group" aria-label=${label}><span>${label}</span><div>${buttons}</div></section>`;

define("q-lab-save", Save);
