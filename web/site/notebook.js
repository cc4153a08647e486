// A learner's work outside the run, kept through a reload for as long as the browser's tab lives.

import { fromJson, toJson } from "../model/json.js";
import { memory } from "../sharing/memory.js";

/** @import {Model} from "../model/model.js" */

/** Raise it when the shape of any page changes: those of another version are passed over. */
const VERSION = 1;

/** Characters. With more, boards would crowd the run itself out of the browser's store. */
const ROOM_FOR_BOARDS = 1_000_000;

const store = memory("sessionStorage");

/**
 * @param {string} page
 * @param {unknown} content
 */
export function jot(page, content) {
  const note = { version: VERSION, content };
  const text = toJson(note);
  store.set(page, text.length > ROOM_FOR_BOARDS ? toJson(note, "board") : text);
}

/**
 * @param {string} page
 * @returns {any} Undefined if there is none that this version can read.
 */
export function recall(page) {
  try {
    const { version, content } = fromJson(store.get(page) ?? "{}");
    return version === VERSION ? content : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => void} save A phone may discard a hidden page with no further warning. */
export function onLeaving(save) {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

/** @param {Model} model Its experiments, comparisons and half-typed map come back, and are kept. */
export function keepWork({ evaluator, comparer, edits }) {
  evaluator.all = recall("experiments") ?? [];
  comparer.benches = recall("comparisons") ?? {};
  edits.draft = recall("draft");
  onLeaving(() => {
    jot("experiments", evaluator.all);
    jot("comparisons", comparer.benches);
    jot("draft", edits.draft);
  });
}
