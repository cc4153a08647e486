// Keeps an exercise's code in the browser. docs/exercises.md describes the format.

const VERSION = 1;

/**
 * @typedef {object} Stored
 * @property {number} version
 * @property {string[]} drafts The latest first. There are more when tabs have written side by side.
 * @property {string} [replaced] The code before the last reset, so that Undo outlives a reload.
 */

/** @type {Map<string, Stored>} Stands in for storage that is blocked or full. */
const unsaved = new Map();

export class Keeper {
  /** Whether the latest code will outlive the page. */
  remembers = true;
  /** @type {string | undefined} The draft that this tab's code grew from, and may replace. */
  #own;

  /** @param {string} exercise */
  constructor(exercise) {
    this.key = `q-lab:code:${exercise}`;
    this.#own = this.stored.drafts[0];
  }

  /** @returns {Stored} */
  get stored() {
    const found = unsaved.get(this.key) ?? this.#read();
    return hasDrafts(found) && !isLater(found) ? found : { version: VERSION, drafts: [] };
  }

  /** What other tabs have written, which this one has neither taken nor turned down. */
  get others() {
    return this.stored.drafts.filter((draft) => draft !== this.#own);
  }

  /**
   * @param {string} code
   * @param {string} [replaced]
   */
  save(code, replaced = this.stored.replaced) {
    const others = this.others.filter((draft) => draft !== code);
    this.#own = code;
    this.#write({ version: VERSION, drafts: [code, ...others], replaced });
  }

  /** @param {string} draft Another tab's. */
  discard(draft) {
    const { stored } = this;
    this.#write({ ...stored, drafts: stored.drafts.filter((each) => each !== draft) });
  }

  /** @returns {any} Whatever is there, if storage works and it is JSON. */
  #read() {
    try {
      return JSON.parse(localStorage.getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Stored} stored */
  #write(stored) {
    unsaved.set(this.key, stored);
    try {
      if (!isLater(this.#read())) {
        localStorage.setItem(this.key, JSON.stringify(stored));
        unsaved.delete(this.key);
      }
    } catch {} // it is blocked or full
    this.remembers = !unsaved.has(this.key);
  }
}

/** @param {any} found What a later release has written is neither read nor replaced. */
const isLater = (found) => found?.version > VERSION;

/** @param {any} found */
const hasDrafts = (found) =>
  Array.isArray(found?.drafts) &&
  found.drafts.every((/** @type {unknown} */ each) => typeof each === "string");
