/** What a person should know of a match before they play on. */

/** @import {MatchView} from "../transport/types.js" */

import { el } from "../widgets/dom.js";

const CORRECTED =
  "This match keeps the corrections to the box that it began with. A rematch takes those that are in “Your box” now.";

/** @param {MatchView} view */
export function notices({ notice, data, beside, goal }) {
  // What follows these words is the cause, which names actions and keys.
  const plainly = notice.replace(/(and undo stops there\.).*/s, "$1");
  return [plainly, data && CORRECTED, beside && goal].map((text) => text && el("p", { class: "notice" }, text));
}
