/** Ways to enter what is on a real table: a pad for one draw or roll, and a form for several answers. */

/** @import {Blank, MatchView} from "../transport/types.js" */

import { button, drawing, el } from "../widgets/dom.js";

/**
 * A token keeps its place when it is used up, so that the hand learns where each one is.
 * @param {MatchView} view
 * @param {(names: string[]) => void} play
 */
export function entryPad(view, play) {
  const legal = new Set(view.actions.map((action) => action.name));
  const tokens = view.entry_pad.map(({ name, label, icon, caption }) =>
    button(icon ? [drawing(icon), caption && el("span", {}, caption)] : label, () => play([name]), {
      class: icon ? "token" : null,
      disabled: !legal.has(name),
      title: label,
      "aria-label": icon && !caption ? label : null,
      "data-action": legal.has(name) && name,
      "data-key": name,
    }),
  );
  return el("div", { class: "entry-pad", role: "group", "aria-label": "What your table shows" }, tokens);
}

/**
 * A box to type in if every choice is a whole number, and otherwise a list.
 * @param {Blank} blank
 * @returns {{control: HTMLInputElement | HTMLSelectElement, answer: () => string | undefined}}
 */
function controlFor({ choices, default: usual }) {
  if (!choices.every(({ label }) => /^[-−]?\d+$/.test(label))) {
    const list = el(
      "select",
      {},
      choices.map(({ label }, index) => el("option", { selected: index === usual }, label)),
    );
    return { control: list, answer: () => choices[list.selectedIndex].name };
  }
  const numbers = choices.map(({ label }) => Number(label.replace("−", "-")));
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  // A phone's pad of digits has no minus.
  const inputmode = min >= 0 && "numeric";
  const box = el("input", { type: "number", inputmode, min, max, value: numbers[usual], required: true });
  const answer = () => choices[numbers.indexOf(box.valueAsNumber)]?.name;
  const allowed = numbers.length > max - min ? `a whole number from ${min} to ${max}` : `one of ${numbers.join(", ")}`;
  box.onfocus = () => box.select();
  box.oninput = () => box.setCustomValidity(answer() ? "" : `This must be ${allowed}.`);
  return { control: box, answer };
}

/**
 * @param {Blank[]} blanks
 * @param {(names: string[]) => void} play
 */
export function form(blanks, play) {
  const fields = blanks.map(controlFor);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    play(fields.map(({ answer }) => answer() ?? ""));
  };
  const lines = blanks.map(({ label }, index) => el("label", {}, el("span", {}, label), fields[index].control));
  return el("form", { class: "answers", onsubmit }, lines, el("button", { class: "primary" }, "Enter these"));
}
