import { render } from "lit";
import { drawRobot } from "../board/agent.js";
import { drawBoard } from "../board/draw.js";
import { readPalette, shade } from "../board/palette.js";
import { snapshot } from "../board/snapshot.js";
import { signed } from "../format.js";
import { VIEWS } from "../views/index.js";

/** @import {Scene} from "../board/scene.js" */
/** @import {Chart} from "../charts/chart.js" */
/** @import {Panel} from "../panel.js" */

// In CSS pixels. A picture is the same size whatever the size of the lab.
const BOARD = { width: 800, height: 600, ratio: 2 };
const CHART = "position: fixed; left: -200vw; display: grid; width: 800px; height: 480px";
const MARGIN = 12;
const LEGEND = 28;

/**
 * The board with its robot and legend, as a PNG.
 * @param {Panel} panel Any part of the lab.
 */
export function boardPicture(panel) {
  const { model } = panel;
  const scene = snapshot(model, readPalette(panel, model.theme), BOARD);
  const { width, height, ratio } = scene.geometry;
  const size = { width: Math.max(width, 220 * ratio), height: height + LEGEND * ratio };
  return picture(panel, size, ratio, (pen) => {
    drawLegend(pen, scene, size.width / 2, size.height - 8 * ratio);
    pen.translate(Math.round((size.width - width) / 2), 0);
    drawBoard(pen, scene);
    drawRobot(pen, scene, scene.geometry.centre(model.run.now.state));
  });
}

/**
 * One of the charts as a PNG. Its tab need not be open: it is drawn afresh, out of sight.
 * @param {Panel} panel
 * @param {string} view
 */
export async function chartPicture(panel, view) {
  const { model } = panel;
  // A second copy would take the first one's reports with it when it went.
  const under = /** @type {ParentNode} */ (panel.getRootNode()).querySelector(".under > *");
  const holder = Object.assign(document.createElement("div"), { inert: true });
  holder.style.cssText = CHART;
  if (view !== model.spec.under) render(VIEWS[view].render(model), holder);
  panel.renderRoot.append(holder);
  try {
    const chart = /** @type {Chart} */ (holder.firstElementChild ?? under);
    const waits = () => !chart.plot || model.run.reports.estimate?.progress !== undefined;
    do await new Promise(requestAnimationFrame);
    while (chart.isConnected && waits());
    await new Promise(requestAnimationFrame);
    const canvas = chart.plot?.ctx.canvas;
    return await (canvas && picture(panel, canvas, 1, (pen) => pen.drawImage(canvas, 0, 0)));
  } finally {
    holder.remove();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {number} x Its centre.
 * @param {number} y
 */
function drawLegend(pen, scene, x, y) {
  const { palette, strongest, geometry } = scene;
  const unit = geometry.ratio;
  for (let i = -50; i <= 50; i++) {
    pen.fillStyle = shade(palette, i / 50);
    pen.fillRect(x + i * unit, y - 6 * unit, unit, 12 * unit);
  }
  scene.setFont(pen, 13 * unit);
  pen.fillStyle = palette.muted;
  for (const side of [-1, 1]) {
    pen.textAlign = side < 0 ? "right" : "left";
    pen.fillText(signed(side * strongest), x + side * 56 * unit, y);
  }
}

/**
 * On the page's own colour, since a transparent picture would lose its text on many a slide.
 * @param {Panel} panel
 * @param {{width: number, height: number}} size In device pixels.
 * @param {number} ratio
 * @param {(pen: CanvasRenderingContext2D) => void} draw
 * @returns {Promise<Blob | null>}
 */
function picture(panel, { width, height }, ratio, draw) {
  const margin = MARGIN * ratio;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width + 2 * margin, height: height + 2 * margin });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = readPalette(panel, panel.model.theme).page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(margin, margin);
  draw(pen);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
