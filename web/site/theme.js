import { memory } from "../sharing/memory.js";

const kept = memory("localStorage");

/**
 * @param {string} [linked] The one that the address asks for.
 * @returns {string} That, or else the one last chosen here, or else the system's.
 */
export function firstTheme(linked) {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  return [linked, kept.get("theme")].find((name) => name === "light" || name === "dark") ?? system;
}

/** @param {string} theme */
export const rememberTheme = (theme) => kept.set("theme", theme);
