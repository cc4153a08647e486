// Runs this folder's Python in the page's own Python, under Node.

import path from "node:path";
import { loadPyodide } from "pyodide";
import { writeFiles } from "../engine/archive.js";
import { WEB } from "./paths.js";

/**
 * A fresh interpreter that can import the .py files in this folder.
 * @param {import("../engine/archive.js").Files} [packages] By their paths inside site-packages.
 */
export async function scriptRunner(packages = new Map()) {
  const pyodide = await loadPyodide({
    // Column numbers are a quarter of bytecode, and only underline lines that learners never see.
    env: { PYTHONNODEBUGRANGES: "1" },
    fsInit: async (fs, { sitePackages }) => writeFiles(fs, packages, `${sitePackages}/`),
  });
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
