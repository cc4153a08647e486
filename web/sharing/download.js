import { css, html, LitElement, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { define, Panel } from "../panel.js";

/** Some browsers read the address well after the click, such as when they first ask where to save. */
const KEPT_FOR = 60_000;

/** Characters. A text box that is given millions stalls the page for many seconds. */
const LONGEST_SHOWN = 50_000;

/**
 * Hands a file to the browser. A page is not told if that is refused, as it is in a sandboxed
 * frame, so show the file in a `<q-lab-downloaded>` as well.
 * @param {File} file
 */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

/** Names the `file` just downloaded, and on request shows its text or picture to copy by hand. */
class Downloaded extends LitElement {
  static properties = { file: { attribute: false }, content: { state: true } };

  static styles = [
    Panel.styles,
    css`
      :host { display: block; font-size: 13px; }
      p { margin: 0; overflow-wrap: anywhere; }
      summary { padding: 3px 0; color: var(--q-accent); cursor: pointer; }
      textarea { width: 100%; padding: 6px 8px; font: 12px/1.4 ui-monospace, monospace; }
      img { max-width: 100%; border: 1px solid var(--q-line); }
      @media (pointer: coarse) { summary { padding: 13px 0; } }
    `,
  ];

  constructor() {
    super();
    /** @type {File | undefined} */
    this.file = undefined;
    /** @type {unknown} */
    this.content = nothing;
  }

  /** @param {Map<string, unknown>} changed */
  willUpdate(changed) {
    if (changed.has("file")) this.content = nothing;
  }

  /** @param {File} file */
  async #reveal(file) {
    if (file.type.startsWith("image/")) {
      const reader = new FileReader();
      reader.onload = () => {
        this.content = html`<img alt=${file.name} src=${String(reader.result)} />`;
      };
      reader.readAsDataURL(file);
    } else {
      this.content = textBox(file.name, await file.text());
    }
  }

  render() {
    const { file } = this;
    const fallback =
      file &&
      html`<details @toggle=${() => this.#reveal(file)}>
        <summary>No download? Copy it from here</summary>${this.content}
      </details>`;
    return html`
      <p role="status" class="muted">${file ? `Look for ${file.name} in your downloads.` : nothing}</p>
      ${keyed(file, fallback)}
    `;
  }
}

/**
 * @param {string} name
 * @param {string} text If it is long only its start shows, and copying that takes the whole.
 */
function textBox(name, text) {
  const cut = text.length > LONGEST_SHOWN;
  /** @param {ClipboardEvent} event */
  const copyAll = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  return html`<textarea readonly rows="6" wrap="off" aria-label=${name} .value=${text.slice(0, LONGEST_SHOWN)}
      @focus=${selectAll} @copy=${cut ? copyAll : nothing}></textarea>
    ${cut ? html`<p class="muted">Only the start shows here, but copying it takes the whole file.</p>` : nothing}`;
}

/** @param {Event} event */
export const selectAll = ({ target }) => /** @type {HTMLTextAreaElement} */ (target).select();

define("q-lab-downloaded", Downloaded);
