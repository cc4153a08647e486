import { figure, moveName } from "../format.js";
import { inFog } from "./fog.js";
import { WRONG } from "./truth.js";

/** @import {Model} from "../model/model.js" */

/** @type {Record<string, string>} By the tile's first character. */
const TILES = {
  ".": "floor",
  "#": "wall",
  S: "start",
  G: "star",
  H: "hole",
  C: "cliff",
  K: "key",
  D: "door",
};

/** @param {string} tile */
export function tileName(tile) {
  if (!(tile[0] in TILES)) return `exit paying ${tile}`;
  return `${TILES[tile[0]]} ${tile.slice(1)}`.trim();
}

/**
 * In words, all that the board draws in a cell.
 * @param {Model} model
 * @param {number} state
 */
export function describeCell({ run: { world, table, now, reports }, layers }, state) {
  const hidden = layers.has("fog") && inFog(world, table, state);
  const parts = [`${world.name(state)}: ${hidden ? "hidden" : tileName(world.tile(state))}`];
  if (reports.reachable?.value?.[world.place(state).layer] === false) {
    parts.push("The robot can never hold just these keys");
  }
  if (state === now.state) parts.push("The robot is here");
  if (hidden || !world.acting[state]) return `${parts.join(". ")}.`;

  const names = world.actions(state).map(moveName);
  const [values, visits] = [world.row(table.values, state), world.row(table.visits, state)];
  if (visits.some(Boolean)) {
    parts.push(
      names.map((name, i) => `${name} ${visits[i] ? figure(values[i]) : "untried"}`).join(", "),
    );
  }
  if (values.some(Boolean)) {
    parts.push(`Best: ${names.filter((_, i) => values[i] === Math.max(...values)).join(" or ")}`);
  }
  const truth = layers.has("truth") && reports.truth?.value;
  if (truth?.verdicts?.[state] === WRONG) {
    const best = world.row(truth.best, state);
    parts.push(`That is wrong: it should be ${names.filter((_, i) => best[i]).join(" or ")}`);
  }
  return `${parts.join(". ")}.`;
}
