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
    return unsaved.get(this.key) ?? this.#read() ?? { version: VERSION, drafts: [] };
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

  /** @returns {Stored | undefined} */
  #read() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "null");
      // What a later release has written is left as it is.
      if (stored?.version > VERSION) unsaved.set(this.key, { version: stored.version, drafts: [] });
      else if (stored?.drafts.every(isText)) return stored;
    } catch {}
    return undefined;
  }

  /** @param {Stored} stored */
  #write(stored) {
    const version = unsaved.get(this.key)?.version ?? VERSION;
    unsaved.set(this.key, { ...stored, version });
    try {
      if (version === VERSION) {
        localStorage.setItem(this.key, JSON.stringify(stored));
        unsaved.delete(this.key);
      }
    } catch {}
    this.remembers = !unsaved.has(this.key);
  }
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
