/** Talks to the server. Every request of the page goes through `exchange`, pictures and downloads included. */

/** @import {FileRoute, Paired, Refused, Replies} from "./types.js" */

import { pause, warn } from "../widgets/dom.js";

const RETRY_EVERY = 1000;
/** Under this key a paired device keeps its secret. Unlike a cookie, it is out of reach of the host's other ports. */
const SECRET = "secret";

/** @typedef {{status: number, headers: Headers, content: Blob}} Reply */
/** @typedef {Record<string, string | number>} Parts Those that a route does not name in braces are its query. */

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server did not answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * The transport: one request, and the whole of its reply.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] JSON data, or a file that is sent as it is.
 * @returns {Promise<Reply>}
 */
async function overHttp(method, path, body) {
  const secret = localStorage.getItem(SECRET);
  const headers = { "Content-Type": "application/json", ...(secret && { Authorization: `Bearer ${secret}` }) };
  try {
    const response = await fetch(path, { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) });
    return { status: response.status, headers: response.headers, content: await response.blob() };
  } catch {
    throw new Refusal("Empty Chair is not answering. Start it again; nothing that was played is lost.", 0);
  }
}

let exchange = overHttp;

/**
 * The app has no server, and answers in a worker.
 * @param {typeof overHttp} transport
 */
export function useTransport(transport) {
  exchange = transport;
}

/**
 * @param {Reply} reply
 * @returns {Promise<unknown>}
 */
async function parsed({ content }) {
  return JSON.parse(await content.text());
}

/** @param {string} secret */
export function keepSecret(secret) {
  localStorage.setItem(SECRET, secret);
}

/**
 * Gets this device a secret. A code that is refused changes nothing, since the device may be paired already.
 * @param {string} [code] Without one, the server may still know the device by a cookie, which it then clears.
 */
export async function pair(code) {
  const reply = await exchange("POST", "/api/phone/pair", { code });
  if (reply.status === 200) keepSecret(/** @type {Paired} */ (await parsed(reply)).secret);
}

/**
 * @param {string} pattern
 * @param {Parts} parts
 */
function filledIn(pattern, parts) {
  const path = pattern.replace(/{(\w+)}/g, (_, key) => encodeURIComponent(parts[key]));
  const others = Object.keys(parts).filter((key) => !pattern.includes(`{${key}}`));
  const query = others.map((key) => `${key}=${encodeURIComponent(parts[key])}`).join("&");
  return query ? `${path}?${query}` : path;
}

/** @type {Promise<void> | null} Requests that are refused together share one try at pairing. */
let pairing = null;

/**
 * As `exchange`, but any reply other than a success is thrown.
 * @param {keyof Replies | FileRoute} route
 * @param {Parts} parts
 * @param {object} [body]
 */
async function send(route, parts, body) {
  const [method, pattern] = route.split(" ");
  const path = filledIn(pattern, parts);
  const offered = localStorage.getItem(SECRET);
  let reply = await exchange(method, path, body);
  if (reply.status === 401) {
    pairing ??= pair().finally(() => {
      pairing = null;
    });
    await pairing;
    if (localStorage.getItem(SECRET) !== offered) reply = await exchange(method, path, body);
  }
  const { status, headers } = reply;
  if (status >= 200 && status < 300) return reply;
  const isJson = headers.get("Content-Type")?.includes("json");
  throw new Refusal(
    isJson ? /** @type {Refused} */ (await parsed(reply)).plainly : `The server failed (${status}).`,
    status,
  );
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Parts} [parts]
 * @param {object} [body] JSON data, or a file that is sent as it is.
 */
export async function request(route, parts = {}, body) {
  return /** @type {Replies[Route]} */ (await parsed(await send(route, parts, body)));
}

/**
 * A picture or a download, under the name that the server gives it.
 * @param {FileRoute} route
 * @param {Parts} parts
 */
export async function readFile(route, parts) {
  const { headers, content } = await send(route, parts);
  const name = headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "";
  return new File([content], name, { type: content.type });
}

/**
 * Reads something. If the connection is lost, it says so and carries on when the server is back.
 * @template {keyof Replies & `GET ${string}`} Route
 * @param {Route} route
 * @param {Parts} [parts]
 */
export async function read(route, parts) {
  for (let tries = 0; ; tries++) {
    try {
      const answer = await request(route, parts);
      if (tries) warn();
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal) || error.status) throw error;
      if (!tries) warn("The connection is lost. Your game is safe, and carries on when Empty Chair is back.");
      await pause(RETRY_EVERY);
    }
  }
}

/**
 * Starts a match, or imports one, and goes to it.
 * @param {"matches" | "imports"} route
 * @param {object} body
 */
export async function openNew(route, body) {
  const view = await request(`POST /api/${route}`, {}, body);
  location.hash = `#/match/${view.id}`;
}
