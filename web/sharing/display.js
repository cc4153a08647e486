// What a lab shows, as attributes and links spell it: `controls="epsilon,seed" views="none"`.

import catalogue from "q-lab:catalogue";
import { SPEEDS } from "../model/player.js";
import { SWITCHES } from "../panels/layers.js";
import { BUTTONS } from "../panels/transport.js";
import { VIEWS } from "../views/index.js";

/** @import {LabSpec} from "../types.js" */
/** @typedef {"controls" | "layers" | "views" | "buttons"} Group */
/** @typedef {Record<string, string | undefined>} Display */

/** @type {Group[]} */
export const GROUPS = ["controls", "layers", "views", "buttons"];
export const DISPLAY_KEYS = [...GROUPS, "speed", "theme"];

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {(entry: T) => string} label
 */
const labels = (table, label) =>
  Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, label(entry)]));

/** @returns {Record<Group, Record<string, string>>} The names that each list can hold, with labels. */
export function choices() {
  const { map, world, ...controls } = labels(catalogue.settings, ({ label }) => label);
  return {
    controls,
    layers: { ...labels(SWITCHES, ([label]) => label), fog: "Fog", lock: "No painting" },
    views: { ...labels(VIEWS, ({ label }) => label), more: "More menu" },
    buttons: { ...labels(BUTTONS, ([label]) => label), timeline: "Timeline" },
  };
}

/** @param {number} speed */
export const speedName = (speed) => (Number.isFinite(speed) ? `${speed}` : "top");

/**
 * A wrong name is reported and passed over, since the run is no less right for it.
 * @param {Display} display
 * @returns {{overrides: Partial<LabSpec>, problem: string}}
 */
export function readDisplay(display) {
  /** @type {Partial<LabSpec>} */
  const overrides = {};
  let problem = "";
  /** @type {(key: string, name: string, known: string[]) => boolean} */
  const check = (key, name, known) => {
    if (known.includes(name)) return true;
    problem ||= `${key} cannot be "${name.slice(0, 24)}". The choices are ${known.join(", ")}.`;
    return false;
  };

  for (const group of GROUPS) {
    const given = display[group]?.toLowerCase().replaceAll("_", "-");
    if (given === undefined) continue;
    const known = [...Object.keys(choices()[group]), "none"];
    const names = [...new Set(given.match(/[^\s,;+]+/g))].filter((n) => check(group, n, known));
    overrides[group] = names.filter((name) => !["none", "more", "timeline"].includes(name));
    if (group === "controls") overrides.seed = false;
    if (group === "views") overrides.more = names.includes("more");
    if (group === "buttons") overrides.timeline = names.includes("timeline");
  }
  const [speed, speeds] = [display.speed?.trim().toLowerCase(), SPEEDS.map(speedName)];
  if (speed && check("speed", speed, speeds)) overrides.speed = SPEEDS[speeds.indexOf(speed)];
  if (display.theme) check("theme", display.theme.toLowerCase(), ["light", "dark", "auto"]);
  return { overrides, problem };
}

/**
 * The other way round: the lists that would show this.
 * @param {LabSpec} spec
 * @returns {Record<Group, string[]>}
 */
export function listsOf({ controls, layers, views, buttons, seed, more, timeline }) {
  /** @type {(names: string[], extra: string, shown?: boolean) => string[]} */
  const plus = (names, extra, shown = true) => [...new Set(shown ? [...names, extra] : names)];
  return {
    controls: plus(controls, "seed", seed),
    layers,
    views: plus(views, "more", more),
    buttons: plus(buttons ?? Object.keys(BUTTONS), "timeline", timeline),
  };
}
