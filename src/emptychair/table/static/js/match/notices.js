/** What a person should know of a match before they play on. */

/** @import {MatchView} from "../transport/types.js" */

import { el } from "../widgets/dom.js";

const CORRECTED =
  "This match keeps the corrections to the box that it began with. A rematch takes those that are in “Your box” now.";

/**
 * Whether its data holds an automa of somebody's own, or a ban.
 * @param {MatchView} view
 */
export function isDesigned({ data }) {
  return Boolean(data?.design || data?.ban);
}

/** @param {MatchView} view */
export function notices(view) {
  // What follows these words is the cause, which names actions and keys.
  const plainly = view.notice.replace(/(and undo stops there\.).*/s, "$1");
  const texts = [plainly, view.data && !isDesigned(view) && CORRECTED, view.beside && view.goal];
  return texts.map((text) => text && el("p", { class: "notice" }, text));
}
