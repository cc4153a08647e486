import { drawRobot, drawStride } from "../board/agent.js";
import { drawBoard } from "../board/draw.js";
import { snapshot } from "../board/snapshot.js";
import { capitalised, describeWalk, plural, whole } from "../format.js";

/** @import {Palette} from "../board/palette.js" */
/** @import {Model} from "../model/model.js" */
/** @import {Walk} from "../types.js" */

export const FRAME_RATE = 24;

// In frames.
const OPENING = 12;
const A_MOVE = 8;
const ALL_MOVES = 20 * FRAME_RATE; // A longer walk goes faster.
const CLOSING = 36;

// In pixels of the video.
const BOARD = { width: 1216, height: 608 };
const LEAST_WIDTH = 704;
const MARGIN = 24;
const CAPTION = 64;
const RATIO = 1.5;

/** The pictures of one walk, drawn as the board draws them. Later changes to the lab do not show. */
export class Film {
  #walk;
  #scene;
  #title;
  #verdict;
  #moving;
  #board;
  #pen;

  /**
   * @param {Model} model
   * @param {Palette} palette
   * @param {Walk} walk
   */
  constructor(model, palette, walk) {
    const room = { width: BOARD.width / RATIO, height: BOARD.height / RATIO, ratio: RATIO };
    this.#scene = snapshot(model, palette, room);
    const { geometry, world } = this.#scene;
    this.#walk = walk;
    this.#title = `Best moves after ${plural(model.run.now.episode, "episode")}`;
    this.#verdict = capitalised(describeWalk(world, walk));
    this.#moving = Math.min(walk.strides.length * A_MOVE, ALL_MOVES);
    this.length = OPENING + this.#moving + CLOSING;
    this.width = inBlocks(Math.max(geometry.width + 2 * MARGIN, LEAST_WIDTH));
    this.height = inBlocks(geometry.height + 2 * MARGIN + CAPTION);
    this.#pen = newPen(this);
    this.#board = newPen(geometry);
    drawBoard(this.#board, this.#scene);
  }

  /**
   * @param {number} frame
   * @returns {Uint8ClampedArray} RGBA.
   */
  picture(frame) {
    const [pen, scene, { strides }] = [this.#pen, this.#scene, this.#walk];
    const time = Math.min(1, (frame + 1 - OPENING) / this.#moving) * strides.length;
    const step = Math.max(0, Math.ceil(time));
    const stride = strides[step - 1];

    pen.fillStyle = scene.palette.page;
    pen.fillRect(0, 0, this.width, this.height);
    pen.save();
    pen.translate(Math.round((this.width - scene.geometry.width) / 2), MARGIN);
    pen.drawImage(this.#board.canvas, 0, 0);
    if (stride) drawStride(pen, scene, stride, time - (step - 1));
    else drawRobot(pen, scene, scene.geometry.centre(strides[0].state));
    pen.restore();

    const over = frame >= OPENING + this.#moving;
    const slips = stride && stride.made !== stride.intended;
    const moving = stride ? `Step ${whole(step)}${slips ? ": a slip" : ""}` : "At the start";
    this.#write(over ? this.#verdict : moving, 26, "ink", 54);
    this.#write(this.#title, 18, "muted", 24);
    return pen.getImageData(0, 0, this.width, this.height).data;
  }

  /**
   * @param {string} text
   * @param {number} size
   * @param {"ink" | "muted"} colour
   * @param {number} rise From the bottom edge.
   */
  #write(text, size, colour, rise) {
    this.#scene.setFont(this.#pen, size);
    this.#pen.fillStyle = this.#scene.palette[colour];
    this.#pen.fillText(text, this.width / 2, this.height - rise);
  }
}

/**
 * H.264 works in blocks of 16 pixels, and some players mishandle a picture that has to be cropped.
 * @param {number} pixels
 */
const inBlocks = (pixels) => 16 * Math.ceil(pixels / 16);

/** @param {{width: number, height: number}} size */
function newPen({ width, height }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Kept off the graphics card, from which reading each picture back would stall the page.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (pen);
}
