/** The prompt line, and a person's way from taps to an action: on the board, by buttons or from the list. */

/** @import {Action, MatchView} from "../transport/types.js" */
/** @import {Child} from "../widgets/dom.js" */
/** @import {Pictures} from "../board/pictures.js" */
/** @import {Drawer} from "./drawer.js" */

import { entryPad, form } from "../beside/entry.js";
import { keepIconsLegible } from "../board/legible.js";
import { asTurned } from "../board/turning.js";
import { button, el, fill } from "../widgets/dom.js";

export class Ask {
  /**
   * @param {Pictures} pictures
   * @param {Drawer} drawer
   * @param {(names: string[]) => void} play
   * @param {() => void} takeBack Undoes the last step of a half-made turn.
   */
  constructor(pictures, drawer, play, takeBack) {
    this.takeBack = takeBack;
    this.drawer = drawer;
    this.pictures = pictures;
    this.play = play;
    this.prompt = el("p", { class: "prompt", role: "status" });
    this.buttons = el("div", { class: "row" });
    this.element = el("section", { class: "ask", "aria-label": "What to do" }, this.prompt, this.buttons);
    this.count = el("summary", {}, "All moves");
    this.list = el("ul");
    this.moves = el("details", { class: "moves" }, this.count, this.list);
    this.wantsList = false;
    this.count.onclick = () => Object.assign(this, { wantsList: !this.moves.open });
    /** @type {MatchView | null} The view whose question is open. */
    this.view = null;
    /** @type {string[]} */
    this.tapped = [];
    this.reading = false;
    /** @type {{step: number, element: HTMLElement} | null} A form keeps what was typed if it is refused. */
    this.form = null;
    /** @type {Map<string, HTMLElement>} For each lit spot, a button that stands in for it while it is out of sight. */
    this.standIns = new Map();
    /** @type {() => unknown} Called when what is asked, or the room for it, has changed. */
    this.layOut = () => this.offerWhatIsOutOfSight();
    pictures.resized = () => this.layOut();
  }

  /** Takes no move while one is on its way, but keeps the buttons in place for the next. */
  hold() {
    this.view = null;
    this.buttons.inert = true;
    this.pictures.light(new Map(), [], this.reading);
    fill(this.list);
  }

  /**
   * Shows a line that asks for no move.
   * @param {string} text
   * @param {Child} [buttons]
   */
  say(text, buttons) {
    this.view = null;
    this.write(text, buttons);
    this.pictures.light(new Map(), [], this.reading);
    fill(this.count, "All moves");
    fill(this.list);
  }

  /**
   * @param {string} text
   * @param {Child} buttons
   */
  write(text, buttons) {
    if (this.prompt.textContent !== text) fill(this.prompt, text);
    if (this.drawer.kind === "detail") this.drawer.hide();
    this.buttons.inert = false;
    fill(this.buttons, buttons);
    keepIconsLegible(this.buttons);
    this.standIns.clear();
    this.element.classList.toggle("yours", Boolean(this.view));
  }

  /**
   * @param {MatchView} view
   * @param {boolean} reveals Whether to bring the places that can be tapped into view.
   */
  open(view, reveals = true) {
    this.view = view;
    fill(this.count, `All moves (${view.actions.length})`);
    const items = view.actions.map(({ name, label, detail }) =>
      el(
        "li",
        {},
        button(asTurned(label), () => this.play([name]), { "data-action": name }),
        detail && el("p", {}, detail),
      ),
    );
    fill(this.list, items);
    this.select([], reveals);
    const direct = [this.pictures.element, this.buttons].some((part) => part.querySelector("[data-action], form"));
    this.moves.open = this.wantsList || !direct;
  }

  /** @param {boolean} reading */
  setReading(reading) {
    this.reading = reading;
    if (this.view) this.select([]);
    else this.pictures.light(new Map(), [], reading);
  }

  /**
   * The actions that these taps lead towards, each with the taps that it still needs.
   * @param {string[]} tapped
   */
  ways(tapped) {
    return (this.view?.actions ?? []).flatMap((action) =>
      action.taps
        .filter((taps) => tapped.every((id, index) => taps[index] === id))
        .map((taps) => ({ action, rest: taps.slice(tapped.length) })),
    );
  }

