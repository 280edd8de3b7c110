/** The board and the other panels. It is told what to draw and what to light, and knows no rules. */

/** @import {Layer, Panel} from "../transport/types.js" */

import { button, el, icon, SVG, set } from "../widgets/dom.js";
import { drawArrow, pin } from "./arrows.js";
import { Flights, prefersStillness } from "./motion.js";
import { asTurned, facing, turn } from "./turning.js";
import { Zoom } from "./zoom.js";

export const PANELS_IN_VIEW = 4;
// A board this much wider than high gets the other panels beneath it; it takes more if they would not all fit there.
const WIDE = 1.45;
const VERY_WIDE = 1.65;

/**
 * Whether the middle of an element is on the screen, and not scrolled out of the boxes around it.
 * @param {Element} element
 */
function isInView(element) {
  const box = element.getBoundingClientRect();
  const middle = box.top + box.height / 2;
  return [element.closest(".panels"), element.closest(".scroller")].every((around) => {
    const edge = around?.getBoundingClientRect();
    return !edge?.height || (middle > edge.top && middle < edge.bottom);
  });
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
    /** @type {Map<string, {picture: SVGSVGElement, markup: string}>} */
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
    this.element.addEventListener("contextmenu", (event) => {
      if (!spotOf(event)) return;
      event.preventDefault();
      tapped(spotOf(event), true);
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

  showLayers() {
    for (const part of this.element.querySelectorAll("[data-layer]")) {
      set(part, { display: this.layers.get(part.getAttribute("data-layer") ?? "") ? null : "none" });
    }
  }

  /** @param {Panel} panel */
  slotFor(panel) {
    let slot = this.drawn.get(panel.id);
    if (!slot) {
      slot = { picture: document.createElementNS(SVG, "svg"), markup: "" };
      this.drawn.set(panel.id, slot);
      if (panel.role === "board") this.frame.append(slot.picture);
      if (panel.role === "board" && panel.zooms) this.zoom = new Zoom(this.frame, slot.picture, this.tools);
    }
    return slot;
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
        slot.picture.replaceChildren(fresh.documentElement);
        const viewBox = `0 0 ${size.width} ${size.height}`;
        set(slot.picture, { class: "picture", role: "group", "aria-label": panel.title, viewBox });
        if (panel.role !== "board") continue;
        const wide = panels.length > PANELS_IN_VIEW ? VERY_WIDE : WIDE;
        this.element.classList.toggle("wide", size.width > wide * size.height && panels.length > 1);
        if (this.zoom) this.zoom.resize(size);
        else set(slot.picture, { preserveAspectRatio: "xMidYMin" });
      }
      const side = panels.filter((panel) => panel.role !== "board").map((panel) => this.slotFor(panel).picture);
      const beneath = panels.find((panel) => panel.role !== "board");
      this.element.style.setProperty("--first-panel", String(beneath ? beneath.height / beneath.width : 0));
      const placed = [...this.panels.children];
      if (side.length !== placed.length || side.some((picture, index) => picture !== placed[index])) {
        this.panels.replaceChildren(...side);
      }
      this.showLayers();
    };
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
  }

  /** @param {{marks: string[], verdict?: string}[]} told Later marks of a place replace earlier ones. */
  mark(told) {
    for (const element of this.element.querySelectorAll("[data-mark]")) element.removeAttribute("data-mark");
    for (const arrow of this.element.querySelectorAll(".arrow, .pin.number")) arrow.remove();
    for (const { marks, verdict } of told) {
      for (const element of this.find(marks)) element.setAttribute("data-mark", verdict || "named");
    }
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
   * Zooms and scrolls as little as it takes for one of these places to be seen.
   * @param {string[]} ids
   * @param {number} [size] How many pixels across they should be, if not a finger's width.
   */
  async reveal(ids, size) {
    const places = this.find(ids);
    if (places.length && !places.some(isInView)) {
      const first = places.find((place) => this.board.contains(place)) ? this.board : places[0].closest(".picture");
      first?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "instant" : "smooth" });
    }
    await this.zoom?.show(
      places.filter((place) => this.board.contains(place)),
      size,
    );
  }

  /** Shows the whole board, for watching a turn. */
  async overview() {
    if (!isInView(this.board)) this.board.scrollIntoView({ block: "nearest" });
    await this.zoom?.show([]);
  }
}
