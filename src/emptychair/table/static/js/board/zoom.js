/** Zooms and pans a large board by buttons, wheel, drag and pinch. A drag never counts as a tap. */

import { el, iconButton } from "../widgets/dom.js";
import { prefersStillness } from "./motion.js";
import { boxOf, WIDEST_FRAME } from "./staging.js";

const CLOSEST = 8;
const BUTTON_STEP = 1.5;
const DRAG_STARTS_AT = 8;
const FINGER = 45;
const GLIDE = 220;
// In pixels for each unit of a picture: the scale at which all its text can be read.
const READABLE = 1;
// A smaller gain than this is not worth losing sight of the whole board, or leaving a view that will do.
const WORTHWHILE = 1.25;
// In pixels: what is kept clear round the spots that are shown, and how far the view may go past the board's edge.
const MARGIN = 28;
const OVERHANG = 48;

export class Zoom {
  /**
   * @param {HTMLElement} frame
   * @param {SVGSVGElement} picture
   * @param {HTMLElement} tools Where its buttons go.
   * @param {() => void} [moved]
   */
  constructor(frame, picture, tools, moved = () => {}) {
    this.moved = moved;
    this.frame = frame;
    this.picture = picture;
    this.size = { width: 1, height: 1 };
    /** The point in the middle, and the magnification beyond what fits. */
    this.view = { x: 0, y: 0, zoom: 1 };
    /** Whether the person chose this view, so that it is not changed for them. */
    this.byHand = false;
    /** @type {Map<number, {x: number, y: number}>} */
    this.pointers = new Map();
    this.travel = 0;
    this.glides = 0;
    /** @type {{spots: Element[], size: number}} What was last shown, to be shown again if the frame changes. */
    this.shown = { spots: [], size: FINGER };

    const buttons = [
      iconButton("minus", "Zoom out", () => this.zoomBy(1 / BUTTON_STEP)),
      iconButton("plus", "Zoom in", () => this.zoomBy(Math.max(BUTTON_STEP, READABLE / this.scale()))),
      iconButton("fit", "Fit the board to the screen", () => this.zoomBy(0)),
    ];
    for (const control of buttons) control.className = "";
    tools.append(el("div", { class: "zoom" }, buttons));
    frame.classList.add("zooms");
    picture.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    picture.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.pointers.clear();
      if (!this.pointers.size) this.travel = 0;
      this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    picture.addEventListener("pointermove", (event) => this.drag(event));
    picture.addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    picture.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    picture.addEventListener(
      "click",
      (event) => event.detail && this.travel > DRAG_STARTS_AT && event.stopPropagation(),
    );
    new ResizeObserver(() => {
      const { spots, size } = this.shown;
      if (!this.byHand && spots.length && spots.every((spot) => spot.isConnected)) this.show(spots, size);
      else this.look(this.view);
    }).observe(frame);
  }

  /** @param {{width: number, height: number}} size */
  resize({ width, height }) {
    if (width !== this.size.width || height !== this.size.height) this.view = { x: width / 2, y: height / 2, zoom: 1 };
    this.size = { width, height };
    this.frame.style.setProperty("--aspect", String(Math.min(width / height, WIDEST_FRAME)));
    this.look(this.view);
  }

  /** Pixels for each unit of the picture. */
  scale(zoom = this.view.zoom) {
    return zoom * Math.min(this.frame.clientWidth / this.size.width, this.frame.clientHeight / this.size.height) || 1;
  }

  /** @param {{x: number, y: number, zoom: number}} wanted */
  look(wanted) {
    const zoom = Math.min(Math.max(wanted.zoom, 1), CLOSEST);
    const [across, down] = [this.frame.clientWidth, this.frame.clientHeight].map((side) => side / this.scale(zoom));
    const overhang = (OVERHANG * Math.min(zoom - 1, 1)) / this.scale(zoom);
    const within = (/** @type {number} */ centre, /** @type {number} */ seen, /** @type {number} */ whole) =>
      seen >= whole ? whole / 2 : Math.min(Math.max(centre, seen / 2 - overhang), whole - seen / 2 + overhang);
    const [x, y] = [within(wanted.x, across, this.size.width), within(wanted.y, down, this.size.height)];
    this.view = { x, y, zoom };
    this.picture.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
    this.frame.classList.toggle("zoomed", zoom > 1);
    this.moved();
  }

