// The first code in a new worker. It unpacks the pieces that the page hands it, away from the main
// thread, and then runs the program among them. It is small because it travels as a data: URL, the
// one kind of module worker that starts from a file and in a sandboxed frame in every browser.

import { expose } from "comlink";
import { importSource, unpack } from "./unpack.js";

/** @typedef {(parts: import("./boot.js").Parts, port: MessagePort) => Promise<void>} Program */
/** @typedef {typeof launcher} Launcher */

/** @type {ReadableStreamDefaultController<Uint8Array>} */
let wasmFeed;
const wasmBytes = new ReadableStream({
  start(controller) {
    wasmFeed = controller;
  },
});
/** @type {Promise<WebAssembly.Module>} Only a program that runs Python has any. */
let wasm;
/** @type {Uint8Array[]} */
const archives = [];
/** @type {Promise<{default: Program}>} */
let program;
/** Settles when every piece so far has been unpacked, in order. */
let unpacked = Promise.resolve();

/**
 * The browser compiles on other threads while later pieces arrive.
 * @param {Uint8Array} bytes The next stretch of the interpreter.
 */
function compile(bytes) {
  wasm ??= WebAssembly.compileStreaming(
    new Response(wasmBytes, { headers: { "Content-Type": "application/wasm" } }),
  );
  wasmFeed.enqueue(bytes);
}

const launcher = {
  /**
   * Takes the next piece. Rejects if it fails gzip's checksum.
   * @param {import("./pieces.js").Piece["part"]} part
   * @param {string} base64
   */
  deliver(part, base64) {
    unpacked = unpacked.then(async () => {
      const bytes = await unpack(base64);
      if (part === "program") program = importSource(bytes);
      else if (part === "archive") archives.push(bytes);
      else compile(bytes);
    });
    return unpacked;
  },

  /**
   * Runs the program, after the last delivery. It answers on `port` from then on.
   * @param {MessagePort} port
   */
  async run(port) {
    await unpacked;
    wasmFeed.close();
    await (await program).default({ wasm: await wasm, archives }, port);
  },
};

expose(launcher);
