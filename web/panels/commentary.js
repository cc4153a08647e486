import { describeEnding, goalName, HEADINGS, listed, plural, signed } from "../format.js";

/** @import {Model} from "../model/model.js" */
/** @import {Run} from "../model/run.js" */
/** @import {Stride} from "../types.js" */

/** Above this many steps a second, nobody could read about single moves. */
const READABLE_SPEED = 2;

/**
 * One line on how the run is going.
 * @param {Model} model
 */
export function commentary({ run, player, tester, brush, layers, steering, selecting }) {
  const { now } = run;
  if (layers.has("fog")) return "Grey cells are hidden.";
  if (tester.stride) return "Testing: only the best moves, with no exploring and no learning.";
  if (now.step === 0) {
    const paints = "map" in run.settings && brush === "#" && !steering && !selecting;
    return `Nothing learned yet.${paints ? " Tap a cell to add or remove a wall." : ""}`;
  }
  const readable = player.playing ? player.speed <= READABLE_SPEED : !run.goal;
  if (readable && now.last && now.last.ending === undefined) return describeMove(now.last);
  return describeRoute(run);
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

/** @param {Run} run */
function describeRoute({ table, reports, now, settings, world }) {
  const { steps } = table.route;
  const shortest = reports.shortest?.value?.steps;
  if (
    world.tiles.length === 1 ||
    settings.world !== "grid" ||
    world.starts > 1 ||
    Number(settings.slip) > 0
  ) {
    // One route says little here, so this tells of the last episode instead.
    return now.last?.ending === undefined || world.tiles.length === 1
      ? `${plural(now.step, "move")} so far.`
      : `${plural(now.step, "move")} so far. The last episode ${describeEnding(world, now.last.ending)}.`;
  }
  if (steps === undefined) return `The best moves do not lead to ${goalName(world)} yet.`;
  const verdict = steps === shortest ? ": the shortest route there is" : "";
  return `The best moves lead to ${goalName(world)} in ${plural(steps, "step")}${verdict}.`;
}
