import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../src/emptychair/table/static/js/transport/api.js";
import { table, turn, view } from "./fakes.mjs";

const START = view(0, []);
const MOVED = view(1, [turn(0, 0, 1)], { waiting: "program", to_move: 1 });
const ANSWERED = view(2, [turn(0, 0, 1), turn(1, 1, 4)]);
const UNDONE = view(3, []);

test("a move is followed by the opponent's turn, a step at a time, and then by the next question", async () => {
  const { controller, server, stage, pass } = table(START, [MOVED, ANSWERED]);
  controller.send("actions");
  await pass(1000);
  assert.deepEqual([controller.mode, controller.shown, stage.asked], ["busy", 2, []]);
  await pass(5000);
  assert.deepEqual(server.posted, ["actions", "advance"]);
  assert.deepEqual([...new Set(stage.painted)], [1, 2, 3, 4]);
  assert.deepEqual([controller.mode, stage.asked], ["ready", [2]]);
});

test("the view goes to each step's places before the step is drawn", async () => {
  const answered = structuredClone(ANSWERED);
  for (const line of answered.log[1].lines) line.marks = [`cell-${line.at}`];
  const { controller, stage, pass } = table(MOVED, [answered]);
  stage.follow = (marks) => stage.painted.push(...marks);
  controller.resume();
  await pass(5000);
  assert.deepEqual([...new Set(stage.painted)], [1, "cell-2", 2, "cell-3", 3, "cell-4", 4]);
});

test("a tap skips the rest of a turn", async () => {
  const { controller, stage, pass } = table(MOVED, [ANSWERED]);
  controller.resume();
  await pass(400);
  controller.hurry();
  await pass(5000);
  assert.deepEqual(stage.painted, [1, 2, 4]);
});

test("step by step, nothing is shown until it is asked for", async () => {
  const { controller, stage, pass } = table(MOVED, [ANSWERED], "step");
  controller.resume();
  await pass(60_000);
  assert.deepEqual(stage.painted, [1]);
  stage.proceed();
  await pass(60_000);
  assert.deepEqual(stage.painted, [1, 2]);
});

test("an undo that would assist waits for the person to agree", async () => {
  const { controller, server, stage, pass } = table({ ...ANSWERED, undo_assists: true }, [UNDONE]);
  controller.send("undo");
  await pass(1000);
  assert.deepEqual(server.posted, []);
  stage.agree();
  await pass(1000);
  assert.deepEqual(server.posted, ["undo"]);
});

test("an undo that crosses with the opponent's roll asks too", async () => {
  const { controller, server, stage, pass } = table(MOVED, [{ ...ANSWERED, undo_assists: true }, UNDONE]);
  let release;
  server.held = new Promise((resolve) => {
    release = resolve;
  });
  controller.resume();
  await pass(400);
  controller.send("undo");
  await pass(0);
  release();
  await pass(5000);
  assert.deepEqual([server.posted, stage.refusals, controller.mode], [["advance"], [], "ready"]);
  stage.agree();
  await pass(0);
  assert.deepEqual(server.posted, ["advance", "undo"]);
});

test("looking back changes nothing", async () => {
  const { controller, server, stage, pass } = table(ANSWERED, [UNDONE]);
  await controller.lookBack(1, 0);
  for (const route of ["undo", "redo", "actions", "advance"]) controller.send(route);
  await pass(5000);
  assert.deepEqual([server.posted, stage.agree, controller.mode, controller.shown], [[], undefined, "past", 4]);
});

test("another window's move is shown within a second, and the opponent's reply is left to that window", async () => {
  const { controller, server, stage, pass } = table(START);
  controller.follow();
  await pass(10);
  server.view = MOVED;
  await pass(1000);
  assert.equal(stage.painted.at(-1), 1);
  server.view = ANSWERED;
  await pass(10_000);
  assert.deepEqual([server.posted, stage.asked], [[], [2]]);
});

test("if that window has been closed, this one asks for the reply", async () => {
  const { controller, server, pass } = table(START, [ANSWERED]);
  server.view = MOVED;
  controller.follow();
  await pass(10_000);
  assert.deepEqual([server.posted, controller.mode], [["advance"], "ready"]);
});

test("following outlasts a lost connection, and ends with the match", async () => {
  const { controller, server, pass } = table(START);
  let ended = false;
  server.refusal = new Refusal("No answer.", 0);
  controller.follow().then(() => {
    ended = true;
  });
  await pass(2000);
  assert.equal(ended, false);
  server.refusal = new Refusal("No such match.", 404);
  await pass(2000);
  assert.equal(ended, true);
});

test("a move for a position that another window has left is refused, and the new one is shown", async () => {
  const { controller, server, stage, pass } = table(START);
  server.view = ANSWERED;
  controller.send("actions");
  await pass(0);
  assert.deepEqual([stage.refusals, stage.asked], [[[409, false]], [2]]);
});

test("nothing is played after the person has left", async () => {
  const { controller, server, pass, leaving } = table(MOVED, [ANSWERED]);
  controller.resume();
  leaving.abort();
  await pass(5000);
  assert.deepEqual(server.posted, []);
});
