/** The ways to a lesson, and from the lessons into a match. */

/** @import {Game, Lessons} from "../transport/types.js" */

import { openNew } from "../transport/api.js";
import { el, onceButton } from "../widgets/dom.js";

/**
 * @param {string} game
 * @param {string} [lesson] Without one, the address is that of the list.
 */
export function lessonAddress(game, lesson) {
  return `#/learn/${game}${lesson ? `/${lesson}` : ""}`;
}

/** @param {Game} game */
export function learnLink({ name, title, has_lessons }) {
  const attributes = { class: "button learn", href: lessonAddress(name), "aria-label": `Learn to play ${title}` };
  return has_lessons && el("a", attributes, "Learn to play");
}

/**
 * @param {Lessons} course
 * @param {string} look
 */
export function firstMatchButton({ game }, look) {
  const start = () => openNew("matches", { game, players: ["you", "beginner"] });
  return onceButton("Play your first match", start, { class: look });
}

/** @param {Lessons} course */
export function automaButton({ game, first_match }) {
  return onceButton("Play the automa, which is harder", () => openNew("matches", { game, options: first_match }));
}
