/** Talks to the server. */

import { pause, warn } from "./dom.js";

const RETRY_EVERY = 1000;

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
 * @param {string} method
 * @param {string} path
 * @param {object} [body] JSON data, or a file that is sent as it is.
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  let response;
  let text;
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    response = await fetch(path, { method, body: sent, headers: { "Content-Type": "application/json" } });
    text = await response.text();
  } catch {
    throw new Refusal("Empty Chair is not answering. Start it again; nothing that was played is lost.", 0);
  }
  if (response.ok) return JSON.parse(text);
  const isJson = response.headers.get("Content-Type")?.includes("json");
  throw new Refusal(isJson ? JSON.parse(text).detail : `The server failed (${response.status}).`, response.status);
}

/**
 * Reads something. If the connection is lost, it says so and carries on when the server is back.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function read(path) {
  for (let tries = 0; ; tries++) {
    try {
      const answer = await request("GET", path);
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
  const table = await request("POST", `/api/${route}`, body);
  location.hash = `#/match/${table.id}`;
}
