// Packs what only a learner's own code needs: the rest of the standard library, micropip and NumPy.

import fs from "node:fs";
import path from "node:path";
import { packArchive } from "../engine/archive.js";
import { cached, digest } from "./cache.js";
import { asFiles, scriptRunner } from "./python.js";
import { pack, stretches } from "./runtime.js";

const NUMPY_PIECES = 4;

/**
 * @param {string} key
 * @param {string[]} present The standard library's files that the page has already.
 */
export function packStandardLibrary(key, present) {
  return cached("standard-library", digest(key, ...present), async () => {
    console.log("Compiling the standard library");
    const files = asFiles((await scriptRunner()).pyimport("extras").standard_library());
    for (const file of present) files.delete(file);
    return pack("archive", "standard-library", await packArchive(files));
  });
}

/**
 * NumPy stays a wheel, for micropip to install in the page. sandbox.js joins up its stretches.
 * @param {string} key
 * @param {string} micropip The path of its wheel.
 * @param {string} numpy The same.
 */
export function packNumpy(key, micropip, numpy) {
  const names = [micropip, numpy].map((wheel) => path.basename(wheel));
  return cached("numpy", digest(key, ...names), async () => {
    console.log("Compiling NumPy");
    const pyodide = await scriptRunner();
    const extras = pyodide.pyimport("extras");
    for (const wheel of [micropip, numpy]) {
      pyodide.FS.writeFile(path.basename(wheel), fs.readFileSync(wheel));
    }
    const wheel = stretches(extras.slimmed(names[1]).toJs(), NUMPY_PIECES);
    const archives = [
      asFiles(extras.installed(names[0])),
      ...wheel.map((bytes, i) => new Map([[`/wheel/${i}/${names[1]}`, bytes]])),
    ];
    const pieces = [];
    for (const [i, files] of archives.entries()) {
      pieces.push(pack("archive", i ? `numpy-${i}` : "micropip", await packArchive(files)));
    }
    /** @type {[title: string, text: string][]} */
    const licences = names.map((name) => [name.split("-", 2).join(" "), extras.licence(name)]);
    return { pieces, licences };
  });
}
