/** Ways to enter what is on a real table: a pad for one draw or roll, and a form for several answers. */

/** @import {Blank, MatchView} from "../transport/types.js" */

import { memory } from "../forms/memory.js";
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
 * @returns {{control: HTMLInputElement | HTMLSelectElement, answer: () => string | undefined, fault: () => string}}
 */
function controlFor({ choices, default: usual }) {
  if (!choices.every(({ label }) => /^[-−]?\d+$/.test(label))) {
    const list = el(
      "select",
      {},
      choices.map(({ label }, index) => el("option", { selected: index === usual }, label)),
    );
    return { control: list, answer: () => choices[list.selectedIndex]?.name, fault: () => "" };
  }
  const numbers = choices.map(({ label }) => Number(label.replace("−", "-")));
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  // A phone's pad of digits has no minus.
  const inputmode = min >= 0 && "numeric";
  const box = el("input", { type: "number", inputmode, min, max, value: numbers[usual], required: true });
  const answer = () => choices[numbers.indexOf(box.valueAsNumber)]?.name;
  const allowed = numbers.length > max - min ? `a whole number from ${min} to ${max}` : `one of ${numbers.join(", ")}`;
  box.onfocus = () => box.select();
  return { control: box, answer, fault: () => (answer() ? "" : `This must be ${allowed}.`) };
}

/**
 * What is wrong if a line and the earlier ones that share its stock count more pieces than there are.
 * @param {Blank[]} blanks
 * @param {number[]} counts
 * @param {number} last
 */
function excess(blanks, counts, last) {
  const { stock, choices } = blanks[last];
  const lines = [...blanks.keys()].filter((line) => stock && line <= last && blanks[line].stock === stock);
  const [total, most] = [lines.reduce((sum, line) => sum + counts[line], 0), Number(choices.at(-1)?.label)];
  const named = lines.map((line, place) => (place ? blanks[line].label.toLowerCase() : blanks[line].label));
  return total > most ? `${named.join(" and ")} come to ${total}, but there are only ${most}.` : "";
}

/**
 * What is typed is remembered under the match's address, so that it outlasts an undo or a reload.
 * @param {Blank[]} blanks
 * @param {(names: string[]) => void} play
 */
export function form(blanks, play) {
  const fields = blanks.map(controlFor);
  const typed = memory(`answers/${location.hash}`);
  const said = el("p", { class: "error", role: "alert" });
  for (const [index, { control }] of fields.entries()) {
    const { label } = blanks[index];
    control.value = String(typed.read()[label] ?? control.value);
    control.oninput = () => {
      typed.write({ ...typed.read(), [label]: control.value });
      said.remove();
    };
  }
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const counts = fields.map(({ control }) => Number(control.value));
    const faults = fields.map(({ fault }, index) => fault() || excess(blanks, counts, index));
    const wrong = faults.findIndex(Boolean);
    if (wrong < 0) return play(fields.map(({ answer }) => answer() ?? ""));
    said.textContent = faults[wrong];
    lines[wrong].after(said);
    fields[wrong].control.focus({ preventScroll: true });
    said.scrollIntoView({ block: "center" });
  };
  const lines = blanks.map(({ label }, index) => el("label", {}, el("span", {}, label), fields[index].control));
  return el(
    "form",
    { class: "answers", novalidate: true, onsubmit },
    lines,
    el("button", { class: "primary" }, "Enter these"),
  );
}
