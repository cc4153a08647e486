import { traceArrow } from "./arrows.js";
import { VECTORS } from "./geometry.js";

/** @import {Heading, Stride} from "../types.js" */
/** @import {Scene} from "./scene.js" */

/**
 * The robot, looking the way it means to go.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {[number, number]} centre
 * @param {Heading} [facing]
 */
export function drawRobot(pen, { geometry, palette, layers }, [x, y], facing, scale = 1) {
  const room = layers.has("numbers") && layers.has("wedges") ? 0.72 : 1; // between the numbers
  const unit = (Math.max(geometry.cell * room, 26 * geometry.ratio) * scale) / 100;
  const [dx, dy] = facing ? VECTORS[facing] : [0, 0];
  pen.save();
  pen.transform(unit, 0, 0, unit, x, y);
  pen.lineJoin = "round";
  const body = new Path2D(
    "M-10-15h8v-5a4 4 0 114 0v5h8a10 10 0 0110 10v12a10 10 0 01-10 10h-20a10 10 0 01-10-10v-12a10 10 0 0110-10z",
  );
  pen.strokeStyle = palette.floor;
  pen.lineWidth = 5;
  pen.stroke(body);
  pen.fillStyle = palette.agent;
  pen.fill(body);
  pen.fillStyle = palette.floor;
  for (const side of [-8, 8]) {
    pen.beginPath();
    pen.ellipse(side + dx * 4, dy * 4, 3.5, 5, 0, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.restore();
}

/**
 * A move part of the way through: a glide, a bump, or a fall.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Stride} stride
 * @param {number} progress From 0 to 1.
 */
export function drawStride(pen, scene, stride, progress) {
  const { geometry, world } = scene;
  const from = world.place(stride.state);
  const to = world.place(stride.next);
  const [dx, dy] = VECTORS[stride.made];
  const [x, y] = geometry.centre(stride.state);
  const inside = from.x + dx >= 0 && from.x + dx < world.width;
  const falls = inside && world.tiles[world.state(from.x + dx, from.y + dy)] === "C";
  const eased = progress * progress * (3 - 2 * progress);

  let offset = [(to.x - from.x) * eased, (to.y - from.y) * eased];
  if (falls) {
    offset = [dx * eased, dy * eased];
  } else if (stride.next === stride.state) {
    offset = [dx, dy].map((d) => d * 0.28 * Math.sin(Math.PI * progress));
  }
  const sinks = falls || world.tile(stride.next) === "H";
  drawIntent(pen, scene, stride);
  drawRobot(
    pen,
    scene,
    [x + offset[0] * geometry.cell, y + offset[1] * geometry.cell],
    stride.intended,
    sinks ? 1 - 0.6 * eased ** 3 : 1,
  );
}

/**
 * Marks what was unusual about a move. A slip shows the move intended, dashed, and the move made.
 * An exploring move shows a die.
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {Stride} stride
 */
export function drawIntent(pen, { geometry, palette }, { state, intended, made, explored }) {
  const { cell } = geometry;
  const [x, y] = geometry.centre(state);
  pen.save();
  pen.lineCap = pen.lineJoin = "round";
  if (made !== intended) {
    pen.lineWidth = cell * 0.045;
    for (const heading of [intended, made]) {
      pen.beginPath();
      traceArrow(pen, [x, y], heading, { from: 0, to: cell * 0.68, head: cell * 0.12 });
      pen.setLineDash(heading === made ? [] : [cell * 0.05, cell * 0.08]);
      pen.strokeStyle = heading === made ? palette.danger : palette.agent;
      pen.stroke();
    }
  }
  if (explored) {
    pen.transform(cell / 100, 0, 0, cell / 100, x + cell * 0.33, y - cell * 0.33);
    pen.fillStyle = palette.agent;
    pen.fill(new Path2D("M-7-12h14a5 5 0 015 5v14a5 5 0 01-5 5h-14a5 5 0 01-5-5v-14a5 5 0 015-5z"));
    pen.strokeStyle = palette.floor;
    pen.lineWidth = 4.5;
    pen.stroke(new Path2D("M-6-6h.1M0 0h.1M6 6h.1"));
  }
  pen.restore();
}
