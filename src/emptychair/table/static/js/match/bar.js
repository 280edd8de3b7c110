/** The top of a match: the standing scores, undo and redo, and the menu. */

/** @import {Frame, MatchView} from "../transport/types.js" */

import { select } from "../home/fields.js";
import { downloadButton } from "../transport/files.js";
import { button, el, fill, icon, openDialog, swatch } from "../widgets/dom.js";
import { openGuide } from "../widgets/guide.js";
import { openRules } from "../widgets/rules.js";

const SPEEDS = [
  { value: "step", label: "Step by step" },
  { value: "slow", label: "Slow" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
  { value: "instant", label: "No waiting" },
];

/** How fast opponents move. It is remembered in this browser. */
export function speed() {
  return localStorage.getItem("speed") ?? "normal";
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(name, label, onclick) {
  const face = [icon(name), el("span", { class: "caption" }, label)];
  return button(face, onclick, { class: "quiet", "aria-label": label });
}

/** @param {string} player A name with an effort, such as `search:2s`, would mean nothing at the table. */
function levelOf(player) {
  return player.includes(":") ? "computer" : player;
}

export class Bar {
  /**
   * @param {MatchView} view
   * @param {Record<"undo" | "redo" | "scores" | "speed", () => void> & {read: (on: boolean) => void, more: () => HTMLElement[]}} on
   */
  constructor(view, on) {
    this.undo = tool("undo", "Undo", on.undo);
    this.redo = tool("redo", "Redo", on.redo);
    const read = tool("read", "Read", () => {
      read.ariaPressed = String(read.ariaPressed !== "true");
      on.read(read.ariaPressed === "true");
    });
    Object.assign(read, { ariaPressed: "false", title: "Tap anything to read it, without playing it" });
    this.scores = button(null, on.scores, { class: "quiet scores", title: "Itemise the scores" });
    const home = el("a", { class: "button quiet", href: "#/", "aria-label": "All games" }, icon("back"));
    this.menu = tool("menu", "Menu", () => openMenu(view, on.speed, on.more()));
    const title = el("h1", {}, view.title);
    this.element = el("header", { class: "bar" }, home, title, this.scores, this.undo, this.redo, read, this.menu);
  }

  /** @param {HTMLElement[]} tools */
  add(tools) {
    this.menu.before(...tools);
  }

  /**
   * @param {MatchView} view
   * @param {Frame} frame
   * @param {boolean} lookingBack
   */
  draw(view, frame, lookingBack) {
    this.undo.disabled = lookingBack || !view.can_undo;
    this.redo.disabled = lookingBack || !view.can_redo;
    const alone = view.seats.filter((seat) => seat.player === "you").length === 1;
    const chips = view.seats.map((seat, index) => {
      const who = seat.player === "you" ? (alone ? " (you)" : "") : seat.player ? ` (${levelOf(seat.player)})` : "";
      const moving = frame.to_move !== -2 && frame.turn_owner === index ? " moving" : "";
      const name = el("span", { class: "name" }, seat.name, el("span", { class: "who" }, who));
      return el(
        "span",
        { class: `score${moving}` },
        swatch(seat.colour),
        name,
        " ",
        el("b", {}, frame.scores?.[index]),
        " ",
      );
    });
    fill(this.scores, chips);
  }
}

/**
 * @param {MatchView} view
 * @param {() => void} speedChanged
 * @param {HTMLElement[]} more What add-ons offer.
 */
function openMenu(view, speedChanged, more) {
  const pace = select(SPEEDS, speed(), (value) => {
    localStorage.setItem("speed", value);
    speedChanged();
  });
  pace.id = "ui-speed";
  const items = [
    el("div", { class: "field" }, el("label", { for: pace.id }, "Speed of an opponent’s turn"), pace),
    button("Rules", () => (view.goal ? openGuide : openRules)(view.game)),
    downloadButton("Export this match as a save", "GET /api/matches/{id}/save", { id: view.id }),
    ...more,
    el("p", { class: "soft" }, `Every move is stored as it is played. This is deal number ${view.seed}.`),
  ];
  openDialog("Menu", el("div", { class: "stack" }, items));
}
