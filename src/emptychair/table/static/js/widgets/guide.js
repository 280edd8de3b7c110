/** A game's page of how to play: a screen of its own, or a dialog over a match. The numbered rules are behind it. */

/** @import {Game, GuideSection, HowToPlay} from "../transport/types.js" */

import { Legible } from "../board/legible.js";
import { lessonAddress } from "../learn/onward.js";
import { read } from "../transport/api.js";
import { button, drawing, el, fill, icon, openDialog } from "./dom.js";
import { openRules } from "./rules.js";

/** @param {GuideSection} section */
function illustrated({ title, svg, alt, paragraphs }) {
  const picture = drawing(svg);
  if (picture instanceof SVGSVGElement) new Legible(picture).read(false);
  return el(
    "section",
    {},
    el("h2", {}, title),
    el("div", { class: "plate", role: "img", "aria-label": alt }, picture),
    el(
      "div",
      { class: "stack" },
      paragraphs.map((words) => el("p", {}, words)),
    ),
  );
}

/** @param {HowToPlay} guide */
function article({ game, goal, sections, has_lessons }) {
  const onward = () =>
    el(
      "p",
      { class: "row" },
      has_lessons && el("a", { class: "button primary", href: lessonAddress(game) }, "Learn by playing"),
      button("Numbered rules", () => openRules(game)),
    );
  const aim = el("p", { class: "goal" }, goal ? `Goal: ${goal}` : "This game has no page of how to play.");
  return el("article", { class: "guide" }, aim, onward(), sections.map(illustrated), sections.length > 1 && onward());
}

/** @param {Game} game */
export function guideLink({ name, title, goal }) {
  return (
    goal && el("a", { class: "button", href: `#/how/${name}`, "aria-label": `How to play ${title}` }, "How to play")
  );
}

/** @param {string} game */
export async function openGuide(game) {
  const guide = await read("GET /api/games/{name}/guide", { name: game });
  openDialog(`${guide.title}: how to play`, article(guide)).classList.add("rulebook");
}

/**
 * @param {HTMLElement} page
 * @param {string} game
 * @param {AbortSignal} signal
 */
export async function guideScreen(page, game, signal) {
  const guide = await read("GET /api/games/{name}/guide", { name: game });
  if (signal.aborted) return;
  document.title = `${guide.title}: how to play`;
  const back = el("a", { class: "button quiet", href: "#/", "aria-label": "All games" }, icon("back"));
  fill(page, el("main", { class: "how" }, el("header", {}, back, el("h1", {}, document.title)), article(guide)));
  scrollTo(0, 0);
}
