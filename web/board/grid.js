import { traceArrow } from "./arrows.js";

/** @import {Layer} from "./scene.js" */

/** @type {Layer} */
export function drawFloor(pen, { geometry, world, palette }) {
  pen.fillStyle = palette.floor;
  for (let layer = 0; layer < world.layers; layer++) {
    pen.fillRect(...geometry.pane(layer), geometry.paneWidth, geometry.paneHeight);
  }
}

/**
 * The lines between cells, and a border round each pane.
 * @type {Layer}
 */
export function drawLines(pen, { geometry, world, palette }) {
  const { cell, paneWidth, paneHeight } = geometry;
  const line = Math.max(1, Math.round(geometry.ratio));
  for (let layer = 0; layer < world.layers; layer++) {
    const [left, top] = geometry.pane(layer);
    if (geometry.size >= 9) {
      pen.fillStyle = palette.line;
      for (let x = 1; x < world.width; x++) pen.fillRect(left + x * cell, top, line, paneHeight);
      for (let y = 1; y < world.height; y++) pen.fillRect(left, top + y * cell, paneWidth, line);
    }
    pen.strokeStyle = palette.edge;
    pen.lineWidth = line;
    pen.strokeRect(left + line / 2, top + line / 2, paneWidth - line, paneHeight - line);
  }
}

/**
 * Says which keys each pane is for, names any named cells, and shows the wind above its columns.
 * @type {Layer}
 */
export function drawCaptions(pen, scene) {
  const { geometry, world, palette } = scene;
  const { cell, ratio } = geometry;
  pen.fillStyle = pen.strokeStyle = palette.muted;
  for (const [state, label] of Object.entries(world.labels)) {
    const [x, y] = geometry.centre(Number(state));
    scene.setFont(pen, cell * 0.2, 700);
    pen.fillText(label, x, y - cell * 0.68);
  }

  for (let layer = 0; layer < world.layers; layer++) {
    const [left, top] = geometry.pane(layer);
    pen.beginPath();
    world.wind.forEach((gusts, column) => {
      const gap = (cell * 0.8) / Math.max(4, gusts);
      for (let gust = 0; gust < gusts; gust++) {
        const x = left + (column + 0.5) * cell + (gust - (gusts - 1) / 2) * gap;
        traceArrow(pen, [x, top], "N", { from: cell * 0.07, to: cell * 0.35, head: gap * 0.35 });
      }
    });
    pen.lineWidth = 1.5 * ratio;
    pen.stroke();

    if (world.layers === 1) return;
    const held = world.held(layer).map((key) => key.slice(1) || "1");
    const never = scene.reachable?.[layer] === false;
    const title = `${["No keys", "Key"][held.length] ?? "Keys"} ${held.join(", ")}${never ? ": can never be reached" : ""}`;
    if (never) {
      pen.fillStyle = palette.page;
      pen.globalAlpha = 0.6;
      pen.fillRect(left, top, geometry.paneWidth, geometry.paneHeight);
      pen.fillStyle = palette.muted;
      pen.globalAlpha = 1;
    }
    scene.setFont(pen, 12 * ratio, 600);
    pen.textAlign = "left";
    pen.fillText(title, left, top - geometry.above + 11 * ratio, geometry.paneWidth);
  }
}
