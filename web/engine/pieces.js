// Gets the pieces that a worker is made from. Each is gzip in base64 inside a classic script, since
// a page opened as a file can load nothing else, and many servers mislabel .wasm and .mjs files.
// The single-file build holds the same pieces as inert blocks of text.

import { damaged, missing } from "./problems.js";
import { importSource, unpack } from "./unpack.js";

/**
 * @typedef {object} Piece
 * @property {"wasm" | "program" | "archive"} part What it holds, or holds a stretch of.
 * @property {string} file Its script, beside q-lab.js.
 * @property {string} hash Of its content: tells it from a cached piece of another build.
 * @property {number} size In characters.
 */

/** The address of q-lab.js, or "" in the single file. */
const home = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";

/**
 * Pieces are kept, so that a new worker needs no connection.
 * @type {Map<Piece, Promise<string>>}
 */
const kept = new Map();

/**
 * @param {Piece} piece
 * @returns {Promise<string>} Its base64. There is no time limit: a slow line is not a fault.
 */
export function load(piece) {
  let text = kept.get(piece);
  if (!text) {
    text = home ? fromScript(piece) : fromThisPage(piece);
    text.catch(() => kept.delete(piece));
    kept.set(piece, text);
  }
  return text;
}

/**
 * Loads and runs a module that was imported with `?piece`, which keeps it out of the first download.
 * @param {Piece} piece
 * @returns {Promise<any>} Its exports. Rejects with a StartProblem if it is missing or damaged.
 */
export async function importPiece(piece) {
  const source = await unpack(await load(piece)).catch(() => Promise.reject(discard(piece)));
  return importSource(source);
}

/**
 * Forgets a piece that proved damaged, so that another try loads it afresh.
 * @param {Piece} piece
 * @returns {Error} The problem to report.
 */
export function discard(piece) {
  kept.delete(piece);
  return damaged(home ? piece.file : "that holds this page");
}

/**
 * @param {Piece} piece
 * @returns {Promise<string>}
 */
function fromScript(piece) {
  return new Promise((resolve, reject) => {
    // The script leaves its text on its own element, which keeps the host page's globals clean.
    /** @type {HTMLScriptElement & {piece?: {hash: string, base64: string}}} */
    const script = document.createElement("script");
    script.src = new URL(`${piece.file}?${piece.hash}`, home).href;
    script.onload = () => {
      script.remove();
      if (script.piece?.hash === piece.hash) resolve(script.piece.base64);
      else reject(discard(piece));
    };
    script.onerror = () => {
      script.remove();
      reject(missing(piece.file));
    };
    document.head.append(script);
  });
}

/** @param {Piece} piece */
async function fromThisPage(piece) {
  for (;;) {
    // The pieces come last in the file, so the lesson shows while they are still arriving.
    const block = document.getElementById(`q-lab-${piece.hash}`);
    if (block?.nextSibling) return block.textContent ?? "";
    if (document.readyState !== "loading") throw discard(piece);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
