// Bundles an entry point with esbuild, and answers the imports that modules.d.ts declares.

import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";
import { WEB } from "./paths.js";
import { describe, packProgram } from "./runtime.js";

/**
 * @typedef {object} Bundle
 * @property {string} text
 * @property {string[]} inputs The files that went into it, relative to web/.
 * @property {import("./runtime.js").PackedPiece[]} pieces What it imports with `?piece`.
 */

/** @typedef {Record<string, object>} Data The content of each `q-lab:NAME` module. */

/**
 * @param {string} entry Relative to web/.
 * @param {esbuild.BuildOptions} options
 * @param {Data} [data]
 * @returns {Promise<Bundle>}
 */
async function bundle(entry, options, data = {}) {
  /** @type {Omit<Bundle, "text">} */
  const apart = { inputs: [], pieces: [] };
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    legalComments: "none", // They are gathered in full by notices.js.
    logLevel: "warning",
    ...options,
    plugins: [piecesInto(apart, data), cssAsText, anyLocale, modules(data)],
    metafile: true,
    write: false,
  });
  const inputs = [...Object.keys(metafile.inputs), ...apart.inputs];
  return { text: outputFiles[0].text, inputs, pieces: apart.pieces };
}

/**
 * A classic script for the page. Its syntax is old enough for a browser that cannot run Python to
 * get as far as saying so, but has private fields, since imitating those slows every drawing loop.
 * @param {string} entry
 * @param {Data} data
 */
export function bundleScript(entry, data) {
  return bundle(entry, { format: "iife", target: ["chrome85", "firefox90", "safari15"] }, data);
}

/**
 * A module for a worker or a piece. Libraries import what is external here only under Node.
 * @param {string} entry
 * @param {Data} [data]
 */
export function bundleModule(entry, data) {
  const external = ["node:*", "ws", "path", "fs", "crypto"];
  return bundle(entry, { format: "esm", target: "es2022", external }, data);
}

/** @param {string} entry */
export function bundleStyles(entry) {
  return bundle(entry, { target: ["chrome112", "firefox114", "safari16.4"] });
}

/** @type {esbuild.Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    if (!build.initialOptions.format) return; // A style sheet imports others as style sheets.
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await bundleStyles(path)).text,
      loader: "text",
    }));
  },
};

/** @type {esbuild.Plugin} uPlot throws as it loads if the browser's language is a system's "C". */
const anyLocale = {
  name: "any-locale",
  setup(build) {
    build.onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, "utf8").replace("nav.language", "undefined"),
    }));
  },
};

/**
 * Bundles and packs each module imported with `?piece`, and leaves its description in its place.
 * @param {Omit<Bundle, "text">} apart Gathers them.
 * @param {Data} data
 * @returns {esbuild.Plugin}
 */
function piecesInto(apart, data) {
  return {
    name: "pieces",
    setup(build) {
      build.onLoad({ filter: /\.js$/ }, async (file) => {
        if (file.suffix !== "?piece") return null;
        const name = path.relative(WEB, file.path).slice(0, -".js".length).replace(/\W/g, "-");
        const { text, inputs } = await bundleModule(file.path, data);
        const piece = await packProgram(name, text);
        apart.inputs.push(...inputs);
        apart.pieces.push(piece);
        return { contents: JSON.stringify(describe(piece)), loader: "json" };
      });
    },
  };
}

/**
 * @param {Data} data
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
