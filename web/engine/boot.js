// Starts Pyodide in a worker from parts held in memory. It knows nothing of rlcore.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { readArchive, writeFiles } from "./archive.js";

/**
 * @typedef {object} Parts
 * @property {WebAssembly.Module} wasm The compiled interpreter.
 * @property {Uint8Array[]} archives The files it starts with: a later one replaces an earlier.
 */

/**
 * @param {Parts} parts
 * @param {import("pyodide").PyodideConfig} [options] Further options for `loadPyodide`.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function boot({ wasm, archives }, options) {
  return new Promise((resolve, reject) => {
    // Pyodide insists on fetching its interpreter and a zipped standard library. It gets nothing,
    // then the compiled module here, and the library as plain files.
    globalThis.fetch = async () => new Response();
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject); // Pyodide would log the error and wait for ever.
      return { module: wasm, instance: await instance };
    };
    loadPyodide({
      indexURL: "memory://pyodide/",
      packageBaseUrl: "memory://pyodide/",
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
      env: { PYTHONPATH: `/lib/python${info.python.split(".", 2).join(".")}` },
      async fsInit(fs) {
        for (const archive of archives) writeFiles(fs, readArchive(archive));
      },
      ...options,
    }).then(resolve, reject);
  });
}
