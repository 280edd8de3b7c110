/** The person's statistics in each game: results by opponent, best scores and margins, and the trend. */

/** @import {Game, OpponentStatistics, Plot} from "../transport/types.js" */

import { read } from "../transport/api.js";
import { el, fill, openDialog } from "../widgets/dom.js";
import { field, select } from "./fields.js";
import { keepName, ownName } from "./name.js";

const OUTCOMES = /** @type {const} */ (["won", "drawn", "lost"]);
const VERBS = { won: "won", drawn: "drew", lost: "lost" };
const NO_SCORES = "Best scores and the trend begin with your first match that has no hint or other help.";

/** @param {number | null} margin */
function signed(margin) {
  return margin === null ? "–" : `${margin > 0 ? "+" : margin < 0 ? "−" : ""}${Math.abs(margin)}`;
}

/** @param {OpponentStatistics[]} opponents */
function results(opponents) {
  const most = Math.max(...opponents.map(({ won, drawn, lost }) => won + drawn + lost));
  const rows = opponents.map((row) => {
    const had = OUTCOMES.filter((outcome) => row[outcome]);
    const helped = row.assisted.won + row.assisted.drawn + row.assisted.lost;
    const words = [
      had.map((outcome, index) => `${index ? "" : "you "}${VERBS[outcome]} ${row[outcome]}`).join(", "),
      helped && `with help you won ${row.assisted.won} of ${helped}`,
    ];
    const bars = had.map((outcome) => el("span", { class: outcome, "--share": row[outcome] / most }));
    const line = el("p", {}, el("strong", {}, row.label), `: ${words.filter(Boolean).join("; ")}`);
    return el("li", {}, line, bars.length > 0 && el("div", { class: "tally" }, bars));
  });
  return [el("h3", {}, "Results"), el("ul", { class: "stack" }, rows)];
}

/** @param {OpponentStatistics[]} opponents */
function bests(opponents) {
  const head = ["Against", "Best score", "Best margin", "Mean margin"].map((name) => el("th", { scope: "col" }, name));
  const rows = opponents
    .filter((row) => row.best_score !== null)
    .map((row) => {
      const cells = [row.best_score, signed(row.best_margin), signed(row.mean_margin)].map((n) => el("td", {}, n));
      return el("tr", {}, el("th", { scope: "row" }, row.label), cells);
    });
  const grid = el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows));
  const about = el(
    "p",
    { class: "soft" },
    "A margin is your score less the best other. Assisted matches are left out.",
  );
  const helpedOnly = opponents.every(({ won, drawn, lost }) => !(won + drawn + lost));
  if (helpedOnly) return el("p", { class: "soft" }, NO_SCORES);
  return rows.length > 0 && [el("h3", {}, "Scores"), grid, about];
}

/** @param {Plot[]} plots */
function trend(plots) {
  if (!plots.length) return null;
  const plot = el("div");
  /** @param {string} svg */
  const show = (svg) => fill(plot, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  const choices = plots.map(({ label, svg }) => ({ label, value: svg }));
  show(plots[0].svg);
  const about = el("p", { class: "soft" }, "Each dot is a match’s margin, and the line is the mean of the last five.");
  const choice = plots.length > 1 && field("trend", "Against", select(choices, plots[0].svg, show));
  return [el("h3", {}, "Trend"), choice, plot, about];
}

/**
 * @param {Game[]} games
 * @param {() => void} renamed
 */
export async function openStatistics(games, renamed) {
  const all = await Promise.all(games.map(({ name }) => read("GET /api/games/{name}/statistics", { name })));
  const body = el("div", { class: "stack" });
  /** @param {number} index */
  const show = (index) => {
    const { opponents, plots } = all[index];
    if (opponents.length) fill(body, results(opponents), bests(opponents), trend(plots));
    else fill(body, el("p", {}, "Finish a match against an automa or a computer player, and it is counted here."));
  };
  const lastEnded = all.map(({ matches }) => matches.at(-1)?.ended ?? "");
  const latest = lastEnded.indexOf(lastEnded.toSorted().at(-1) ?? "");
  const choices = games.map(({ title }, index) => ({ value: index, label: `${title} (${all[index].matches.length})` }));
  show(latest);

  const title = () => (ownName() ? `${ownName()}’s statistics` : "Your statistics");
  const name = el("input", { type: "text", value: ownName(), maxlength: 24, autocomplete: "nickname" });
  name.oninput = () => {
    keepName(name.value);
    dialog.querySelector("h2")?.replaceChildren(title());
    renamed();
  };
  const parts = [
    field("game", "Game", select(choices, latest, show)),
    body,
    field("name", "Your name", name, "For these statistics and your list of matches. This browser keeps it."),
  ];
  const dialog = openDialog(title(), el("div", { class: "stack statistics" }, parts));
}
