/** A hint: the best moves, with their winning chances on the board. It is given only when it is asked for. */

/** @import {MatchAddon} from "../addons.js" */
/** @import {MatchScreen} from "../match/match.js" */
/** @import {Suggestion} from "../transport/types.js" */

import { pin } from "../board/arrows.js";
import { asTurned } from "../board/turning.js";
import { tool } from "../match/bar.js";
import { request } from "../transport/api.js";
import { button, el } from "../widgets/dom.js";
import { inShort, movesOf, outcome, percent, tracksAll } from "./chances.js";

const SUGGESTIONS = 4;
const WARNING = "A hint marks this match as assisted, and your record counts assisted matches apart.";

/** @implements {MatchAddon} */
export class Hint {
  /** @param {MatchScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.button = tool("hint", "Hint", () => (this.isOpen ? screen.drawer.close() : this.offer()));
    this.tools = tracksAll(screen.view) ? [this.button] : [];
    /** Whether the person wants hints for the rest of this turn. */
    this.wanted = false;
    /** @type {{step: number, suggestions: Suggestion[]} | null} */
    this.known = null;
  }

  get isOpen() {
    return this.screen.drawer.kind === "hint";
  }

  changed() {
    const { mode, view, drawer, activity } = this.screen;
    const possible = mode === "ready" && view.waiting === "person" && view.to_move >= 0;
    this.button.disabled = !possible;
    if (this.isOpen) drawer.hide();
    if (mode === "past" || (mode === "ready" && !view.half_made && this.known?.step !== view.step)) {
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
    if (this.screen.view.assisted) return this.ask();
    const agree = button("Show the hint", () => this.ask(), { class: "primary", "data-key": "agree" });
    this.screen.drawer.open("hint", "Hint", el("p", {}, WARNING), el("div", { class: "row" }, agree));
    agree.focus({ preventScroll: true });
  }

  async ask() {
    const { screen } = this;
    const { activity, view } = screen;
    this.wanted = true;
    if (this.known?.step === view.step) return this.show(this.known.suggestions, 0);
    this.unpin();
    screen.drawer.open("hint", "Hint", el("progress", { "aria-label": "Thinking" }), el("p", {}, "Thinking…"));
    try {
      const answer = await request("POST /api/matches/{id}/hint", { id: view.id }, { step: view.step });
      this.known = { step: answer.table.step, suggestions: answer.actions.slice(0, SUGGESTIONS) };
      const marked = screen.connection.accept(answer.table);
      if (activity !== screen.activity) return;
      this.wanted = this.isOpen;
      if (marked) screen.resume();
      else if (this.wanted) this.show(this.known.suggestions, 0);
    } catch (error) {
      if (activity !== screen.activity || !this.isOpen) return;
      screen.drawer.open("hint", "Hint", el("p", { class: "refusal" }, /** @type {Error} */ (error).message));
      screen.catchUp();
    }
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {number} chosen
   */
  async show(suggestions, chosen) {
    const { drawer, pictures, ask } = this.screen;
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
    drawer.open(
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
    const { pictures, view } = this.screen;
    const pinned = new Set();
    this.unpin();
    for (const [index, { name, win }] of suggestions.entries()) {
      const taps = view.actions.find((action) => action.name === name)?.taps[0] ?? [];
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
