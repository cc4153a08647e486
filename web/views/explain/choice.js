import { capitalised, figure, HEADINGS, listed, moveName } from "../../format.js";

/** @import {Run} from "../../model/run.js" */
/** @import {Step} from "../../types.js" */

/**
 * Why this move was chosen.
 * @param {Run} run
 * @param {Step} step
 */
export function explainChoice({ world, settings }, { state, action, explored, choice }) {
  const names = world.actions(state).map(moveName);
  const chosen = names[action];
  if (choice.draw === undefined) return `You chose ${chosen}.`;
  if (names.length === 1) return `The only move here is ${chosen}.`;

  // A draw that would round to ε is given in full, so that the verdict can be checked.
  const draw = figure(choice.draw, figure(choice.draw) === figure(choice.epsilon) ? 12 : 3);
  const drew = `The robot drew ${draw}, which is ${explored ? "" : "not "}below ε = ${figure(choice.epsilon)}`;
  if (explored) return `${drew}, so it explored: ${chosen}, at random.`;
  if (choice.best.length === 1) return `${drew}, so it took its best move: ${chosen}.`;
  const tied =
    choice.best.length === names.length ? "All of them" : listed(choice.best.map((i) => names[i]));
  const rule = settings.ties === "first" ? "the first wins" : "it picked at random";
  return `${drew}, so it took a best move. ${capitalised(tied)} tied, and ${rule}: ${chosen}.`;
}

/**
 * What came of it.
 * @param {Run} run
 * @param {Step} step
 */
export function explainOutcome({ world }, { state, next, intended, made, ends, ending }) {
  const slip = made === intended ? "" : `It slipped ${HEADINGS[made]} instead. `;
  if (ends) return `${slip}That ended the episode, so nothing lies ahead.`;
  const went = next === state ? "It got nowhere." : `It landed in cell ${world.name(next)}.`;
  const cut = ending === undefined ? "" : " Time is up, but what lies ahead still counts.";
  return `${slip}${went}${cut}`;
}
