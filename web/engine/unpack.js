// Turns a piece back into bytes or a module, in the page or in a worker.

import { fromBase64 } from "@exodus/bytes/base64.js";

/** @param {string} base64 Rejects if it fails gzip's checksum. */
export async function unpack(base64) {
  const gzip = fromBase64(base64);
  // A Response rather than a Blob, whose stream() fails here in WebKit.
  const bytes = new Response(gzip).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} source */
export async function importSource(source) {
  try {
    return await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  } catch {
    // Some browsers deny a worker without an origin its own blobs. This way is slower.
    const text = new TextDecoder().decode(source);
    return await import(`data:text/javascript,${encodeURIComponent(text)}`);
  }
}
