import { Refusal } from "../../model/connection.js";
import { readText } from "../../sharing/files.js";

const MOST_BYTES = 1_000_000;

/** @param {File} file */
export async function textOf(file) {
  if (file.size > MOST_BYTES) throw new Refusal("This file is too big: the limit is 1 MB.");
  return readText(file).catch(() => {
    throw new Refusal(`The file ${file.name} could not be read.`);
  });
}

/**
 * Takes a file that is dropped on an element, which the browser would open in place of the lab.
 * @param {HTMLElement} element
 * @param {(file: File) => void} take
 */
export function takeDrops(element, take) {
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
