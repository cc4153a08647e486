import { describeEnding, goalName, HEADINGS, listed, plural, signed } from "../format.js";

/** @import {Model} from "../model/model.js" */
/** @import {Stride} from "../types.js" */

/** Above this many steps a second, nobody could read about single moves. */
const READABLE_SPEED = 2;

/**
 * One line on how the run is going.
 * @param {Model} model
 */
export function commentary(model) {
  const { step, last } = model.run.now;
  if (model.layers.has("fog")) return "Grey cells are hidden.";
  if (model.tester.stride)
    return "Testing: only the best moves, with no exploring and no learning.";
  if (step === 0) {
    const walls = model.paints && model.brush === "#";
    return `Nothing learned yet.${walls ? " Tap a cell to add or remove a wall." : ""}`;
  }
  if (last && last.ending === undefined && !model.outpaces(READABLE_SPEED))
    return describeMove(last);
  const { settings, world } = model.run;
  const oneRoute = settings.world === "grid" && world.starts === 1 && !Number(settings.slip);
  return oneRoute ? describeRoute(model) : describeEpisode(model);
}

/** @param {Stride} stride */
function describeMove({ explored, intended, made, state, next, reward = 0 }) {
  const parts = [
    explored ? `Explored: tried ${HEADINGS[intended]} at random` : `Chose ${HEADINGS[intended]}`,
  ];
  if (made !== intended) parts.push(`slipped ${HEADINGS[made]}`);
  if (next === state) parts.push("got nowhere");
  return `${listed(parts)}. Reward ${signed(reward)}.`;
}

/** @param {Model} model */
function describeEpisode({ run: { now, world }, hasBoard }) {
  const moves = `${plural(now.step, "move")} so far.`;
  if (now.last?.ending === undefined || !hasBoard) return moves;
  return `${moves} The last episode ${describeEnding(world, now.last.ending)}.`;
}

/** @param {Model} model */
function describeRoute({ run: { table, world }, shortest }) {
  const { steps } = table.route;
  if (steps === undefined) return `The best moves do not lead to ${goalName(world)} yet.`;
  const verdict = steps === shortest ? ": the shortest route there is" : "";
  return `The best moves lead to ${goalName(world)} in ${plural(steps, "step")}${verdict}.`;
}
