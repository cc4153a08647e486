/**
 * A link's keys, or a file's lesson, unchecked: enough to draw the right lab while Python is still
 * on its way. Python then reads it properly.
 * @param {string} text A whole address, what follows its #, or a run file.
 * @returns {Record<string, string | undefined>}
 */
export function peek(text) {
  if (text.trimStart().startsWith("{")) return { lesson: /"lesson": *"(.*?)"/.exec(text)?.[1] };
  const pairs = [...new URLSearchParams(text.replace(/^(\w+:[^#]*)?#/, ""))];
  return Object.fromEntries(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}