  /**
   * Where a point of the screen is in the picture.
   * @param {number} x
   * @param {number} y
   */
  pointAt(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.picture.getScreenCTM()?.inverse());
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} about The point of the picture that stays where it is.
   */
  zoomBy(factor, about = this.view) {
    const zoom = Math.min(Math.max(this.view.zoom * factor, 1), CLOSEST);
    const share = this.view.zoom / zoom;
    this.glides++;
    this.look({ x: about.x + (this.view.x - about.x) * share, y: about.y + (this.view.y - about.y) * share, zoom });
    this.byHand = zoom > 1;
    this.shown.spots = [];
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    const scrolls = this.frame.closest(".scroller")?.clientHeight && this.frame.offsetParent;
    if (scrolls && !event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), this.pointAt(event.clientX, event.clientY));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const was = this.pointers.get(event.pointerId);
    if (!was || !event.buttons) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.pointers.values()].find((pointer) => pointer !== was);
    this.pointers.set(event.pointerId, now);
    this.travel += other ? Number.POSITIVE_INFINITY : Math.hypot(now.x - was.x, now.y - was.y);
    if (this.travel <= DRAG_STARTS_AT) return;
    if (other) {
      const spread = (/** @type {typeof now} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      this.zoomBy(spread(now) / spread(was), this.pointAt(other.x, other.y));
    } else {
      const { x, y, zoom } = this.view;
      this.look({ x: x - (now.x - was.x) / this.scale(), y: y - (now.y - was.y) / this.scale(), zoom });
    }
  }

  /**
   * Brings spots into view and, on a small screen, as near to a finger's size and to readable text as lets all show.
   * With no spots it shows the whole board. A view that the person chose only pans, and only if it shows none.
   * @param {Element[]} spots
   * @param {number} size In pixels, for spots that are to be looked at rather than tapped.
   */
  async show(spots, size = FINGER) {
    this.shown = { spots, size };
    this.look(this.view);
    const boxes = spots.map(boxOf);
    const frame = this.frame.getBoundingClientRect();
    const seen = (/** @type {DOMRect} */ box) =>
      box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
    if (!boxes.length) return this.byHand ? undefined : this.glide({ ...this.view, zoom: 1 });
    if (this.byHand && boxes.some(seen)) return;
    const shown = this.byHand ? boxes.slice(0, 1) : boxes;
    const [left, top] = [Math.min(...shown.map((box) => box.left)), Math.min(...shown.map((box) => box.top))];
    const [right, bottom] = [Math.max(...shown.map((box) => box.right)), Math.max(...shown.map((box) => box.bottom))];
    const smallest = Math.min(...boxes.map((box) => Math.min(box.width, box.height)));
    const { x, y } = this.pointAt((left + right) / 2, (top + bottom) / 2);
    if (this.byHand) return this.glide({ x, y, zoom: this.view.zoom });
    const isSmall = matchMedia("(max-width: 999px), (pointer: coarse)").matches;
    const wanted = isSmall ? Math.max(size / smallest, READABLE / WORTHWHILE / this.scale()) : 0;
    const room = Math.min((frame.width - 2 * MARGIN) / (right - left), (frame.height - 2 * MARGIN) / (bottom - top));
    const factor = Math.min(wanted, room);
    const willDo = factor < WORTHWHILE && factor > 1 / WORTHWHILE && boxes.every(seen);
    const zoom = this.view.zoom * factor;
    return this.glide(willDo ? this.view : { x, y, zoom: zoom < WORTHWHILE ? 1 : zoom });
  }

  /** @param {{x: number, y: number, zoom: number}} goal */
  async glide(goal) {
    const [from, began, glide] = [this.view, performance.now(), ++this.glides];
    let share = from === goal || (from.zoom === 1 && goal.zoom === 1) || prefersStillness() || document.hidden ? 1 : 0;
    do {
      if (share < 1) share = Math.min(Math.max((await new Promise(requestAnimationFrame)) - began, 0) / GLIDE, 1);
      if (glide !== this.glides) return;
      const between = (/** @type {"x" | "y" | "zoom"} */ key) => from[key] + (goal[key] - from[key]) * share;
      this.look({ x: between("x"), y: between("y"), zoom: between("zoom") });
    } while (share < 1);
  }
}
