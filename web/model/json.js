// Python's answers as JSON and back. They hold typed arrays, undefined for None, and a BigInt for a
// huge seed, all of which JSON would mangle, drop or refuse.

/**
 * @param {unknown} answer
 * @param {string} [without] A key to leave out, wherever it is.
 */
export const toJson = (answer, without) =>
  JSON.stringify(answer, (key, value) => {
    if (key === without) return undefined;
    if (ArrayBuffer.isView(value)) return [.../** @type {Float64Array} */ (value)];
    return typeof value === "bigint" ? `${value}` : (value ?? null);
  });

/** @param {string} text */
export const fromJson = (text) =>
  JSON.parse(text, (_, value) => {
    // A reviver that gave undefined for a null would lose its key, so each holder mends its own.
    if (typeof value === "object") for (const key in value) value[key] ??= undefined;
    return value;
  });
