/** The QR code that brings a phone to the table. Only the computer that serves it is shown the code. */

/** @typedef {{on: boolean, host: boolean, links: {link: string, svg: string}[]}} Invitation */

import { read, request } from "./api.js";
import { askFirst } from "./confirm.js";
import { button, el, fill, set } from "./dom.js";

/** @param {Invitation["links"][number]} link */
function code({ link, svg }) {
  const picture = /** @type {Element} */ (new DOMParser().parseFromString(svg, "text/html").querySelector("svg"));
  set(picture, { class: "qr", role: "img", "aria-label": "The link as a QR code" });
  return el("figure", {}, picture, el("figcaption", { class: "soft" }, link));
}

/** A section of the first screen, or nothing unless phones are let in. */
export async function phoneSection() {
  /** @type {Invitation} */
  const invitation = await read("/api/phone");
  if (!invitation.on || !invitation.host) return null;
  const section = el("section", { class: "phone" });
  /** @param {Invitation} shown */
  const show = ({ links: [first, ...others] }) => {
    const reset = () =>
      askFirst("Make a new link?", "Every phone must then scan the new code.", "Make a new link", async () =>
        show(await request("POST", "/api/phone/reset")),
      );
    const advice = first
      ? "Scan this with a phone on the same network. Whoever has the link can play and delete your matches."
      : "No home network was found. Join one, and start Empty Chair again.";
    const more = others.length > 0 && el("details", {}, el("summary", {}, "If it does not answer"), others.map(code));
    const words = [
      el("h2", {}, "Play on your phone"),
      el("p", {}, advice),
      el("p", {}, button("Reset the link", reset)),
    ];
    fill(section, first && code(first), el("div", { class: "stack" }, words, more));
  };
  show(invitation);
  return section;
}
