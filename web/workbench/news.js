// The learner's code can send anything at all in the checker's name. These make it safe to show.

/** @import {World} from "../model/world.js" */
/** @import {Film, Mistake, Verdict} from "./types.js" */

const MOST_CHARACTERS = 4000;
const MOST_MOVES = 500_000;
const MOST_SHOTS = 500;
const LARGEST = 1e12;

/** @param {unknown} given */
export const text = (given, most = MOST_CHARACTERS) =>
  typeof given === "string" ? given.slice(0, most) : "";

/**
 * @param {unknown} given
 * @param {number} most
 */
export const upTo = (given, most) =>
  typeof given === "number" && given > 0 ? Math.min(given, most) : 0;

/**
 * @param {unknown} given
 * @param {number} most
 */
const count = (given, most) => Math.floor(upTo(given, most));

/** @param {number} given */
const drawable = (given) => Math.max(-LARGEST, Math.min(LARGEST, given || 0));

/**
 * @param {any} given
 * @returns {Mistake}
 */
export function mistake(given) {
  const parts = ["input", "expected", "got", "printed"].map((name) => [name, text(given?.[name])]);
  const line = count(given?.line, 1e6) || undefined;
  return { message: text(given?.message), line, ...Object.fromEntries(parts) };
}

/**
 * @param {any} given
 * @returns {Verdict}
 */
export function verdict(given) {
  const status = ["passed", "unwritten"].includes(given?.status) ? given.status : "failed";
  return { ...mistake(given), name: text(given?.name), status };
}

/**
 * @template {Uint8Array | Uint16Array | Uint32Array | Float64Array} T
 * @param {new (length: number) => T} Kind
 * @param {unknown} given
 * @param {number} length
 * @param {(value: number) => number} bound
 * @returns {T} Exactly this long, with zeros for whatever is missing.
 */
function column(Kind, given, length, bound) {
  const result = new Kind(length);
  if (given instanceof Kind) for (let i = 0; i < length; i++) result[i] = bound(given[i]);
  return result;
}

/**
 * @param {any} given
 * @param {World} world
 * @param {number} size How many values its table has.
 * @returns {Film}
 */
export function film(given, world, size) {
  const moves = count(given?.states?.length, MOST_MOVES);
  const episodes = count(given?.log?.steps?.length, moves);
  /** @param {number} most */
  const within = (most) => (/** @type {number} */ value) => count(value, most);
  const state = within(world.acting.length - 1);
  /** @param {unknown} list */
  const items = (list) => (Array.isArray(list) ? list : []);

  const shots = items(given?.shots)
    .slice(0, Math.min(MOST_SHOTS, 20 + 1e6 / size))
    .map((shot) => {
      const length = count(shot?.route?.states?.length, world.acting.length + 101) || 1;
      return {
        step: count(shot?.step, moves),
        values: column(Float64Array, shot?.values, size, drawable),
        route: {
          states: column(Uint32Array, shot?.route?.states, length, state),
          steps: count(shot?.route?.steps, length) || undefined,
        },
      };
    });
  const { log, difference } = given ?? {};
  return {
    states: column(Uint32Array, given?.states, moves, state),
    actions: column(Uint8Array, given?.actions, moves, within(world.actions(0).length - 1)),
    nexts: column(Uint32Array, given?.nexts, moves, state),
    made: text(given?.made, moves)
      .padEnd(moves)
      .replace(/[^NESW]/g, "N"),
    values: column(Float64Array, given?.values, moves, drawable),
    log: {
      steps: column(Uint32Array, log?.steps, episodes, within(moves)),
      returns: column(Float64Array, log?.returns, episodes, drawable),
      epsilons: column(Uint16Array, log?.epsilons, episodes, within(10_000)),
      endings: column(Uint8Array, log?.endings, episodes, within(2)),
    },
    shots,
    summary: text(given?.summary),
    picture: text(given?.picture, 11_000),
    borrowed: items(given?.borrowed)
      .slice(0, 10)
      .map((name) => text(name, 40)),
    difference: difference && { step: count(difference.step, moves), text: text(difference.text) },
  };
}
