// Runs this folder's Python in the page's own Python, under Node.

import path from "node:path";
import { loadPyodide } from "pyodide";
import { WEB } from "./paths.js";

/** A fresh interpreter that can import the .py files in this folder. */
export async function scriptRunner() {
  // Column numbers are a quarter of bytecode, and only underline lines that learners never see.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/scripts", path.join(WEB, "scripts"));
  pyodide.runPython("import sys; sys.path.append('/scripts'); sys.dont_write_bytecode = True");
  return pyodide;
}

/**
 * @param {import("pyodide/ffi").PyProxy} dictionary Of contents, by path.
 * @returns {import("../engine/archive.js").Files} In order, so that a build repeats itself.
 */
export function asFiles(dictionary) {
  const entries = Object.entries(dictionary.toJs());
  return new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
