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
 * @property {number} [ending] Its number in the log, if this closed an episode.
 */

/**
 * @typedef {object} Walk One episode of the best moves.
 * @property {Stride[]} strides
 * @property {"succeeded" | "failed" | "timed-out" | "circled"} ending
 */

/**
 * @typedef {object} Reasons Why a move was chosen, and the numbers of its update.
 * @property {{draw?: number, epsilon: number, best: number[]}} choice No `draw` if a person chose.
 * @property {{value: number, actions: number[], blend: number[]}} future What the next state was
 *   taken to be worth, the actions that this came from, and all its values if it blends them.
 * @property {number} reward
 * @property {number} target
 * @property {number} old
 * @property {number} new
 * @property {number} alpha
 * @property {number} gamma
 * @property {number} epsilon
 * @property {number} [half] Which of Double Q-learning's tables learned.
 */

/** @typedef {Stride & Reasons} Step */

/**
 * @typedef {object} Mark An outline on the board.
 * @property {number} state
 * @property {number} [action] Its wedge, if not the whole cell.
 * @property {"agent" | "route" | "star-edge" | "accent"} colour
 */

/**
 * @typedef {object} Hooks How a view takes over the board.
 * @property {(heading: Heading) => void} [steering] Taps and arrow keys steer, instead of painting.
 * @property {(state: number) => void} [selecting] A tap selects, instead of painting.
 * @property {() => Mark[]} [marks] What it points at.
 */

/**
 * @typedef {object} Truth The exact solution, laid out like the table.
 * @property {ArrayLike<number>} values
 * @property {ArrayLike<number>} known
 * @property {ArrayLike<number>} best
 * @property {ArrayLike<number>} verdicts By state: 0 for none, 1 right, 2 wrong, 3 not yet learned.
 * @property {{right: number, wrong: number, unlearned: number}} counts
 * @property {number} [value]
 * @property {string} [reason]
 * @property {boolean} [tooBig] If so, there is nothing else.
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
 * @property {Step} [last]
 */

/** @typedef {{states: ArrayLike<number>, steps?: number}} Route No `steps` if it never arrives. */
/** @typedef {{values: ArrayLike<number>, visits: ArrayLike<number>, route: Route}} Table */
/** @typedef {Table & {states: ArrayLike<number>}} TableData With the rows of these states alone. */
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
 * @property {TableData} [table]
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
 * @property {boolean} [more] False hides the menu of other views.
 * @property {boolean} [seed] False hides the seed, unless it is among the controls.
 * @property {boolean} [timeline] False hides the timeline.
 * @property {string[]} [replays] Settings whose change runs the same steps again from the start.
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
 * @property {boolean} [reset]
 * @property {boolean} [test]
 * @property {boolean} [evaluate]
 * @property {boolean} [compare]
 * @property {string} [view]
 */

/** @typedef {{html: string}} Prose */
/** @typedef {Experiment & {question: Prose, button: string, answer: Prose, text?: Prose, hides?: string[]}} Prompt */
/** @typedef {{question: Prose, options: {text: Prose, answer: Prose, right?: boolean}[]}} Question */

/**
 * @typedef {object} LessonText
 * @property {string} id
 * @property {string} part
 * @property {string} title
 * @property {Prose} text
 * @property {Prompt[]} [prompts]
 * @property {Question[]} [questions]
 * @property {{text: Prose}} [closing]
 * @property {boolean} [free] Whether it is for free play, with prompts that are only suggestions.
 */

/** @typedef {{lessons: LessonText[], glossary: Record<string, {term: string, text: Prose}>}} Course */

export {};
