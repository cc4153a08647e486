import uPlot from "uplot";
import { figure } from "../format.js";

/** @import {Palette} from "../board/palette.js" */

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

/**
 * An axis in the house style.
 * @param {Palette} palette
 * @param {string} label
 * @param {uPlot.Axis} [more]
 * @returns {uPlot.Axis}
 */
export function axis(palette, label, more) {
  return {
    label,
    labelSize: 16,
    labelFont: `500 12px ${palette.font}`,
    font: `11px ${palette.font}`,
    size: 36,
    gap: 3,
    stroke: palette.muted,
    ticks: { show: false },
    grid: { stroke: palette.zero, width: 1 },
    values: (_, splits) => splits.map((value) => (value === null ? "" : tick(value))),
    ...more,
  };
}

/** @param {number} value */
const tick = (value) =>
  Math.abs(value) < 1000 ? figure(value) : compact.format(value).replace("-", "−");

/**
 * Fits the values. Left to itself, uPlot shows no axis for none, and 0 to 100 if they are all zero.
 * @type {uPlot.Range.Function}
 */
export const valueRange = (_plot, min, max) =>
  min || max ? uPlot.rangeNum(min, max, 0.1, true) : [-1, 1];

/** The gaps between ticks that suit a count. */
export const WHOLE_GAPS = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
);

/**
 * The axis along the bottom that counts episodes.
 * @param {Palette} palette
 */
export function episodeAxis(palette) {
  return axis(palette, "Episode", { size: 18, incrs: WHOLE_GAPS, grid: { show: false } });
}

/**
 * A dashed line across a plot at one value, with a label at its right end.
 * @param {uPlot} plot
 * @param {Palette} palette
 * @param {{value: number, label: string, colour: string}} line
 */
export function drawLevel(plot, palette, { value, label, colour }) {
  const { ctx: pen, bbox } = plot;
  const y = Math.round(plot.valToPos(value, "y", true));
  pen.save();
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = 2 * uPlot.pxRatio;
  pen.setLineDash([5 * uPlot.pxRatio, 3 * uPlot.pxRatio]);
  pen.beginPath();
  pen.moveTo(bbox.left, y);
  pen.lineTo(bbox.left + bbox.width, y);
  pen.stroke();

  // The label is a key in the top corner, where late episodes rarely leave a mark.
  const [right, top] = [bbox.left + bbox.width, bbox.top + 6 * uPlot.pxRatio];
  pen.font = `600 ${12 * uPlot.pxRatio}px ${palette.font}`;
  pen.textAlign = "right";
  pen.textBaseline = "middle";
  const left = right - pen.measureText(label).width - 28 * uPlot.pxRatio;
  pen.fillStyle = palette.page;
  pen.fillRect(left - 4 * uPlot.pxRatio, top - 9 * uPlot.pxRatio, bbox.width, 18 * uPlot.pxRatio);
  pen.fillStyle = colour;
  pen.fillText(label, right, top);
  pen.beginPath();
  pen.moveTo(left, top);
  pen.lineTo(left + 22 * uPlot.pxRatio, top);
  pen.stroke();
  pen.restore();
}
