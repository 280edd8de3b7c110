/** A match's controller: what is sent when, and the pace at which everything is shown. It has no DOM. */

/** @import {Frame, MatchView} from "../transport/types.js" */
/** @import {Server} from "./connection.js" */

import { Refusal } from "../transport/api.js";
import { Chronicle } from "./chronicle.js";
import { Connection, NeedsConsent } from "./connection.js";

/**
 * @typedef {"ready" | "busy" | "past" | "fixing"} Mode
 * @typedef {"actions" | "advance" | "undo" | "redo"} Move
 *
 * @typedef {object} Stage What the controller needs of a screen.
 * @property {() => string} speed The person's setting.
 * @property {() => boolean} isHidden
 * @property {(milliseconds: number) => Promise<unknown>} pause
 * @property {(mode: Mode) => void} began
 * @property {(frame: Frame, travel: number) => void} paint
 * @property {(view: MatchView) => void} present Asks the person, says who is to move, or shows the end.
 * @property {(route: Move) => void} sending
 * @property {(text: string) => void} say
 * @property {() => unknown} overview Brings the whole board into view.
 * @property {(marks: string[]) => unknown} follow Moves the view to where the next step happens.
 * @property {(proceed: () => void) => void} offerNext
 * @property {(refusal: Refusal, paused: boolean) => void} refused
 * @property {(agree: () => void) => void} askBeforeUndo
 * @property {() => void} settled A change that this window made has been shown in full.
 * @property {() => void} fixOn Goes on fixing the table, which has changed.
 */

