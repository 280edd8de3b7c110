/** A game's rulebook, which can be searched, and which explanations link into. */

import { read } from "../transport/api.js";
import { el, fill, openDialog, set } from "./dom.js";
import { patternsFor, plain } from "./search.js";

/**
 * The rulebook's own table of other words for the same things: for each row, theirs and ours.
 * @param {HTMLElement} article
 */
function synonymsIn(article) {
  const table = [...article.querySelectorAll("table")].find((one) => one.textContent?.includes("You may know it as"));
  const listed = (/** @type {Element} */ cell) => (cell.textContent ?? "").split(", ");
  return [...(table?.tBodies[0].rows ?? [])].map(({ cells }) => ({ theirs: listed(cells[0]), ours: listed(cells[1]) }));
}

/**
 * Marks the words where they stand, in browsers that can.
 * @param {Element[]} parts
 * @param {RegExp[]} words
 */
function mark(parts, words) {
  if (!CSS.highlights) return;
  const marks = new Highlight();
  for (const part of parts) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const text = plain(node.textContent ?? "");
      for (const { index, 0: found } of words.flatMap((word) => [...text.matchAll(word)])) {
        const ends = { startOffset: index, endOffset: index + found.length };
        if (found.length > 1) marks.add(new StaticRange({ startContainer: node, endContainer: node, ...ends }));
      }
    }
  }
  CSS.highlights.set("found", marks);
}

/**
 * Shows only the passages that have every word, in themselves or in their heading. Returns how many there are.
 * @param {HTMLElement} article
 * @param {RegExp[]} words
 */
function sift(article, words) {
  const found = [];
  let heading = null;
  for (const part of article.querySelectorAll(":scope > :not(ul), :scope > ul > li")) {
    const isHeading = part instanceof HTMLHeadingElement;
    if (isHeading) heading = part;
    const text = plain(`${heading?.textContent} ${part.textContent}`);
    const shown = !words.length || (!isHeading && words.every((word) => text.search(word) >= 0));
    part.toggleAttribute("hidden", !shown);
    if (shown) found.push(part);
    if (shown) heading?.removeAttribute("hidden");
  }
  mark(found, words);
  return found.length;
}

/**
 * @param {string} game
 * @param {string} [rule] The id of the rule to show.
 */
export async function openRules(game, rule = "") {
  const book = await read("GET /api/games/{name}/rules", { name: game });
  const article = el("article");
  // The server makes this from the game's own rulebook; nothing of a user's is in it.
  article.innerHTML = book.html;
  article.querySelector("h1")?.remove();
  if (!book.html) article.append(el("p", {}, "This game comes with no rulebook."));
  for (const wide of article.querySelectorAll("pre, table")) set(wide, { tabindex: "0" });

  const search = el("input", { type: "text", placeholder: "Search the rules", "aria-label": "Search the rules" });
  const count = el("p", { class: "soft", role: "status" });
  const synonyms = synonymsIn(article);
  const filter = () => {
    const words = patternsFor(search.value, synonyms);
    const found = sift(article, words);
    fill(count, words.length > 0 && (found ? `${found} found` : "Nothing has all of those words."));
    dialog.scrollTo(0, 0);
  };
  /** @param {Element | null} target */
  const visit = (target) => {
    search.value = "";
    filter();
    article.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (target?.matches("li")) target.setAttribute("aria-current", "true");
    target?.scrollIntoView({ block: "start" });
  };
  const ruleOf = (/** @type {string} */ id) => article.querySelector(`[data-rule="${CSS.escape(id)}" i]`);
  const headings = [...article.querySelectorAll("h2")];
  const titles = ["Go to…", ...headings.map((heading) => heading.textContent)].map((title) => el("option", {}, title));
  const contents = el("select", { "aria-label": "Go to a section", hidden: headings.length < 2 }, titles);
  contents.onchange = () => visit(headings[contents.selectedIndex - 1] ?? null);
  search.oninput = filter;
  article.onclick = (event) => {
    const cited = /** @type {Element} */ (event.target).closest("[data-cites]")?.getAttribute("data-cites");
    if (!cited) return;
    event.preventDefault();
    visit(ruleOf(cited));
  };

  const dialog = openDialog(`${book.title}: rules`, el("search", {}, search, contents, count), article);
  dialog.classList.add("rulebook");
  if (rule) visit(ruleOf(rule));
  return dialog;
}

/**
 * A link to the text of a rule, which says so if the ruling is ours.
 * @param {string} game
 * @param {{rule: string, ours?: boolean}} told
 */
export function citation(game, { rule, ours }) {
  if (!rule) return null;
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    openRules(game, rule);
  };
  const label = ours ? "Our ruling" : "Rule";
  const href = `#/rules/${game}/${encodeURIComponent(rule)}`;
  return el("a", { class: "cite", href, title: rule, "aria-label": `${label} ${rule}`, onclick }, label);
}
