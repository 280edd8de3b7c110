/** A server and a stage for a controller, with a clock that only the test moves. */

import { Controller } from "../../src/emptychair/table/static/js/match/controller.js";
import { Refusal } from "../../src/emptychair/table/static/js/transport/api.js";

export const YOU = { name: "Red", player: "you" };
export const BOT = { name: "Blue", player: null };

/** A turn with a line for each step. A person's begins with their decision. */
export function turn(seat, start, end, more = {}) {
  const steps = Array.from({ length: end - start }, (_, index) => start + index + 1);
  const lines = steps.map((at) => ({ text: `Step ${at}.`, at, marks: [], heading: "" }));
  const summary = seat === null ? "" : `Seat ${seat} to ${end}.`;
  const decisions = seat === 0 ? [{ seat, at: start + 1 }] : [];
  return { seat, start, end, round: 1, summary, news: [], decisions, lines, reasons: [], ...more };
}

export function view(step, log, more = {}) {
  const flags = { can_undo: true, can_redo: true, undo_assists: false };
  const length = log.at(-1)?.end ?? 0;
  return { id: "m", step, length, first: 0, log, seats: [YOU, BOT], waiting: "person", to_move: 0, ...flags, ...more };
}

/** `replies` are the views that the changes lead to, in order. */
export function table(first, replies = [], speed = "normal") {
  const server = {
    view: first,
    posted: [],
    async request(route, parts, body) {
      if (server.refusal) throw server.refusal;
      if (route.endsWith("{steps}")) return { length: parts.steps, to_move: 1 };
      if (route.startsWith("GET")) return server.view;
      await server.held;
      if (body.step !== server.view.step) throw new Refusal("The match has moved on.", 409);
      server.posted.push(route.split("/").at(-1));
      server.view = replies.shift();
      return server.view;
    },
    read: (...asked) => server.request(...asked),
  };
  let now = 0;
  const timers = [];
  const stage = {
    painted: [],
    asked: [],
    refusals: [],
    speed: () => speed,
    isHidden: () => false,
    pause: (milliseconds) => new Promise((wake) => timers.push({ at: now + milliseconds, wake })),
    paint: (frame) => stage.painted.push(frame.length),
    present: (shown) => shown.waiting === "person" && stage.asked.push(shown.step),
    offerNext: (proceed) => Object.assign(stage, { proceed }),
    askBeforeUndo: (agree) => Object.assign(stage, { agree }),
    refused: (refusal, paused) => stage.refusals.push([refusal.status, paused]),
    ...Object.fromEntries(["began", "sending", "say", "overview", "follow", "settled", "fixOn"].map((name) => [name, () => {}])),
  };
  const pass = async (milliseconds) => {
    const end = now + milliseconds;
    for (;;) {
      await new Promise(setImmediate);
      timers.sort((one, other) => one.at - other.at);
      if (!(timers[0]?.at <= end)) break;
      now = timers[0].at;
      timers.shift().wake();
    }
    now = end;
  };
  const leaving = new AbortController();
  return { controller: new Controller(first, server, stage, leaving.signal), server, stage, pass, leaving };
}
