/** A match's screen. It shows what its controller says, and tells it what the person does. */

/** @import {Frame, MatchView, Turn} from "../transport/types.js" */
/** @import {MatchAddon} from "../addons.js" */
/** @import {Mode, Move, Stage} from "./controller.js" */

import { MATCH_ADDONS } from "../addons.js";
import { stayAwake } from "../beside/awake.js";
import { Fixer } from "../beside/fixer.js";
import { Instruction } from "../beside/instruction.js";
import { PANELS_IN_VIEW, Pictures } from "../board/pictures.js";
import { asTurned } from "../board/turning.js";
import { read, request } from "../transport/api.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill, pause, warn } from "../widgets/dom.js";
import { Ask } from "./ask.js";
import { Bar, speed } from "./bar.js";
import { Controller, TRAVEL } from "./controller.js";
import { Drawer } from "./drawer.js";
import { notices } from "./notices.js";
import { Room } from "./room.js";
import { Story } from "./story.js";
import { goalRow, Tips } from "./tips.js";

const UNDO_WARNING =
  "That takes back a draw, a roll or the game’s end, so it marks this match as assisted for good. " +
  "Your record counts assisted matches apart.";

/** @implements {Stage} */
export class MatchScreen {
  /**
   * @param {MatchView} view
   * @param {AbortSignal} signal Says that the person has left this screen.
   * @param {import("./connection.js").Server} server A lesson stands in for it, and has no add-ons.
   */
  constructor(view, signal, server = { read, request }, addons = MATCH_ADDONS) {
    this.controller = new Controller(view, server, this, signal);
    this.connection = this.controller.connection;
    this.speed = speed;
    this.pause = pause;
    this.byKeyboard = false;
    this.justPlayed = false;
    /** @type {number | null} The moment that the person was looking back at when they asked why. */
    this.askedAt = null;
    /** @type {Tips | null} */
    this.tips = null;
    /** @type {HTMLElement | null} */
    this.goal = null;

    this.pictures = new Pictures(view.layers, (spot, reading) => this.tapped(spot, reading));
    this.drawer = new Drawer((kind) => {
      if (kind === "why") this.askedAt === null ? this.resume() : this.story.goTo(this.askedAt);
      else if (kind === "detail") this.ask.select([]);
      else this.unmark();
      for (const addon of this.addons) addon.closed?.(kind);
    });
    this.ask = new Ask(
      this.pictures,
      this.drawer,
      (names) => this.play(names),
      () => this.controller.send("undo"),
    );
    this.story = new Story(
      this.controller.chronicle,
      (steps, lines) => this.visit(steps, lines),
      (turn) => this.explain(turn),
    );
    this.bar = new Bar(view, {
      undo: () => this.controller.send("undo"),
      redo: () => this.controller.send("redo"),
      read: (reading) => this.ask.setReading(reading),
      scores: () => (this.drawer.kind === "scores" ? this.drawer.close() : this.showScores()),
      speed: () => this.controller.proceed(),
      more: () => [
        ...this.addons.flatMap((addon) => addon.menu?.() ?? []),
        ...(this.tips ? [this.tips.setting()] : []),
      ],
    });
    this.fixer = new Fixer(this);
    this.instruction = view.beside && new Instruction(this, view.beside);
    /** @type {MatchAddon[]} */
    this.addons = [...addons.map((make) => make(this)), this.fixer];
    this.bar.add(this.addons.flatMap((addon) => addon.tools ?? []));
    const story = el("div", { class: "story" }, notices(view), this.ask.moves, this.story.history, this.story.log);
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
    } else {
      const room = new Room(this.element, this.pictures, this.story, this.ask);
      // On a phone the drawer takes the strip's place.
      this.ask.layOut = () => this.drawer.kind || room.share(this.tips);
    }

