/** Shares out a small screen between the board and the panel that is asked for, so that neither needs scrolling. */

import { prefersStillness } from "./motion.js";

// In pixels: the least height of a board that makes room for a panel, and the gaps round the two.
const LOWEST_BOARD = 170;
const GAPS = 14;
// A board that does not zoom keeps this share of its size, so that its places can be tapped.
const TAPPABLE = 0.8;
// About the height that a button by the prompt takes, for each place that is left out of sight.
const BUTTON = 36;
// A wider board that zooms still gets a frame of this shape, to zoom into.
export const WIDEST_FRAME = 1.35;

/** @param {Element} place */
export function boxOf(place) {
  return (place.querySelector(":scope > .outline") ?? place).getBoundingClientRect();
}

/**
 * Whether a place is on the screen, and not scrolled out of the boxes around it. Its very edge may be.
 * @param {Element} place
 * @param {boolean} [unscrolled] Whether to judge as if the top of the table were at the top of its box.
 */
export function isInView(place, unscrolled = false) {
  const box = boxOf(place);
  const edge = box.height / 10;
  return [place.closest(".panels"), place.closest(".scroller")].every((around) => {
    const window = around?.getBoundingClientRect();
    if (!around || !window || getComputedStyle(around).display === "contents") return true;
    const shift = unscrolled ? window.top - (place.closest(".table")?.getBoundingClientRect().top ?? 0) : 0;
    return box.top + shift + edge >= window.top && box.bottom + shift - edge <= window.bottom;
  });
}

export class Staging {
  /**
   * @param {HTMLElement} table
   * @param {HTMLElement} frame
   * @param {HTMLElement} panels
   */
  constructor(table, frame, panels) {
    this.table = table;
    this.frame = frame;
    this.panels = panels;
    this.board = { width: 1, height: 1, zooms: false };
    /** @type {Element[]} The places that should be seen, on the board and off it. */
    this.places = [];
  }

  /** Whether the board and the panels are in one column, as on a phone. */
  get isStacked() {
    return getComputedStyle(this.panels).display === "contents";
  }

  /** The height that the board shares with the asked panel, in one column. */
  get room() {
    const status = this.panels.querySelector(".status")?.getBoundingClientRect().height ?? 0;
    return (this.table.closest(".scroller")?.clientHeight ?? 0) - GAPS - status;
  }

  /** Whether the rest of the screen leaves the board its least height. Held sideways, it has a column of its own. */
  get hasRoom() {
    const sharesColumn = this.isStacked && getComputedStyle(this.frame).position !== "fixed";
    return (sharesColumn ? this.room : this.frame.clientHeight) >= LOWEST_BOARD;
  }

  /** The first panel that has some of the places, how many, and how far down it they reach. */
  asked() {
    const panel = [...this.panels.children].find((picture) => this.places.some((place) => picture.contains(place)));
    if (!panel || panel.matches(".status")) return { panel: null, count: 0, depth: 0 };
    const places = this.places.filter((place) => panel.contains(place));
    const bottoms = places.map((place) => boxOf(place).bottom);
    return { panel, count: new Set(places).size, depth: Math.max(...bottoms) - panel.getBoundingClientRect().top };
  }

  /** Puts the asked panel next to the board, and gives the board the height that is left. */
  arrange() {
    const scroller = this.table.closest(".scroller");
    const { panel, count, depth } = this.asked();
    const first = panel ?? this.panels.querySelector(":scope > :not(.status)");
    for (const picture of this.panels.children) picture.classList.toggle("first", picture === first);
    if (!scroller || !this.isStacked) return;
    const { width, height, zooms } = this.board;
    const natural = this.frame.clientWidth / Math.min(width / height, zooms ? WIDEST_FRAME : width);
    const { room } = this;
    const needed = zooms || count * BUTTON >= depth ? LOWEST_BOARD : TAPPABLE * natural;
    // A tall board that does not zoom would lose its text, and so is scrolled instead.
    const lowest = !zooms && height > width ? TAPPABLE * natural : LOWEST_BOARD;
    const left = room - depth >= needed ? room - depth : Math.max(room, lowest);
    // One that zooms can show its lit places in whatever height there is.
    const most = zooms ? Math.max(scroller.clientHeight - GAPS, LOWEST_BOARD / 2) : natural;
    this.table.style.setProperty("--frame", `${Math.floor(Math.min(natural, left, most))}px`);
  }

  /**
   * Arranges the table for these places, and scrolls to them. Those on the board come first.
   * @param {Element[]} places
   */
  present(places) {
    this.places = places;
    this.arrange();
    const beside = places.filter((place) => !this.frame.contains(place));
    if (!this.isStacked) {
      if (beside.length && this.table.matches(".wide")) this.panels.scrollTo(0, 0);
      if (!beside.every((place) => isInView(place))) this.asked().panel?.scrollIntoView({ block: "nearest" });
    } else if (!this.table.previousElementSibling?.hasAttribute("open")) {
      // A checklist that is open above the table is still being read.
      this.table.closest(".scroller")?.scrollTo(0, this.table.offsetTop);
    }
  }

  /** Scrolls to the places if none is in view, for when they are only to be looked at. */
  scrollToPlaces() {
    if (this.places.some((place) => this.frame.contains(place) || isInView(place))) return;
    this.places[0]?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "instant" : "smooth" });
  }
}
