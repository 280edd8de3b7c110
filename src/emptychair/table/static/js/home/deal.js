/** A deal as a link: `#/deal/CODE` starts a match with the same options, opponents and luck. */

import { request } from "../transport/api.js";

/**
 * The code has only letters, digits, - and _, so that a chat shows all of it as one link.
 * @param {object} deal A body for `POST /api/matches`.
 */
export function dealLink(deal) {
  const bytes = [...new TextEncoder().encode(JSON.stringify(deal))].map((byte) => String.fromCharCode(byte));
  const code = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`./#/deal/${code}`, location.href).href;
}

/** @param {string} code */
function dealOf(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (sign) => sign.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Error("This link to a deal is incomplete. Ask for it again, or copy all of it.");
  }
}

/**
 * The match takes the link's place in the history, so that neither a reload nor Back starts another.
 * @param {string} code
 * @param {AbortSignal} signal
 */
export async function openDeal(code, signal) {
  const view = await request("POST /api/matches", {}, dealOf(code));
  if (!signal.aborted) location.replace(`#/match/${view.id}`);
}
