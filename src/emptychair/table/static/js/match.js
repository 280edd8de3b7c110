/** A match's screen. It sends a person's moves, and sets the pace at which everything is shown. */

/** @import {Frame, Line, Reason, Table, Turn} from "./types.js" */

import { Refusal, read, request } from "./api.js";
import { Ask } from "./ask.js";
import { Bar, speed } from "./bar.js";
import { button, el, fill, pause, warn } from "./dom.js";
import { Pictures } from "./pictures.js";
import { Sheet } from "./sheet.js";
import { Story } from "./story.js";

// In milliseconds at normal speed: a piece's travel, and the rest after an opponent's step.
const TRAVEL = 450;
const REST = 350;
/** @type {Record<string, number>} */
const PACE = { step: 1, slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
// A longer run of steps with no decision in it, such as a whole set-up, is shown at once.
const LONGEST_RUN = 12;
const PANELS_IN_VIEW = 4;

class MatchScreen {
  /**
   * @param {Table} table
   * @param {AbortSignal} signal Says that the person has left this screen.
   */
  constructor(table, signal) {
    this.table = table;
    this.signal = signal;
    this.path = `/api/matches/${table.id}`;
    /** @type {Frame} What the board shows, which may lag behind the table or look back. */
    this.frame = table;
    /** @type {"ready" | "busy" | "past"} */
    this.mode = "ready";
    /** Goes up with each new activity, so that an earlier one can tell that it was overtaken. */
    this.activity = 0;
    this.hurried = false;
    this.byKeyboard = false;
    /** The seat of the person who moved last. */
    this.viewer = table.seats.findIndex((seat) => seat.player === "you");
    /** Ends the wait for "Next step". */
    this.proceed = () => {};

    this.pictures = new Pictures(table.layers, (spot, reading) => this.tapped(spot, reading));
    this.sheet = new Sheet((kind) => (kind === "why" ? this.resume() : this.pictures.mark([])));
    this.ask = new Ask(this.pictures, this.sheet, ([action, ...then]) => this.send("actions", { action, then }));
    this.story = new Story(
      table,
      (steps, lines) => this.visit(steps, lines),
      (turn) => this.explain(turn),
    );
    this.bar = new Bar(table, {
      undo: () => this.send("undo"),
      redo: () => this.send("redo"),
      read: (reading) => this.ask.setReading(reading),
      scores: () => (this.sheet.kind === "scores" ? this.sheet.close() : this.showScores()),
      speed: () => this.proceed(),
    });
    const notice = table.notice && el("p", { class: "notice" }, table.notice);
    const story = el("div", { class: "story" }, notice, this.ask.moves, this.story.history, this.story.log);
    const scroller = el("div", { class: "scroller" }, this.pictures.element, story);
    const main = el("main", {}, scroller, this.sheet.element, this.story.latest, this.ask.element);
    this.element = el("div", { class: "match" }, this.bar.element, main, this.pictures.flights.sky);

    addEventListener("keydown", (event) => this.key(event), { signal });
    addEventListener("focus", () => this.catchUp(), { signal });
  }

  /**
   * Starts an activity, and returns a test of whether it has been overtaken.
   * @param {"ready" | "busy" | "past"} mode
   */
  begin(mode) {
    const activity = ++this.activity;
    this.mode = mode;
    this.element.dataset.mode = mode;
    this.proceed();
    return () => this.signal.aborted || activity !== this.activity;
  }

  /** @param {Table} table */
  accept(table) {
    if (table.step < this.table.step) return;
    this.table = table;
    this.story.update(table);
  }

  /**
   * @param {Frame} frame
   * @param {number} travel
   */
  draw(frame, travel) {
    this.frame = frame;
    this.pictures.draw(this.ordered(frame), travel);
    this.pictures.mark([]);
    this.pictures.markLast(this.story.lastMarks(frame.length));
    this.bar.draw(this.table, frame);
    this.story.draw(frame.length, this.mode === "busy" ? frame.length : undefined);
    if (this.sheet.kind === "scores") this.sheet.showScores(this.table, frame);
  }

  /**
   * Where not all panels are in view, those of the person who moves come first.
   * @param {Frame} frame
   */
  ordered({ panels, to_move }) {
    const { seats } = this.table;
    if (seats[to_move]?.player === "you") this.viewer = to_move;
    if (panels.length <= PANELS_IN_VIEW) return panels;
    return panels.toSorted((a, b) => Number(b.seat === this.viewer) - Number(a.seat === this.viewer));
  }

  /**
   * @param {number} steps
   * @returns {Promise<Frame>}
   */
  async frameAt(steps) {
    return steps === this.table.length ? this.table : read(`${this.path}/history/${steps}`);
  }

  /** Shows the present, and asks the person or moves the program on. */
  resume() {
    const { table } = this;
    if (this.signal.aborted) return;
    const returning = this.mode === "past";
    const overtaken = this.begin(table.waiting === "program" ? "busy" : "ready");
    this.draw(table, returning ? 0 : TRAVEL * PACE[speed()]);
    if (["why", "result"].includes(this.sheet.kind)) this.sheet.hide();
    this.element.dataset.step = String(table.step);
    if (table.waiting === "person") return this.ask.open(table);
    this.pictures.overview();
    if (table.waiting) {
      this.ask.say(table.prompt);
      pause(REST * PACE[speed()]).then(() => (overtaken() ? undefined : this.send("advance")));
      return;
    }
    this.ask.say(
      table.prompt,
      button("Final score", () => this.showScores()),
    );
    this.showScores();
  }

  /**
   * @param {"actions" | "advance" | "undo" | "redo"} route
   * @param {object} body
   */
  async send(route, body = {}) {
    const rival = this.mode === "busy" && this.table.waiting === "program";
    const overtaken = this.begin("busy");
    if (route !== "advance") this.byKeyboard = route === "actions" && Boolean(document.querySelector(":focus-visible"));
    this.hurried = false;
    this.ask.say(route === "advance" ? this.table.prompt : (this.ask.prompt.textContent ?? ""));
    if (route !== "advance" && this.sheet.kind !== "scores") this.sheet.hide();
    const post = () => request("POST", `${this.path}/${route}`, { ...body, step: this.table.step });
    try {
      const answer = await post().catch(async (error) => {
        // An undo may cross with the opponent's turn that this page asked for; it still means the same decision.
        if (route !== "undo" || !rival || error.status !== 409) throw error;
        this.accept(await read(this.path));
        return post();
      });
      this.accept(answer);
      if (route === "actions" || route === "advance") await this.playBack(overtaken);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!overtaken() && (await this.recover(error, route))) return;
    }
    if (overtaken()) return;
    this.resume();
    if (this.byKeyboard) this.focusAMove();
  }

  /**
   * Fetches the table again after a refusal. Returns true if play must stop until the person asks to go on.
   * @param {Refusal} error
   * @param {string} route
   */
  async recover(error, route) {
    const crossed = error.status === 409 && route === "advance";
    if (error.status && !crossed) warn(error);
    if (error.status !== 404) this.accept(await read(this.path));
    if (crossed || !error.status || (route !== "advance" && error.status !== 404)) return false;
    this.ask.say(
      "The game is paused.",
      button("Try again", () => this.resume(), { class: "primary" }),
    );
    return true;
  }

  /**
   * Shows, one at a time, the steps by which the table is ahead of the board.
   * @param {() => boolean} overtaken
   */
  async playBack(overtaken) {
    const { table } = this;
    for (const turn of this.story.turns.filter(({ end }) => end > this.frame.length)) {
      const steps = [...new Set(turn.lines.map((line) => line.at))].filter((at) => at > this.frame.length);
      const opponents = turn.seat !== null && table.seats[turn.seat].player !== "you";
      if (opponents && !overtaken()) await this.pictures.overview();
      for (const at of !opponents && steps.length > LONGEST_RUN ? [] : steps) {
        if (opponents && speed() === "step" && !overtaken()) await this.waitForNext();
        const pace = opponents ? PACE[speed()] : Math.min(PACE[speed()], 1);
        if (overtaken() || this.hurried || !pace) return;
        const frame = await this.frameAt(at);
        if (overtaken()) return;
        const decided = this.frame.to_move >= 0;
        this.draw(frame, TRAVEL * pace);
        this.ask.say(turn.lines.find((line) => line.at === at)?.text ?? "");
        if (at === table.length && table.waiting === "person" && !(opponents && decided)) return;
        await pause(pace * (decided ? TRAVEL + (opponents ? REST : 0) : TRAVEL * 0.8));
      }
    }
  }

  waitForNext() {
    return new Promise((resolve) => {
      this.proceed = () => resolve(null);
      const next = button("Next step", this.proceed, { class: "primary" });
      this.ask.say(this.ask.prompt.textContent ?? "", next);
      next.focus({ preventScroll: true });
    });
  }

  focusAMove() {
    const move = this.element.querySelector(".legal, .ask button");
    if (move instanceof SVGElement || move instanceof HTMLElement) move.focus({ preventScroll: true });
  }

  /**
   * Looks back at the table after so many steps, with marks on it.
   * @param {number} steps
   * @param {(Line | Reason)[]} told
   * @param {string} [caption]
   */
  async visit(steps, told, caption) {
    if (!caption && this.sheet.kind === "why") this.sheet.hide();
    if (steps === this.table.length && !caption) {
      this.resume();
    } else {
      const overtaken = this.begin("past");
      const frame = await this.frameAt(Math.max(steps, this.table.first));
      if (overtaken()) return;
      if (this.sheet.kind === "result") this.sheet.hide();
      this.draw(frame, caption ? 0 : TRAVEL);
      const steppers = !caption && [
        button("Earlier", () => this.story.stepBy(-1), { "data-key": "earlier" }),
        button("Later", () => this.story.stepBy(1), { "data-key": "later" }),
      ];
      const back = button("Back to the game", () => this.resume(), { class: "primary" });
      this.ask.say(caption ?? `Looking back. ${told[0]?.text ?? ""}`, [steppers, back]);
    }
    this.pictures.mark(told);
    await this.pictures.reveal(told.flatMap(({ marks }) => marks));
  }

  /** @param {Turn} turn */
  explain(turn) {
    const caption = "The table as it was then.";
    this.sheet.showReasons(this.table.game, turn, (reason) => this.visit(reason.at, [reason], caption));
    const { at } = turn.reasons.find((reason) => reason.marks.length) ?? turn.reasons[0];
    this.visit(
      at,
      turn.reasons.filter((reason) => reason.at === at),
      caption,
    );
  }

  showScores() {
    if (this.table.waiting || this.mode !== "ready") this.sheet.showScores(this.table, this.frame);
    else this.sheet.showResult(this.table, () => this.story.rewind());
  }

  /**
   * @param {Element | null} spot
   * @param {boolean} reading
   */
  tapped(spot, reading) {
    if (this.mode === "busy" && !reading && !this.ask.reading) {
      this.hurried = speed() !== "step";
      return;
    }
    if (this.sheet.kind === "card") this.sheet.close();
    if (!spot) return;
    const refusal = reading || this.ask.reading ? "" : this.ask.tap(spot.id);
    if (refusal === null) return;
    this.sheet.showCard(spot, refusal);
    this.pictures.mark([{ marks: [spot.id] }]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (document.querySelector("dialog")) return;
    if (event.key === "Escape") {
      if (this.sheet.kind) this.sheet.close();
      else if (this.mode === "past") this.resume();
      else this.ask.select([]);
    } else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
      event.preventDefault();
      (event.shiftKey ? this.bar.redo : this.bar.undo).click();
    }
  }

  /** Takes up what another tab has played meanwhile. */
  async catchUp() {
    const table = await request("GET", this.path).catch(() => null);
    if (this.mode !== "ready" || !(table?.step > this.table.step)) return;
    this.accept(table);
    this.resume();
  }
}

/**
 * @param {HTMLElement} page
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function matchScreen(page, id, signal) {
  const table = await read(`/api/matches/${encodeURIComponent(id)}`);
  if (signal.aborted) return;
  const screen = new MatchScreen(table, signal);
  document.title = `${table.title} · Empty Chair`;
  fill(page, screen.element);
  screen.accept(table);
  screen.draw(table, 0);
  screen.resume();
}
