import { Refusal } from "../../model/connection.js";

const MOST_BYTES = 1_000_000;

/**
 * FileReader honours a byte-order mark, where `file.text()` would take UTF-16 for UTF-8.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) throw new Refusal("This file is too big: the limit is 1 MB.");
    const reader = new FileReader();
    reader.onload = () => resolve(/** @type {string} */ (reader.result));
    reader.onerror = () => reject(new Refusal(`The file ${file.name} could not be read.`));
    reader.readAsText(file);
  });
}
