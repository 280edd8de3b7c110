/** What opens beside the board: a card's text, an automa's reasons, or the itemised score. */

/** @import {Frame, Reason, MatchView, Turn} from "../transport/types.js" */
/** @import {Child} from "../widgets/dom.js" */

import { keepIconsLegible } from "../board/legible.js";
import { asTurned } from "../board/turning.js";
import { openNew } from "../transport/api.js";
import { button, el, fill, icon, iconButton, openDialog, swatch } from "../widgets/dom.js";
import { citation } from "../widgets/rules.js";
import { isDesigned } from "./notices.js";

const ASSISTED = "Assisted: a hint, a retry, a fix, or an undo past a draw, a roll or the game’s end.";

/** @param {Reason[]} reasons In a turn of many decisions, a rule that keeps failing for one cause is told once. */
function withoutRepeats(reasons) {
  const isFirst = (/** @type {Reason} */ reason) => reasons.find(({ text }) => text === reason.text) === reason;
  return reasons.filter((reason) => reason.verdict !== "lost" || reason.marks.length || isFirst(reason));
}

export class Drawer {
  /** @param {(kind: string) => void} closed Called when the person closes it. */
  constructor(closed) {
    this.closed = closed;
    this.element = el("section", { class: "drawer", hidden: true, "aria-label": "Details", "aria-live": "polite" });
    this.kind = "";
  }

  /**
   * @param {string} kind
   * @param {string} title
   * @param {Child[]} children
   */
  open(kind, title, ...children) {
    if (this.kind === "review" && ["card", "scores", "result"].includes(kind)) {
      // A review stays open beneath whatever a tap on the board or the scores brings.
      const body = el("div", { class: "stack" }, ...children);
      if (kind !== "result") openDialog(asTurned(title), body).addEventListener("close", () => this.closed(kind));
      return;
    }
    this.kind = kind;
    const close = iconButton("close", "Close", () => this.close());
    close.dataset.key = "close";
    fill(this.element, el("div", { class: "titled" }, el("h2", {}, asTurned(title)), close), ...children);
    this.element.hidden = false;
    this.element.dataset.kind = kind;
    this.element.scrollTop = 0;
    keepIconsLegible(this.element);
  }

  hide() {
    this.kind = "";
    this.element.hidden = true;
    fill(this.element);
  }

  close() {
    const { kind } = this;
    this.hide();
    this.closed(kind);
  }

  /**
   * @param {Element} spot
   * @param {string} refusal
   */
  showCard(spot, refusal) {
    const about = el("p", { class: "about" }, asTurned(spot.getAttribute("data-about") ?? ""));
    this.open(
      "card",
      spot.getAttribute("data-spot") ?? "",
      refusal && el("p", { class: "refusal" }, asTurned(refusal)),
      about,
    );
  }

  /**
   * @param {string} game
   * @param {Turn} turn
   * @param {(reason: Reason) => void} point Marks one reason on the board.
   */
  showReasons(game, turn, point) {
    const items = withoutRepeats(turn.reasons).map((reason) => {
      const sign = icon(reason.verdict === "chosen" ? "tick" : reason.verdict === "lost" ? "close" : "dot");
      const choose = () => {
        for (const other of this.element.querySelectorAll(".line")) other.ariaCurrent = String(other === line);
        point(reason);
      };
      const line = button([sign, el("span", {}, asTurned(reason.text))], choose, { class: `line ${reason.verdict}` });
      return el("li", {}, line, citation(game, reason));
    });
    const key = el("p", { class: "soft" }, "On the board, solid marks what it chose and dotted what lost.");
    this.open(
      "why",
      "Why?",
      el("p", { class: "summary" }, asTurned(turn.summary)),
      el("ol", { class: "reasons" }, items),
      key,
    );
    this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {MatchView} view
   * @param {Frame} frame
   */
  showScores(view, frame) {
    this.open("scores", "Scores as they stand", scoreSheet(view, frame));
  }

  /**
   * @param {MatchView} view
   * @param {() => void} rewind
   * @param {{first?: Child, buttons?: HTMLElement[], more?: Child}[]} extras
   */
  showResult(view, rewind, extras) {
    const { game, options, data, players, dealer } = view;
    /** @param {number | null} seed */
    const again = (seed) => {
      for (const control of next) control.disabled = true;
      // With no `data`, the server takes today's corrections. A deal, a position or a design needs those that it had.
      const box = seed === null && !view.start && !isDesigned(view) ? {} : { data };
      return openNew("matches", { game, options, ...box, players, dealer, seed, position: view.start }).catch(
        (error) => {
          for (const control of next) control.disabled = false;
          throw error;
        },
      );
    };
    /** @type {HTMLButtonElement[]} */
    const next = [
      button("Rematch", () => again(null), { class: "primary" }),
      button("Same deal again", () => again(view.seed), { hidden: Boolean(view.beside) }),
    ];
    const assisted = view.assisted && el("p", { class: "soft" }, ASSISTED);
    const log = el(
      "a",
      { class: "button", href: view.bg_stats, target: "_blank", rel: "noreferrer" },
      "Log to BG Stats",
    );
    const lookingBack = [...extras.flatMap((extra) => extra.buttons ?? []), button("Step through", rewind)];
    const buttons = el("div", { class: "row afterwards" }, next, lookingBack, log);
    const more = extras.map((extra) => extra.more);
    const first = extras.map((extra) => extra.first);
    this.open("result", "Final score", ...first, scoreSheet(view, view), assisted, buttons, ...more);
  }
}

/**
 * @param {MatchView} view
 * @param {Frame} frame
 */
function scoreSheet(view, frame) {
  if (!frame.scores) return el("p", {}, "The scores are on your table. You enter them when the game ends.");
  /** @param {{label: string, points: number[]}} row */
  const row = ({ label, points }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      points.map((value) => el("td", {}, value)),
    );
  const names = view.seats.map((seat) => el("th", { scope: "col" }, swatch(seat.colour), ` ${seat.name}`));
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("td"), names)),
    el("tbody", {}, frame.sheet.map(row)),
    el("tfoot", {}, row({ label: "Total", points: frame.scores })),
  );
}
