/** The blocks of a form. Each is made once, and shown again whenever the server has written the screen afresh. */

/** @import {Block, Form, Part} from "./form.js" */
/** @import {ButtonsBlock, GridBlock, NumberBlock, PictureBlock, Section, WordsBlock} from "../transport/types.js" */

import { Legible } from "../board/legible.js";
import { Zoom } from "../board/zoom.js";
import { button, el, fill, iconButton, SVG, set, swatch } from "../widgets/dom.js";
import { citation } from "../widgets/rules.js";

/** @returns {Part} */
function sectionPart() {
  const heading = el("h2");
  const element = el("section", {}, heading);
  const show = (/** @type {Section} */ { title, colour, wide }) => {
    fill(heading, colour && swatch(colour), title);
    set(element, { class: wide ? "across" : null, "aria-label": title });
  };
  return { element, show };
}

/**
 * @param {NumberBlock} block
 * @param {Form} form
 * @returns {Part}
 */
function numberPart(block, form) {
  const enter = (/** @type {() => number} */ value) =>
    form.tap(() => ({ values: { [block.key]: Math.min(Math.max(value(), block.low), block.high) } }));
  const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  input.onfocus = () => input.select();
  // The answer to an earlier tap must not write over a number that is half typed.
  let isTyping = false;
  input.oninput = () => {
    isTyping = true;
  };
  input.onblur = () => {
    isTyping = false;
  };
  input.onchange = () => {
    isTyping = false;
    const typed = Number(input.value.normalize("NFKC").replace(/[−–‐‒]/, "-"));
    enter(() => (Number.isInteger(typed) ? typed : block.value));
  };
  const label = el("span", { "aria-hidden": "true" });
  const less = iconButton("minus", "", () => enter(() => block.value - 1));
  const more = iconButton("plus", "", () => enter(() => block.value + 1));
  const show = (/** @type {NumberBlock} */ shown) => {
    const isStale = shown.value !== block.value || document.activeElement !== input || form.waiting;
    if (isStale && !isTyping) input.value = `${shown.value}`;
    block = shown;
    fill(label, block.label);
    input.ariaLabel = block.label;
    set(less, {
      class: null,
      "aria-label": `${block.label}: one fewer`,
      "aria-disabled": `${block.value <= block.low}`,
    });
    set(more, {
      class: null,
      "aria-label": `${block.label}: one more`,
      "aria-disabled": `${block.value >= block.high}`,
    });
  };
  return { element: el("div", { class: "stepper" }, label, less, input, more), show };
}

/**
 * @param {ButtonsBlock} block
 * @param {Form} form
 * @returns {Part}
 */
function buttonsPart(block, form) {
  const row = el("div", { class: "row" });
  const element = block.label ? el("fieldset", {}, el("legend", {}, block.label), row) : row;
  const labels = () => block.choices.map((choice) => choice.label);
  const control = (/** @type {string} */ label) =>
    button(label, () => form.tap(() => block.choices.find((choice) => choice.label === label)), { "data-key": label });
  const show = (/** @type {ButtonsBlock} */ shown) => {
    block = shown;
    const drawn = [...row.children].map((child) => child.textContent);
    if (drawn.join("\n") !== labels().join("\n")) fill(row, labels().map(control));
    for (const [index, { chosen, primary }] of block.choices.entries()) {
      set(row.children[index], {
        class: primary ? "primary" : null,
        "aria-pressed": chosen === null ? null : `${chosen}`,
      });
    }
  };
  return { element, show };
}

/**
 * @param {Form} form
 * @returns {Part}
 */
function wordsPart(form) {
  const element = el("p");
  const show = (/** @type {WordsBlock} */ block) => {
    element.className = block.tone;
    fill(
      element,
      block.lead && el("strong", {}, `${block.lead} `),
      block.text,
      " ",
      block.rule && citation(form.game, block),
    );
  };
  return { element, show };
}

/** @returns {Part} */
function gridPart() {
  const element = el("table");
  const row = (/** @type {GridBlock["total"]} */ [heading, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, heading),
      cells.map((cell) => el("td", {}, cell)),
    );
  const show = (/** @type {GridBlock} */ { head, rows, total }) => {
    const columns = head.map((name) => (name ? el("th", { scope: "col" }, name) : el("td")));
    const foot = total.length > 0 && el("tfoot", {}, row(total));
    fill(element, el("thead", {}, el("tr", {}, columns)), el("tbody", {}, rows.map(row)), foot);
  };
  return { element, show };
}

/**
 * @param {PictureBlock} block
 * @param {Form} form
 * @returns {Part}
 */
function picturePart(block, form) {
  const picture = document.createElementNS(SVG, "svg");
  const [frame, tools] = [el("div", { class: "frame" }, picture), el("div", { class: "tools" })];
  const legible = new Legible(picture);
  const zoom = block.zooms ? new Zoom(frame, picture, tools, () => legible.fit()) : null;
  const spots = (/** @type {string[]} */ ids) => ids.flatMap((id) => picture.getElementById(id) ?? []);
  const tapped = (/** @type {Event} */ event) => {
    const id = /** @type {Element} */ (event.target).closest("[data-spot]")?.id ?? "";
    if (!block.taps[id]) return;
    event.preventDefault();
    form.tap(() => block.taps[id]);
  };
  frame.addEventListener("click", tapped);
  frame.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && tapped(event));
  const show = (/** @type {PictureBlock} */ shown) => {
    block = shown;
    const focused = picture.contains(document.activeElement) ? document.activeElement?.id : "";
    const fresh = new DOMParser().parseFromString(block.svg, "image/svg+xml").documentElement;
    set(fresh, { width: `${block.width}`, height: `${block.height}` });
    picture.replaceChildren(fresh);
    const role = Object.keys(block.taps).length ? "group" : "img";
    set(picture, { class: "picture", role, "aria-label": block.title, viewBox: `0 0 ${block.width} ${block.height}` });
    legible.read(block.zooms);
    legible.fit();
    for (const spot of spots(Object.keys(block.taps))) {
      const { label, chosen } = block.taps[spot.id];
      const pressed = chosen === null ? null : `${chosen}`;
      const look = chosen ? "legal selected" : "legal";
      set(spot, { class: look, role: "button", tabindex: "0", "aria-pressed": pressed });
      spot.insertBefore(document.createElementNS(SVG, "title"), spot.firstChild).append(label);
      if (spot.id === focused && spot instanceof SVGElement) spot.focus({ preventScroll: true });
    }
    frame.style.setProperty("--shape", `${block.width / block.height}`);
    zoom?.resize(block);
    // It can be measured only once it is on the page.
    requestAnimationFrame(() => {
      zoom?.resize(block);
      if (frame.clientWidth) zoom?.show(spots(block.focus));
    });
  };
  return { element: el("div", { class: "figure" }, frame, tools), show };
}

/**
 * @param {Block | (Section & {kind: "section"})} block
 * @param {Form} form
 * @returns {Part}
 */
export function makePart(block, form) {
  switch (block.kind) {
    case "section":
      return sectionPart();
    case "number":
      return numberPart(block, form);
    case "buttons":
      return buttonsPart(block, form);
    case "words":
      return wordsPart(form);
    case "table":
      return gridPart();
    case "picture":
      return picturePart(block, form);
  }
}
