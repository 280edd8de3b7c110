/** Asks before something is done that cannot be undone. */

import { button, el, openDialog } from "./dom.js";

/**
 * @param {string} question
 * @param {string} warning
 * @param {string} yes
 * @param {() => unknown} act
 */
export function askFirst(question, warning, yes, act) {
  const agree = () => {
    dialog.close();
    return act();
  };
  const keep = button("Keep it", () => dialog.close());
  const choices = el("div", { class: "row" }, button(yes, agree, { class: "primary" }), keep);
  const dialog = openDialog(question, el("div", { class: "stack" }, el("p", {}, warning), choices));
}
