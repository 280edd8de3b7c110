/** The QR code that brings a phone to the table. Only the computer that serves it is shown the code. */

/** @import {Invitation, PhoneLink} from "../transport/types.js" */

import { keepSecret, read, request } from "../transport/api.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill, pause, set } from "../widgets/dom.js";

/** A code works once and not for long, so the screen keeps asking for the one to show. */
const RENEW_EVERY = 2000;

/** @param {PhoneLink} link */
function code({ link, svg }) {
  const picture = /** @type {Element} */ (new DOMParser().parseFromString(svg, "text/html").querySelector("svg"));
  set(picture, { class: "qr", role: "img", "aria-label": "The link as a QR code" });
  return el("figure", {}, picture, el("figcaption", { class: "soft" }, link));
}

/**
 * A section of the first screen, or nothing unless phones are let in.
 * @param {AbortSignal} signal
 */
export async function phoneSection(signal) {
  const invitation = await read("GET /api/phone");
  if (!invitation.on || !invitation.host) return null;
  const section = el("section", { class: "phone" });
  const renew = async () => {
    const answer = await request("POST /api/phone/reset");
    keepSecret(answer.secret);
    show(answer);
  };
  const reset = () =>
    askFirst("Unpair every phone?", "Each must then scan a new code to play again.", "Unpair them", renew);
  const more = el("details");
  /** @type {string | undefined} */
  let shown = "";
  /** @param {Invitation} invitation */
  const show = ({ links: [first, ...others] }) => {
    if (first?.link === shown) return;
    shown = first?.link;
    const advice = first
      ? "Scan this with a phone on the same network. Each code pairs one device, which can play and delete your matches."
      : "No home network was found. Join one, and start Empty Chair again.";
    fill(more, el("summary", { "data-key": "others" }, "If it does not answer"), others.map(code));
    const words = [
      el("h2", {}, "Play on your phone"),
      el("p", {}, advice),
      el("p", {}, button("Unpair all phones", reset, { "data-key": "unpair" })),
    ];
    fill(section, first && code(first), el("div", { class: "stack" }, words, others.length > 0 && more));
  };
  const keepFresh = async () => {
    for (await pause(RENEW_EVERY); !signal.aborted; await pause(RENEW_EVERY))
      if (!document.hidden) await request("GET /api/phone").then(show, () => {});
  };
  show(invitation);
  keepFresh();
  return section;
}
