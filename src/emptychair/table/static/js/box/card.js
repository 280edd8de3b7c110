/** An automa's card, to read or to print for the box. The server writes it, as it does for `card --html`. */

/** @import {MatchAddon, SetupAddon} from "../addons.js" */
/** @import {Setup} from "../home/setup.js" */
/** @import {MatchScreen} from "../match/match.js" */
/** @import {PrintedCard} from "../transport/types.js" */

import { request } from "../transport/api.js";
import { saveFile } from "../transport/files.js";
import { button, el, onceButton, openDialog } from "../widgets/dom.js";

/** @param {PrintedCard} card */
function openCard(card) {
  const sheets = () => [...new DOMParser().parseFromString(card.sheets, "text/html").body.children];
  // The content security policy allows a sheet that is made here, and no <style>.
  const style = new CSSStyleSheet();
  style.replaceSync(card.style);
  document.adoptedStyleSheets = [style];
  const copy = el("div", { class: "sheets for-printing" }, sheets());
  document.body.append(copy);
  const download = () => saveFile(new File([card.document], card.file_name, { type: "text/html" }));
  const actions = el(
    "div",
    { class: "row" },
    button("Print", () => window.print(), { class: "primary" }),
    button("Download", download),
    el("span", { class: "soft" }, "For A4 or Letter."),
  );
  const dialog = openDialog("The automa’s card", el("div", { class: "stack" }, actions, sheets()));
  dialog.addEventListener("close", () => {
    copy.remove();
    document.adoptedStyleSheets = [];
  });
}

/** @param {() => object} game The game, options and data that the card is for. */
function cardButton(game) {
  const fault = el("p", { class: "error", role: "alert" });
  const open = async () => {
    fault.remove();
    try {
      openCard(await request("POST /api/cards", {}, game()));
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
      control.after(fault);
    }
  };
  const control = onceButton("Print the automa’s card", open, { "data-key": "card" });
  return control;
}

/**
 * @param {Setup} setup
 * @returns {SetupAddon}
 */
export function cardInSetup(setup) {
  const game = () => ({ game: setup.game.name, options: setup.options(), data: setup.data });
  return { unusual: () => setup.seats.some((seat) => seat.has_card) && cardButton(game) };
}

/**
 * A match has its own copy of the corrections, which may be none.
 * @param {MatchScreen} screen
 * @returns {MatchAddon}
 */
export function cardInMatch(screen) {
  const menu = () => {
    const { game, options, data, seats } = screen.view;
    return seats.some((seat) => seat.has_card) ? [cardButton(() => ({ game, options, data }))] : [];
  };
  return { menu };
}
