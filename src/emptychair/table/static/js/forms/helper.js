/** A quick helper's screen. What is entered stays in this browser, so that it outlasts a reload. */

import { read } from "../transport/api.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill, icon } from "../widgets/dom.js";
import { Form } from "./form.js";
import { memory } from "./memory.js";

/**
 * @param {HTMLElement} page
 * @param {string} name The game's.
 * @param {string} helper
 * @param {AbortSignal} signal
 */
export async function helperScreen(page, name, helper, signal) {
  const entered = memory(`helper/${name}/${helper}`);
  /** @type {Form} */
  const form = new Form(name, { helper }, entered.read(), () => entered.write(form.values));
  const games = await read("GET /api/games");
  const screen = await form.open();
  if (signal.aborted) return;
  const title = games.find((game) => game.name === name)?.title;
  document.title = `${title}: ${screen.title}`;

  const startAgain = () =>
    form.tap(() => {
      form.values = {};
      return {};
    });
  const clear = button("Start again", () =>
    askFirst("Start again?", "All that is entered here is cleared.", "Clear it", startAgain),
  );
  const back = el("a", { class: "button quiet", href: "#/", "aria-label": "All games" }, icon("back"));
  const heading = el("h1", {}, screen.title, el("span", { class: "soft" }, title));
  const action = screen.printed ? button("Print", () => print(), { class: "primary" }) : clear;
  const result = el("div", { class: "outcome" }, form.fault, form.headline);
  const header = el("header", {}, back, heading, action);
  fill(page, el("main", { class: screen.printed ? "helper printed" : "helper" }, header, form.element, result));
  scrollTo(0, 0);
}
