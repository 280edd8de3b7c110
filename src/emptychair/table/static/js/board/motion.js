/** Makes pieces travel: one of a kind that leaves a place is paired with one that arrives at another. */

import { SVG, set } from "../widgets/dom.js";
import { SMALLEST } from "./legible.js";

/** @typedef {{node: SVGGraphicsElement, kind: string, box: DOMRect, matrix: DOMMatrix | null}} Sighting */

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {ParentNode[]} roots
 * @returns {SVGGraphicsElement[]}
 */
function piecesIn(roots) {
  return roots.flatMap((root) => [.../** @type {NodeListOf<SVGGElement>} */ (root.querySelectorAll("[data-piece]"))]);
}

/**
 * @param {SVGGraphicsElement} node
 * @returns {Sighting}
 */
function sight(node) {
  return { node, kind: node.dataset.piece ?? "", box: node.getBoundingClientRect(), matrix: node.getScreenCTM() };
}

/** @param {DOMRect} box */
function middle(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The transform that carries one box onto the middle of another.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function carry(from, to, scale = 1) {
  const [start, end] = [middle(from), middle(to)];
  return `translate(${end.x - start.x * scale}px, ${end.y - start.y * scale}px) scale(${scale})`;
}

/** @param {Sighting} piece */
function homeOf(piece) {
  return document.getElementById(piece.node.dataset.home ?? "")?.getBoundingClientRect();
}

export class Flights {
  constructor() {
    this.sky = document.createElementNS(SVG, "svg");
    set(this.sky, { class: "flights", "aria-hidden": "true" });
  }

  /**
   * Calls `redraw`, which replaces the old pictures' contents with the new ones', and flies what moved.
   * @param {Element[]} before
   * @param {Element[]} after
   * @param {() => void} redraw
   * @param {number} duration
   */
  across(before, after, redraw, duration) {
    for (const flight of this.sky.getAnimations({ subtree: true })) flight.finish();
    if (!duration || prefersStillness()) return redraw();
    const [olds, news] = [piecesIn(before), piecesIn(after)];
    const [oldIds, newIds] = [olds, news].map((pieces) => new Set(pieces.map((piece) => piece.id)));
    const left = olds.filter((piece) => !newIds.has(piece.id)).map(sight);
    redraw();
    for (const piece of news.filter(({ id }) => !oldIds.has(id)).map(sight)) {
      const distance = (/** @type {Sighting} */ other) =>
        Math.hypot(other.box.x - piece.box.x, other.box.y - piece.box.y);
      const [origin] = left.filter(({ kind }) => kind === piece.kind).sort((a, b) => distance(a) - distance(b));
      const home = homeOf(piece);
      if (origin) {
        left.splice(left.indexOf(origin), 1);
        const scale = Math.max(piece.box.width, piece.box.height) / Math.max(origin.box.width, origin.box.height, 1);
        const transform = [carry(origin.box, origin.box), carry(origin.box, piece.box, scale)];
        this.fly(origin, { transform }, duration, piece.node, scale);
      } else if (home) {
        this.fly(piece, { transform: [carry(piece.box, home), carry(piece.box, piece.box)] }, duration, piece.node);
      } else {
        piece.node.animate({ opacity: [0, 1] }, duration / 2);
      }
    }
    for (const piece of left) {
      const transform = [carry(piece.box, piece.box), carry(piece.box, homeOf(piece) ?? piece.box)];
      this.fly(piece, { transform, opacity: [1, 0.8, 0] }, duration);
    }
  }

  /**
   * Animates a copy of a piece above the page. The piece that it becomes is hidden meanwhile.
   * @param {Sighting} piece
   * @param {PropertyIndexedKeyframes} keyframes
   * @param {number} duration
   * @param {Element} [arrival]
   * @param {number} [scale] Its size on arrival. Text that would become too small to read is left off.
   */
  fly(piece, keyframes, duration, arrival, scale = 1) {
    if (!piece.matrix) return;
    const { a, b, c, d, e, f } = piece.matrix;
    const carrier = this.sky.appendChild(document.createElementNS(SVG, "g"));
    const copy = /** @type {Element} */ (carrier.appendChild(piece.node.cloneNode(true)));
    set(copy, { transform: `matrix(${a} ${b} ${c} ${d} ${e} ${f})`, class: null, "data-piece": null });
    for (const part of carrier.querySelectorAll("[id]")) part.removeAttribute("id");
    for (const text of scale < 1 ? carrier.querySelectorAll("text") : []) {
      const { c, d } = text.getScreenCTM() ?? { c: 0, d: 0 };
      if (Number(text.getAttribute("font-size")) * Math.hypot(c, d) * scale < SMALLEST) text.remove();
    }
    arrival?.classList.add("in-flight");
    carrier.animate(keyframes, { duration, easing: "ease-in-out", fill: "forwards" }).onfinish = () => {
      carrier.remove();
      arrival?.classList.remove("in-flight");
    };
  }
}
