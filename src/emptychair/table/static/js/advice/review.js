/** The review of a finished match: winning chances over the game, its faults on the board, and luck apart. */

/** @import {JudgedChoice, JudgedTurn, Play, Review as Findings, Wording} from "../transport/types.js" */
/** @import {MatchAddon} from "../addons.js" */
/** @import {MatchScreen} from "../match/match.js" */

import { asTurned } from "../board/turning.js";
import { request } from "../transport/api.js";
import { button, el, fill, iconButton, onceButton, swatch } from "../widgets/dom.js";
import { inShort, movesOf, outcome, tracksAll } from "./chances.js";

const LISTED = 6;

/** @param {string} markup */
function picture(markup) {
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

/** A review that has been worked out, in the drawer. */
class ShownReview {
  /**
   * @param {MatchScreen} screen
   * @param {Findings} review
   * @param {Wording} wording
   */
  constructor(screen, review, wording) {
    this.screen = screen;
    this.review = review;
    this.wording = wording;
    this.seats = screen.view.seats;
    this.graph = picture(wording.graph);
    this.graph.addEventListener("click", (event) => {
      const turn = /** @type {Element} */ (event.target).getAttribute("data-turn");
      if (turn) this.select(Number(turn));
    });
    /** Puts the chosen turn's marks back on the board. */
    this.redraw = async () => {};
    this.detail = el("div", { class: "judged" });
    /** The seats whose faults are listed: people first. */
    this.judged = [...this.seats.keys()]
      .filter((seat) => this.seats[seat].player)
      .sort((a, b) => Number(this.isPerson(b)) - Number(this.isPerson(a)));
  }

  /** @param {number} seat */
  isPerson(seat) {
    return this.seats[seat].player === "you";
  }

  open() {
    const notes = this.wording.notes.map((note) => el("p", { class: "soft" }, note));
    const lists = this.judged.map((seat) => this.faultsOf(seat));
    this.screen.drawer.open(
      "review",
      "Review",
      this.graph,
      this.detail,
      lists[0],
      this.overview(),
      ...lists.slice(1),
      notes,
    );
    const worst = this.review.costliest.find(({ seat }) => seat === this.judged[0]);
    if (worst) this.selectChoice(worst);
    else this.select(this.review.turns.length - 1);
  }

  /** @param {string} verdict */
  verdict(verdict) {
    const sign = this.wording.signs[verdict];
    return el("span", { class: "verdict" }, sign && picture(sign), this.wording.verdicts[verdict]);
  }

  /** @param {JudgedChoice} choice One that cost something. */
  charge({ richer, verdict, at }) {
    return [this.verdict(richer ? "richer" : verdict), el("b", {}, ` ${this.wording.costs[at]}`)];
  }

  /** @param {number} seat */
  faultsOf(seat) {
    const faults = this.review.costliest.filter((choice) => choice.seat === seat).slice(0, LISTED);
    const choices = this.review.turns.flatMap((turn) => turn.choices);
    const missed = choices.filter(
      (choice) => choice.seat === seat && (choice.missed || choice.richer) && !choice.better,
    );
    const items = [...faults, ...missed.slice(0, LISTED)].map((choice) => {
      const what = choice.why ? this.charge(choice) : [el("span", { class: "verdict" }, "Missed a win in one")];
      const face = [el("span", {}, `Round ${choice.round}`), ...what];
      return el(
        "li",
        {},
        button(face, () => this.selectChoice(choice), { class: "line", "data-at": choice.at }),
      );
    });
    return [
      el("h3", {}, `${this.seats[seat].name}: the turns that cost most`),
      items.length ? el("ol", { class: "faults" }, items) : el("p", {}, "Search found no fault that it is sure of."),
    ];
  }

  overview() {
    const names = this.seats.map(({ name, colour }) => el("th", { scope: "col" }, swatch(colour), ` ${name}`));
    const rows = this.wording.overview.map(([label, ...cells]) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, label),
        cells.map((cell) => el("td", {}, cell)),
      ),
    );
    const head = el("thead", {}, el("tr", {}, el("td"), names));
    return [el("h3", {}, "Luck and decisions"), el("table", {}, head, el("tbody", {}, rows))];
  }

  /** @param {JudgedChoice} choice */
  selectChoice({ at }) {
    const index = this.review.turns.findIndex(({ end }) => end > at);
    this.select(
      index,
      this.review.turns[index].choices.find((choice) => choice.at === at),
    );
    this.screen.drawer.element.scrollTop = 0;
  }

  /**
   * Shows a turn in the graph, in words and on the board.
   * @param {number} index
   * @param {JudgedChoice} [choice] By default, the turn's costliest, or else its first.
   */
  select(
    index,
    choice = this.review.turns[index].choices.toSorted((a, b) => b.loss - a.loss || b.points - a.points)[0],
  ) {
    const turn = this.review.turns[index];
    for (const column of this.graph.querySelectorAll("[data-turn]")) {
      column.classList.toggle("current", column.getAttribute("data-turn") === String(index));
    }
    for (const line of this.screen.drawer.element.querySelectorAll(".faults .line")) {
      line.ariaCurrent = String(line.getAttribute("data-at") === String(choice?.at));
    }
    const retry = choice && this.isPerson(choice.seat) && this.retryButton(choice);
    const better = choice?.better ?? choice?.richer;
    const isBetter = String(better?.steps) === String(choice?.missed?.steps);
    const lines = choice && [
      choice.missed && !choice.richer
        ? this.play("chosen", "Missed a win in one", choice.missed, isBetter ? choice.why : "")
        : better && this.play("chosen", "Better", better, choice.why),
      this.play("lost", "Played", choice.played),
    ];
    const standing = el("p", {}, this.wording.standings[index]);
    fill(this.detail, this.heading(index, choice), lines ?? this.summary(turn), standing, retry);
    this.redraw = () => this.draw(turn, choice);
    this.redraw();
  }

  /**
   * @param {number} index
   * @param {JudgedChoice | undefined} choice
   */
  heading(index, choice) {
    const turn = this.review.turns[index];
    const { seat, round } = choice ?? turn;
    const steppers = /** @type {const} */ ([
      ["back", "Previous turn", index - 1],
      ["forward", "Next turn", index + 1],
    ]).map(([name, label, to]) => {
      const stepper = iconButton(name, label, () => this.select(to));
      stepper.dataset.key = name;
      return Object.assign(stepper, { disabled: !this.review.turns[to] });
    });
    const title =
      seat === null ? (turn.start ? `Round ${round}` : "Set-up") : `Round ${round}: ${this.seats[seat].name}`;
    const verdict = choice?.why ? this.charge(choice) : this.verdict((choice ?? turn).verdict);
    return el("div", { class: "titled" }, steppers[0], el("div", {}, el("h3", {}, title), verdict), steppers[1]);
  }

  /**
   * @param {"chosen" | "lost"} verdict
   * @param {string} title
   * @param {Play} play
   * @param {string} [why]
   */
  play(verdict, title, play, why) {
    const words = el("p", {}, el("b", {}, `${title}: `), inShort(play.labels));
    return el(
      "div",
      { class: `play ${verdict}` },
      words,
      why && el("p", { class: "why" }, asTurned(why)),
      outcome(play),
    );
  }

  /** @param {JudgedTurn} turn What the log says of a turn with no choice in it. */
  summary({ end }) {
    const told = this.screen.story.turns.find((turn) => turn.end === end);
    const lines = told?.lines.slice(0, LISTED).map(({ text }) => text) ?? [];
    return el("p", { class: "soft" }, asTurned(told?.summary || lines.join(" ")));
  }

  /** @param {JudgedChoice} choice */
  retryButton({ at }) {
    const retry = async () => {
      const { id, step } = this.screen.view;
      location.hash = `#/match/${(await request("POST /api/matches/{id}/retry", { id }, { step, at })).id}`;
    };
    return onceButton("Retry from here", retry, { class: "primary" });
  }

  /**
   * @param {JudgedTurn} turn
   * @param {JudgedChoice | undefined} choice
   */
  async draw(turn, choice) {
    const { screen } = this;
    const other = choice?.richer ?? choice?.missed ?? choice?.better;
    const better = other ? movesOf(other, "chosen") : [];
    const moves = choice ? [...movesOf(choice.played, "lost"), ...better] : [];
    const key = `Dotted: played.${other ? " Solid: better." : ""}`;
    const visit = screen.visit(
      choice?.at ?? turn.end,
      better.length ? better : moves,
      choice ? key : "After this turn.",
    );
    const { activity } = screen;
    await visit;
    if (activity === screen.activity) screen.pictures.drawMoves(moves);
  }
}

