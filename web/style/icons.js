import { html } from "lit";

// Drawn as paths, because school machines often lack emoji and block icon fonts.
const PATHS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  close:
    "M3.5 2.4L8 6.9l4.5-4.5 1.1 1.1L9.1 8l4.5 4.5-1.1 1.1L8 9.1l-4.5 4.5-1.1-1.1L6.9 8 2.4 3.5z",
  left: "M10.2 2.3l1.2 1.2L6.9 8l4.5 4.5-1.2 1.2L4.5 8z",
  right: "M5.8 2.3L4.6 3.5 9.1 8l-4.5 4.5 1.2 1.2L11.5 8z",
  up: "M2.3 10.2l1.2 1.2L8 6.9l4.5 4.5 1.2-1.2L8 4.5z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  down: "M2.3 5.8l1.2-1.2L8 9.1l4.5-4.5 1.2 1.2L8 11.5z",
  theme: "M8 1a7 7 0 100 14A7 7 0 008 1zm0 1.5v11a5.5 5.5 0 010-11z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path fill-rule="evenodd" d=${PATHS[name]} /></svg>`;
