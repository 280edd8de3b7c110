/** An arrow from one place of a picture to another. */

import { SVG, set } from "./dom.js";

// In pixels of the screen.
const HEAD = 14;
const CLEARANCE = 10;

/**
 * Draws nothing if the places are in different pictures.
 * @param {SVGElement} from
 * @param {SVGElement} to
 * @param {string} verdict
 */
export function drawArrow(from, to, verdict) {
  const picture = from.closest("svg");
  const matrix = picture?.getScreenCTM();
  if (!picture || !matrix || picture !== to.closest("svg")) return;
  const [start, end] = [from, to].map((place) => {
    const box = (place.querySelector(".outline") ?? place).getBoundingClientRect();
    return new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
  });
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  if (length < 2 * CLEARANCE) return;
  const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const point = (/** @type {number} */ along, aside = 0) => {
    const onScreen = new DOMPoint(start.x + dx * along - dy * aside, start.y + dy * along + dx * aside);
    const { x, y } = onScreen.matrixTransform(matrix.inverse());
    return `${x} ${y}`;
  };
  const tip = length - CLEARANCE;
  const head = `M${point(tip - HEAD, HEAD / 2)}L${point(tip)}L${point(tip - HEAD, -HEAD / 2)}`;
  const arrow = picture.appendChild(document.createElementNS(SVG, "path"));
  set(arrow, { class: `arrow ${verdict}`, d: `M${point(CLEARANCE)}L${point(tip)}${head}` });
}
