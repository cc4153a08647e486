import { headroom } from "./draw.js";
import { Geometry } from "./geometry.js";
import { strongestValue } from "./palette.js";
import { Scene } from "./scene.js";

/** @import {Model} from "../model/model.js" */
/** @import {SettingTexts} from "../types.js" */
/** @import {Palette} from "./palette.js" */

/** @param {SettingTexts} settings */
const goalReward = (settings) => Number(settings["goal-reward"] ?? 1);

/**
 * The value that gets the strongest colour.
 * @param {ArrayLike<number>} values
 * @param {SettingTexts} settings
 */
export const fullScale = (values, settings) => strongestValue(values, goalReward(settings));

/**
 * A lab's board as it is now, to draw on any canvas.
 * @param {Model} model
 * @param {Palette} palette
 * @param {{width: number, height: number, ratio: number}} room
 */
export const snapshot = ({ run, layers }, palette, room) =>
  new Scene({
    geometry: new Geometry(run.world, room, headroom(run.world, layers)),
    table: run.table,
    palette,
    layers,
    truth: layers.has("truth") ? run.reports.truth?.value : undefined,
    reachable: run.reports.reachable?.value,
    goalReward: goalReward(run.settings),
  });
