/** The controls of the set-up dialog. */

/** @import {Child} from "../widgets/dom.js" */

import { el } from "../widgets/dom.js";

/**
 * @param {string} key
 * @param {string} label
 * @param {HTMLElement} control
 * @param {Child} [help]
 */
export function field(key, label, control, help) {
  control.id = control.dataset.key = `ui-field-${key}`;
  const words = help && el("span", { class: "soft" }, help);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, words);
}

/**
 * @template Value
 * @param {{value: Value, label: string}[]} choices
 * @param {unknown} value
 * @param {(value: Value) => void} choose
 */
export function select(choices, value, choose) {
  const isChosen = (/** @type {{value: Value}} */ choice) => JSON.stringify(choice.value) === JSON.stringify(value);
  const list = el(
    "select",
    {},
    choices.map((choice) => el("option", { selected: isChosen(choice) }, choice.label)),
  );
  list.onchange = () => choose(choices[list.selectedIndex].value);
  return list;
}

/**
 * What was typed, as a number if it is one, however its thousands are parted.
 * @param {string} text
 */
function readTyped(text) {
  const plain = text.normalize("NFKC").trim();
  const digits = /^\d{1,3}([,.'’\s]\d{3})+$/.test(plain) ? plain.replace(/\D/g, "") : plain;
  return /^\d+$/.test(digits) && Number.isSafeInteger(Number(digits)) ? Number(digits) : digits || null;
}

/**
 * A box for a value that is typed.
 * @param {unknown} value
 * @param {(value: unknown) => void} change
 * @param {boolean} [isList] Whether it takes several, with commas between them. Numbers need only spaces.
 */
export function typed(value, change, isList) {
  const input = el("input", { type: "text", value: [value ?? []].flat().join(", ") });
  input.oninput = () => {
    const text = input.value.trim();
    const parts = text.split(/\p{L}/u.test(text) ? /[,;]/ : /[,;\s[\]]/).filter((part) => part.trim());
    change(isList && text ? parts.map(readTyped) : readTyped(text));
  };
  return input;
}

/**
 * @param {string} legend
 * @param {Record<string, string[] | null>} choices Each has a label and perhaps some help, or is left out.
 * @param {string} chosen
 * @param {(key: string) => void} choose
 */
export function radios(legend, choices, chosen, choose) {
  const lines = Object.entries(choices).map(([key, words]) => {
    const onchange = () => choose(key);
    const radio = el("input", { type: "radio", name: legend, checked: key === chosen, "data-key": key, onchange });
    const help = words?.[1] && el("span", { class: "soft" }, words[1]);
    return words && el("label", { class: "tick" }, radio, el("span", { class: "field" }, words[0], help));
  });
  return el("fieldset", {}, el("legend", {}, legend), lines);
}
