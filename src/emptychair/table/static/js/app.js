/** Shows the screen that the address names: `#/match/ID`, `#/rules/GAME/RULE`, or the first screen. */

import { el, fill, warn } from "./dom.js";
import { homeScreen } from "./home.js";
import { matchScreen } from "./match.js";
import { openRules } from "./rules.js";

const page = /** @type {HTMLElement} */ (document.getElementById("ui-page"));
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  warn();
  const [, screen, name = "", rule = ""] = location.hash.split("/");
  try {
    await (screen === "match" ? matchScreen(page, name, signal) : homeScreen(page, signal));
    if (screen === "rules") await openRules(name, rule);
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
