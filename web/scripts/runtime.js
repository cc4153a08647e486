// Packs Python, rlcore and the worker's program into the pieces that engine/pieces.js loads.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { packArchive } from "../engine/archive.js";
import { cached, digest } from "./cache.js";
import { buildLibrary } from "./library.js";
import { PYODIDE } from "./paths.js";
import { buildWheel } from "./rlcore.js";

/** @typedef {import("../engine/pieces.js").Piece & {base64: string}} PackedPiece */

/** A script tells nothing until it has all arrived, so progress needs several. */
const WASM_PIECES = 4;

/**
 * @param {PackedPiece["part"]} part
 * @param {string} name
 * @param {string | Uint8Array} content
 * @returns {PackedPiece}
 */
export function pack(part, name, content) {
  const base64 = gzipSync(content, { level: 9 }).toString("base64");
  return { part, file: `q-lab-${name}.js`, hash: digest(content), size: base64.length, base64 };
}

/**
 * @param {Uint8Array} bytes
 * @param {number} count
 */
export function stretches(bytes, count) {
  const length = Math.ceil(bytes.length / count);
  return Array.from({ length: count }, (_, i) => bytes.subarray(i * length, (i + 1) * length));
}

/** @param {string} key */
export function packInterpreter(key) {
  return cached("interpreter", key, () => {
    const wasm = fs.readFileSync(path.join(PYODIDE, "pyodide.asm.wasm"));
    return stretches(wasm, WASM_PIECES).map((bytes, i) => pack("wasm", `python-${i + 1}`, bytes));
  });
}

/**
 * @param {string} key
 * @param {string} python
 * @param {string} micropip
 */
export function packLibrary(key, python, micropip) {
  return cached("library", key, async () => {
    console.log("Installing rlcore into Pyodide");
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "q-lab-"));
    try {
      const { first, exercises } = await buildLibrary(await buildWheel(python, folder), micropip);
      return {
        first: pack("archive", "library", await packArchive(first)),
        exercises: pack("archive", "exercises", await packArchive(exercises)),
        standard: [...first.keys()].filter((file) => !file.includes("site-packages")),
      };
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  });
}

/**
 * @param {string} name
 * @param {string} source
 */
export function packProgram(name, source) {
  return cached(name, digest(source), () => pack("program", name, source));
}

/** @param {PackedPiece} piece */
export function describe({ base64, ...piece }) {
  return piece;
}

/** @param {PackedPiece} piece */
export function asScript({ hash, base64 }) {
  return `document.currentScript.piece={hash:"${hash}",base64:"${base64}"};\n`;
}

/** @param {PackedPiece} piece */
export function asBlock({ hash, base64 }) {
  return `<script type="text/plain" id="q-lab-${hash}">${base64}</script>\n`;
}
