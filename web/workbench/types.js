// The shapes that rlcore/exercises/exercise.py and rlcore/session/workbench.py make.

/** @import {Column, Prose, Route} from "../types.js" */

/** @typedef {{name: string, brief: Prose, example: string, hints: Prose[], solution: string}} Task */
/** @typedef {{starter: string, tasks: Task[]}} Exercise */

/**
 * @typedef {object} Mistake Any part of it may be empty.
 * @property {string} message Text between backticks is code.
 * @property {number} [line]
 * @property {string} [input]
 * @property {string} [expected]
 * @property {string} [got]
 * @property {string} [printed]
 */

/** @typedef {Mistake & {name: string, status: "passed" | "failed" | "unwritten"}} Verdict */

/**
 * @typedef {object} Film The run that a learner's code made.
 * @property {Uint32Array} states By move.
 * @property {Uint8Array} actions
 * @property {Uint32Array} nexts
 * @property {string} made The way that each move really went.
 * @property {Float64Array} values What each move was worth once it had been learned from.
 * @property {Record<Column, ArrayLike<number>>} log
 * @property {{step: number, values: Float64Array, route: Route}[]} shots The whole table, in order.
 * @property {string} summary
 * @property {string} picture The result, to print.
 * @property {string[]} borrowed The functions that were ours.
 * @property {{step: number, text: string}} [difference]
 */

export {};
