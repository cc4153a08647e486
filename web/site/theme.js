const KEY = "q-lab:theme";

/** @returns {"light" | "dark"} The one last chosen here, or else the system's. */
export function firstTheme() {
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  try {
    dark = (localStorage.getItem(KEY) ?? (dark ? "dark" : "light")) === "dark";
  } catch {
    // Blocked storage costs only the remembering.
  }
  return dark ? "dark" : "light";
}

/** @param {string} theme */
export function rememberTheme(theme) {
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // As above.
  }
}
