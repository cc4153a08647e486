import { css, html } from "lit";
import { define, Panel } from "../panel.js";
import { drawBoard } from "./draw.js";
import { Hand } from "./hand.js";
import { drawMarks } from "./marks.js";
import { Motion } from "./motion.js";
import { readPalette } from "./palette.js";
import "./reader.js";
import { snapshot } from "./snapshot.js";

/** @import {Geometry} from "./geometry.js" */
/** @import {Scene} from "./scene.js" */

/** The board: a still canvas that changes with the table, and one over it for whatever moves. */
export class Board extends Panel {
  static styles = css`
    :host { position: relative; display: block; }
    canvas {
      position: absolute;
      touch-action: pan-y pinch-zoom;
      forced-color-adjust: none;
      -webkit-tap-highlight-color: transparent;
    }
  `;

  /** @type {Scene | undefined} */ scene;
  #hand = new Hand(this, () => this.#schedule());
  /** @type {unknown[]} What the still canvas shows. */ #drawn = [];
  #motion = new Motion();
  #room = { width: 0, height: 0 };
  #paint = 0;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#room = contentRect;
    this.#draw();
  });

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.listen(window, "resize", this.#schedule); // zooming changes the pixel ratio
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  modelChanged() {
    this.#hand.follow();
    this.#motion.follow(this.model);
    this.#schedule();
  }

  render() {
    return html`
      <q-lab-reader .model=${this.model} .hand=${this.#hand}></q-lab-reader>
      <canvas id="still" aria-hidden="true"></canvas>
      <canvas
        id="moving"
        aria-hidden="true"
        @pointerdown=${this.#press}
        @pointermove=${this.#move}
        @pointerup=${this.#release}
        @pointercancel=${() => this.#hand.drop()}
        @mousedown=${this.#takeKeys}
        @touchstart=${{ handleEvent: this.#holdStill, passive: false }}
      ></canvas>
    `;
  }

  #schedule = () => {
    this.#paint ||= requestAnimationFrame(() => {
      this.#paint = 0;
      this.#draw();
    });
  };

  #draw() {
    const [still, moving] = this.renderRoot.querySelectorAll("canvas");
    // A board that has been taken away no longer follows the run, and may have a paint pending.
    if (!still || this.#room.width === 0 || !this.isConnected) return;
    const { run, layers, theme } = this.model;
    const { width, height } = this.#room;

    const showing = [
      run.reports.truth?.value,
      run.reports.reachable?.value,
      run.world,
      run.table,
      [...layers].join(),
      theme,
      width,
      height,
      devicePixelRatio,
    ];
    if (!this.scene || showing.some((part, i) => part !== this.#drawn[i])) {
      this.#drawn = showing;
      const room = { width, height, ratio: devicePixelRatio };
      this.scene = snapshot(this.model, readPalette(this, theme), room);
      drawBoard(this.#clear(still, this.scene.geometry), this.scene);
    }

    const pen = this.#clear(moving, this.scene.geometry);
    this.#hand.gesture?.draw(pen, this.scene);
    drawMarks(pen, this.scene, [...(this.model.marks?.() ?? []), ...this.#hand.marks]);
    if (this.#motion.draw(pen, this.scene, run.now.state)) this.#schedule();
  }

  /**
   * Fits a canvas to the geometry, centres it, and gives its pen.
   * @param {HTMLCanvasElement} canvas
   * @param {Geometry} geometry
   */
  #clear(canvas, { width, height, ratio }) {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // A cell is at least a pixel, so the largest worlds have to be shrunk.
    const scale = Math.min(1 / ratio, this.#room.width / width, this.#room.height / height);
    Object.assign(canvas.style, {
      width: `${width * scale}px`,
      height: `${height * scale}px`,
      left: `${Math.round((this.#room.width - width * scale) / 2)}px`,
      top: `${Math.round((this.#room.height - height * scale) / 2)}px`,
    });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.clearRect(0, 0, width, height);
    return pen;
  }

  /**
   * Measured against the canvas as it is on screen, so zoom, scroll and transforms drop out.
   * @param {PointerEvent} event
   */
  #stateUnder({ currentTarget, clientX, clientY }) {
    const canvas = /** @type {HTMLCanvasElement} */ (currentTarget);
    const box = canvas.getBoundingClientRect();
    return this.scene?.geometry.stateAt(
      ((clientX - box.left) / box.width) * canvas.width,
      ((clientY - box.top) / box.height) * canvas.height,
    );
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const state = this.#stateUnder(event);
    if (state === undefined || event.button !== 0 || !event.isPrimary) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#hand.press(state);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const state = this.#stateUnder(event);
    if (state === undefined || !event.isPrimary) return;
    /** @type {HTMLElement} */ (event.currentTarget).style.cursor = this.#hand.cursor(state);
    this.#hand.reach(state);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (event.isPrimary) this.#hand.release();
  }

  /**
   * After a click the keys go to the board, as they would to any other control.
   * @param {MouseEvent} event
   */
  #takeKeys(event) {
    event.preventDefault();
    /** @type {HTMLElement} */ (this.renderRoot.querySelector("q-lab-reader")).focus({
      preventScroll: true,
    });
  }

  /**
   * A finger on the start or the goal drags it, where elsewhere it may scroll the page.
   * @param {TouchEvent} event
   */
  #holdStill = (event) => {
    if (this.#hand.gesture?.carries) event.preventDefault();
  };
}

define("q-lab-board", Board);
