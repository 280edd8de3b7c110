/**
 * Shows the screen that the address names: `#/match/ID`, `#/helper/GAME/NAME`, `#/rules/GAME/RULE`, or the first.
 * `#/pair/CODE` pairs this device on the way to the first, and `#/deal/CODE` starts a match.
 * `#/learn/GAME` lists a game's lessons, and `#/learn/GAME/LESSON` plays one.
 * `#/how/GAME` is its page of how to play.
 */

import { HOME_ADDONS } from "./addons.js";
import { helperScreen } from "./forms/helper.js";
import { openDeal } from "./home/deal.js";
import { homeScreen } from "./home/home.js";
import { learnScreen } from "./learn/course.js";
import { matchScreen } from "./match/match.js";
import { pair } from "./transport/api.js";
import { el, fill, warn } from "./widgets/dom.js";
import { guideScreen } from "./widgets/guide.js";
import { openRules } from "./widgets/rules.js";

const page = /** @type {HTMLElement} */ (document.getElementById("ui-page"));
let visit = new AbortController();

/** @param {AbortSignal} signal */
async function firstScreen(signal) {
  await homeScreen(page, signal);
  if (signal.aborted) return;
  const addons = HOME_ADDONS.map((make) => make(signal));
  page.querySelector("header")?.after(...addons.flatMap((addon) => addon.top ?? []));
  page.querySelector("footer")?.before(...addons.flatMap((addon) => addon.bottom ?? []));
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  warn();
  const [, screen, name = "", part = ""] = location.hash.split("/");
  // Neither a code nor the token of an old bookmark stays in the address.
  if (screen === "pair" || location.search)
    history.replaceState(null, "", screen === "pair" ? "." : `.${location.hash}`);
  try {
    if (screen === "pair") await pair(name);
    if (screen === "match") await matchScreen(page, name, signal);
    else if (screen === "helper") await helperScreen(page, name, part, signal);
    else if (screen === "learn") await learnScreen(page, name, part, signal);
    else if (screen === "deal") await openDeal(name, signal);
    else if (screen === "how") await guideScreen(page, name, signal);
    else await firstScreen(signal);
    if (screen === "rules") await openRules(name, part);
  } catch (error) {
    if (signal.aborted) return;
    const message = el("p", {}, error instanceof Error ? error.message : String(error));
    const back = el("p", {}, el("a", { class: "button", href: "#/" }, "Back to the games"));
    fill(page, el("main", { class: "home" }, el("h1", {}, "This cannot be opened"), message, back));
  }
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => warn(event.reason));
route();
