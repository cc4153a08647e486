/**
 * Named texts in one of the browser's stores. If that is blocked or full, nothing is remembered.
 * @param {"localStorage" | "sessionStorage"} store
 */
export const memory = (store) => ({
  /** @param {string} name */
  get: (name) => attempt(() => window[store].getItem(`q-lab:${name}`) ?? undefined),
  /** @type {(name: string, text: string) => void} */
  set: (name, text) => attempt(() => window[store].setItem(`q-lab:${name}`, text)),
  /** @param {string} name */
  delete: (name) => attempt(() => window[store].removeItem(`q-lab:${name}`)),
});

/**
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
