/** In the set-up dialog: how hard each opponent measured, and the one that suits the person. */

/** @import {Opponents, RatedOpponent} from "../transport/types.js" */
/** @import {Setup} from "./setup.js" */

import { read } from "../transport/api.js";
import { button, el } from "../widgets/dom.js";

/** The easiest opponent's bar is this share of the hardest one's. */
const SHORTEST_BAR = 0.08;

/**
 * To the nearest ten, since no figure is surer than that.
 * @param {RatedOpponent} opponent
 */
function figure({ rating, at_least }) {
  return rating === null ? "" : `${Math.round(rating / 10) * 10}${at_least ? "+" : ""}`;
}

/** @param {RatedOpponent} opponent */
function ownRecord({ won, drawn, lost }) {
  return won + drawn + lost > 0 && `you won ${won} of ${won + drawn + lost}`;
}

/** @param {RatedOpponent} opponent */
function newcomersChance({ newcomer, rating }) {
  if (newcomer === null)
    return rating === null ? "How hard it is has not been measured." : "Its rating comes from simulated players.";
  const tenths = Math.round(10 * newcomer);
  return `A simulated newcomer wins ${tenths ? `about ${tenths} in 10` : "hardly any"} games against it.`;
}

export class OpponentChoice {
  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    /** @type {Opponents} */
    this.offer = { opponents: [], newcomer: 0, suggested: "", why: "" };
    this.list = el("details");
  }

  async load() {
    const { setup } = this;
    try {
      this.offer = await read("GET /api/games/{name}/opponents", { name: setup.game.name });
    } catch {
      // A record that cannot be read stops no match from being set up.
      return;
    }
    const { opponents, suggested } = this.offer;
    const noHarder = opponents.slice(0, opponents.findIndex((row) => row.opponent === suggested) + 1);
    setup.computer = String(noHarder.findLast((row) => typeof row.opponent === "string")?.opponent ?? setup.computer);
    setup.suggested = suggested;
    setup.playAgainst(suggested);
  }

  /** @param {string | number} opponent */
  choose(opponent) {
    this.setup.hasChosen = true;
    this.setup.playAgainst(opponent);
    this.setup.refresh();
  }

  /**
   * Its name, its rating, and a bar that is the longer the harder it is.
   * @param {RatedOpponent} opponent
   * @param {(string | false)[]} remarks
   */
  rated(opponent, remarks) {
    const ratings = this.offer.opponents.flatMap(({ rating }) => rating ?? []);
    const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
    const share = SHORTEST_BAR + ((1 - SHORTEST_BAR) * ((opponent.rating ?? low) - low)) / (high - low);
    const aside = remarks.filter(Boolean).join(", ");
    const name = el("span", {}, opponent.label, aside && el("span", { class: "soft" }, ` ${aside}`));
    const bar = opponent.rating !== null && el("span", { class: "bar-of-rating", "--share": share });
    return el("span", { class: "rated" }, name, el("span", {}, figure(opponent)), bar);
  }

  /** @param {RatedOpponent | undefined} chosen */
  scale(chosen) {
    const { opponents, newcomer, suggested } = this.offer;
    const rows = opponents.map((row) => {
      const control = el("input", {
        type: "radio",
        name: "opponent",
        checked: row === chosen,
        "data-key": `opponent-${row.opponent}`,
        onchange: () => this.choose(row.opponent),
      });
      const remarks = [row.opponent === suggested && "suggested", ownRecord(row)];
      return el("label", { class: "tick" }, control, this.rated(row, remarks));
    });
    const about =
      opponents.some(({ rating }) => rating !== null) &&
      `These ratings come from games between simulated players, not people. A simulated newcomer has ${newcomer}, ` +
        "and whoever is 200 higher wins about three games in four. A + means that it was measured with less " +
        "time to think than it has here.";
    const summary = el("summary", { "data-key": "opponents" }, "Compare all opponents");
    const group = el("fieldset", { "aria-label": "Opponents, easiest first" }, rows);
    this.list = el("details", { open: this.list.open }, summary, group, el("p", { class: "soft" }, about));
    return this.list;
  }

  top() {
    const { opponents, suggested, why } = this.offer;
    const find = (/** @type {unknown} */ opponent) => opponents.find((row) => row.opponent === opponent);
    const [chosen, best] = [find(this.setup.opponent()), find(suggested)];
    if (!best) return null;
    const about = chosen && [
      this.rated(chosen, [ownRecord(chosen)]),
      el("p", { class: "soft" }, chosen === best && `Suggested. ${why} `, newcomersChance(chosen)),
    ];
    const instead = chosen !== best && button(`Suggested: ${best.label}`, () => this.choose(suggested));
    const heading = el("h3", {}, "Your opponent");
    return el("section", { class: "opponent" }, heading, about, this.scale(chosen), instead);
  }
}
