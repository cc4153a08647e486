// A worker inside a frame that has no origin and may load nothing. The worker inherits both.

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:",
  "worker-src data: blob:",
].join("; ");

/** The frame's only script: it starts the worker, and passes messages along. */
const RELAY = `onmessage = ({ source, data: [url, options], ports: [page] }) => {
  if (source !== parent) return;
  const worker = new Worker(url, options);
  page.onmessage = ({ data, ports }) => worker.postMessage(data, [...ports]);
  worker.onmessage = ({ data }) => page.postMessage({ data });
  worker.onerror = (event) => {
    event.preventDefault();
    page.postMessage({ error: event.message ?? "" });
  };
};`;

/** As much of `Worker` as a Thread needs. */
export class FramedWorker extends EventTarget {
  /** @type {((event: ErrorEvent) => void) | null} */ onerror = null;
  #frame = document.createElement("iframe");
  #port;

  /**
   * @param {string} url
   * @param {WorkerOptions} options
   */
  constructor(url, options) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data: { data, error } }) => {
      if (error === undefined) this.dispatchEvent(new MessageEvent("message", { data }));
      else this.onerror?.(new ErrorEvent("error", { message: error }));
    };
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.style.setProperty("display", "none", "important");
    frame.title = "Q-Lab’s sandbox";
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
    const start = () => frame.contentWindow?.postMessage([url, options], "*", [port2]);
    frame.addEventListener("load", start, { once: true });
    document.documentElement.append(frame); // a host page may redraw its body
  }

  /**
   * @param {unknown} message
   * @param {Transferable[]} [transfer]
   */
  postMessage(message, transfer = []) {
    this.#port.postMessage(message, transfer);
  }

  /** A worker ends with the document that owns it. */
  terminate() {
    this.#port.close();
    this.#frame.remove();
  }
}
