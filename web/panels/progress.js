import { html } from "lit";

/**
 * A labelled progress bar, with Cancel if the work can be given up.
 * @param {string} label
 * @param {number} [share]
 * @param {() => void} [cancel]
 */
export const progress = (label, share = 0, cancel = undefined) =>
  html`<p class="progress muted">
    ${label}…
    <progress role="progressbar" aria-label=${label} value=${share}></progress>
    ${cancel && html`<button class="quiet" @click=${cancel}>Cancel</button>`}
  </p>`;
