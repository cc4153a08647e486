import { html, nothing } from "lit";
import { whole } from "../format.js";
import { entered } from "../panel.js";
import { selectAll } from "./download.js";
import { memory } from "./memory.js";
import { homeAt, isLocal } from "./snippets.js";

/** @import {LitElement} from "lit" */
/** @import {Home} from "./snippets.js" */

/** Past this many characters, mail and chat programs begin to cut links. */
const LONGEST_LINK = 2000;

const COPIED = "Copied.";

const kept = memory("localStorage");

/** The Share dialog's text to copy, with the address that it points to and any doubt about it. */
export class Copier {
  /** What came of pressing Copy. */ news = "";
  #address = kept.get("address") ?? "";
  #host;
  #settled;
  #save;

  /**
   * @param {LitElement} host
   * @param {object} dialog
   * @param {() => Promise<void>} dialog.settled Waits for the text of the latest choice.
   * @param {() => void} dialog.save Saves the run as a file instead.
   */
  constructor(host, { settled, save }) {
    this.#host = host;
    this.#settled = settled;
    this.#save = save;
  }

  async #copy() {
    const host = this.#host;
    await this.#settled();
    await host.updateComplete;
    const field = /** @type {HTMLTextAreaElement} */ (host.renderRoot.querySelector("textarea"));
    try {
      await navigator.clipboard.writeText(field.value);
      this.news = COPIED;
    } catch {
      field.focus();
      this.news = "This browser would not copy it. It is selected, so copy it yourself.";
    }
    host.requestUpdate();
  }

  /** @param {Event} event */
  #type = (event) => {
    this.#address = entered(event);
    this.news = "";
    kept.set("address", this.#address);
    this.#host.requestUpdate();
  };

  /**
   * @param {string} form
   * @param {Home | undefined} home
   * @param {string} text
   */
  #warning(form, home, text) {
    if (!home)
      return "That is not a web address. It should look like https://school.example/q-lab/";
    if (form === "link" && text.length > LONGEST_LINK) {
      return html`This link has ${whole(text.length)} characters, and mail or chat may cut it.
        <button @click=${this.#save}>Save a file instead</button>`;
    }
    if (form === "element" && !home.script) {
      return "The single file has no q-lab.js. Publish Q-Lab’s whole folder, or use the iframe.";
    }
    return isLocal(home) && "This works only on this computer, until you give a web address.";
  }

  /**
   * @param {string} form
   * @param {(home: Home) => string} write
   */
  render(form, write) {
    const home = homeAt(this.#address);
    const text = home ? write(home) : "";
    const warning = this.#warning(form, home, text);
    const copied = this.news === COPIED;
    return html`
      <label class="address">Q-Lab’s address
        <input type="text" inputmode="url" spellcheck="false" autocapitalize="off" .value=${this.#address}
          placeholder=${homeAt("")?.page.href} @input=${this.#type} />
      </label>
      <div class="snippet">
        <textarea readonly rows="3" aria-label="Text to copy" .value=${text} @focus=${selectAll}></textarea>
        <button class="primary" ?disabled=${!text} @click=${() => this.#copy()}>${copied ? "Copied" : "Copy"}</button>
      </div>
      <div role="status">
        <p class=${copied ? "unseen" : ""}>${this.news}</p>
        ${warning ? html`<p class="warning">${warning}</p>` : nothing}
      </div>
    `;
  }
}
