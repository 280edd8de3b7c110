/** The strip that says what has just happened; the log, newest turn first; and the controls that step through it. */

/** @import {LogEntry, Turn} from "../transport/types.js" */
/** @import {Block, Chronicle, Row} from "./chronicle.js" */

import { asTurned } from "../board/turning.js";
import { button, el, fill, iconButton, swatch } from "../widgets/dom.js";

// What lies between turns is folded away, all but its news, when it takes more lines than this.
const FOLD_OVER = 5;

export class Story {
  /**
   * @param {Chronicle} chronicle
   * @param {(steps: number, lines: LogEntry[]) => void} visit Shows the table after so many steps.
   * @param {(turn: Turn) => void} explain
   */
  constructor(chronicle, visit, explain) {
    this.chronicle = chronicle;
    this.visit = visit;
    this.explain = explain;
    /** The moment that is shown. */
    this.at = chronicle.view.length;
    /** How many steps the log tells. While looking back, it ends with the turn that is shown. */
    this.told = this.at;
    /** Whether the log stays as it is, so that a line which was chosen in it does not move. */
    this.isHeld = false;
    this.said = "";
    /** @type {Set<string>} */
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
    this.latest = el("section", {
      class: "latest",
      "aria-label": "What has just happened",
      "aria-live": "polite",
      tabindex: 0,
    });
    new ResizeObserver(() => this.fitLatest()).observe(this.latest);
  }

  get view() {
    return this.chronicle.view;
  }

  get turns() {
    return this.chronicle.turns;
  }

  /** @param {number} steps */
  loadBackTo(steps) {
    return this.chronicle.loadBackTo(steps);
  }

  /** @param {number} steps */
  async goTo(steps) {
    this.isHeld = false;
    await this.loadBackTo(steps - 1);
    this.visit(
      steps,
      this.chronicle.lines().filter((line) => line.at === steps),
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
    const stops = [first, ...this.chronicle.lines().map((line) => line.at), length].filter((at) => at >= first);
    const stop = direction > 0 ? stops.find((at) => at > this.at) : stops.findLast((at) => at < this.at);
    await this.goTo(stop ?? this.at);
  }

  /**
   * @param {number} at The moment that the board shows.
   * @param {number} known How much of the log the person has been shown.
   * @param {boolean} lookingBack
   */
  draw(at, known, lookingBack) {
    const { first, length } = this.view;
    this.at = at;
    Object.assign(this.slider, { min: first, max: length, value: at });
    for (const [index, stepper] of this.steppers.entries()) stepper.disabled = index < 2 ? at <= first : at >= length;
    this.isHeld &&= lookingBack;
    if (!this.isHeld) this.told = lookingBack ? Math.min(known, this.chronicle.turnAt(at)?.end ?? at) : known;
    this.drawLog();
  }

  drawLog() {
    const earlier = async () => {
      await this.loadBackTo(this.turns[0].start - 1);
      this.drawLog();
    };
    const more = this.turns[0]?.start > 0 && button("Earlier turns", earlier);
    const blocks = this.chronicle.blocks(this.told).map((block) => this.block(block));
    fill(this.log, blocks.reverse(), more);
  }

  /**
   * The strip is a live region, so it is left alone while it has nothing new to say.
   * @param {Row[]} rows
   * @param {HTMLElement | null} [first] A row that is not part of the story.
   */
  drawLatest(rows, first) {
    const said = [Boolean(first), rows.map(({ text, pressing, turn }) => [asTurned(text), pressing, turn?.end])].join();
    if (said === this.said) return;
    this.said = said;
    const items = rows.map(({ text, pressing, turn }) =>
      el("div", { class: pressing && "pressing" }, el("p", {}, asTurned(text)), turn && this.whyButton(turn)),
    );
    fill(this.latest, first, items);
    this.latest.scrollTop = 0;
    this.fitLatest();
  }

  /** Rows stand in the order of play, unless some would have to be scrolled to: then the news comes first. */
  fitLatest() {
    this.latest.classList.toggle("crowded", this.latest.scrollHeight > this.latest.clientHeight + 1);
  }

  /** How high the strip must be, in pixels, to show its news alone. */
  heightOfNews() {
    const { rowGap, paddingTop } = getComputedStyle(this.latest);
    const rows = [...this.latest.querySelectorAll(".pressing")].map((row) => row.getBoundingClientRect().height);
    return Math.ceil(rows.reduce((sum, row) => sum + row + Number.parseFloat(rowGap), Number.parseFloat(paddingTop)));
  }

  /** @param {number} steps */
  lastOfAnOpponent(steps) {
    return this.chronicle.lastOfAnOpponent(steps);
  }

  /** @param {Turn} turn */
  whyButton(turn) {
    const explain = () => {
      this.isHeld = true;
      this.explain(turn);
    };
    return turn.reasons.length > 0 && button("Why?", explain, { "data-key": `why-${turn.start}` });
  }

  /** @param {Block} block */
  block({ title, seat, lines, news, turns }) {
    const items = lines.map((line, index) => this.lineItem(line, index));
    const list = el("ol", {}, items);
    const whys = turns.map((turn) => this.whyButton(turn)).filter(Boolean);
    if (seat === null && items.length > FOLD_OVER && !whys.length) {
      const key = `${lines[0].at} ${title}`;
      const unfoldable = news.map(({ text }) => el("span", { class: "news" }, asTurned(text)));
      const summary = el("summary", {}, title, unfoldable);
      const fold = el("details", { class: "turn", open: this.unfolded.has(key) }, summary, list);
      fold.ontoggle = () => this.unfolded[fold.open ? "add" : "delete"](key);
      return fold;
    }
    const heading = el("div", { class: "titled" }, el("h2", {}, title), whys);
    return el("div", { class: "turn", "--seat": seat !== null && this.view.seats[seat].colour }, heading, list);
  }

  /**
   * @param {LogEntry} line
   * @param {number} index
   */
  lineItem(line, index) {
    const gains = line.gains.map((gain, seat) => {
      const { name, colour } = this.view.seats[seat];
      const words = `${gain > 0 ? "+" : "−"}${Math.abs(gain)}`;
      const label = `${name} ${words}`;
      return gain !== 0 && el("span", { role: "img", "aria-label": label, title: label }, `${words} `, swatch(colour));
    });
    const choose = () => {
      this.isHeld = true;
      this.visit(Math.max(line.at, this.view.first), [line]);
    };
    const current = String(line.at === this.at && this.at < this.view.length);
    const face = [el("span", {}, asTurned(line.text)), el("span", { class: "gains" }, gains)];
    return el(
      "li",
      {},
      button(face, choose, {
        class: "line",
        "aria-current": current,
        "data-key": `${line.at}-${index}${line.heading}`,
      }),
    );
  }
}
