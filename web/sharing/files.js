import { html } from "lit";

/** @import {Model} from "../model/model.js" */

/** Past rlcore's limit in any encoding, so that it refuses a huge file without all of it being read. */
const MOST_BYTES = 20_000_004;

/** @type {Record<string, string>} */
const TYPES = { json: "application/json", csv: "text/csv", py: "text/x-python", png: "image/png" };

/**
 * A file named after the lesson, such as maze-episodes.csv.
 * @param {Model} model
 * @param {string} name
 * @param {BlobPart} content
 */
export const fileOf = (model, name, content) =>
  new File([content], `${model.run.lesson}-${name}`, { type: TYPES[name.split(".")[1]] });

/**
 * What Python needs to be told, beside the run itself, to write a link or a file.
 * @param {Model} model
 */
export const contextOf = ({ run: { lesson, episodes } }) => ({ lesson, episodes });

/**
 * Unlike `File.text`, a FileReader follows the byte order mark of a file that Notepad has saved.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, MOST_BYTES));
  });
}

/**
 * @param {string} label
 * @param {(file: File) => void} open
 * @param {string} [accept] The kinds of file to offer, if not all.
 */
export function openButton(label, open, accept = "") {
  /** @param {Event} event */
  const browse = ({ currentTarget }) => {
    const input = /** @type {HTMLElement} */ (currentTarget).nextElementSibling;
    /** @type {HTMLInputElement} */ (input).click();
  };
  /** @param {Event} event */
  const chosen = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.[0]) open(input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  return html`<button @click=${browse}>${label}</button>
    <input type="file" accept=${accept} hidden @change=${chosen} />`;
}

/** @param {(file: File) => void} open */
export const openRunButton = (open) =>
  openButton("Open a run…", open, ".json,.txt,application/json");
