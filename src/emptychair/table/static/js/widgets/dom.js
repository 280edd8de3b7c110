/** Builds elements. Text is always set as text, never as HTML. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */

export const SVG = "http://www.w3.org/2000/svg";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 000 12h4",
  read: "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  tick: "M4 13l5 5L20 6",
  dot: "M12 11a1 1 0 100 2 1 1 0 000-2z",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 1112 0c0 3-3 4-3 6z",
  fix: "M14 7l3 3 4-4a6 6 0 01-8 7l-7 7a2.1 2.1 0 01-3-3l7-7a6 6 0 017-7z",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * An element. A function among its attributes is a listener, and `--name` is a CSS variable.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} attributes
 * @param {Child[]} children
 */
export function el(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces an element's children. The keyboard stays on the control with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const again = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Sets attributes, and removes those that are null.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
export function set(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(key);
    else element.setAttribute(key, value);
  }
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  set(picture, { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return picture;
}

/** @param {string} markup A picture that the server drew. */
export function drawing(markup) {
  const picture = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  set(picture, { "aria-hidden": "true" });
  return picture;
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Parameters<typeof el>[1]} attributes
 */
export function button(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick: () => onclick(), ...attributes }, label);
}

/**
 * A button that ignores presses until the work of the last one is done.
 * @param {Child} label
 * @param {() => Promise<unknown>} work
 * @param {Parameters<typeof el>[1]} attributes
 */
export function onceButton(label, work, attributes = {}) {
  const press = async () => {
    if (control.hasAttribute("aria-disabled")) return;
    set(control, { "aria-disabled": "true" });
    await work().finally(() => set(control, { "aria-disabled": null }));
  };
  const control = button(label, press, attributes);
  return control;
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return button(icon(name), onclick, { class: "quiet", "aria-label": label, title: label });
}

/** @param {string} colour */
export function swatch(colour) {
  return el("span", { class: "swatch", "--seat": colour });
}

/**
 * Opens a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", "Close", () => dialog.close());
  const heading = el("div", { class: "titled" }, el("h2", {}, title), close);
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "aria-label": title, onclose: () => dialog.remove() }, heading, ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Shows a fault above the page until it is dismissed; with no message, takes it away.
 * @param {unknown} [fault]
 */
export function warn(fault) {
  const alert = /** @type {HTMLElement} */ (document.getElementById("ui-alert"));
  const message = fault instanceof Error ? fault.message : fault;
  fill(alert, message ? [el("p", {}, String(message)), iconButton("close", "Dismiss", () => warn())] : null);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
