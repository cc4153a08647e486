// The first code in a new worker. It unpacks the pieces that the page hands it, away from the main
// thread, and then runs the program among them. It is small because it travels as a data: URL, the
// one kind of module worker that starts from a file and in a sandboxed frame in every browser.

import { expose } from "comlink";

/** @typedef {(parts: import("./boot.js").Parts, port: MessagePort) => Promise<void>} Program */
/** @typedef {typeof launcher} Launcher */

/** @type {ReadableStreamDefaultController<Uint8Array>} */
let wasmFeed;
const wasmBytes = new ReadableStream({
  start(controller) {
    wasmFeed = controller;
  },
});
// The browser compiles on other threads while later pieces arrive.
const wasm = WebAssembly.compileStreaming(
  new Response(wasmBytes, { headers: { "Content-Type": "application/wasm" } }),
);
/** @type {Uint8Array[]} */
const archives = [];
/** @type {Promise<{default: Program}>} */
let program;
/** Settles when every piece so far has been unpacked, in order. */
let unpacked = Promise.resolve();

/** @param {string} base64 */
async function unpack(base64) {
  const text = atob(base64);
  const gzip = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzip[i] = text.charCodeAt(i);
  // A Response rather than a Blob, whose stream() fails here in WebKit.
  const bytes = new Response(gzip).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} source */
async function importProgram(source) {
  try {
    return await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  } catch {
    // Some browsers deny a worker without an origin its own blobs. This way is slower.
    const text = new TextDecoder().decode(source);
    return await import(`data:text/javascript,${encodeURIComponent(text)}`);
  }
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
      if (part === "program") program = importProgram(bytes);
      else if (part === "archive") archives.push(bytes);
      else wasmFeed.enqueue(bytes);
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
