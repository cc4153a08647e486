/**
 * The lesson and settings that an address's hash asks for.
 * @param {string} hash
 * @returns {{lesson?: string} & Record<string, string>}
 */
export function readHash(hash) {
  // In a map "+1" is an exit, so a plus is kept from turning into a space.
  const pairs = [...new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"))];
  return Object.fromEntries(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** @param {string} lesson */
export const linkTo = (lesson) => `#lesson=${lesson}`;
