/**
 * Hands jobs to the worker that thinks, one lot at a time. A compiled search can be stopped only by ending it.
 */

import { ADDRESSES } from "./build.js";

/** @typedef {{id: number, jobs: Uint8Array, done: (answers?: Uint8Array) => void}} Thought */

/** @type {Worker | undefined} */
let worker;
/** @type {Thought[]} The worker has the first. */
const thoughts = [];

/** Starts the worker, so that its Python is ready when it is needed. */
export function prepareToThink() {
  if (worker) return worker;
  const started = new Worker(new URL("workers/thinker.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => started === worker && finish(data);
  started.onerror = (event) => {
    event.preventDefault();
    console.error(event.message);
    if (started !== worker) return;
    end();
    finish();
  };
  started.postMessage(ADDRESSES);
  worker = started;
  return started;
}

function end() {
  worker?.terminate();
  worker = undefined;
}

/** @param {Uint8Array} [answers] */
function finish(answers) {
  thoughts.shift()?.done(answers);
  if (thoughts.length) prepareToThink().postMessage(thoughts[0].jobs);
}

/** @param {Thought} thought It is done with no answers if it is stopped, or if the worker fails. */
export function think(thought) {
  if (thoughts.push(thought) === 1) prepareToThink().postMessage(thought.jobs);
}

/** @param {number} id */
export function stopThinking(id) {
  const place = thoughts.findIndex((thought) => thought.id === id);
  if (place > 0) thoughts.splice(place, 1)[0].done();
  if (place) return;
  end();
  prepareToThink();
  finish();
}
