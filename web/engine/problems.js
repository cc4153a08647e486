// Why Python did not start, and what to do about it, in words for whoever is looking at the page.

/** A failed start whose message is fit to show. */
export class StartProblem extends Error {
  name = "StartProblem";
}

const BROWSERS = "Chrome or Edge 112, Firefox 114, Safari 16.4, or anything newer";

export const oldBrowser = () =>
  new StartProblem(
    "This browser cannot run Python: it is too old, or WebAssembly is switched off. " +
      `Open the page in ${BROWSERS}.`,
  );

export const blocked = () =>
  new StartProblem(
    "Python was not allowed to start. Either this site forbids background scripts (workers or " +
      "WebAssembly), or the browser is too old. Open Q-Lab on a page of its own, " +
      `in ${BROWSERS}.`,
  );

/** @param {string} file */
export const missing = (file) =>
  new StartProblem(
    `The file ${file} could not be loaded. Check your connection and try again. ` +
      "If you copied Q-Lab here, copy every file that was beside q-lab.js.",
  );

/** @param {string} file */
export const damaged = (file) =>
  new StartProblem(
    `The file ${file} is damaged, or belongs to another version of Q-Lab. Reload the page. ` +
      "If that does not help, download or copy Q-Lab again.",
  );

/** @param {number} seconds */
export const timedOut = (seconds) =>
  new StartProblem(
    `Python did not start within ${seconds} seconds. Close other tabs and try again.`,
  );

/** @param {unknown} error */
export function crashed(error) {
  // The last line of a Python traceback is the one that names the cause.
  const cause = String(Object(error).message ?? error)
    .trim()
    .split("\n")
    .pop();
  return new StartProblem(
    `Python stopped while it was starting (${cause}). Close other tabs and try again.`,
    { cause: error },
  );
}
