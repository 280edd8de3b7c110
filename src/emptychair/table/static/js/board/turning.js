/** Turns a board's picture, and the words for its places, the way that the real one lies. */

/** @import {Panel} from "../transport/types.js" */

import { SVG, set } from "../widgets/dom.js";

// On its side, longer text would run into its neighbours if it stood upright.
const LONGEST_UPRIGHT = 3;
// Each goes round clockwise, a quarter at a time. Points of the compass stay, since a map's own labels turn with it.
const ROUNDS = [
  ["top row", "right column", "bottom row", "left column"],
  ["middle row", "middle column", "middle row", "middle column"],
];
const PLACE_WORDS = new RegExp(`\\b(${ROUNDS.flat().join("|")})\\b`, "gi");

/** How many quarter turns clockwise the board on the screen is drawn at. */
export const facing = { quarters: 0 };

/** @param {string} text Its words for places, such as "top row", are made to fit the board as it is drawn. */
export function asTurned(text) {
  return text.replace(PLACE_WORDS, (found) => {
    const word = found.toLowerCase();
    const round = ROUNDS.find((words) => words.includes(word)) ?? [];
    const turned = round[(round.indexOf(word) + facing.quarters) % 4];
    return found === word ? turned : turned[0].toUpperCase() + turned.slice(1);
  });
}

/**
 * Turns the contents of a panel's picture, and returns its new size.
 * @param {Element} picture
 * @param {Panel} panel
 * @param {number} quarters Clockwise.
 */
export function turn(picture, { width, height }, quarters) {
  const size = quarters % 2 ? { width: height, height: width } : { width, height };
  if (!quarters) return size;
  const turned = document.createElementNS(SVG, "g");
  const [there, back] = [`${size.width / 2} ${size.height / 2}`, `${-width / 2} ${-height / 2}`];
  set(turned, { transform: `translate(${there}) rotate(${90 * quarters}) translate(${back})` });
  turned.append(...picture.childNodes);
  picture.append(turned);
  set(picture, { viewBox: `0 0 ${size.width} ${size.height}` });
  for (const text of turned.querySelectorAll("text:not([transform], defs text)")) {
    if (quarters === 2 || (text.textContent ?? "").length <= LONGEST_UPRIGHT) text.classList.add(`upright-${quarters}`);
  }
  return size;
}
