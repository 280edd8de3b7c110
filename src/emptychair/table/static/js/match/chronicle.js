/** A match's turns, as far back as they have been fetched, and which of them to tell at a moment. It has no DOM. */

/** @import {LogEntry, MatchView, News, Turn} from "../transport/types.js" */

/**
 * @typedef {object} Row A line of the strip that says what has just happened.
 * @property {string} text
 * @property {boolean} pressing Whether it befell a person, or matters to everyone.
 * @property {Turn} [turn] The turn that it sums up.
 *
 * @typedef {object} Block A titled part of the log: a seat's turn, or what lies between turns.
 * @property {string} title
 * @property {number | null} seat
 * @property {LogEntry[]} lines
 * @property {News[]} news
 * @property {Turn[]} turns Those that begin in it.
 */

const CHANCE = -1;
// A person who has nothing left to decide is not told every turn since they last had.
const MOST_SUMMARIES = 6;

export class Chronicle {
  /**
   * @param {MatchView} view
   * @param {(before: number) => Promise<Turn[]>} fetchBefore
   */
  constructor(view, fetchBefore) {
    this.view = view;
    this.fetchBefore = fetchBefore;
    /** Oldest first. */
    this.turns = view.log;
  }

  /** @param {MatchView} view */
  update(view) {
    const start = view.log[0]?.start ?? 0;
    const earlier = this.turns.filter((turn) => turn.end <= start);
    const joins = earlier.at(-1)?.end === start && Math.abs(view.step - this.view.step) <= 1;
    this.turns = joins ? [...earlier, ...view.log] : view.log;
    this.view = view;
  }

  /** @param {number} steps The log is fetched back to here. */
  async loadBackTo(steps) {
    while (this.turns.length && this.turns[0].start > Math.max(steps, 0)) {
      const { start } = this.turns[0];
      const log = await this.fetchBefore(start);
      if (this.turns[0].start === start) this.turns = [...log, ...this.turns];
    }
  }

  lines() {
    return this.turns.flatMap((turn) => turn.lines);
  }

  /** @param {number | null} seat */
  isPerson(seat) {
    return seat !== null && this.view.seats[seat]?.player === "you";
  }

  /** @param {number} steps The turn that the last of so many steps belongs to. */
  turnAt(steps) {
    return this.turns.findLast((turn) => turn.start < steps);
  }

  /** @param {number} steps */
  lastOfAnOpponent(steps) {
    return this.turns.findLast((turn) => turn.summary && turn.end <= steps && !this.isPerson(turn.seat));
  }

  /**
   * The step of a seat's last entry, among so many. Entering a draw or a roll counts for every seat.
   * @param {number} seat
   * @param {number} steps
   */
  lastEntry(seat, steps) {
    const decisions = this.turns.flatMap((turn) => turn.decisions);
    return decisions.findLast((made) => made.at <= steps && [seat, CHANCE].includes(made.seat))?.at ?? 0;
  }

  /**
   * All that has befallen any person since their own last entry.
   * @param {number} steps
   */
  news(steps) {
    const since = this.view.seats.map((_, seat) => (this.isPerson(seat) ? this.lastEntry(seat, steps) : Infinity));
    const all = this.turns.flatMap((turn) => turn.news);
    return all.filter(({ at, seats }) => at <= steps && seats.some((seat) => at >= since[seat]));
  }

  /**
   * What a person who looks up needs to know: the news, and the others' turns since their last entry.
   * @param {number} viewer Their seat, or -1 if no person plays.
   * @param {number} steps
   */
  recap(viewer, steps) {
    const since = viewer < 0 ? steps : this.lastEntry(viewer, steps);
    const others = this.turns.filter((turn) => turn.summary && turn.end <= steps && turn.seat !== viewer);
    const fresh = others.filter((turn) => turn.end >= since || turn === others.at(-1)).slice(-MOST_SUMMARIES);
    const news = this.news(steps);
    const newsOf = (/** @type {Turn} */ turn) => turn.news.filter((each) => news.includes(each));
    return bySeat(this.turns.flatMap((turn) => rowsOf(turn, fresh.includes(turn), newsOf(turn))));
  }

  /**
   * The same while looking back: the turn that is shown, whoever's it was.
   * @param {number} steps
   */
  recapOfTurn(steps) {
    const turn = this.turnAt(steps);
    const concerns = (/** @type {News} */ { at, seats }) => at <= steps && seats.some((seat) => this.isPerson(seat));
    return turn ? rowsOf(turn, Boolean(turn.summary), turn.news.filter(concerns)) : [];
  }

  /**
   * The places of the last turn that a seat took, as far as it had gone after so many steps, and of major news.
   * @param {number} steps
   */
  lastMarks(steps) {
    const turn = this.turns.findLast(({ seat, lines }) => seat !== null && lines[0]?.at <= steps);
    const lines = turn?.lines.filter((line) => line.at <= steps && line.marks.length) ?? [];
    const deeds = lines.some((line) => line.deed) ? lines.filter((line) => line.deed) : lines;
    return [...deeds, ...this.news(steps).filter((news) => news.major)].flatMap(({ marks }) => marks);
  }

  /**
   * The log of so many steps, oldest first.
   * @param {number} steps
   */
  blocks(steps) {
    /** @type {Block[]} */
    const blocks = [];
    for (const turn of this.turns.filter(({ start }) => start < steps)) {
      const lines = turn.lines.filter((line) => line.at <= steps);
      const headings = new Set(lines.map((line) => line.heading));
      if (!lines.length && turn.reasons.length) headings.add("");
      for (const [index, heading] of [...headings].entries()) {
        const seat = heading ? null : turn.seat;
        const title = heading || this.titleOf(turn);
        if (seat !== null || blocks.at(-1)?.title !== title)
          blocks.push({ title, seat, lines: [], news: [], turns: [] });
        const block = blocks[blocks.length - 1];
        block.lines.push(...lines.filter((line) => line.heading === heading));
        block.news.push(...turn.news.filter((news) => news.heading === heading && news.at <= steps));
        if (!index) block.turns.push(turn);
      }
    }
    return blocks;
  }

  /** @param {Turn} turn */
  titleOf({ seat, round, start }) {
    if (seat !== null) return `Round ${round}: ${this.view.seats[seat].name}`;
    return start ? `Round ${round}` : "Set-up";
  }
}

/**
 * @param {Turn} turn
 * @param {boolean} summedUp Whether its summary is told. News that it holds is then not told again.
 * @param {News[]} news
 * @returns {Row[]}
 */
function rowsOf(turn, summedUp, news) {
  const rest = news.filter((each) => !(summedUp && each.in_summary)).map(({ text }) => ({ text, pressing: true }));
  return summedUp ? [{ text: turn.summary, pressing: rest.length < news.length, turn }, ...rest] : rest;
}

/** @param {Row[]} rows A seat's routine turns share the row of its last. */
function bySeat(rows) {
  const routine = rows.filter((row) => !row.pressing);
  return rows.flatMap((row) => {
    if (row.pressing) return [row];
    const own = routine.filter(({ turn }) => turn?.seat === row.turn?.seat);
    return row === own.at(-1) ? [{ ...row, text: own.map(({ text }) => text).join(" ") }] : [];
  });
}
