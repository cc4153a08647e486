// rlcore/analysis/comparison and rlcore/session/comparison.py make these shapes, apart from Plan.

/** @import {SettingTexts, TableData, WorldData} from "../../types.js" */

/**
 * @typedef {object} Robot A variant, as it is being typed.
 * @property {string} name The learner's own, if any.
 * @property {string} title The lesson's name for it, until its settings are changed.
 * @property {SettingTexts} settings Over the lab's.
 */

/** @typedef {{robots: Robot[], seeds: string, episodes?: string}} Plan */

/** @typedef {{mean?: number, median?: number, low?: number, high?: number, never?: number}} Figure */
/** @typedef {{mean: number[], low: (number | undefined)[], high: (number | undefined)[]}} Curve */

/**
 * @typedef {object} Variant
 * @property {string} label
 * @property {SettingTexts} settings
 * @property {string} [problem] Why it has no results.
 * @property {number} [shortest]
 * @property {number} layers
 * @property {number} table_size
 * @property {Record<string, Figure | undefined>} summary
 * @property {Record<string, Curve>} curves
 * @property {unknown[]} runs One for each seed that is done.
 * @property {{world: WorldData, table: TableData}} [board] As its first seed left it.
 */

/**
 * @typedef {object} Comparison
 * @property {number} episodes
 * @property {number} seeds
 * @property {[number, number]} late The episodes that the summary averages.
 * @property {number[]} points The last episode of each point of a curve.
 * @property {Variant[]} variants
 * @property {Record<string, {words: string} | undefined>} luck
 */

export {};
