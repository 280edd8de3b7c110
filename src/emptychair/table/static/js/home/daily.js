/** On the first screen: today's deal of each game, which is the same for everyone. */

/** @import {HomeAddon} from "../addons.js" */
/** @import {DailyDeal} from "../transport/types.js" */

import { read, request } from "../transport/api.js";
import { el, onceButton, openDialog } from "../widgets/dom.js";

/**
 * By this device's calendar, as 2027-01-31.
 * @param {Date} now
 */
function dayOf(now) {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * @param {DailyDeal} deal
 * @param {string} date
 */
function dealRow({ game, title, against, under_way, finished, line }, date) {
  const start = async () => {
    const view = await request("POST /api/games/{name}/daily", { name: game }, { date });
    location.hash = `#/match/${view.id}`;
  };
  const controls = [
    finished && el("a", { class: "button", href: `#/match/${finished}` }, "Result"),
    under_way
      ? el("a", { class: "button primary", href: `#/match/${under_way}` }, "Resume")
      : onceButton(finished ? "Try again" : "Play", start, { class: finished ? null : "primary" }),
  ];
  const words = el("div", {}, el("h3", {}, title), el("p", { class: "soft" }, line ?? `Against ${against}`));
  return el("li", {}, words, el("div", { class: "row", role: "group", "aria-label": title }, controls));
}

async function openDeals() {
  const now = new Date();
  const deals = await read("GET /api/daily/{date}", { date: dayOf(now) });
  if (document.querySelector("dialog")) return;
  const about = el(
    "p",
    {},
    `Everyone gets these deals on ${now.toLocaleDateString(undefined, { dateStyle: "long" })}. `,
    "Finish one, and see what Master, our strongest player, makes of it.",
  );
  const rows = deals.map((deal) => dealRow(deal, dayOf(now)));
  openDialog("Today’s deal", el("div", { class: "stack" }, about, el("ul", { class: "deals" }, rows)));
}

/** @returns {HomeAddon} */
export function todaysDeal() {
  const about = el("p", { class: "soft" }, "The same game for everyone, and a new one tomorrow.");
  return { top: el("section", { class: "today" }, onceButton("Today’s deal", openDeals), about) };
}
