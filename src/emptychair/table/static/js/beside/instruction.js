/** Beside the box: the set-up checklist, and what to do on the real table now. The next entry acknowledges it. */

/** @import {Beside, Order, MatchView} from "../transport/types.js" */
/** @import {MatchScreen} from "../match/match.js" */

import { asTurned } from "../board/turning.js";
import { button, el, fill } from "../widgets/dom.js";
import { Bookmark } from "./bookmark.js";

// The most letters that are set in each size of type but the smallest.
const SIZES = [60, 110, 150];
// In pixels. A marked place is found by what lies round it, so the picture is not zoomed as far as for a tap.
const SPOT_SIZE = 28;
// Less than this of a line out of sight leaves it readable.
const HIDDEN_PIXELS = 6;
const WHO_DOES_WHAT =
  "When you enter where a piece goes, or what you drew, put it there yourself. The screen tells you all the rest.";
const SLEEPS =
  "This page cannot keep an iPhone or iPad awake. For the game, lengthen Auto-Lock in Settings, under Display & Brightness.";

/** Over a home network there is no wake lock, and WebKit does not stay awake for a silent video. */
function sleeps() {
  return !navigator.wakeLock && navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;
}

/**
 * Shown until the first entry is made. Ticking it is for the person's own sake.
 * @param {Beside} beside
 */
function checklist({ checklist: items, light }) {
  const notes = [!light && WHO_DOES_WHAT, sleeps() && SLEEPS].map((note) => note && el("p", { class: "aside" }, note));
  const lines = items.map((item) => el("label", { class: "tick" }, el("input", { type: "checkbox" }), item));
  const list = el("details", { class: "checklist" }, el("summary", {}, "Set up your table"), lines, notes);
  list.append(button("The table is ready", () => list.removeAttribute("open"), { class: "primary" }));
  return list;
}

export class Instruction {
  /**
   * @param {MatchScreen} screen
   * @param {Beside} beside
   */
  constructor(screen, beside) {
    this.screen = screen;
    this.element = el("section", { class: "orders", "aria-label": "On your table", "aria-live": "polite" });
    this.checklist = beside.checklist.length ? checklist(beside) : null;
    this.checklist?.addEventListener("toggle", () => {
      if (screen.mode !== "ready") return;
      // The reader had scrolled down the checklist, and the table now takes its place.
      if (this.fresh && !this.waitsForTable) screen.ask.open(screen.view, !this.orders.length);
      this.turnTo(this.bookmark.page);
    });
    this.bookmark = new Bookmark(screen.view.id);
    this.holdsQuestion = false;
    /** @type {boolean | null} Whether the match had yet to begin when it was last shown. */
    this.fresh = null;
  }

  /** @param {MatchView} view */
  isSettingUp(view) {
    return Boolean(this.checklist) && !view.can_undo && !view.can_redo && !view.first && view.waiting === "person";
  }

  /** @param {MatchView} view */
  show(view) {
    if (view.beside) this.bookmark.follow(view.beside, view.length);
    this.holdsQuestion = false;
    const fresh = this.isSettingUp(view);
    if (this.checklist && fresh !== this.fresh) {
      const scroller = this.screen.element.querySelector(fresh ? ".scroller" : ".story");
      scroller?.prepend(Object.assign(this.checklist, { open: fresh && !this.bookmark.hasBegun }));
    }
    this.fresh = fresh;
    this.turnTo(this.bookmark.page);
  }

  /** @param {number} page Past the last, the instruction is put away. */
  async turnTo(page) {
    this.bookmark.turnTo(page);
    const { orders, screen } = this;
    const letters = orders.reduce((sum, order) => sum + order.text.length, 0);
    const size = ["large", "medium", "small", "dense"][SIZES.filter((most) => letters > most).length];
    const lines = orders.map((order) => el("li", {}, asTurned(order.text)));
    const list = el("ol", { class: `${size}${this.isNumbered ? " numbered" : ""}`, tabindex: 0 }, lines);
    const heading = this.bookmark.isTakingBack && el("p", { class: "undone" }, "Undone. If you did it, put it back:");
    fill(this.element, lines.length > 0 && [el("div", { class: "lines" }, heading, list), this.controls(list)]);
    if (this.waitsForTable) {
      const ready = button("Ready", () => this.checklist?.removeAttribute("open"), { class: "primary" });
      fill(this.element, el("p", { class: "medium" }, "First set up your table."), el("div", { class: "row" }, ready));
    }
    this.holdQuestion();
    screen.unmark();
    if (this.bookmark.pages.length && !orders.length) screen.ask.select([]);
    if (!orders.length || this.waitsForTable) return;
    // Numbers are pinned at a size that suits the zoom, so they are pinned again once that has settled.
    const { activity } = screen;
    const lit = [...screen.pictures.board.querySelectorAll(".legal")].map((place) => place.id);
    await screen.pictures.reveal([...this.onTheBoard(orders), ...lit], SPOT_SIZE);
    if (activity === screen.activity && !screen.drawer.kind) screen.unmark();
  }

  /** A question comes after the instructions that lead to it, since its answer puts them away. */
  holdQuestion() {
    const { ask, view } = this.screen;
    const holds = view.waiting === "person" && this.bookmark.hasUnread;
    if (holds) ask.say("Do this, then press Next.");
    else if (this.holdsQuestion) ask.open(view, false);
    this.holdsQuestion = this.element.classList.toggle("unread", holds);
  }

  /** @param {Order[]} orders */
  onTheBoard(orders) {
    const { pictures } = this.screen;
    const places = pictures.find(orders.flatMap((order) => order.marks));
    return places.filter((place) => pictures.board.contains(place)).map((place) => place.id);
  }

  /** @param {HTMLElement} list */
  controls(list) {
    const { screen } = this;
    const { page, pages, isTakingBack } = this.bookmark;
    const turn = !isTakingBack && screen.story.lastOfAnOpponent(screen.view.length);
    const why = turn && screen.story.whyButton(turn);
    if (pages.length === 1) return why && el("div", { class: "row" }, why);
    const onward = page + 1 < pages.length ? "Next" : "Done";
    // In large text a page may be longer than its box, and then the rest of it comes first.
    const goOn = () =>
      list.scrollHeight - list.scrollTop - list.clientHeight > HIDDEN_PIXELS
        ? list.scrollBy(0, list.clientHeight * 0.8)
        : this.turnTo(page + 1);
    return el(
      "div",
      { class: "row paged" },
      why,
      el("span", {}, `${page + 1} of ${pages.length}`),
      page > 0 && button("Back", () => this.turnTo(page - 1), { "data-key": "back" }),
      button(onward, goOn, { class: "primary", "data-key": "onward" }),
    );
  }

  /** The first instruction or prompt makes sense only once the checklist is done. */
  get waitsForTable() {
    return Boolean(this.fresh && this.checklist?.open);
  }

  /** On a large map, several marked places could not be told apart without numbers. */
  get isNumbered() {
    return (
      Boolean(this.screen.pictures.zoom) && this.orders.filter((order) => this.onTheBoard([order]).length).length > 1
    );
  }

  get orders() {
    return this.bookmark.pages[this.bookmark.page] ?? [];
  }

  /** While the person looks back or fixes the table, the picture is not the one that it speaks of. */
  hide() {
    fill(this.element);
  }
}
