/**
 * Shows the screen that the address names: `#/match/ID`, `#/helper/GAME/NAME`, `#/rules/GAME/RULE`, or the first.
 * `#/pair/CODE` pairs this device on the way to the first.
 */

import { helperScreen } from "./forms/helper.js";
import { homeScreen } from "./home/home.js";
import { matchScreen } from "./match/match.js";
import { pair } from "./transport/api.js";
import { el, fill, warn } from "./widgets/dom.js";
import { openRules } from "./widgets/rules.js";

const page = /** @type {HTMLElement} */ (document.getElementById("ui-page"));
let visit = new AbortController();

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
    else await homeScreen(page, signal);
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