// In milliseconds at normal speed: a piece's travel, and the rest after an opponent's step.
export const TRAVEL = 450;
const REST = 350;
/** @type {Record<string, number>} */
const PACE = { step: 1, slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
// A longer run of steps with no decision in it, such as a whole set-up, is shown at once.
const LONGEST_RUN = 12;
const LOOK_EVERY = 400;
// The window that moved also asks for the opponent's reply. Another does so only if this many looks show none.
const PATIENCE = 8;

export class Controller {
  /**
   * @param {MatchView} view
   * @param {Server} server
   * @param {Stage} stage
   * @param {AbortSignal} signal Says that the person has left this match.
   */
  constructor(view, server, stage, signal) {
    this.stage = stage;
    this.signal = signal;
    this.connection = new Connection(view, server, (newer) => {
      this.chronicle.update(newer);
      if (this.mode === "fixing") stage.fixOn();
    });
    this.chronicle = new Chronicle(view, (before) => this.connection.turnsBefore(before));
    /** @type {Frame} What the board shows, which may lag behind the match or look back. */
    this.frame = view;
    /** @type {Mode} */
    this.mode = "ready";
    /** Goes up with each new activity, so that an earlier one can tell that it was overtaken. */
    this.activity = 0;
    this.hurried = false;
    /** How many steps the person has been shown. The log tells no more, even while they look back. */
    this.shown = view.length;
    /** The seat of the person who is to move, or else who moved last. */
    this.viewer = view.seats.findIndex((seat) => seat.player === "you");
    /** Ends the wait for "Next step". */
    this.proceed = () => {};
  }

  get view() {
    return this.connection.view;
  }

  get pace() {
    return PACE[this.stage.speed()];
  }

  /**
   * Starts an activity, and returns a test of whether it has been overtaken.
   * @param {Mode} mode
   */
  begin(mode) {
    const activity = ++this.activity;
    this.mode = mode;
    this.proceed();
    this.stage.began(mode);
    return () => this.signal.aborted || activity !== this.activity;
  }

  /**
   * @param {Frame} frame
   * @param {number} travel
   */
  draw(frame, travel) {
    this.frame = frame;
    if (this.mode !== "past") this.shown = frame.length;
    if (this.chronicle.isPerson(frame.to_move)) this.viewer = frame.to_move;
    this.stage.paint(frame, travel);
  }

  /**
   * Shows the present, and asks the person or moves the program on.
   * @param {boolean} following Whether the last change was another window's.
   */
  async resume(following = false) {
    const { view, stage } = this;
    if (this.signal.aborted) return;
    const returning = this.mode === "past";
    const overtaken = this.begin(view.waiting === "program" ? "busy" : "ready");
    this.draw(view, returning ? 0 : TRAVEL * this.pace);
    stage.present(view);
    if (view.waiting !== "program") return;
    for (let looks = following ? PATIENCE : 0; looks > 0 && !overtaken(); looks--) {
      await stage.pause(LOOK_EVERY);
      if ((await this.connection.hasMovedOn()) && !overtaken()) return void this.takeUp();
    }
    // Beside the box, the instruction tells the opponent's turn, so nothing is gained by waiting.
    await stage.pause(view.beside ? 0 : REST * this.pace);
    if (!overtaken()) this.send("advance");
  }

  /**
   * Makes a change, shows it, and resumes. Looking back never changes a match.
   * @param {Move} route
   * @param {object} body
   * @param {boolean} agreed Whether the person accepts that an undo marks the match as assisted.
   * @returns {Promise<void>}
   */
  async send(route, body = {}, agreed = false) {
    const { stage } = this;
    if (this.mode === "past") return;
    if (route === "undo" && this.view.undo_assists && !agreed) return this.askBeforeUndo();
    const wasFixing = this.mode === "fixing";
    const overtaken = this.begin("busy");
    let needsConsent = false;
    this.hurried = false;
    stage.sending(route);
    try {
      await this.connection.send(route, body, agreed);
      if (route === "actions" || route === "advance") await this.playBack(overtaken);
    } catch (error) {
      if (error instanceof NeedsConsent) needsConsent = true;
      else if (!(error instanceof Refusal)) throw error;
      else if (!overtaken()) {
        const paused = route === "advance" || error.status === 404;
        stage.refused(error, paused);
        if (paused) return;
      }
    }
    if (overtaken()) return;
    if (wasFixing) stage.fixOn();
    else {
      this.resume();
      stage.settled();
    }
    if (needsConsent) this.askBeforeUndo();
  }

  askBeforeUndo() {
    this.stage.askBeforeUndo(() => this.send("undo", {}, true));
  }

  /**
   * Shows, one at a time, the steps by which the match is ahead of the board.
   * @param {() => boolean} overtaken
   */
  async playBack(overtaken) {
    const { view, stage } = this;
    if (view.beside) return;
    for (const turn of this.chronicle.turns.filter(({ end }) => end > this.frame.length)) {
      const steps = [...new Set(turn.lines.map((line) => line.at))].filter((at) => at > this.frame.length);
      const opponents = turn.seat !== null && !this.chronicle.isPerson(turn.seat);
      if (opponents && !overtaken()) await stage.overview();
      for (const at of !opponents && steps.length > LONGEST_RUN ? [] : steps) {
        if (opponents && stage.speed() === "step" && !overtaken()) await this.waitForNext();
        const pace = opponents ? this.pace : Math.min(this.pace, 1);
        if (overtaken() || this.hurried || !pace) return;
        const marks = turn.lines.flatMap((line) => (line.at === at ? line.marks : []));
        const [frame] = await Promise.all([this.connection.frameAt(at), stage.follow(marks)]);
        if (overtaken()) return;
        const decided = this.frame.to_move >= 0;
        this.draw(frame, TRAVEL * pace);
        stage.say(turn.lines.find((line) => line.at === at)?.text ?? "");
        if (at === view.length && view.waiting === "person" && !(opponents && decided)) return;
        await stage.pause(pace * (decided ? TRAVEL + (opponents ? REST : 0) : TRAVEL * 0.8));
      }
    }
  }

  waitForNext() {
    return new Promise((resolve) => {
      this.proceed = () => resolve(null);
      this.stage.offerNext(this.proceed);
    });
  }

  /** Skips the rest of what is being shown, unless the person has asked for each step. */
  hurry() {
    this.hurried = this.stage.speed() !== "step";
  }

  /**
   * Shows the table after so many steps, and returns whether it still was wanted when it came.
   * @param {number} steps
   * @param {number} travel
   */
  async lookBack(steps, travel) {
    const overtaken = this.begin("past");
    const frame = await this.connection.frameAt(Math.max(steps, this.view.first));
    if (!overtaken()) this.draw(frame, travel);
    return !overtaken();
  }

  /** Keeps up with other windows, for as long as the person stays and the server lets this one see the match. */
  async follow() {
    while (!this.signal.aborted && !this.connection.isShutOut) {
      if (!this.stage.isHidden()) await this.catchUp();
      await this.stage.pause(LOOK_EVERY);
    }
  }

  async catchUp() {
    if (this.mode === "ready" && (await this.connection.hasMovedOn()) && this.mode === "ready") this.takeUp();
  }

  /** Shows what another window has played. */
  async takeUp() {
    const overtaken = this.begin("busy");
    this.hurried = false;
    this.stage.say(this.view.prompt);
    await this.playBack(overtaken).catch((error) => {
      // The other window may have undone the steps meanwhile.
      if (!(error instanceof Refusal)) throw error;
    });
    if (!overtaken()) this.resume(true);
  }
}
