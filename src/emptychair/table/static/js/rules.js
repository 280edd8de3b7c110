/** A game's rulebook, which can be searched, and which explanations link into. */

/** @import {Told} from "./types.js" */

import { read } from "./api.js";
import { el, openDialog, set } from "./dom.js";

/**
 * @param {string} game
 * @param {string} [rule] The id of the rule to show.
 */
export async function openRules(game, rule = "") {
  const book = await read(`/api/games/${encodeURIComponent(game)}/rules`);
  const article = el("article");
  // The server makes this from the game's own rulebook; nothing of a user's is in it.
  article.innerHTML = book.html;
  article.querySelector("h1")?.remove();
  for (const wide of article.querySelectorAll("pre, table")) set(wide, { tabindex: "0" });
  const search = el("input", { type: "text", placeholder: "Search the rules", "aria-label": "Search the rules" });
  search.oninput = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const part of article.querySelectorAll(":scope > :not(ul), :scope > ul > li")) {
      part.toggleAttribute("hidden", !words.every((word) => part.textContent?.toLowerCase().includes(word)));
    }
  };
  openDialog(`${book.title}: rules`, search, article).classList.add("rulebook");
  const cited = article.querySelector(`[data-rule="${CSS.escape(rule)}"]`);
  cited?.setAttribute("aria-current", "true");
  cited?.scrollIntoView({ block: "start" });
}

/**
 * A link to the text of a rule, which says so if the ruling is ours.
 * @param {string} game
 * @param {Told} told
 */
export function citation(game, { rule, ours }) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    openRules(game, rule);
  };
  const label = ours ? "Our ruling" : "Rule";
  const href = `#/rules/${game}/${encodeURIComponent(rule)}`;
  return el("a", { class: "cite", href, title: rule, "aria-label": `${label} ${rule}`, onclick }, label);
}
