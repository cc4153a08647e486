import { css, html } from "lit";
import { drawBoard, headroom } from "../../board/draw.js";
import { Geometry } from "../../board/geometry.js";
import { readPalette } from "../../board/palette.js";
import { Scene } from "../../board/scene.js";
import { fullScale } from "../../board/snapshot.js";
import { plural } from "../../format.js";
import { World } from "../../model/world.js";
import { define, Panel } from "../../panel.js";

/** @import {Variant} from "./types.js" */

/** @param {Variant} variant */
const strongest = ({ board, settings }) => fullScale(board?.table.values ?? [], settings);

/** One robot's board, as its first seed left it. */
class Thumbnail extends Panel {
  static properties = { variant: { attribute: false } };

  static styles = css`
    :host { position: relative; display: block; }
    canvas {
      position: absolute;
      inset: 0;
      max-width: 100%;
      max-height: 100%;
      margin: auto;
      object-fit: contain;
    }
  `;

  #room = { width: 0, height: 0 };
  #drawn = "";
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#room = { width: contentRect.width, height: contentRect.height };
    this.requestUpdate();
  });

  constructor() {
    super();
    /** @type {Variant | undefined} */
    this.variant = undefined;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  render() {
    if (!this.variant?.board) return "";
    const { board, settings } = this.variant;
    const { steps } = board.table.route;
    const route = steps === undefined ? "never arrives" : `takes ${plural(steps, "step")}`;
    const words = `Its board after seed ${settings.seed}. The best route it knows ${route}.`;
    return html`<canvas role="img" aria-label=${words} title=${words}></canvas>`;
  }

  updated() {
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas || !this.variant?.board || this.#room.width === 0) {
      this.#drawn = "";
      return;
    }
    // Every partial result brings the same board again.
    const { theme, comparer } = this.model;
    const room = { ...this.#room, ratio: devicePixelRatio };
    const { asked, result } = comparer.bench;
    const boards = result?.variants.filter(({ board }) => board) ?? [];
    const showing = JSON.stringify([asked, boards.length, theme, room]);
    if (showing === this.#drawn) return;
    this.#drawn = showing;

    const { board } = this.variant;
    const world = new World(board.world);
    const layers = new Set(["tints", "arrows", "route"]);
    const geometry = new Geometry(world, room, headroom(world, layers));
    Object.assign(canvas, { width: geometry.width, height: geometry.height });
    canvas.style.width = `${geometry.width / room.ratio}px`;
    const scene = new Scene({
      geometry,
      table: world.table(board.table),
      palette: readPalette(this, theme),
      layers,
      goalReward: Math.max(...boards.map(strongest)), // so that a colour means the same on each
    });
    drawBoard(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), scene);
  }
}

define("q-lab-compare-board", Thumbnail);
