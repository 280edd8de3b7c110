/**
 * The worker that stands in for the server. It is sent where things are, and then requests and thoughts' answers.
 *
 * @typedef {{id: number, method: string, path: string, query: string, content: Uint8Array}} Asked
 * @typedef {{status: number, headers: Record<string, string>, content: Uint8Array<ArrayBuffer>, mark: string}} Answered
 */

/** @import {Addresses} from "./python.js" */
/** @import {Shell} from "./types.js" */

import { Folder, HOME } from "./folder.js";
import { startPython, taken } from "./python.js";

/** @type {Map<number, (answers?: Uint8Array) => void>} */
const thoughts = new Map();
/** Numbered by the clock, since the page may still hold the thoughts of a worker that crashed. */
let lastThought = Date.now() * 1000;

const thinking = {
  /** @param {Uint8Array} jobs */
  start(jobs) {
    const thought = ++lastThought;
    postMessage({ thought, jobs });
    const answers = new Promise((done) => thoughts.set(thought, done));
    return { answers, stop: () => thoughts.has(thought) && postMessage({ thought }) };
  },
};

/** @param {Addresses & {name: string}} places */
async function start(places) {
  const python = await startPython(places);
  const shell = python.pyimport("emptychair.table.app.shell").Shell(HOME, new Folder(python.FS, places.name), thinking);
  await shell.open();
  return shell;
}

/**
 * @param {Shell} shell
 * @param {Asked} asked
 */
async function answer(shell, { id, method, path, query, content }) {
  const reply = /** @type {Answered} */ (taken(await shell.answer(method, path, query, content)));
  postMessage({ id, reply }, { transfer: [reply.content.buffer] });
}

/** @type {Promise<Shell> | undefined} */
let started;

// The page ends a worker that reports an error, and starts another.
addEventListener("message", ({ data }) => {
  if (!started) {
    started = start(data);
    started.catch(reportError);
  } else if (data.thought) {
    thoughts.get(data.thought)?.(data.answers);
    thoughts.delete(data.thought);
  } else started.then((shell) => answer(shell, data)).catch(reportError);
});
