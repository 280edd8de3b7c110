/** Turns a board's picture the way that the real one lies. */

/** @import {Panel} from "./types.js" */

import { SVG, set } from "./dom.js";

// On its side, longer text would run into its neighbours if it stood upright.
const LONGEST_UPRIGHT = 3;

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
