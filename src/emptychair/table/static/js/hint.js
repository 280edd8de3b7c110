/** A hint: the best moves, with their winning chances on the board. It is given only when it is asked for. */

/** @import {MatchAddon} from "./addons.js" */
/** @import {Play} from "./chances.js" */
/** @import {MatchScreen} from "./match.js" */
/** @typedef {{name: string, win: number, line: Play}} Suggestion */

import { request } from "./api.js";
import { pin } from "./arrows.js";
import { tool } from "./bar.js";
import { inShort, movesOf, outcome, percent, tracksAll } from "./chances.js";
import { button, el } from "./dom.js";
import { asTurned } from "./turning.js";

const SUGGESTIONS = 4;
const WARNING = "A hint marks this match as assisted, and your record counts assisted matches apart.";

/** @implements {MatchAddon} */
export class Hint {
  /** @param {MatchScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.button = tool("hint", "Hint", () => (this.isOpen ? screen.sheet.close() : this.offer()));
    this.tools = tracksAll(screen.table) ? [this.button] : [];
    /** Whether the person wants hints for the rest of this turn. */
    this.wanted = false;
    /** @type {{step: number, suggestions: Suggestion[]} | null} */
    this.known = null;
  }

  get isOpen() {
    return this.screen.sheet.kind === "hint";
  }

  changed() {
    const { mode, table, sheet, activity } = this.screen;
    const possible = mode === "ready" && table.waiting === "person" && table.to_move >= 0;
    this.button.disabled = !possible;
    if (this.isOpen) sheet.hide();
    if (mode === "past" || (mode === "ready" && !table.half_made && this.known?.step !== table.step)) {
      this.wanted = false;
    }
    // The screen draws the board after it has told of the change.
    if (possible && this.wanted) queueMicrotask(() => activity === this.screen.activity && this.ask());
  }

  /** @param {string} kind */
  closed(kind) {
    if (kind === "hint") this.wanted = false;
  }

  offer() {
    if (this.screen.table.assisted) return this.ask();
    const agree = button("Show the hint", () => this.ask(), { class: "primary", "data-key": "agree" });
    this.screen.sheet.open("hint", "Hint", el("p", {}, WARNING), el("div", { class: "row" }, agree));
    agree.focus({ preventScroll: true });
  }

  async ask() {
    const { screen } = this;
    const { activity, table } = screen;
    this.wanted = true;
    if (this.known?.step === table.step) return this.show(this.known.suggestions, 0);
    this.unpin();
    screen.sheet.open("hint", "Hint", el("progress", { "aria-label": "Thinking" }), el("p", {}, "Thinking…"));
    try {
      const answer = await request("POST", `/api/matches/${table.id}/hint`, { step: table.step });
      this.known = { step: answer.table.step, suggestions: answer.actions.slice(0, SUGGESTIONS) };
      const marked = screen.connection.accept(answer.table);
      if (activity !== screen.activity) return;
      this.wanted = this.isOpen;
      if (marked) screen.resume();
      else if (this.wanted) this.show(this.known.suggestions, 0);
    } catch (error) {
      if (activity !== screen.activity || !this.isOpen) return;
      screen.sheet.open("hint", "Hint", el("p", { class: "refusal" }, /** @type {Error} */ (error).message));
      screen.catchUp();
    }
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {number} chosen
   */
  async show(suggestions, chosen) {
    const { sheet, pictures, ask } = this.screen;
    const { name, line } = suggestions[chosen];
    const items = suggestions.map(({ win, line }, index) => {
      const face = [el("span", {}, asTurned(line.labels[0])), el("b", {}, percent(win))];
      const state = { "aria-current": String(index === chosen), "data-key": `hint-${index}`, "--win": win };
      return el(
        "li",
        {},
        button(face, () => this.show(suggestions, index), { class: "line", ...state }),
      );
    });
    const then = line.labels.length > 1 && el("p", {}, `Then: ${inShort(line.labels.slice(1))}.`);
    const play = button("Play it", () => ask.play([name]), { "data-action": name });
    const list = el("ol", { class: "suggestions", "aria-label": "Moves and your chance of winning" }, items);
    sheet.open(
      "hint",
      "Chances of winning",
      list,
      el("div", { class: "titled" }, el("div", {}, then, outcome(line)), play),
    );
    const moves = movesOf(line, "chosen");
    await pictures.reveal(moves.flatMap(({ marks }) => marks));
    if (!this.isOpen) return;
    pictures.drawMoves(moves);
    this.pinAll([suggestions[chosen], ...suggestions]);
  }

  /** @param {Suggestion[]} suggestions A place that several share shows the first. */
  pinAll(suggestions) {
    const { pictures, table } = this.screen;
    const pinned = new Set();
    this.unpin();
    for (const [index, { name, win }] of suggestions.entries()) {
      const taps = table.actions.find((action) => action.name === name)?.taps[0] ?? [];
      // Without its arrow, the end of a move of several taps would not say which move is meant.
      const [place] = index && taps.length > 1 ? [] : pictures.find(taps.slice(-1));
      if (place && !pinned.has(place)) pin(place, percent(win), index === 0);
      pinned.add(place);
    }
  }

  unpin() {
    for (const label of this.screen.pictures.element.querySelectorAll(".pin:not(.number)")) label.remove();
  }
}
