// Makes the files that the page's Python starts with, by running that same Python under Node.

import fs from "node:fs";
import path from "node:path";
import { loadPyodide } from "pyodide";
import { WEB } from "./paths.js";
import { asFiles, scriptRunner } from "./python.js";

/** @typedef {import("../engine/archive.js").Files} Files */

/**
 * @param {string} wheel The path of rlcore's wheel.
 * @param {string} micropip The path of micropip's wheel.
 * @returns {Promise<Record<"first" | "exercises", Files>>} rlcore and the standard modules it
 *   needs, compiled: the part that every lesson starts with, and the part that can wait.
 */
export async function buildLibrary(wheel, micropip) {
  const packages = await install(wheel, micropip);
  packages.set("sitecustomize.py", fs.readFileSync(path.join(WEB, "scripts/sitecustomize.py")));
  // A second interpreter, so that what micropip imports is not mistaken for a need of rlcore.
  const { library, exercises } = (await scriptRunner(packages)).pyimport("library");
  return { first: asFiles(library()), exercises: asFiles(exercises()) };
}

/**
 * @param {string} wheel
 * @param {string} micropip
 * @returns {Promise<Files>} The files of the rlcore package, by their paths inside site-packages.
 */
async function install(wheel, micropip) {
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(new Uint8Array(fs.readFileSync(micropip)), "wheel");
  const copy = `/tmp/${path.basename(wheel)}`;
  pyodide.FS.writeFile(copy, fs.readFileSync(wheel));
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${copy}`, { deps: false });
  const files = pyodide.runPython(`
    from importlib.metadata import files
    [(str(f), f.read_binary()) for f in files("rlcore") if f.parts[0] == "rlcore"]
  `);
  return new Map(files.toJs());
}