  /** @param {string[]} tapped */
  select(tapped, reveals = true) {
    const { view } = this;
    if (!view) return;
    this.tapped = tapped;
    const ways = this.ways(tapped);
    const ready = [...new Set(ways.filter(({ rest }) => !rest.length).map(({ action }) => action))];
    if (ready.length === 1) return this.choose(ready[0]);

    const legal = new Map();
    for (const { action, rest } of this.reading ? [] : ways) {
      if (!rest.length) continue;
      const only = rest.length === 1 && ways.every((way) => way.rest[0] !== rest[0] || way.action === action);
      legal.set(rest[0], { label: only ? action.label : "", action: only && !action.detail ? action.name : null });
    }
    this.pictures.light(legal, tapped, this.reading);
    if (tapped.length) {
      const chosen = this.pictures.find(tapped).map((spot) => spot.dataset.spot);
      const text = `${asTurned(chosen.join(", then "))}: ${ready.length ? "choose one" : "now tap a lit place"}.`;
      this.write(text, [...ready.map((action) => this.actionButton(action)), this.backButton()]);
    } else {
      const shortcuts = view.shortcuts.map(({ label, actions }) =>
        button(asTurned(label), () => this.play(actions), {
          class: actions.length > 1 && "primary",
          "data-action": actions[0],
          "data-then": actions.length - 1,
        }),
      );
      this.write(this.reading ? "Tap anything on the table to read it." : asTurned(view.prompt), [
        view.note && el("p", { class: "note soft" }, view.note),
        ...shortcuts,
        ...this.offTheBoard(view),
        view.half_made && button("Take back", this.takeBack, { class: "aside" }),
      ]);
    }
    if (this.reading) return;
    const offered = new Set(tapped.length ? [] : view.shortcuts.map(({ actions }) => actions.join()));
    for (const spot of this.pictures.find([...legal.keys()]).filter((found) => this.pictures.panels.contains(found))) {
      const { label, action } = legal.get(spot.id);
      const standIn = button(asTurned(label || spot.dataset.spot), () => this.tap(spot.id), { "data-for": spot.id });
      if (!offered.has(action)) this.standIns.set(spot.id, standIn);
    }
    const places = reveals ? [...(legal.size ? legal.keys() : tapped), ...view.marks] : [];
    this.pictures.present(places);
    this.layOut();
    if (reveals) this.pictures.reveal(places);
  }

  /**
   * A lit spot that does not fit on the screen gets a button. Buttons take room, which may put more out of sight.
   * Returns how many there are.
   */
  offerWhatIsOutOfSight() {
    if (!this.view || this.drawer.kind) return 0;
    const focused = [...this.standIns.values()].find((standIn) => standIn === document.activeElement);
    for (const standIn of this.standIns.values()) standIn.remove();
    for (;;) {
      const needed = this.pictures.outOfSight().flatMap(({ id }) => this.standIns.get(id) ?? []);
      if (needed.every((standIn) => standIn.parentNode)) break;
      this.buttons.prepend(...needed);
    }
    focused?.focus({ preventScroll: true });
    return this.buttons.querySelectorAll("[data-for]").length;
  }

  /**
   * The controls for the actions that have no place on the board.
   * @param {MatchView} view
   */
  offTheBoard(view) {
    if (view.form.length) {
      if (this.form?.step !== view.step) this.form = { step: view.step, element: form(view.form, this.play) };
      return [this.form.element];
    }
    const tokens = new Set(view.entry_pad.map((token) => token.name));
    const plain = view.actions.filter(({ name, taps }) => !taps.length && !tokens.has(name));
    return [...plain.map((action) => this.actionButton(action)), tokens.size > 0 && entryPad(view, this.play)];
  }

  /**
   * Plays an action, after showing its detail if it has one.
   * @param {Action} action
   */
  choose(action) {
    if (!action.detail) return this.play([action.name]);
    const confirm = button(asTurned(action.label), () => this.play([action.name]), {
      class: "primary",
      "data-action": action.name,
    });
    this.pictures.light(new Map(), this.tapped.length ? this.tapped : (action.taps[0] ?? []));
    this.write("Is that your move?", [confirm, this.backButton()]);
    this.drawer.open("detail", action.label, el("p", { class: "about" }, action.detail));
    confirm.focus({ preventScroll: true });
  }

  /** @param {Action} action */
  actionButton(action) {
    return button(asTurned(action.label), () => this.choose(action), { "data-action": !action.detail && action.name });
  }

  backButton() {
    return button("Back", () => this.select([]));
  }

  /**
   * Takes a tap on a spot. If it plays no part in a move, this returns why, which may be nothing.
   * @param {string} id
   * @returns {string | null}
   */
  tap(id) {
    if (!this.view) return "";
    const taps = [[...this.tapped, id], this.tapped.includes(id) ? [] : [id]].find((some) => this.ways(some).length);
    if (taps) {
      this.select(taps);
      return null;
    }
    const half = this.tapped.length ? "That does not go with what you chose; tap a lit place, or Back." : "";
    return this.view.refusals[[...this.tapped, id].join(" ")] ?? this.view.refusals[id] ?? half;
  }
}
