import { css, html, unsafeCSS } from "lit";
import uPlot from "uplot";
import plotStyles from "uplot/dist/uPlot.min.css";
import { readPalette } from "../board/palette.js";
import { Panel } from "../panel.js";

/** @import {Palette} from "../board/palette.js" */

/** A uPlot chart that fills its room, follows the theme, and has a line of readout under it. */
export class Chart extends Panel {
  static styles = [
    Panel.styles,
    unsafeCSS(plotStyles),
    css`
      :host { display: flex; flex-direction: column; min-height: 190px; }
      .plot { position: relative; flex: 1; outline-offset: -2px; }
      canvas { background: var(--q-page); forced-color-adjust: none; }
      .uplot { position: absolute; }
      .u-hz .u-cursor-x { border-color: var(--q-edge); }
      .readout { min-height: 2.7em; margin: 0; font-size: 12.5px; line-height: 1.35; }
    `,
  ];

  /** What is measured up the side. */ label = "";
  /** @type {uPlot | undefined} */ plot;
  /** @type {number | undefined} The point under the pointer. */ hovered;
  #room = { width: 0, height: 0 };
  /** @type {unknown[]} */ #built = [];
  /** @type {unknown[]} */ #shown = [];
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#room = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
    this.plot?.setSize(this.#room);
    this.requestUpdate();
  });

  /**
   * The series, scales and axes.
   * @abstract
   * @param {Palette} _palette
   * @returns {Omit<uPlot.Options, "width" | "height">}
   */
  options(_palette) {
    return { series: [] };
  }

  /**
   * The plot is built again when one of these changes.
   * @returns {unknown[]}
   */
  form() {
    return [];
  }

  /**
   * `data` is asked for again when one of these changes.
   * @abstract
   * @returns {unknown[]}
   */
  sources() {
    return [];
  }

  /**
   * @abstract
   * @param {number} _width In CSS pixels.
   * @returns {uPlot.AlignedData}
   */
  data(_width) {
    return [];
  }

  /**
   * Words for the hovered point, or else for the chart as a whole.
   * @abstract
   * @returns {unknown}
   */
  readout() {
    return "";
  }

  /** @param {number} _point */
  pick(_point) {}

  render() {
    const pick = () => this.hovered !== undefined && this.pick(this.hovered);
    const leave = () => this.plot?.setCursor({ left: -10, top: -10 });
    return html`
      <div class="plot" role="application" tabindex="0" aria-describedby="readout"
        aria-label="Chart: ${this.label}. The arrow keys read it."
        @click=${pick} @keydown=${this.#key} @blur=${leave}></div>
      <p id="readout" class="readout muted" aria-live=${this.matches(":focus-within") ? "polite" : "off"}>
        ${this.readout()}
      </p>
    `;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { plot, hovered } = this;
    const last = (plot?.data[0]?.length ?? 0) - 1;
    /** @type {Record<string, number | undefined>} */
    const points = {
      ArrowLeft: (hovered ?? last + 1) - 1,
      ArrowRight: (hovered ?? -1) + 1,
      Home: 0,
      End: last,
    };
    const point = points[event.key];
    if (event.key === "Enter" && hovered !== undefined) this.pick(hovered);
    if (!plot || point === undefined || last < 0 || event.altKey) return;
    event.preventDefault();
    const x = plot.data[0][Math.max(0, Math.min(point, last))];
    plot.setCursor({ left: plot.valToPos(x, "x"), top: 0 });
  }

  get #holder() {
    return /** @type {HTMLElement} */ (this.renderRoot.querySelector(".plot"));
  }

  connectedCallback() {
    super.connectedCallback();
    this.updateComplete.then(() => this.isConnected && this.#resizes.observe(this.#holder));
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.plot?.destroy();
    this.plot = undefined;
  }

  updated() {
    if (this.#room.width === 0 || !this.isConnected) return;
    const form = [this.model.theme, ...this.form()];
    if (!this.plot || differ(form, this.#built)) {
      this.plot?.destroy();
      this.plot = this.#build();
      [this.#built, this.#shown] = [form, []];
    }
    const sources = [this.#room, ...this.sources()];
    if (differ(sources, this.#shown)) {
      this.#shown = sources;
      this.plot.setData(this.data(this.#room.width));
    }
  }

  #build() {
    const options = this.options(readPalette(this, this.model.theme));
    /** @param {uPlot} plot */
    const hover = ({ cursor }) => {
      if ((cursor.idx ?? undefined) === this.hovered) return;
      this.hovered = cursor.idx ?? undefined;
      this.requestUpdate();
    };
    return new uPlot(
      {
        ...this.#room,
        padding: [10, 16, 0, 0],
        legend: { show: false },
        cursor: { y: false, drag: { x: false }, points: { show: false } },
        ...options,
        hooks: { ...options.hooks, setCursor: [hover] },
      },
      undefined,
      this.#holder,
    );
  }
}

/**
 * @param {unknown[]} these
 * @param {unknown[]} those
 */
const differ = (these, those) => these.some((part, i) => part !== those[i]);
