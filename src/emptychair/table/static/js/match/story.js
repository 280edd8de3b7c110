/** The log, newest turn first, and the controls that step through it. */

/** @import {Line, MatchView, Turn} from "../transport/types.js" */

import { asTurned } from "../board/turning.js";
import { read } from "../transport/api.js";
import { button, el, fill, iconButton, swatch } from "../widgets/dom.js";

// Chance between turns is folded away when it takes more lines than this.
const FOLD_OVER = 5;

export class Story {
  /**
   * @param {MatchView} view
   * @param {(steps: number, lines: Line[]) => void} visit Shows the table after so many steps.
   * @param {(turn: Turn) => void} explain
   */
  constructor(view, visit, explain) {
    this.view = view;
    this.visit = visit;
    this.explain = explain;
    /** @type {Turn[]} */
    this.turns = [];
    /** The moment that is shown. */
    this.at = view.length;
    /** @type {Set<number>} */
    this.unfolded = new Set();
    this.slider = el("input", { type: "range", "aria-label": "Step of the game" });
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    this.steppers = [
      iconButton("first", "Go to the start", () => this.rewind()),
      iconButton("back", "Step back", () => this.stepBy(-1)),
      iconButton("forward", "Step forward", () => this.stepBy(1)),
      iconButton("last", "Go to the present", () => this.goTo(this.view.length)),
    ];
    this.history = el("div", { class: "history" }, this.steppers.slice(0, 2), this.slider, this.steppers.slice(2));
    this.log = el("section", { class: "log", "aria-label": "Log" });
    this.latest = el("section", { class: "latest", "aria-label": "The opponent’s last turn" });
  }

  /** @param {MatchView} view */
  update(view) {
    const start = view.log[0]?.start ?? 0;
    const earlier = this.turns.filter((turn) => turn.end <= start);
    const joins = earlier.at(-1)?.end === start && Math.abs(view.step - this.view.step) <= 1;
    this.turns = joins ? [...earlier, ...view.log] : view.log;
    this.view = view;
  }

  /** @param {number} steps The log is fetched back to here. */
  async loadBackTo(steps) {
    while (this.turns.length && this.turns[0].start > Math.max(steps, 0)) {
      const { start } = this.turns[0];
      const { log } = await read("GET /api/matches/{id}/log", { id: this.view.id, before: start });
      if (this.turns[0].start === start) this.turns = [...log, ...this.turns];
    }
  }

  lines() {
    return this.turns.flatMap((turn) => turn.lines);
  }

  /** @param {number} steps */
  async goTo(steps) {
    await this.loadBackTo(steps - 1);
    this.visit(
      steps,
      this.lines().filter((line) => line.at === steps),
    );
  }

  /** Goes to where the first turn starts. */
  async rewind() {
    await this.loadBackTo(0);
    await this.goTo(Math.max(this.view.first, this.turns.find((turn) => turn.seat !== null)?.start ?? 0));
  }

  /** @param {1 | -1} direction Goes to the next or the previous step that has something to tell. */
  async stepBy(direction) {
    await this.loadBackTo(this.at - 2);
    const { first, length } = this.view;
    const stops = [first, ...this.lines().map((line) => line.at), length].filter((at) => at >= first);
    const stop = direction > 0 ? stops.find((at) => at > this.at) : stops.findLast((at) => at < this.at);
    await this.goTo(stop ?? this.at);
  }

  /**
   * The places of the last turn that a seat took, as far as it had gone after so many steps.
   * @param {number} steps
   */
  lastMarks(steps) {
    const turn = this.turns.findLast(({ seat, lines }) => seat !== null && lines[0]?.at <= steps);
    const lines = turn?.lines.filter((line) => line.at <= steps && line.marks.length) ?? [];
    return (lines.some((line) => line.deed) ? lines.filter((line) => line.deed) : lines).flatMap((line) => line.marks);
  }

  /**
   * @param {number} at The moment that the board shows.
   * @param {number} known How much of the log to tell; a turn being shown is not told ahead of the board.
   */
  draw(at, known = this.view.length) {
    const { first, length } = this.view;
    this.at = at;
    Object.assign(this.slider, { min: first, max: length, value: at });
    for (const [index, stepper] of this.steppers.entries()) stepper.disabled = index < 2 ? at <= first : at >= length;

    const turns = this.turns.filter((turn) => turn.start < known && (turn.lines.length || turn.reasons.length));
    const earlier = async () => {
      await this.loadBackTo(this.turns[0].start - 1);
      this.draw(this.at);
    };
    const more = this.turns[0]?.start > 0 && button("Earlier turns", earlier);
    fill(this.log, turns.map((turn) => this.turnBlock(turn, known)).reverse(), more);

    const last = this.lastOfAnOpponent(known);
    fill(this.latest, last && [el("p", {}, last.summary), this.whyButton(last)]);
  }

  /** @param {number} known */
  lastOfAnOpponent(known) {
    const { seats } = this.view;
    return this.turns.findLast(
      (turn) => turn.summary && turn.end <= known && turn.seat !== null && seats[turn.seat].player !== "you",
    );
  }

  /** @param {Turn} turn */
  whyButton(turn) {
    return turn.reasons.length > 0 && button("Why?", () => this.explain(turn), { "data-key": `why-${turn.start}` });
  }

  /**
   * @param {Turn} turn
   * @param {number} known
   */
  turnBlock(turn, known) {
    const seat = turn.seat === null ? null : this.view.seats[turn.seat];
    const title = seat ? `Round ${turn.round}: ${seat.name}` : turn.start ? `Round ${turn.round}` : "Set-up";
    const items = turn.lines.filter((line) => line.at <= known).map((line, index) => this.lineItem(line, index));
    const list = el("ol", {}, items);
    if (!seat && items.length > FOLD_OVER) {
      const fold = el(
        "details",
        { class: "turn", open: this.unfolded.has(turn.start) },
        el("summary", {}, title),
        list,
      );
      fold.ontoggle = () => this.unfolded[fold.open ? "add" : "delete"](turn.start);
      return fold;
    }
    const heading = el("div", { class: "titled" }, el("h2", {}, title), this.whyButton(turn));
    return el("div", { class: "turn", "--seat": seat?.colour }, heading, list);
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  lineItem(line, index) {
    const gains = line.gains.map((gain, seat) => {
      const { name, colour } = this.view.seats[seat];
      const words = `${gain > 0 ? "+" : "−"}${Math.abs(gain)}`;
      const label = `${name} ${words}`;
      return gain !== 0 && el("span", { role: "img", "aria-label": label, title: label }, `${words} `, swatch(colour));
    });
    const choose = () => this.visit(Math.max(line.at, this.view.first), [line]);
    const current = String(line.at === this.at && this.at < this.view.length);
    const face = [el("span", {}, asTurned(line.text)), el("span", { class: "gains" }, gains)];
    return el(
      "li",
      {},
      button(face, choose, { class: "line", "aria-current": current, "data-key": `${line.at}-${index}` }),
    );
  }
}
