// What the build asks of rlcore in the machine's own Python: its wheel, catalogue and prose.

import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { Marked } from "marked";
import { ROOT } from "./paths.js";

/**
 * @param {string} python
 * @param {string[]} args A module and its arguments.
 */
async function runModule(python, ...args) {
  const options = { cwd: ROOT, maxBuffer: Number.POSITIVE_INFINITY };
  return (await promisify(execFile)(python, ["-X", "utf8", "-m", ...args], options)).stdout;
}

/**
 * @param {string} python
 * @param {string} folder An empty one.
 * @returns {Promise<string>} The path of the wheel.
 */
export async function buildWheel(python, folder) {
  await runModule(python, "hatchling", "build", "--target=wheel", "--no-hooks", "-d", folder);
  return path.join(folder, fs.readdirSync(folder)[0]);
}

/**
 * @param {string} python
 * @returns {Promise<{catalogue: object, course: object, exercises: object}>}
 */
export async function exportLessons(python) {
  const [catalogue, course, exercises] = await Promise.all([
    runModule(python, "rlcore.catalogue"),
    runModule(python, "rlcore.catalogue", "--text"),
    runModule(python, "rlcore.exercises.exercise"),
  ]);
  return {
    catalogue: JSON.parse(catalogue),
    course: JSON.parse(course, renderMarkdown),
    exercises: JSON.parse(exercises, renderMarkdown),
  };
}

// With no rule to recognise HTML, marked treats it as ordinary text and escapes it.
const marked = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

/**
 * A JSON reviver that turns each `{markdown}` into `{html}`.
 * @param {string} _key
 * @param {any} value
 */
export function renderMarkdown(_key, value) {
  if (typeof value?.markdown !== "string") return value;
  const { markdown, ...rest } = value;
  return { ...rest, html: marked.parse(markdown, { async: false }) };
}
