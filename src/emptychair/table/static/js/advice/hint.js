/** A hint: the best moves, with their chances, margins and reasons. It is given only when it is asked for. */

/** @import {MatchAddon} from "../addons.js" */
/** @import {MatchScreen} from "../match/match.js" */
/** @import {Figures, GivenHint, Suggestion} from "../transport/types.js" */
/** @typedef {Suggestion & Figures} Shown */

import { pin } from "../board/arrows.js";
import { asTurned } from "../board/turning.js";
import { tool } from "../match/bar.js";
import { request } from "../transport/api.js";
import { button, el } from "../widgets/dom.js";
import { inShort, movesOf, outcome, tracksAll } from "./chances.js";

const SUGGESTIONS = 4;
const WARNING = "A hint marks this match as assisted, and your record counts assisted matches apart.";

/**
 * The best moves, without those that only begin the same turn in another order.
 * @param {GivenHint} answer
 */
function shownOf({ actions, figures }) {
  const all = actions.map((action, index) => ({ ...action, ...figures[index] }));
  return all.filter(({ same_as }) => !same_as).slice(0, SUGGESTIONS);
}

/** @implements {MatchAddon} */
export class Hint {
  /** @param {MatchScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.button = tool("hint", "Hint", () => (this.isOpen ? screen.drawer.close() : this.offer()));
    this.tools = tracksAll(screen.view) ? [this.button] : [];
    /** Whether the person wants hints for the rest of this turn. */
    this.wanted = false;
    /** @type {{step: number, suggestions: Shown[]} | null} */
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
      this.known = { step: answer.table.step, suggestions: shownOf(answer) };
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
   * @param {Shown[]} suggestions
   * @param {number} chosen
   */
  async show(suggestions, chosen) {
    const { drawer, pictures, ask } = this.screen;
    const { name, line, why, lead } = suggestions[chosen];
    const play = button("Play it", () => ask.play([name]), { "data-action": name });
    const reason = el("div", { class: "titled" }, el("p", { class: "why" }, asTurned(why)), play);
    const items = suggestions.map(({ win, line, chance, lead, as_good }, index) => {
      const level = index > 0 && as_good && el("small", {}, "as good");
      const face = [el("span", {}, asTurned(line.labels[0])), level, el("b", {}, chance), lead && el("b", {}, lead)];
      const state = { "aria-current": String(index === chosen), "data-key": `hint-${index}`, "--win": win };
      return el(
        "li",
        {},
        button(face, () => this.show(suggestions, index), { class: "line", ...state }),
        index === chosen && reason,
      );
    });
    const then = line.labels.length > 1 && el("p", {}, `Then: ${inShort(line.labels.slice(1))}.`);
    const title = lead ? "Chance to win, and final lead" : "Chance to win";
    const list = el("ol", { class: "suggestions", "aria-label": "The best moves" }, items);
    drawer.open("hint", title, list, el("div", {}, then, outcome(line)));
    reason.scrollIntoView({ block: "nearest" });
    const moves = movesOf(line, "chosen");
    await pictures.reveal(moves.flatMap(({ marks }) => marks));
    if (!this.isOpen) return;
    pictures.drawMoves(moves);
    this.pinAll([suggestions[chosen], ...suggestions]);
  }

  /** @param {Shown[]} suggestions A place that several share shows the first. */
  pinAll(suggestions) {
    const { pictures, view } = this.screen;
    const pinned = new Set();
    // Chances that all read alike say nothing on the board.
    const byLead = suggestions.every(({ chance, lead }) => lead && chance === suggestions[0].chance);
    this.unpin();
    for (const [index, { name, chance, short_lead }] of suggestions.entries()) {
      const taps = view.actions.find((action) => action.name === name)?.taps[0] ?? [];
      // Without its arrow, the end of a move of several taps would not say which move is meant.
      const [place] = index && taps.length > 1 ? [] : pictures.find(taps.slice(-1));
      if (place && !pinned.has(place)) pin(place, byLead ? short_lead : chance, index === 0);
      pinned.add(place);
    }
  }

  unpin() {
    for (const label of this.screen.pictures.element.querySelectorAll(".pin:not(.number)")) label.remove();
  }
}
