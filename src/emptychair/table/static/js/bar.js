/** The top of a match: the standing scores, undo and redo, and the menu. */

/** @import {Frame, Table} from "./types.js" */

import { button, el, fill, icon, openDialog, swatch } from "./dom.js";
import { downloadButton } from "./files.js";
import { openRules } from "./rules.js";
import { select } from "./setup.js";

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
   * @param {Table} table
   * @param {Record<"undo" | "redo" | "scores" | "speed", () => void> & {read: (on: boolean) => void}} on
   */
  constructor(table, on) {
    this.undo = tool("undo", "Undo", on.undo);
    this.redo = tool("redo", "Redo", on.redo);
    const read = tool("read", "Read", () => {
      read.ariaPressed = String(read.ariaPressed !== "true");
      on.read(read.ariaPressed === "true");
    });
    Object.assign(read, { ariaPressed: "false", title: "Tap anything to read it, without playing it" });
    this.scores = button(null, on.scores, { class: "quiet scores", title: "Itemise the scores" });
    const home = el("a", { class: "button quiet", href: "#/", "aria-label": "All games" }, icon("back"));
    this.menu = tool("menu", "Menu", () => openMenu(table, on.speed));
    const title = el("h1", {}, table.title);
    this.element = el("header", { class: "bar" }, home, title, this.scores, this.undo, this.redo, read, this.menu);
  }

  /** @param {HTMLElement[]} tools */
  add(tools) {
    this.menu.before(...tools);
  }

  /**
   * @param {Table} table
   * @param {Frame} frame
   */
  draw(table, frame) {
    this.undo.disabled = !table.can_undo;
    this.redo.disabled = !table.can_redo;
    const alone = table.seats.filter((seat) => seat.player === "you").length === 1;
    const chips = table.seats.map((seat, index) => {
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
 * @param {Table} table
 * @param {() => void} speedChanged
 */
function openMenu(table, speedChanged) {
  const pace = select(SPEEDS, speed(), (value) => {
    localStorage.setItem("speed", value);
    speedChanged();
  });
  pace.id = "ui-speed";
  const items = [
    el("div", { class: "field" }, el("label", { for: pace.id }, "Speed of an opponent’s turn"), pace),
    button("Rules", () => openRules(table.game)),
    downloadButton("Export this match as a save", `/api/matches/${table.id}/save`),
    el("p", { class: "soft" }, `Every move is stored as it is played. This is deal number ${table.seed}.`),
  ];
  openDialog("Menu", el("div", { class: "stack" }, items));
}
