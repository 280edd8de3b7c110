/** The board and the other panels. It is told what to draw and what to light, and knows no rules. */

/** @import {Layer, Panel} from "../transport/types.js" */

import { button, el, icon, SVG, set } from "../widgets/dom.js";
import { drawArrow, pin, ring } from "./arrows.js";
import { Legible } from "./legible.js";
import { Flights } from "./motion.js";
import { onLongPress } from "./pressing.js";
import { isInView, Staging } from "./staging.js";
import { asTurned, facing, turn } from "./turning.js";
import { Zoom } from "./zoom.js";

export const PANELS_IN_VIEW = 4;
// A board this much wider than high gets the other panels beneath it; it takes more if they would not all fit there.
const WIDE = 1.45;
const VERY_WIDE = 1.65;

/**
 * Lays a copy beneath each outline, to set its light off from any ground. Safari draws no CSS filter on part of an SVG.
 * @param {Element} picture
 */
function addHalos(picture) {
  for (const outline of picture.querySelectorAll(".outline")) {
    const halo = /** @type {Element} */ (outline.cloneNode());
    set(halo, { class: "halo", "pointer-events": "none" });
    outline.before(halo);
  }
}

/**
 * The smallest spot under a pointer, though a larger one may lie over it, as a boat does over its tiles.
 * @param {MouseEvent} event
 */
function smallestSpot({ clientX, clientY }) {
  const area = (/** @type {Element} */ outline) => {
    const { width, height } = outline.getBoundingClientRect();
    return width * height;
  };
  const outlines = document.elementsFromPoint(clientX, clientY).filter((found) => found.matches(".outline"));
  return outlines.sort((a, b) => area(a) - area(b))[0]?.closest("[data-spot]");
}

/** @param {string} id Its first word is the kind of spot, as in `cell-12`. */
function kindOf(id) {
  return id.split(/[-_]/)[0];
}

