/** One lesson: a match's screen, with the lesson's words above the board. */

/** @import {Lessons, MatchView} from "../transport/types.js" */

import { isInView } from "../board/staging.js";
import { MatchScreen } from "../match/match.js";
import { button, el, fill, set } from "../widgets/dom.js";
import { firstMatchButton, lessonAddress } from "./onward.js";
import { Tutor } from "./tutor.js";

class LessonScreen extends MatchScreen {
  /**
   * @param {Lessons} course
   * @param {Tutor} tutor
   * @param {AbortSignal} signal
   */
  constructor(course, tutor, signal) {
    super(tutor.view.table, signal, tutor.server, []);
    this.course = course;
    this.tutor = tutor;
    this.index = course.lessons.findIndex(({ name }) => name === tutor.parts.lesson);
    this.where = el("span", { class: "soft" });
    this.words = el("div", { class: "words", "aria-live": "polite", tabindex: 0 });
    const title = el("h2", {}, `${this.index + 1}. ${course.lessons[this.index].title}`);
    const heading = el("div", { class: "titled" }, title, this.where);
    const coach = el("section", { class: "coach", "aria-label": "The lesson" }, heading, this.words);
    this.element.classList.add("lesson");
    this.element.querySelector("main")?.prepend(coach);
    this.bar.redo.remove();
    this.bar.menu.remove();
    for (const home of this.bar.element.querySelectorAll("a"))
      set(home, { href: lessonAddress(course.game), "aria-label": "All lessons" });
    this.shownWords = "";
  }

  /** @param {MatchView} view */
  present(view) {
    const { asks, marks, recap } = this.tutor.view;
    this.element.dataset.asks = asks;
    this.element.classList.toggle("recaps", recap);
    this.coach();
    if (asks === "move") return super.present(view);
    this.element.dataset.step = String(view.step);
    this.ask.say("", this.onward());
    this.unmark();
    this.pointAt(marks);
  }

  /**
   * Brings places into view. If none is on the board, that may be scrolled away until all of them show.
   * @param {string[]} marks
   */
  async pointAt(marks) {
    await this.pictures.reveal(marks);
    const places = this.pictures.find(marks);
    if (places.some((place) => this.pictures.board.contains(place))) return;
    for (const place of places) if (!isInView(place)) place.scrollIntoView({ block: "nearest" });
  }

  /** The words are a live region, so they are left alone while they are the same. */
  coach() {
    const { at, steps, say, objection, answer, table } = this.tutor.view;
    const shown = objection ? String(table.step) : say;
    if (shown === this.shownWords) return;
    this.shownWords = shown;
    fill(this.where, `${at + 1} of ${steps}`);
    const help = answer && button("Show me", () => this.mode === "ready" && this.play([answer]));
    const wrong = objection && el("div", { class: "wrong" }, el("p", {}, el("b", {}, "Try again. "), objection), help);
    fill(this.words, el("p", { class: "say" }, say), wrong);
  }

  onward() {
    const { course, tutor } = this;
    if (tutor.view.asks !== "nothing")
      return button(tutor.view.asks === "watch" ? "Watch" : "Next", () => this.play([]), { class: "primary" });
    const next = course.lessons[this.index + 1];
    if (!next) return firstMatchButton(course, "primary");
    const goOn = () => Object.assign(location, { hash: lessonAddress(course.game, next.name) });
    return button(`Next lesson: ${next.title}`, goOn, { class: "primary" });
  }

  /** The lesson's marks stay on the picture. */
  unmark() {
    const { asks, marks, table } = this.tutor.view;
    const asked = { marks: asks === "move" ? table.marks : [], verdict: "asked" };
    this.pictures.mark(this.mode === "ready" ? [asked, { marks }] : []);
  }
}

/**
 * @param {HTMLElement} page
 * @param {Lessons} course
 * @param {string} lesson
 * @param {AbortSignal} signal
 */
export async function lessonScreen(page, course, lesson, signal) {
  const byKeyboard = Boolean(document.querySelector(":focus-visible"));
  const tutor = await Tutor.open(course.game, lesson);
  if (signal.aborted) return;
  const screen = new LessonScreen(course, tutor, signal);
  fill(page, screen.element);
  screen.draw(screen.view, 0);
  screen.resume();
  if (byKeyboard) screen.focusAMove();
}
