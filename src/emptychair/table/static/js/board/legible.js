/** Keeps a picture's text large enough to read at any scale: it grows a little, or else it is left out. */

import { set } from "../widgets/dom.js";
import { sizePin } from "./arrows.js";

/** In pixels of the screen, with a little to spare for rounding. */
export const SMALLEST = 11.05;
// How far plain text may grow: a little where zooming brings it back, and more where nothing does.
const GROWTH = 1.25;
const GROWTH_WITHOUT_ZOOM = 1.6;
// Longer text keeps its width as it grows, so that it cannot run into its neighbours.
const SHORT = 2;

/**
 * @typedef {object} Lettering A line of text, or a label that grows as a whole.
 * @property {SVGGraphicsElement} node
 * @property {number} size Of its smallest type, in the picture's units.
 * @property {number} most How many times it may grow.
 * @property {number} growth As it is now shown; 0 if it is left out.
 * @property {{type: number, baseline: number, width: number}} [line] A line as it was drawn.
 */

/** @param {Element} text */
function typeSize(text) {
  return Number.parseFloat(text.closest("[font-size]")?.getAttribute("font-size") ?? "16");
}

/**
 * @param {SVGTextElement} text
 * @param {SVGSVGElement} picture
 */
function sizeIn(text, picture) {
  let size = typeSize(text);
  for (let part = /** @type {Element | null} */ (text); part && part !== picture; part = part.parentElement) {
    if (!(part instanceof SVGGraphicsElement) || !part.hasAttribute("transform")) continue;
    for (const { matrix } of part.transform.baseVal) size *= Math.hypot(matrix.c, matrix.d);
  }
  return size;
}

/** @param {Lettering} lettering */
function show({ node, growth, line }) {
  set(node, { visibility: growth ? null : "hidden" });
  if (!growth) return;
  if (!line) return set(node, { transform: growth > 1 ? `scale(${growth})` : null });
  const type = line.type * growth;
  set(node, { "font-size": String(type), y: String(line.baseline + 0.35 * (type - line.type)) });
  if (line.width) set(node, { textLength: String(line.width), lengthAdjust: "spacingAndGlyphs" });
}

export class Legible {
  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.picture = picture;
    /** @type {Lettering[]} */
    this.letterings = [];
    this.scale = 0;
    new ResizeObserver(() => this.fit()).observe(picture);
  }

  /**
   * Takes stock of a picture that has just been drawn.
   * @param {boolean} zooms
   */
  read(zooms) {
    /** @type {Map<Element, Lettering>} */
    const found = new Map();
    for (const text of this.picture.querySelectorAll("text")) {
      const label = /** @type {SVGGElement | null} */ (text.closest("[data-grows]"));
      const node = label ?? text;
      const size = Math.min(sizeIn(text, this.picture), found.get(node)?.size ?? Number.POSITIVE_INFINITY);
      const most = label ? Number(label.dataset.grows) : zooms ? GROWTH : GROWTH_WITHOUT_ZOOM;
      const line = label ? undefined : { type: typeSize(text), baseline: Number(text.getAttribute("y")), width: 0 };
      found.set(node, { node, size, most, growth: 1, line });
    }
    this.letterings = [...found.values()];
    this.scale = 0;
  }

  /** Suits the picture to the scale at which it is now on the screen. */
  fit() {
    const { width, height } = this.picture.getBoundingClientRect();
    const seen = this.picture.viewBox.baseVal;
    const scale = Math.min(width / seen.width, height / seen.height);
    if (!scale || scale === this.scale) return;
    this.scale = scale;
    const changed = this.letterings.filter((lettering) => {
      const [was, needed] = [lettering.growth, Math.max(SMALLEST / (lettering.size * scale), 1)];
      lettering.growth = needed > lettering.most ? 0 : needed;
      return lettering.growth !== was;
    });
    // All is measured before anything is changed, so that the browser lays the picture out only once.
    for (const { node, line, growth } of changed) {
      if (line && !line.width && growth > 1 && node instanceof SVGTextElement && node.getNumberOfChars() > SHORT)
        line.width = Number(node.getAttribute("textLength")) || node.getComputedTextLength();
    }
    changed.forEach(show);
    for (const label of this.picture.querySelectorAll(".pin")) sizePin(label, scale);
    for (const part of this.picture.querySelectorAll("[data-near], [data-far]")) {
      const isNear = scale >= Number(part.getAttribute("data-near") ?? part.getAttribute("data-far"));
      set(part, { visibility: isNear === part.hasAttribute("data-near") ? null : "hidden" });
    }
  }
}

/** @param {Element} parent Holds small pictures that are drawn once, such as those on buttons. */
export function keepIconsLegible(parent) {
  for (const icon of parent.querySelectorAll("svg")) if (icon.querySelector("text")) new Legible(icon).read(false);
}
