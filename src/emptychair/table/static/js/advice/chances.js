/** What hints and reviews share: a line of play in words and on the board. */

/** @import {Play} from "../transport/types.js" */

import { asTurned } from "../board/turning.js";
import { el } from "../widgets/dom.js";

// Marks for more of a long line would cover the board.
const MARKED_STEPS = 3;
// More events than this are folded away.
const TOLD_EVENTS = 4;

/**
 * @param {Play} play
 * @param {"chosen" | "lost"} verdict
 */
export function movesOf(play, verdict) {
  return play.places.slice(0, MARKED_STEPS).map((marks) => ({ marks, verdict }));
}

/** @param {string[]} labels The steps that are marked on the board, and how many follow. */
export function inShort(labels) {
  const more = labels.length - MARKED_STEPS;
  return asTurned((more > 1 ? [...labels.slice(0, MARKED_STEPS), `${more} steps more`] : labels).join("; "));
}

/**
 * What a line does: its events, and the change in the scores.
 * @param {Play} play
 */
export function outcome(play) {
  const [events, effect] = [asTurned(play.events.join(" ")), play.effect && el("b", {}, play.effect)];
  if (play.events.length <= TOLD_EVENTS) return el("p", { class: "soft" }, events, " ", effect);
  return el("div", { class: "soft" }, effect, el("details", {}, el("summary", {}, "All that happens"), events));
}

/** @param {{options: object}} view Light mode tracks too little for search. */
export function tracksAll({ options }) {
  return !("light" in options && options.light);
}