/** @implements {MatchAddon} */
export class Review {
  /** @param {MatchScreen} screen */
  constructor(screen) {
    this.screen = screen;
    /** @type {ShownReview | null} */
    this.shown = null;
  }

  result() {
    const { view } = this.screen;
    return { buttons: tracksAll(view) && view.first < view.length ? [button("Review", () => this.work())] : [] };
  }

  /** @param {string} kind */
  closed(kind) {
    if (kind === "review") this.screen.resume();
    else if (this.shown?.detail.isConnected) this.shown.redraw();
  }

  /** Asks for one piece of work after another, for as long as its progress is on the screen. */
  async work() {
    const { drawer, view } = this.screen;
    const progress = el("progress", { value: 0, "aria-label": "Progress of the review" });
    drawer.open("review", "Review", el("p", {}, "Judging every turn…"), progress);
    try {
      await this.screen.story.loadBackTo(view.first);
      while (progress.isConnected) {
        const answer = await request("POST /api/matches/{id}/review", { id: view.id }, { step: view.step });
        progress.value = answer.progress;
        if (!answer.review || !progress.isConnected) continue;
        this.shown = new ShownReview(this.screen, answer.review, answer.wording);
        this.shown.open();
      }
    } catch (error) {
      if (!progress.isConnected) return;
      const fault = el("p", { class: "refusal" }, /** @type {Error} */ (error).message);
      drawer.open(
        "review",
        "Review",
        fault,
        button("Try again", () => this.work()),
      );
    }
  }
}