    this.element.addEventListener("click", (event) => this.dropRepeat(event), true);
    this.element.addEventListener("keydown", (event) => this.dropRepeat(event), true);
    addEventListener("keydown", (event) => this.key(event), { signal });
  }

  /** Adds the goal and the tips, which a match on the screen has and a lesson has not. */
  welcome() {
    const { view } = this;
    if (view.beside || !view.goal) return;
    this.goal = goalRow(view);
    this.tips = new Tips(view.game, this.drawer, () => {
      this.pictures.rearrange();
      if (document.activeElement?.matches("body, [hidden], [hidden] *")) this.focusAMove();
    });
    this.ask.element.before(this.tips.element);
    this.ask.prompt.after(this.tips.opener);
  }

  // What add-ons ask of the controller.

  get view() {
    return this.controller.view;
  }

  get mode() {
    return this.controller.mode;
  }

  get activity() {
    return this.controller.activity;
  }

  /** @param {Mode} mode */
  begin(mode) {
    return this.controller.begin(mode);
  }

  /**
   * @param {Frame} frame
   * @param {number} travel
   */
  draw(frame, travel) {
    this.controller.draw(frame, travel);
  }

  resume() {
    this.controller.resume();
  }

  catchUp() {
    return this.controller.catchUp();
  }

  // What the controller asks of its stage.

  isHidden() {
    return document.hidden;
  }

  /** @param {Mode} mode */
  began(mode) {
    this.element.dataset.mode = mode;
    this.pictures.picksSmallest = mode === "fixing";
    if (mode !== "ready") this.tips?.offer([]);
    if (mode === "past" || mode === "fixing") this.instruction?.hide();
    else if (["why", "result"].includes(this.drawer.kind)) this.drawer.hide();
    for (const addon of this.addons) addon.changed?.();
  }

  /**
   * @param {Frame} frame
   * @param {number} travel
   */
  paint(frame, travel) {
    const { chronicle, shown, viewer } = this.controller;
    const lookingBack = this.mode === "past";
    // The strip comes first, since the board is given the room that it leaves.
    const rows = lookingBack ? chronicle.recapOfTurn(frame.length) : chronicle.recap(viewer, frame.length);
    this.story.drawLatest(rows, this.view.can_undo || this.view.round > 1 ? null : this.goal);
    this.pictures.draw(this.ordered(frame), travel);
    this.pictures.mark([]);
    this.pictures.markLast(this.drawer.kind === "why" ? [] : chronicle.lastMarks(frame.length));
    this.bar.draw(this.view, frame, lookingBack);
    this.story.draw(frame.length, Math.max(shown, frame.length), lookingBack);
    if (this.drawer.kind === "scores") this.drawer.showScores(this.view, frame);
  }

  /** @param {MatchView} view */
  present(view) {
    this.element.dataset.step = String(view.step);
    this.tips?.offer(view.tips);
    if (view.waiting === "person") {
      this.ask.open(view, !view.beside?.orders.length && !this.instruction?.isSettingUp(view));
      this.instruction?.show(view);
      return this.unmark();
    }
    this.overview();
    if (view.waiting) {
      this.ask.say(view.prompt);
      return this.instruction?.hide();
    }
    this.ask.say(
      view.prompt,
      button("Final score", () => this.showScores()),
    );
    this.instruction?.show(view);
    this.showScores();
  }

  /** @param {Move} route */
  sending(route) {
    if (route !== "advance") {
      this.byKeyboard = Boolean(document.querySelector(":focus-visible")) && route === "actions";
      warn();
      if (this.drawer.kind !== "scores") this.drawer.hide();
    }
    if (route === "actions" && this.view.beside) this.ask.hold();
    else this.ask.say(route === "advance" ? this.view.prompt : (this.ask.prompt.textContent ?? ""));
  }

  /** @param {string} text */
  say(text) {
    this.ask.say(text);
  }

  overview() {
    return this.pictures.overview();
  }

  /** @param {string[]} marks */
  follow(marks) {
    return this.pictures.follow(marks);
  }

  /** @param {() => void} proceed */
  offerNext(proceed) {
    const next = button("Next step", proceed, { class: "primary" });
    this.ask.say(this.ask.prompt.textContent ?? "", next);
    next.focus({ preventScroll: true });
  }

  /**
   * @param {Error} refusal
   * @param {boolean} paused
   */
  refused(refusal, paused) {
    warn(refusal);
    const again = button("Try again", () => this.resume(), { class: "primary" });
    if (paused) this.ask.say("The game is paused.", again);
  }

  /** @param {() => void} agree */
  askBeforeUndo(agree) {
    askFirst("Undo your last move?", UNDO_WARNING, "Take it back", agree);
  }

  settled() {
    if (this.byKeyboard) this.focusAMove();
  }

  fixOn() {
    this.fixer.start();
  }

  // The screen's own work.

  /** Takes every mark off the picture but those of the instruction and the prompt. */
  unmark() {
    const orders = this.instruction?.orders ?? [];
    this.pictures.mark(this.mode === "ready" ? [...orders, { marks: this.view.marks, verdict: "asked" }] : []);
    if (this.mode === "ready" && this.instruction?.isNumbered) this.pictures.number(orders);
  }

  /**
   * Where not all panels are in view, those of the person who moves come first.
   * @param {Frame} frame
   */
  ordered({ panels }) {
    const { viewer } = this.controller;
    if (panels.length <= PANELS_IN_VIEW) return panels;
    return panels.toSorted((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer));
  }

  /** @param {string[]} names */
  play([action, ...then]) {
    this.justPlayed = true;
    this.tips?.moved();
    this.controller.send("actions", { action, then });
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
      if (this.drawer.kind === "result") this.drawer.hide();
      if (!(await this.controller.lookBack(steps, caption ? 0 : TRAVEL))) return;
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
    if (this.drawer.kind !== "why") this.askedAt = this.mode === "past" ? this.story.at : null;
    this.drawer.showReasons(this.view.game, turn, (reason) => this.visit(reason.at, [reason], caption));
    const { at } = turn.reasons.find((reason) => reason.marks.length) ?? turn.reasons[0];
    this.visit(
      at,
      turn.reasons.filter((reason) => reason.at === at),
      caption,
    );
  }

  showScores() {
    if (this.view.waiting || this.mode !== "ready") this.drawer.showScores(this.view, this.controller.frame);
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
    if (this.mode === "busy" && !reading && !this.ask.reading) return this.controller.hurry();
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
  screen.welcome();
  fill(page, screen.element);
  screen.draw(view, 0);
  screen.resume();
  screen.controller.follow();
}
