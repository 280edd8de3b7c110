/** After a match: the person's record against each opponent of its game, and whom to play next. */

/** @import {NextOpponent, Outcomes, RecordRow} from "../transport/types.js" */
/** @import {MatchAddon} from "../addons.js" */
/** @import {MatchScreen} from "../match/match.js" */

import { openNew, read } from "../transport/api.js";
import { el, fill, onceButton } from "../widgets/dom.js";

/** @param {Outcomes} outcomes */
function played({ won, drawn, lost }) {
  return won + drawn + lost;
}

/** @param {RecordRow[]} opponents */
function recordGrid(opponents) {
  /** @type {[string, (opponent: RecordRow) => string | number, boolean][]} */
  const all = [
    ["Won", ({ won }) => won, true],
    ["Drawn", ({ drawn }) => drawn, opponents.some(({ drawn }) => drawn)],
    ["Lost", ({ lost }) => lost, true],
    [
      "Assisted",
      ({ assisted }) => (played(assisted) ? `won ${assisted.won} of ${played(assisted)}` : "–"),
      opponents.some(({ assisted }) => played(assisted)),
    ],
  ];
  const columns = all.filter(([, , shown]) => shown);
  const head = columns.map(([name]) => el("th", { scope: "col" }, name));
  const rows = opponents.map((opponent) => {
    const cells = columns.map(([, cell]) => el("td", {}, cell(opponent)));
    return el("tr", {}, el("th", { scope: "row" }, opponent.label), cells);
  });
  return el("table", {}, el("thead", {}, el("tr", {}, el("td"), head)), el("tbody", {}, rows));
}

/** @param {NextOpponent} next */
function suggestion({ label, why, match }) {
  const control = onceButton(`Play next: ${label}`, () => openNew("matches", match));
  return [control, el("p", { class: "soft" }, why)];
}

/**
 * @param {MatchScreen} screen
 * @returns {MatchAddon}
 */
export function record(screen) {
  const result = () => {
    const more = el("div", { class: "record" });
    read("GET /api/matches/{id}/record", { id: screen.view.id }).then(({ opponents, next }) => {
      const met = opponents.filter((opponent) => played(opponent) + played(opponent.assisted));
      if (next) fill(more, el("h3", {}, "Your record"), recordGrid(met), suggestion(next));
    });
    return { more };
  };
  return { result };
}
