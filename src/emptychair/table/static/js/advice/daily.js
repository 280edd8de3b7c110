/** After a try at a day's deal: its result as a line to copy, and what Master makes of the same deal. */

/** @import {MatchAddon} from "../addons.js" */
/** @import {MatchScreen} from "../match/match.js" */
/** @import {DailyResult, MatchView} from "../transport/types.js" */

import { read, request } from "../transport/api.js";
import { button, el, fill } from "../widgets/dom.js";

/**
 * A page that is reached over a home network has no clipboard, so the line is left selected.
 * @param {HTMLElement} line
 */
async function copy(line) {
  try {
    await navigator.clipboard.writeText(line.textContent ?? "");
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(line);
    return document.execCommand("copy") ? "Copied." : "The line is selected, for you to copy.";
  }
}

/**
 * @param {HTMLElement} place
 * @param {MatchView} view
 * @param {DailyResult} first
 */
function show(place, { id, step }, first) {
  const line = el("p", { class: "daily-line" }, first.line);
  const said = el("span", { class: "soft", role: "status" });
  const thinking = el("div");

  /** Asks for one turn after another, for as long as the result is on the screen. */
  const work = async () => {
    const words = el("p", { class: "soft" }, "Master is playing the same deal, on this device.");
    const progress = el("progress", { value: first.progress, "aria-label": "Progress of Master’s game" });
    fill(thinking, words, progress);
    try {
      while (place.isConnected && progress.value < 1) {
        const answer = await request("POST /api/matches/{id}/daily", { id }, { step });
        progress.value = answer.progress;
        fill(words, `Master is playing the same deal, and is in round ${answer.round}.`);
        if (answer.line === line.textContent) continue;
        fill(line, answer.line);
        fill(said);
      }
      thinking.remove();
    } catch (error) {
      fill(thinking, el("p", { class: "error" }, /** @type {Error} */ (error).message), button("Try again", work));
    }
  };

  const copying = button("Copy the result", async () => fill(said, await copy(line)));
  const heading = el("h3", {}, "The day’s deal");
  fill(place, heading, line, thinking, el("div", { class: "row" }, copying, said));
  work();
}

/**
 * @param {MatchScreen} screen
 * @returns {MatchAddon}
 */
export function dailyResult(screen) {
  const result = () => {
    const [first, { view }] = [el("div", { class: "daily", hidden: true }), screen];
    read("GET /api/matches/{id}/daily", { id: view.id }).then((found) => {
      first.hidden = !found;
      if (found) show(first, view, found);
    });
    return { first };
  };
  return { result };
}
