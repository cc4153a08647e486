import { css, html, LitElement } from "lit";
import { shown } from "../model/model.js";
import { define, Panel } from "../panel.js";
import { icon } from "../style/icons.js";
import "./sharer.js";

/** @import {Lab} from "../lab.js" */

/** The Share button for a `lab`, and its dialog. */
class Share extends LitElement {
  static properties = { lab: { attribute: false }, ready: { state: true } };

  static styles = [
    Panel.styles,
    css`
      dialog {
        width: min(1320px, 100vw - 16px);
        max-width: none;
        max-height: calc(100dvh - 16px);
        padding: 8px 20px 16px;
        overscroll-behavior: contain;
        border: 1px solid var(--q-line);
        border-radius: 12px;
        background: var(--q-page);
        color: var(--q-ink);
        font-size: 14px;
        line-height: 1.4;
      }
      dialog.exercise { width: min(640px, 100vw - 16px); }
      @media (min-width: 1000px) {
        dialog[open]:not(.exercise) { display: flex; flex-direction: column; height: 720px; }
      }
      dialog::backdrop { background: #0b122088; }
      div { display: flex; align-items: center; justify-content: space-between; margin-bottom: 4px; }
      h2 { margin: 0; font-size: 18px; }
      @media (max-width: 600px) {
        dialog { padding: 4px 12px 12px; }
        .share { padding: 0 8px; border-color: transparent; color: var(--q-accent); }
        .share span { position: absolute; clip-path: inset(50%); }
      }
    `,
  ];

  constructor() {
    super();
    this.lab = /** @type {Lab} */ (/** @type {unknown} */ (undefined)); // set before first use
    this.ready = false;
    addEventListener("popstate", () => this.#dialog?.close());
  }

  get #dialog() {
    return this.shadowRoot?.querySelector("dialog");
  }

  /** The run stops first, so that the moment shared is the one on screen. */
  async #show() {
    this.#dialog?.showModal();
    await this.lab.model.pause();
    await this.lab.ready;
    this.ready = Boolean(this.#dialog?.open);
  }

  #closed() {
    this.ready = false;
  }

  render() {
    return html`
      <button class="share" aria-haspopup="dialog" @click=${() => shown(this.#show())}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 1l3.6 3.6-1.1 1.1-1.7-1.7v6.5H7.2V4L5.5 5.7 4.4 4.6zM2 8h1.6v5.4h8.8V8H14v7H2z" />
        </svg><span>Share</span>
      </button>
      <dialog class=${this.lab.model.spec.exercise ? "exercise" : ""} aria-labelledby="title" @close=${this.#closed}>
        <div>
          <h2 id="title">Share this lab</h2>
          <button class="quiet" aria-label="Close" @click=${() => this.#dialog?.close()}>${icon("close")}</button>
        </div>
        ${this.ready ? html`<q-lab-sharer .lab=${this.lab}></q-lab-sharer>` : html`<p class="muted">Waiting for the lab to open…</p>`}
      </dialog>
    `;
  }
}

define("q-lab-share", Share);
