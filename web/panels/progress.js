import { html, nothing } from "lit";

/**
 * A labelled progress bar, with Cancel if the work can be given up.
 * @param {string} label
 * @param {number} [share] If it is known.
 * @param {() => void} [cancel]
 */
export const progress = (label, share, cancel) =>
  html`<p class="progress muted">
    ${label}…
    <progress role="progressbar" aria-label=${label} value=${share ?? nothing}></progress>
    ${cancel && html`<button class="quiet" @click=${cancel}>Cancel</button>`}
  </p>`;
