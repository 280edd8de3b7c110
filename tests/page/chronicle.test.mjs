import assert from "node:assert/strict";
import { test } from "node:test";
import { Chronicle } from "../../src/emptychair/table/static/js/match/chronicle.js";
import { BOT, turn, view, YOU } from "./fakes.mjs";

const news = (text, at, seats, more = {}) => ({ text, at, seats, marks: [], heading: "", ...more });
const chronicle = (turns, seats = [YOU, BOT, BOT]) => new Chronicle(view(0, turns, { seats }));
const texts = (rows) => rows.map((row) => row.text);

const ROUND = [
  turn(0, 0, 2, { news: [news("You win.", 2, [0])] }),
  turn(1, 2, 3, { news: [news("Not yours.", 3, [1])] }),
  turn(2, 3, 4),
  turn(null, 4, 5, { news: [news("Your city falls.", 5, [0])] }),
  turn(0, 5, 6),
];

test("the news is told, with every turn since the person's last entry", () => {
  assert.deepEqual(texts(chronicle(ROUND).recap(0, 5)), ["You win.", "Seat 1 to 3.", "Seat 2 to 4.", "Your city falls."]);
});

test("a seat's routine turns share a row", () => {
  const turns = [turn(1, 0, 1), turn(2, 1, 2), turn(1, 2, 3)];
  assert.deepEqual(texts(chronicle(turns).recap(0, 3)), ["Seat 2 to 2.", "Seat 1 to 1. Seat 1 to 3."]);
});

test("nothing is told ahead of the board", () => {
  assert.deepEqual(texts(chronicle(ROUND).recap(0, 3)), ["You win.", "Seat 1 to 3."]);
});

test("the next entry leaves only the last opponent's turn", () => {
  assert.deepEqual(texts(chronicle(ROUND).recap(0, 6)), ["Seat 2 to 4."]);
});

test("one person's entry does not take away another's news", () => {
  assert.deepEqual(texts(chronicle(ROUND, [YOU, YOU, BOT]).recap(0, 6)), ["Not yours.", "Seat 2 to 4."]);
});

test("news that a summary holds is told once", () => {
  const [row, ...rest] = chronicle([turn(1, 0, 1, { news: [news("A city.", 1, [0], { in_summary: true })] })]).recap(0, 1);
  assert.deepEqual([row.text, row.pressing, rest], ["Seat 1 to 1.", true, []]);
});

test("looking back tells the turn that is shown", () => {
  assert.deepEqual(texts(chronicle(ROUND).recapOfTurn(2)), ["Seat 0 to 2.", "You win."]);
  assert.deepEqual(texts(chronicle(ROUND).recapOfTurn(3)), ["Seat 1 to 3."]);
});

test("a round's event is filed with the roll that follows it, and not with the turn before", () => {
  const line = (text, at, heading) => ({ text, at, heading });
  const last = turn(1, 0, 1, { lines: [line("Reset.", 1, ""), line("Dial.", 1, "Round 2")] });
  const roll = turn(null, 1, 2, { round: 2, lines: [line("Die.", 2, "Round 2")] });
  const blocks = chronicle([last, roll]).blocks(2);
  assert.deepEqual(
    blocks.map(({ title, lines }) => [title, ...texts(lines)]),
    [
      ["Round 1: Blue", "Reset."],
      ["Round 2", "Dial.", "Die."],
    ],
  );
});
