/**
 * Copies a value out of Python, where None becomes undefined.
 * @param {import("pyodide/ffi").PyProxy} proxy
 * @returns {[value: any, buffers: ArrayBuffer[]]} With its arrays, which can move without a copy.
 */
export function toMessage(proxy) {
  /** @type {Set<ArrayBufferLike>} */
  const buffers = new Set();
  /** @param {Record<string, any>} node */
  function visit(node) {
    for (const part of Object.values(node)) {
      if (ArrayBuffer.isView(part)) buffers.add(part.buffer);
      else if (part && typeof part === "object") visit(part);
    }
  }
  try {
    const value = proxy.toJs({ create_pyproxies: false });
    visit(value);
    return [value, /** @type {ArrayBuffer[]} */ ([...buffers])];
  } finally {
    proxy.destroy();
  }
}
