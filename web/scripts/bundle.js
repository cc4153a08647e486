// Bundles an entry point with esbuild, and answers the imports that modules.d.ts declares.

import * as esbuild from "esbuild";
import { WEB } from "./paths.js";

/**
 * @typedef {object} Bundle
 * @property {string} text
 * @property {string[]} inputs The files that went into it, relative to web/.
 */

/**
 * @param {string} entry Relative to web/.
 * @param {esbuild.BuildOptions} options
 * @returns {Promise<Bundle>}
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: "none", // They are gathered in full by notices.js.
    logLevel: "warning",
    ...options,
    metafile: true,
    write: false,
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * A classic script for the page. Its syntax is old enough for a browser that cannot run Python to
 * get as far as saying so.
 * @param {string} entry
 * @param {Record<string, object>} data The content of each `q-lab:NAME` module.
 */
export function bundleScript(entry, data) {
  return bundle(entry, { format: "iife", target: "es2020", plugins: [cssAsText, modules(data)] });
}

/**
 * A module for a worker. Pyodide imports what is external here only under Node.
 * @param {string} entry
 */
export function bundleWorker(entry) {
  return bundle(entry, { format: "esm", target: "es2022", external: ["node:*", "ws"] });
}

/** @param {string} entry */
export function bundleStyles(entry) {
  return bundle(entry, { target: ["chrome112", "firefox114", "safari16.4"] });
}

/** @type {esbuild.Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await bundleStyles(path)).text,
      loader: "text",
    }));
  },
};

/**
 * @param {Record<string, object>} data
 * @returns {esbuild.Plugin}
 */
function modules(data) {
  return {
    name: "q-lab-modules",
    setup(build) {
      build.onResolve({ filter: /^q-lab:/ }, ({ path }) => {
        const name = path.slice("q-lab:".length);
        return name in data ? { path: name, namespace: "q-lab" } : null;
      });
      build.onLoad({ filter: /./, namespace: "q-lab" }, ({ path }) => ({
        contents: JSON.stringify(data[path]),
        loader: "json", // The whole is the default export, and each key a named one.
      }));
    },
  };
}
