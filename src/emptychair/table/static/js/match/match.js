/** A match's screen. It sends a person's moves, and sets the pace at which everything is shown. */

/** @import {Frame, MatchView, Turn} from "../transport/types.js" */
/** @import {MatchAddon} from "../addons.js" */
/** @typedef {"ready" | "busy" | "past" | "fixing"} Mode */

import { MATCH_ADDONS } from "../addons.js";
import { stayAwake } from "../beside/awake.js";
import { Fixer } from "../beside/fixer.js";
import { Instruction } from "../beside/instruction.js";
import { PANELS_IN_VIEW, Pictures } from "../board/pictures.js";
import { asTurned } from "../board/turning.js";
import { Refusal, read } from "../transport/api.js";
import { button, el, fill, pause, warn } from "../widgets/dom.js";
import { Ask } from "./ask.js";
import { Bar, speed } from "./bar.js";
import { Connection } from "./connection.js";
import { Drawer } from "./drawer.js";
import { Story } from "./story.js";

// In milliseconds at normal speed: a piece's travel, and the rest after an opponent's step.
const TRAVEL = 450;
const REST = 350;
/** @type {Record<string, number>} */
const PACE = { step: 1, slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
// A longer run of steps with no decision in it, such as a whole set-up, is shown at once.
const LONGEST_RUN = 12;

export class MatchScreen {
  /**
   * @param {MatchView} view
   * @param {AbortSignal} signal Says that the person has left this screen.
   */
  constructor(view, signal) {
    this.connection = new Connection(view, (newer) => {
      this.story.update(newer);
      if (this.mode === "fixing") this.fixer.start();
    });
    this.signal = signal;
    /** @type {Frame} What the board shows, which may lag behind the match or look back. */
    this.frame = view;
    /** @type {Mode} */
    this.mode = "ready";
    /** Goes up with each new activity, so that an earlier one can tell that it was overtaken. */
    this.activity = 0;
    this.hurried = false;
    this.byKeyboard = false;
    this.justPlayed = false;
    /** How many steps the person has been shown. The log tells no more, even while they look back. */
    this.shown = view.length;
    /** The seat of the person who moved last. */
    this.viewer = view.seats.findIndex((seat) => seat.player === "you");
    /** Ends the wait for "Next step". */
    this.proceed = () => {};

    this.pictures = new Pictures(view.layers, (spot, reading) => this.tapped(spot, reading));
    this.drawer = new Drawer((kind) => {
      if (kind === "why") this.resume();
      else if (kind === "detail") this.ask.select([]);
      else this.unmark();
      for (const addon of this.addons) addon.closed?.(kind);
    });
    this.ask = new Ask(
      this.pictures,
      this.drawer,
      ([action, ...then]) => {
        this.justPlayed = true;
        this.send("actions", { action, then });
      },
      () => this.send("undo"),
    );
    this.story = new Story(
      view,
      (steps, lines) => this.visit(steps, lines),
      (turn) => this.explain(turn),
    );
    this.bar = new Bar(view, {
      undo: () => this.send("undo"),
      redo: () => this.send("redo"),
      read: (reading) => this.ask.setReading(reading),
      scores: () => (this.drawer.kind === "scores" ? this.drawer.close() : this.showScores()),
      speed: () => this.proceed(),
    });
    this.fixer = new Fixer(this);
    this.instruction = view.beside && new Instruction(this, view.beside);
    /** @type {MatchAddon[]} */
    this.addons = [...MATCH_ADDONS.map((make) => make(this)), this.fixer];
    this.bar.add(this.addons.flatMap((addon) => addon.tools ?? []));
    const notice = view.notice && el("p", { class: "notice" }, view.notice);
    const story = el("div", { class: "story" }, notice, this.ask.moves, this.story.history, this.story.log);
    const scroller = el("div", { class: "scroller" }, this.pictures.element, story);
    const main = el(
      "main",
      {},
      this.instruction?.element,
      scroller,
      this.drawer.element,
      this.story.latest,
      this.ask.element,
    );
    this.element = el("div", { class: "match" }, this.bar.element, main, this.pictures.flights.sky);
    if (view.beside) {
      this.element.classList.add("beside", view.beside.light ? "light" : "full");
      this.pictures.offerTurning(view.game, () => (this.mode === "fixing" ? this.fixer.start() : this.resume()));
      stayAwake(signal);
    }

    this.element.addEventListener("click", (event) => this.dropRepeat(event), true);
    this.element.addEventListener("keydown", (event) => this.dropRepeat(event), true);
    addEventListener("keydown", (event) => this.key(event), { signal });
    addEventListener("focus", () => this.catchUp(), { signal });
  }

  /**
   * Starts an activity, and returns a test of whether it has been overtaken.
   * @param {Mode} mode
   */
  begin(mode) {
    const activity = ++this.activity;
    this.mode = mode;
    this.element.dataset.mode = mode;
    this.pictures.picksSmallest = mode === "fixing";
    if (mode === "past" || mode === "fixing") this.instruction?.hide();
    this.proceed();
    for (const addon of this.addons) addon.changed?.();
    return () => this.signal.aborted || activity !== this.activity;
  }

  get view() {
    return this.connection.view;
  }

  /** Beside the box, the instruction tells the opponent's turn, so nothing is gained by waiting. */
  get pace() {
    return this.view.beside ? 0 : PACE[speed()];
  }

  /** Takes every mark off the picture but those of the instruction and the prompt. */
  unmark() {
    const orders = this.instruction?.orders ?? [];
    this.pictures.mark(this.mode === "ready" ? [...orders, { marks: this.view.marks, verdict: "asked" }] : []);
    if (this.mode === "ready" && this.instruction?.isNumbered) this.pictures.number(orders);
  }

  /**
   * @param {Frame} frame
   * @param {number} travel
   */
  draw(frame, travel) {
    this.frame = frame;
    this.pictures.draw(this.ordered(frame), travel);
    this.pictures.mark([]);
    this.pictures.markLast(this.drawer.kind === "why" ? [] : this.story.lastMarks(frame.length));
    this.bar.draw(this.view, frame);
    if (this.mode !== "past") this.shown = frame.length;
    this.story.draw(frame.length, Math.max(this.shown, frame.length));
    if (this.drawer.kind === "scores") this.drawer.showScores(this.view, frame);
  }

  /**
   * Where not all panels are in view, those of the person who moves come first.
   * @param {Frame} frame
   */
  ordered({ panels, to_move }) {
    const { seats } = this.view;
    if (seats[to_move]?.player === "you") this.viewer = to_move;
    if (panels.length <= PANELS_IN_VIEW) return panels;
    return panels.toSorted((a, b) => Number(b.seat === this.viewer) - Number(a.seat === this.viewer));
  }

  /** Shows the present, and asks the person or moves the program on. */
  resume() {
    const { view } = this;
    if (this.signal.aborted) return;
    const returning = this.mode === "past";
    const overtaken = this.begin(view.waiting === "program" ? "busy" : "ready");
    if (["why", "result"].includes(this.drawer.kind)) this.drawer.hide();
    this.draw(view, returning ? 0 : TRAVEL * PACE[speed()]);
    this.element.dataset.step = String(view.step);
    if (view.waiting === "person") {
      this.ask.open(view, !view.beside?.orders.length && !this.instruction?.isSettingUp(view));
      this.instruction?.show(view);
      return this.unmark();
    }
    this.pictures.overview();
    if (view.waiting) {
      this.ask.say(view.prompt);
      this.instruction?.hide();
      pause(REST * this.pace).then(() => (overtaken() ? undefined : this.send("advance")));
      return;
    }
    this.ask.say(
      view.prompt,
      button("Final score", () => this.showScores()),
    );
    this.instruction?.show(view);
    this.showScores();
  }

  /**
   * @param {"actions" | "advance" | "undo" | "redo"} route
   * @param {object} body
   */
  async send(route, body = {}) {
    const wasFixing = this.mode === "fixing";
    const overtaken = this.begin("busy");
    if (route !== "advance") {
      this.byKeyboard = Boolean(document.querySelector(":focus-visible")) && route === "actions";
      warn();
      if (this.drawer.kind !== "scores") this.drawer.hide();
    }
    this.hurried = false;
    if (route === "actions" && this.view.beside) this.ask.hold();
    else this.ask.say(route === "advance" ? this.view.prompt : (this.ask.prompt.textContent ?? ""));
    try {
      await this.connection.send(route, body);
      if ((route === "actions" || route === "advance") && !this.view.beside) await this.playBack(overtaken);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (overtaken()) return;
      warn(error);
      if (route === "advance" || error.status === 404) {
        return this.ask.say(
          "The game is paused.",
          button("Try again", () => this.resume(), { class: "primary" }),
        );
      }
    }
    if (overtaken()) return;
    if (wasFixing) return this.fixer.start();
    this.resume();
    if (this.byKeyboard) this.focusAMove();
  }

  /**
   * Shows, one at a time, the steps by which the match is ahead of the board.
   * @param {() => boolean} overtaken
   */
  async playBack(overtaken) {
    const { view } = this;
    for (const turn of this.story.turns.filter(({ end }) => end > this.frame.length)) {
      const steps = [...new Set(turn.lines.map((line) => line.at))].filter((at) => at > this.frame.length);
      const opponents = turn.seat !== null && view.seats[turn.seat].player !== "you";
      if (opponents && !overtaken()) await this.pictures.overview();
      for (const at of !opponents && steps.length > LONGEST_RUN ? [] : steps) {
        if (opponents && speed() === "step" && !overtaken()) await this.waitForNext();
        const pace = opponents ? PACE[speed()] : Math.min(PACE[speed()], 1);
        if (overtaken() || this.hurried || !pace) return;
        const frame = await this.connection.frameAt(at);
        if (overtaken()) return;
        const decided = this.frame.to_move >= 0;
        this.draw(frame, TRAVEL * pace);
        this.ask.say(turn.lines.find((line) => line.at === at)?.text ?? "");
        if (at === view.length && view.waiting === "person" && !(opponents && decided)) return;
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
    const move = this.element.querySelector(".legal, .ask input, .ask button:enabled");
    if (move instanceof SVGElement || move instanceof HTMLElement) move.focus({ preventScroll: true });
  }

  /**
   * Looks back at the table after so many steps, with marks on it.
   * @param {number} steps
   * @param {{marks: string[], text?: string, verdict?: string}[]} told
   * @param {string} [caption]
   */
  async visit(steps, told, caption) {
    if (!caption && this.drawer.kind === "why") this.drawer.hide();
    if (steps === this.view.length && !caption) {
      this.resume();
    } else {
      const overtaken = this.begin("past");
      const frame = await this.connection.frameAt(Math.max(steps, this.view.first));
      if (overtaken()) return;
      if (this.drawer.kind === "result") this.drawer.hide();
      this.draw(frame, caption ? 0 : TRAVEL);
      const steppers = !caption && [
        button("Earlier", () => this.story.stepBy(-1), { "data-key": "earlier" }),
        button("Later", () => this.story.stepBy(1), { "data-key": "later" }),
      ];
      const back = button("Back to the game", () => this.resume(), { class: "primary" });
      this.ask.say(caption ?? `Looking back. ${asTurned(told[0]?.text ?? "")}`, [steppers, back]);
    }
    this.pictures.mark(told);
    await this.pictures.reveal(told.flatMap(({ marks }) => marks));
  }

  /** @param {Turn} turn */
  explain(turn) {
    const caption = "The table as it was then.";
    this.drawer.showReasons(this.view.game, turn, (reason) => this.visit(reason.at, [reason], caption));
    const { at } = turn.reasons.find((reason) => reason.marks.length) ?? turn.reasons[0];
    this.visit(
      at,
      turn.reasons.filter((reason) => reason.at === at),
      caption,
    );
  }

  showScores() {
    if (this.view.waiting || this.mode !== "ready") this.drawer.showScores(this.view, this.frame);
    else {
      const extras = this.addons.map((addon) => addon.result?.() ?? {});
      this.drawer.showResult(this.view, () => this.story.rewind(), extras);
    }
  }

  /**
   * @param {Element | null} spot
   * @param {boolean} reading
   */
  tapped(spot, reading) {
    if (this.mode === "fixing" && !reading) return this.fixer.tap(spot);
    if (this.mode === "busy" && !reading && !this.ask.reading) {
      this.hurried = speed() !== "step";
      return;
    }
    if (this.drawer.kind === "card") this.drawer.close();
    if (!spot || this.drawer.kind === "why") return;
    const lookingBack = this.mode === "past" && "You are looking back; nothing can be played here.";
    const refusal = reading || this.ask.reading ? "" : lookingBack || this.ask.tap(spot.id);
    if (refusal === null) return;
    this.drawer.showCard(spot, refusal);
    this.pictures.mark([{ marks: [spot.id] }]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (
      document.querySelector("dialog") ||
      (event.target instanceof HTMLInputElement && event.target.type === "number")
    )
      return;
    if (event.key === "Escape") {
      if (this.drawer.kind) this.drawer.close();
      else if (this.mode === "past" || this.mode === "fixing") this.resume();
      else this.ask.select([]);
      this.focusAMove();
    } else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
      event.preventDefault();
      (event.shiftKey ? this.bar.redo : this.bar.undo).click();
    }
  }

  /**
   * The second half of a double tap, or a key held down, must not play whatever has come under it.
   * @param {MouseEvent | KeyboardEvent} event
   */
  dropRepeat(event) {
    const repeats =
      event instanceof MouseEvent ? event.detail > 1 && this.justPlayed : event.repeat && event.key !== "Tab";
    if (repeats && /** @type {Element} */ (event.target).closest("[data-spot], .ask, .moves")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.justPlayed = false;
    }
  }

  /** Takes up what another tab has played meanwhile. */
  async catchUp() {
    if (this.mode === "ready" && (await this.connection.hasMovedOn()) && this.mode === "ready") this.resume();
  }
}

/**
 * @param {HTMLElement} page
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function matchScreen(page, id, signal) {
  const view = await read("GET /api/matches/{id}", { id });
  if (signal.aborted) return;
  const screen = new MatchScreen(view, signal);
  document.title = `${view.title} · Empty Chair`;
  fill(page, screen.element);
  screen.story.update(view);
  screen.draw(view, 0);
  screen.resume();
}
