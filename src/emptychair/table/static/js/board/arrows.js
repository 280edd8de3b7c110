/** What is drawn over a picture: an arrow from one place to another, a ring round one, and a label pinned to one. */

import { SVG, set } from "../widgets/dom.js";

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
  const d = `M${point(CLEARANCE)}L${point(tip)}${head}`;
  for (const part of ["arrow edge", "arrow"]) {
    set(picture.appendChild(document.createElementNS(SVG, "path")), { class: `${part} ${verdict}`, d });
  }
}

/** @param {Element} part Something marked that is not a spot, and so has no outline of its own. */
export function ring(part) {
  if (!(part instanceof SVGGraphicsElement)) return;
  const { x, y, width, height } = part.getBBox();
  const box = document.createElementNS(SVG, "rect");
  set(box, { class: "ring", transform: part.getAttribute("transform"), rx: "4" });
  set(box, { x: `${x - 2}`, y: `${y - 2}`, width: `${width + 4}`, height: `${height + 4}` });
  part.after(box);
}

/**
 * Pins a label to a place, at the same size on the screen whatever the picture's scale.
 * @param {SVGElement} place
 * @param {string} words
 * @param {boolean} chosen
 */
export function pin(place, words, chosen) {
  const picture = place.closest("svg");
  const matrix = picture?.getScreenCTM();
  if (!picture || !matrix) return;
  const box = (place.querySelector(".outline") ?? place).getBoundingClientRect();
  const { x, y } = new DOMPoint(box.x + box.width / 2, box.y + Math.max(box.height / 4, 10)).matrixTransform(
    matrix.inverse(),
  );
  const label = picture.appendChild(document.createElementNS(SVG, "g"));
  set(label, { class: `pin${chosen ? " chosen" : ""}`, "data-at": `${x} ${y}`, "aria-hidden": "true" });
  sizePin(label, matrix.a);
  const shape = { x: "-21", y: "-10", width: "42", height: "20", rx: "10" };
  set(label.appendChild(document.createElementNS(SVG, "rect")), shape);
  const text = label.appendChild(document.createElementNS(SVG, "text"));
  set(text, { y: "4.5" });
  text.append(words);
  return label;
}

/**
 * @param {Element} label
 * @param {number} scale Of its picture, in pixels for each unit.
 */
export function sizePin(label, scale) {
  set(label, { transform: `translate(${label.getAttribute("data-at")}) scale(${1 / scale})` });
}
