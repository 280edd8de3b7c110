/** The first screen: the games as pictures, the matches to resume, and what needs no match. */

/** @import {Damaged, Game, Summary} from "../transport/types.js" */

import "../widgets/repeats.js";
import { openCorrections } from "../box/corrections.js";
import { learnLink } from "../learn/onward.js";
import { openNew, read, request } from "../transport/api.js";
import { cover } from "../transport/files.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill, iconButton, onceButton, swatch, warn } from "../widgets/dom.js";
import { guideLink } from "../widgets/guide.js";
import { openRules } from "../widgets/rules.js";
import { ownName } from "./name.js";
import { phoneSection } from "./phone.js";
import { openSetup } from "./setup.js";
import { openStatistics } from "./statistics.js";

const WEIGHTS = ["", "Very easy", "Easy", "Medium", "Heavy"];

/** @param {Game} game */
function gameCard(game) {
  const facts = [WEIGHTS[game.weight], game.minutes && `about ${game.minutes}\u00a0min`].filter(Boolean).join(" · ");
  const face = [
    cover(game.name),
    el("span", { class: "name" }, game.title),
    facts && el("span", { class: "facts" }, facts),
    el("span", { class: "soft" }, game.blurb),
    el("span", { class: "invite" }, "Play"),
  ];
  return el(
    "li",
    {},
    onceButton(face, () => openSetup(game), { class: "game", "data-game": game.name }),
    el("div", { class: "teaching" }, learnLink(game), guideLink(game)),
  );
}

/** @param {Game} game */
function helperRow(game) {
  const links = game.helpers.map(({ name, title }) =>
    el("a", { class: "button", href: `#/helper/${game.name}/${name}` }, title),
  );
  const rules = button("Rules", () => openRules(game.name));
  const own = game.has_components && button("Your box", () => openCorrections(game));
  const controls = el("div", { class: "row", role: "group", "aria-label": game.title }, links, rules, own);
  return el("li", { class: "stack" }, el("h3", {}, game.title), controls);
}

/** @param {Game[]} games */
function helpers(games) {
  const about = el("p", { class: "soft" }, "For a game on real cardboard. These need no match.");
  const list = el("ul", { class: "helpers" }, games.map(helperRow));
  return el("section", { class: "stack" }, el("div", {}, el("h2", {}, "Helpers and rules"), about), list);
}

/** @param {Summary} match */
function describe(match) {
  const people = [...match.seats.keys()].filter((seat) => match.seats[seat].player === "you");
  const yours = people.length === 1 ? people[0] : -1;
  const sides = match.seats.map(({ name, colour }, seat) => {
    const who = seat === yours && [" (", el("span", { class: "you" }, ownName() || "you"), ")"];
    return el("span", {}, swatch(colour), ` ${name}`, who, ` ${match.scores?.[seat] ?? ""}`);
  });
  const winners = match.winners.map((seat) => (seat === yours ? "You" : match.seats[seat].name)).join(" and ");
  const stage = match.waiting ? `Resume round ${match.round}` : winners ? `${winners} won` : "No winner";
  const date = new Date(match.updated).toLocaleDateString(undefined, { dateStyle: "medium" });
  const against = match.against ? `Against ${match.against}` : people.length === sides.length && "Between people";
  return [
    el("p", { class: "sides" }, sides),
    el("p", { class: "soft" }, against),
    el("p", { class: "soft" }, [stage, match.assisted && "assisted", date].filter(Boolean).join(" · ")),
  ];
}

/** @param {Summary | Damaged} match */
function matchRow(match) {
  const remove = async () => {
    await request("DELETE /api/matches/{id}", { id: match.id });
    row.remove();
  };
  const askToDelete = () =>
    askFirst("Delete this match?", `This match of ${match.title} cannot be brought back.`, "Delete it", remove);
  const words = el("div", {}, el("strong", {}, match.title), "game" in match && describe(match));
  const link = el("a", { href: `#/match/${match.id}` }, "game" in match && cover(match.game), words);
  /** @type {HTMLElement} */
  const row = el("li", {}, link, iconButton("bin", `Delete this match of ${match.title}`, askToDelete));
  return row;
}

async function storedMatches() {
  const list = el("ul", { class: "stored" });
  const more = el("p");
  /** @param {string} query */
  const load = async (query) => {
    const { matches, next } = await read("GET /api/matches", Object.fromEntries(new URLSearchParams(query)));
    list.append(...matches.map(matchRow));
    fill(more, next && onceButton("Older matches", () => load(next.split("?")[1])));
  };
  await load("");

  const file = el("input", { type: "file", accept: ".json,.txt,application/json,text/plain", hidden: true });
  file.onchange = async () => {
    if (file.files?.length) await openNew("imports", file.files[0]).catch(warn);
    file.value = "";
  };
  const renamed = () => {
    for (const name of list.querySelectorAll(".you")) fill(name, ownName() || "you");
  };
  const heading = el(
    "div",
    { class: "titled wrapping" },
    el("h2", {}, "Your matches"),
    el(
      "div",
      { class: "row" },
      onceButton("Statistics", async () => openStatistics(await read("GET /api/games"), renamed)),
      button("Import a save", () => file.click()),
    ),
  );
  const none = el("p", { class: "soft" }, "Every move is stored as you play, so a match can be resumed from here.");
  return el("section", { class: "stack" }, heading, file, list.childElementCount ? [list, more] : none);
}

/**
 * @param {HTMLElement} page
 * @param {AbortSignal} signal
 */
export async function homeScreen(page, signal) {
  const [games, stored, phone] = await Promise.all([read("GET /api/games"), storedMatches(), phoneSection(signal)]);
  if (signal.aborted) return;
  document.title = "Empty Chair";
  const name = el(
    "div",
    {},
    el("h1", {}, "Empty Chair"),
    el("p", {}, "An opponent for the empty chair at your table."),
  );
  const aids = helpers(games);
  const toAids = button("Helpers", () => {
    aids.scrollIntoView();
    aids.querySelector("a")?.focus({ preventScroll: true });
  });
  const masthead = el(
    "header",
    { class: "masthead" },
    el("img", { src: "icon.svg", alt: "", width: 56 }),
    name,
    toAids,
  );
  const credits = el(
    "footer",
    { class: "soft" },
    games.map((game) => el("p", {}, el("strong", {}, game.title), `. ${game.credits}`)),
    el("p", {}, "We are not affiliated with any of them. If you enjoy a game here, buy its box."),
  );
  const shelf = el("ul", { class: "games", "aria-label": "Games" }, games.map(gameCard));
  fill(page, el("main", { class: "home" }, masthead, phone, shelf, stored, aids, credits));
}
