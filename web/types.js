// The shapes that cross from rlcore. rlcore/session/frames.py and rlcore/catalogue.py make them.

/** @typedef {"N" | "E" | "S" | "W"} Heading */
/** @typedef {Record<string, string>} SettingTexts */
/** @typedef {{do: string} & Record<string, unknown>} Command */

/**
 * @typedef {object} WorldData
 * @property {number} width
 * @property {number} height
 * @property {string[]} keys
 * @property {string} tiles In reading order, with spaces between.
 * @property {number[]} wind
 * @property {Record<string, string>} labels By cell.
 * @property {string[][]} actions By state, or one list that all states share.
 * @property {ArrayLike<number>} acting By state: 1 where the agent can have to choose a move.
 * @property {number} starts How many there are.
 */

/**
 * @typedef {object} Stride One move.
 * @property {number} state
 * @property {number} action
 * @property {Heading} intended
 * @property {Heading} made
 * @property {number} next
 * @property {boolean} ends
 * @property {boolean} [explored]
 * @property {number} [reward]
 * @property {number} [ending] An index into `ENDINGS`, if this closed an episode.
 */

/**
 * @typedef {object} Now
 * @property {number} step
 * @property {number} episode How many are finished.
 * @property {number} horizon The furthest step reached.
 * @property {number} state
 * @property {number} episodeSteps
 * @property {number} episodeReturn
 * @property {number} [fewestSteps]
 * @property {number} epsilon
 * @property {number} alpha
 * @property {Stride} [last]
 */

/** @typedef {{states: ArrayLike<number>, steps?: number}} Route No `steps` if it never arrives. */
/** @typedef {{values: ArrayLike<number>, visits: ArrayLike<number>, route: Route}} Table */
/** @typedef {{step: number, episode: number, set?: SettingTexts, move?: string}} Change */
/** @typedef {"steps" | "returns" | "epsilons" | "endings"} Column */
/** @typedef {{step: number, episode: number}} Goal */

/**
 * @template [T=any]
 * @typedef {{value?: T, progress?: number, problem?: string, void?: boolean}} Report
 */

/**
 * @typedef {object} Update What has changed in a run since the last one.
 * @property {string} lesson
 * @property {number} episodes
 * @property {Now} now
 * @property {Goal} [goal] Where training is heading.
 * @property {SettingTexts} [origin]
 * @property {SettingTexts} [settings]
 * @property {WorldData} [world]
 * @property {Table} [table]
 * @property {{episodes: number, changes: number}} kept How many of those already sent still stand.
 * @property {Record<Column, ArrayLike<number>>} log
 * @property {Change[]} changes
 * @property {Record<string, Report>} reports
 * @property {string} [notice]
 * @property {string} [stuck]
 */

/**
 * @typedef {{busy: boolean, problem?: string, unopened?: boolean, replaying?: number}
 *   & (Update | {now?: undefined})} Frame
 */

/**
 * @typedef {object} SettingSpec
 * @property {string} label
 * @property {string} help
 * @property {string} allowed
 * @property {[number, number, number]} [slider]
 * @property {Record<string, string>} [options]
 */

/**
 * @typedef {object} LabSpec What a lesson's lab shows at first.
 * @property {string[]} controls Settings.
 * @property {string[]} layers Those that are switched on.
 * @property {string[]} views Tabs beside the board.
 * @property {string} [under] A view that stays under the board.
 * @property {string[]} [buttons] If not all of them.
 * @property {Record<string, string>} [labels] Other words for buttons.
 * @property {number} [speed] Steps a second.
 * @property {{variants: {label: string, settings: Record<string, unknown>}[], seeds: number}} [compare]
 * @property {string} [exercise] Shows this exercise's workbench in place of the usual lab.
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, SettingSpec>} settings
 * @property {Record<string, {title: string, lab: LabSpec, frame: Update}>} lessons
 */

/**
 * @typedef {object} Experiment What a prompt's button does.
 * @property {Record<string, unknown>} [settings] Over the lesson's own, for a new run.
 * @property {Stage[]} [stages]
 */

/**
 * @typedef {object} Stage One of its fields.
 * @property {number} [train] Episodes.
 * @property {number} [steps]
 * @property {Record<string, unknown>} [set]
 * @property {boolean} [test]
 * @property {boolean} [evaluate]
 * @property {boolean} [compare]
 * @property {string} [view]
 */

/** @typedef {{html: string}} Prose */
/** @typedef {Experiment & {question: Prose, button: string, answer: Prose, hides?: string[]}} Prompt */
/** @typedef {{question: Prose, options: {text: Prose, answer: Prose, right?: boolean}[]}} Question */

/**
 * @typedef {object} LessonText
 * @property {string} id
 * @property {string} part
 * @property {string} title
 * @property {Prose} text
 * @property {Prompt[]} [prompts]
 * @property {Question[]} [questions]
 */

/** @typedef {{lessons: LessonText[], glossary: Record<string, {term: string, text: Prose}>}} Course */

export {};