export class Pictures {
  /**
   * @param {Layer[]} layers
   * @param {(spot: Element | null, reading: boolean) => void} tapped
   */
  constructor(layers, tapped) {
    this.frame = el("div", { class: "frame" });
    this.tools = el(
      "div",
      { class: "tools" },
      layers.map((layer) => this.layerButton(layer)),
    );
    this.board = el("div", { class: "board" }, this.frame, this.tools);
    this.panels = el("div", { class: "panels", tabindex: 0, role: "group", "aria-label": "Boards and cards" });
    this.element = el("section", { class: "table", "aria-label": "The table" }, this.board, this.panels);
    this.flights = new Flights();
    this.staging = new Staging(this.element, this.frame, this.panels);
    /** Called when the room for the table has changed, and with it what is in view. */
    this.resized = () => {};
    this.room = new ResizeObserver(() => requestAnimationFrame(() => this.rearrange()));
    /** @type {Map<string, {picture: SVGSVGElement, markup: string, legible: Legible}>} */
    this.drawn = new Map();
    /** @type {Zoom | null} */
    this.zoom = null;
    this.layers = new Map(layers.map((layer) => [layer.id, layer.shown]));
    facing.quarters = 0;
    /** Whether a tap means the smallest spot there, rather than the top one. */
    this.picksSmallest = false;

    const spotOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target).closest("[data-spot]");
    this.element.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).closest("button")) return;
      const top = spotOf(event);
      tapped((this.picksSmallest && event.detail && !top?.matches(".legal") && smallestSpot(event)) || top, false);
    });
    onLongPress(this.element, (target) => {
      const spot = target.closest("[data-spot]");
      if (spot) tapped(spot, true);
      return Boolean(spot);
    });
    this.element.addEventListener("keydown", (event) => {
      if (!spotOf(event) || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      tapped(spotOf(event), false);
    });
  }

  /** @param {Layer} layer */
  layerButton({ id, label, shown }) {
    const toggle = () => {
      this.layers.set(id, !this.layers.get(id));
      control.setAttribute("aria-pressed", String(this.layers.get(id)));
      this.showLayers();
    };
    const control = button(label, toggle, { "aria-pressed": String(shown) });
    return control;
  }

  /**
   * Lets the person turn the board, which this browser remembers.
   * @param {string} game
   * @param {() => void} turned
   */
  offerTurning(game, turned) {
    const key = `quarters-${game}`;
    facing.quarters = Number(localStorage.getItem(key)) % 4 || 0;
    const turnOnce = () => {
      facing.quarters = (facing.quarters + 1) % 4;
      localStorage.setItem(key, String(facing.quarters));
      for (const slot of this.drawn.values()) slot.markup = "";
      turned();
    };
    const label = "Turn the picture the way your table lies";
    this.tools.prepend(button(icon("turn"), turnOnce, { "aria-label": label, title: label }));
  }

  /** A part of a hidden layer is shown while the spot that it names is marked. */
  showLayers() {
    const marked = new Set([...this.frame.querySelectorAll(".last, .selected, [data-mark]")].map(({ id }) => id));
    for (const part of this.element.querySelectorAll("[data-layer]")) {
      const shown =
        this.layers.get(part.getAttribute("data-layer") ?? "") || marked.has(part.getAttribute("data-names") ?? "");
      set(part, { display: shown ? null : "none" });
    }
  }

  /** @param {Panel} panel */
  slotFor(panel) {
    let slot = this.drawn.get(panel.id);
    if (!slot) {
      const picture = document.createElementNS(SVG, "svg");
      const legible = new Legible(picture);
      slot = { picture, markup: "", legible };
      this.drawn.set(panel.id, slot);
      set(picture, { class: `picture${panel.role === "status" ? " status" : ""}`, role: "group" });
      if (panel.role === "board") this.frame.append(picture);
      if (panel.role === "board" && panel.zooms)
        this.zoom = new Zoom(this.frame, picture, this.tools, () => legible.fit());
    }
    return slot;
  }

  /** A card that is being read covers the table and moves nothing, so that the next tap lands where it was aimed. */
  rearrange() {
    if (!this.element.isConnected || document.querySelector('.drawer[data-kind="card"]:not([hidden])')) return;
    this.resized();
    this.staging.arrange();
  }

  /**
   * @param {SVGSVGElement} picture
   * @param {{width: number, height: number}} size
   * @param {Panel[]} panels
   */
  frameBoard(picture, size, panels) {
    const wide = panels.length > PANELS_IN_VIEW ? VERY_WIDE : WIDE;
    this.element.classList.toggle("wide", size.width > wide * size.height && panels.length > 1);
    this.element.style.setProperty("--aspect", String(size.width / size.height));
    this.staging.board = { ...size, zooms: Boolean(this.zoom) };
    if (!this.zoom) return set(picture, { preserveAspectRatio: "xMidYMin" });
    // The board's ground goes on to the edges of its frame.
    this.frame.style.background = picture.querySelector("rect:not(defs *)")?.getAttribute("fill") ?? "";
    this.zoom.resize(size);
  }

  /**
   * Redraws the panels that changed. Pieces take `duration` milliseconds to travel.
   * @param {Panel[]} panels
   * @param {number} duration
   */
  draw(panels, duration) {
    const changes = panels
      .map((panel) => ({ panel, slot: this.slotFor(panel) }))
      .filter(({ panel, slot }) => panel.svg !== slot.markup)
      .map((change) => ({ ...change, fresh: new DOMParser().parseFromString(change.panel.svg, "image/svg+xml") }));
    const redraw = () => {
      for (const { panel, slot, fresh } of changes) {
        slot.markup = panel.svg;
        const size = turn(fresh.documentElement, panel, panel.role === "board" ? facing.quarters : 0);
        // As an inner picture it is clipped to its own edges, whatever room the outer one has.
        set(fresh.documentElement, { width: String(size.width), height: String(size.height) });
        addHalos(fresh.documentElement);
        slot.picture.replaceChildren(fresh.documentElement);
        set(slot.picture, { "aria-label": panel.title, viewBox: `0 0 ${size.width} ${size.height}` });
        slot.legible.read(panel.zooms);
        if (panel.role === "board") this.frameBoard(slot.picture, size, panels);
      }
      const side = panels.filter((panel) => panel.role !== "board").map((panel) => this.slotFor(panel).picture);
      const placed = [...this.panels.children];
      if (side.length !== placed.length || side.some((picture, index) => picture !== placed[index])) {
        this.panels.replaceChildren(...side);
      }
      this.showLayers();
      for (const { slot } of changes) slot.legible.fit();
    };
    const scroller = this.element.closest(".scroller");
    if (scroller) this.room.observe(scroller);
    const before = changes.map(({ slot }) => slot.picture);
    this.flights.across(
      before,
      changes.map(({ fresh }) => fresh.documentElement),
      redraw,
      duration,
    );
  }

  /**
   * Lights the spots that can be tapped. Each maps to its label, and to the action that it plays at once, if any.
   * @param {Map<string, {label: string, action: string | null}>} legal
   * @param {string[]} selected
   * @param {boolean} reading Whether a tap reads a spot instead, so that every one takes the keyboard.
   */
  light(legal, selected = [], reading = false) {
    this.element.classList.toggle("reading", reading);
    const kinds = new Set([...legal.keys()].map(kindOf));
    for (const spot of this.element.querySelectorAll("[data-spot]")) {
      const way = legal.get(spot.id);
      const active = reading || way || selected.includes(spot.id);
      const about = [spot.getAttribute("data-spot"), spot.getAttribute("data-about")].filter(Boolean).join(". ");
      spot.querySelector(":scope > title")?.remove();
      if (active)
        spot
          .insertBefore(document.createElementNS(SVG, "title"), spot.firstChild)
          .append(asTurned(way?.label || about));
      spot.classList.toggle("legal", Boolean(way));
      spot.classList.toggle("unlit", !way && kinds.has(kindOf(spot.id)));
      spot.classList.toggle("selected", selected.includes(spot.id));
      set(spot, {
        role: active ? "button" : "img",
        tabindex: active ? "0" : null,
        "aria-label": active ? null : asTurned(about),
        "data-action": way?.action ?? null,
      });
    }
    this.showLayers();
  }

  /**
   * @param {string[]} ids
   * @returns {SVGElement[]}
   */
  find(ids) {
    return ids.flatMap((id) =>
      [...this.element.querySelectorAll(`svg [id="${CSS.escape(id)}"]`)].filter((found) => found instanceof SVGElement),
    );
  }

  /** @param {string[]} ids The places of the last move. */
  markLast(ids) {
    for (const element of this.element.querySelectorAll(".last")) element.classList.remove("last");
    for (const element of this.find(ids)) element.classList.add("last");
    this.showLayers();
  }

  /** @param {{marks: string[], verdict?: string}[]} told Later marks of a place replace earlier ones. */
  mark(told) {
    for (const element of this.element.querySelectorAll("[data-mark]")) element.removeAttribute("data-mark");
    for (const arrow of this.element.querySelectorAll(".arrow, .ring, .pin.number")) arrow.remove();
    for (const { marks, verdict } of told) {
      for (const element of this.find(marks)) element.setAttribute("data-mark", verdict || "named");
    }
    for (const element of this.element.querySelectorAll("[data-mark]:not([data-spot])")) ring(element);
    this.showLayers();
  }

  /**
   * Draws moves until the next `mark`: the places of each are marked, and joined by arrows.
   * @param {{marks: string[], verdict?: string}[]} moves
   */
  drawMoves(moves) {
    this.mark(moves);
    for (const { marks, verdict } of moves) {
      const places = this.find(marks);
      for (const [index, to] of places.slice(1).entries()) drawArrow(places[index], to, verdict || "named");
    }
  }

  /**
   * Pins the number of each of a list's items, from 1, to its last place on the board, until the next `mark`.
   * @param {{marks: string[]}[]} items
   */
  number(items) {
    const places = items.map(({ marks }) => this.find(marks).findLast((place) => this.board.contains(place)));
    for (const place of new Set(places)) {
      const numbers = places.flatMap((other, index) => (other === place ? [index + 1] : []));
      if (place) pin(place, numbers.join(","), true)?.classList.add("number");
    }
  }

  /**
   * Lays the table out for these places and for the lit ones off the board, and returns those on the board.
   * @param {string[]} ids
   */
  present(ids) {
    const places = this.find(ids);
    this.staging.present([...places, ...this.panels.querySelectorAll(".legal")]);
    return places.filter((place) => this.board.contains(place));
  }

  /** The lit spots off the board that cannot be seen without scrolling, in the room that the table has now. */
  outOfSight() {
    this.staging.arrange();
    return [...this.panels.querySelectorAll(".legal")].filter((spot) => !isInView(spot, this.staging.isStacked));
  }

  /**
   * Zooms and scrolls for these places to be seen.
   * @param {string[]} ids
   * @param {number} [size] How many pixels across they should be, if not a finger's width.
   */
  async reveal(ids, size) {
    const onBoard = this.present(ids);
    if (!this.element.querySelector(".legal")) this.staging.scrollToPlaces();
    await this.zoom?.show(onBoard, size);
  }

  /**
   * Moves a large board to where the next step of a turn happens. A step that is not on it leaves it as it is.
   * @param {string[]} ids
   */
  async follow(ids) {
    const places = this.find(ids).filter((place) => this.board.contains(place));
    if (places.length) await this.zoom?.show(places);
  }

  /** Shows the whole board, for watching a turn. */
  async overview() {
    await this.zoom?.show(this.present([]));
  }
}
