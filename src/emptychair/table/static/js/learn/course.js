/** Learn to play: the list of a game's lessons, or one of them. */

/** @import {Lessons} from "../transport/types.js" */

import { read } from "../transport/api.js";
import { cover } from "../transport/files.js";
import { el, fill, icon } from "../widgets/dom.js";
import { lessonScreen } from "./lesson.js";
import { automaButton, firstMatchButton, lessonAddress } from "./onward.js";
import { progressIn } from "./progress.js";

/** @param {Lessons} course */
function overview(course) {
  const { game, title, minutes, lessons } = course;
  const { finished, open } = progressIn(game);
  const next = lessons.find(({ name }) => name === open) ?? lessons.find(({ name }) => !finished.includes(name));
  const rows = lessons.map((lesson, index) => {
    const state = lesson.name === open ? "Begun" : finished.includes(lesson.name) && [icon("tick"), "Done"];
    const face = [`${index + 1}. ${lesson.title}`, el("span", { class: "state" }, state)];
    return el("li", {}, el("a", { class: "button", href: lessonAddress(game, lesson.name) }, face));
  });
  const start = open || finished.length ? `Go on: ${next?.title}` : "Start the first lesson";
  const about = `${lessons.length} short lessons, about ${minutes} minutes in all. You make the moves on the real board.`;
  return el(
    "main",
    { class: "home course" },
    el(
      "header",
      { class: "masthead" },
      el("a", { class: "button quiet", href: "#/", "aria-label": "All games" }, icon("back")),
      el("h1", {}, `Learn to play ${title}`),
    ),
    cover(game),
    el("p", {}, `${about} Leave when you like: your place is kept.`),
    next && el("a", { class: "button primary", href: lessonAddress(game, next.name) }, start),
    el("ol", { class: "lessons" }, rows),
    firstMatchButton(course, next ? "" : "primary"),
    automaButton(course),
  );
}

/**
 * @param {HTMLElement} page
 * @param {string} name The game's.
 * @param {string} lesson Empty for the list.
 * @param {AbortSignal} signal
 */
export async function learnScreen(page, name, lesson, signal) {
  const course = await read("GET /api/games/{name}/lessons", { name });
  if (signal.aborted) return;
  document.title = `Learn to play ${course.title} · Empty Chair`;
  if (lesson) return lessonScreen(page, course, lesson, signal);
  fill(page, overview(course));
  scrollTo(0, 0);
}
