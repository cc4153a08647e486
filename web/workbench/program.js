// The program of the sandbox's worker. It runs one job, and is then thrown away.

import { boot } from "../engine/boot.js";
import { toMessage } from "../engine/message.js";

const MOST_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const SIGINT = 2;

const INSTALL_NUMPY = `
from pathlib import Path
import micropip

stretches = sorted(Path("/wheel").glob("*/*"))
wheel = Path("/tmp", stretches[0].name)
wheel.write_bytes(b"".join(stretch.read_bytes() for stretch in stretches))
await micropip.install(f"emfs:{wheel}", deps=False)
import numpy.random
`;

/** @type {import("../engine/launcher.js").Program} */
export default async function serve(parts, port) {
  limitMemory();
  const quiet = () => {};
  const pyodide = await boot(parts, { stdout: quiet, stderr: quiet });
  if (pyodide.FS.analyzePath("/wheel").exists) await pyodide.runPythonAsync(INSTALL_NUMPY);
  const { run } = pyodide.pyimport("rlcore.session.workbench");

  /**
   * @param {string} kind
   * @param {any} [news]
   */
  function tell(kind, news) {
    const [value, buffers] = news instanceof pyodide.ffi.PyProxy ? toMessage(news) : [news, []];
    port.postMessage([kind, value], buffers);
  }

  port.onmessage = ({ data: job }) => {
    Object.assign(globalThis, { postMessage: quiet }); // the page limits only what `port` sends
    pyodide.setInterruptBuffer(interruptAfter(job.seconds));
    try {
      run(JSON.stringify(job), tell);
      tell("done");
    } catch {
      tell("crashed");
    }
  };
}

/** Python then gets a MemoryError, long before the browser would kill the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * Pyodide polls this for a signal. It tells the learner which line was stuck, and it ends a loop in
 * WebKit, where a terminated worker can otherwise spin on.
 * @param {number} seconds
 */
function interruptAfter(seconds) {
  let deadline = Date.now() + seconds * 1000;
  const buffer = {
    get 0() {
      if (Date.now() < deadline) return 0;
      deadline += 1000; // time to report, and another try if it is caught
      return SIGINT;
    },
    set 0(_cleared) {},
  };
  return /** @type {Int32Array} */ (/** @type {unknown} */ (buffer));
}
