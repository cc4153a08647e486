// The program of the labs' worker: it serves rlcore.session, and trains between messages.

import { expose, transfer } from "comlink";
import { boot } from "./boot.js";
import { toMessage } from "./message.js";

/** @typedef {ReturnType<typeof openDoor>} Door */

/** Milliseconds in which the page's first commands have the worker to themselves. */
const SETTLING = 150;

/** @type {import("./launcher.js").Program} */
export default async function serve(parts, port) {
  const python = await boot(parts);
  const session = python.pyimport("rlcore.session");
  python.pyimport("gc").freeze(); // Modules last, and looking through them again would hold up a tap.
  expose(openDoor(session, python.pyimport("rlcore.session.warm_up").slices()), port);
}

/**
 * @param {import("pyodide/ffi").PyProxy} session
 * @param {Iterator<void>} warmUp Is done once, whenever there is nothing else to do.
 */
function openDoor({ exchange, work, close }, warmUp) {
  /** An exception in `work` has no call of its own to reject, so it waits for the next. */
  let fault = /** @type {unknown} */ (null);
  let working = false;
  let settled = false;
  setTimeout(() => {
    settled = true;
    keepWorking();
  }, SETTLING);

  // A message to oneself lets other messages in first, as a timer would, but is never delayed.
  const { port1: slices, port2: nextSlice } = new MessageChannel();
  slices.onmessage = () => {
    working = false;
    try {
      if (guarded(() => work() || (settled && !warmUp.next().done))) keepWorking();
    } catch (error) {
      fault = error;
    }
  };

  function keepWorking() {
    if (!working) nextSlice.postMessage(null);
    working = true;
  }

  return {
    /**
     * @param {number} lab
     * @param {string} commands A JSON list.
     */
    exchange(lab, commands) {
      if (fault) {
        const error = fault;
        fault = null;
        throw error;
      }
      keepWorking();
      return guarded(() => transfer(...toMessage(exchange(lab, commands))));
    },

    /** @param {number} lab */
    close(lab) {
      guarded(() => close(lab));
    },
  };
}

/**
 * Calls Python. An error that the interpreter cannot survive becomes the worker's error event, and
 * the call is left unanswered so that the page sees only the loss.
 * @template T
 * @param {() => T} call
 * @returns {T | Promise<T>}
 */
function guarded(call) {
  try {
    return call();
  } catch (error) {
    if (!Object(error).pyodide_fatal_error) throw error;
    reportError(error);
    return new Promise(() => {});
  }
}
