/** The app's transport: a request goes to the worker that runs the table's Python. */

/** @import {Reply} from "../../static/js/transport/api.js" */
/** @import {Answered} from "./workers/table.js" */

import { Refusal } from "../../static/js/transport/api.js";
import { ADDRESSES, NAME } from "./build.js";
import { recall, remember } from "./remembered.js";
import { stopThinking, think } from "./thinking.js";

/** In milliseconds: how long after a change the first screen's list of matches is made ready for the next visit. */
const REST = 400;
/** More than Python takes, so that a huge file is refused without being read. */
const MOST_BYTES = 2 ** 24;

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {resolve: (reply: Answered) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let asked = 0;
let resting = 0;

/** Starts Python, unless it is running. After a crash, the next request starts it again. */
export function startTable() {
  if (worker) return worker;
  const started = new Worker(new URL("workers/table.js", import.meta.url), { type: "module" });
  let hasAnswered = false;
  started.onmessage = ({ data: { id, reply, thought, jobs } }) => {
    if (jobs) return think({ id: thought, jobs, done: (answers) => started.postMessage({ thought, answers }) });
    if (thought) return stopThinking(thought);
    hasAnswered = true;
    waiting.get(id)?.resolve(reply);
    waiting.delete(id);
  };
  started.onerror = (event) => {
    event.preventDefault();
    console.error(event.message);
    if (worker !== started) return;
    started.terminate();
    worker = undefined;
    const cause = event.message?.trim().split("\n").at(-1) || "a file is missing";
    const refusal = hasAnswered
      ? new Refusal("Empty Chair had to start again; nothing that was played is lost. Please try once more.", 0)
      : new Refusal(`Empty Chair could not start (${cause}). Reload the page, or try an up-to-date browser.`, 503);
    for (const { reject } of waiting.values()) reject(refusal);
    waiting.clear();
  };
  started.postMessage({ name: NAME, ...ADDRESSES });
  worker = started;
  return started;
}

/**
 * @param {string} method
 * @param {string} address
 * @param {Uint8Array} content
 * @returns {Promise<Answered>}
 */
async function ask(method, address, content = new Uint8Array()) {
  const [id, [path, query = ""]] = [asked++, address.split("?")];
  /** @type {Answered} */
  const reply = await new Promise((resolve, reject) => {
    waiting.set(id, { resolve, reject });
    startTable().postMessage({ id, method, path: decodeURIComponent(path), query, content });
  });
  if (method === "GET") remember(address, reply);
  else {
    clearTimeout(resting);
    resting = setTimeout(() => ask("GET", "/api/matches").catch(() => {}), REST);
  }
  return reply;
}

/**
 * @param {string} method
 * @param {string} address
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function exchange(method, address, body) {
  const sent =
    body instanceof Blob
      ? new Uint8Array(await body.slice(0, MOST_BYTES).arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(body));
  const { status, headers, content } =
    (method === "GET" && (await recall(address))) || (await ask(method, address, sent));
  return { status, headers: new Headers(headers), content: new Blob([content], { type: headers["Content-Type"] }) };
}
