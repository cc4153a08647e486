import { Refusal } from "../../model/connection.js";

/** @import {Panel} from "../../panel.js" */

/** @typedef {{text: string, wrong?: boolean}} Outcome What came of something done in the editor. */

/**
 * Does something for the editor, and tells it the outcome. A refusal shows there, beside its
 * cause, rather than under the board, which on a phone is out of sight.
 * @param {Panel} panel The editor, or a part of it.
 * @param {() => Promise<string | void>} action Gives the words for its success, if it needs any.
 */
export async function attempt(panel, action, { quietly = false } = {}) {
  try {
    tell(panel, { text: (await action()) ?? "" });
  } catch (error) {
    if (!(error instanceof Refusal)) return; // The model has put any other failure on show.
    if (panel.isConnected) panel.model.complain("");
    tell(panel, { text: quietly ? "" : error.message, wrong: true });
  }
}

/**
 * @param {Panel} panel
 * @param {Outcome} detail
 */
export function tell(panel, detail) {
  panel.dispatchEvent(new CustomEvent("outcome", { detail, composed: true }));
}
