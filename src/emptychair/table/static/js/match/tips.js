/** Help for a first match: the goal while it opens, and a tip the first time that each thing comes up. */

/** @import {MatchView, Tip} from "../transport/types.js" */
/** @import {Drawer} from "./drawer.js" */

import { memory } from "../forms/memory.js";
import { button, el, fill } from "../widgets/dom.js";
import { openGuide } from "../widgets/guide.js";
import { citation } from "../widgets/rules.js";

/** @param {MatchView} view */
export function goalRow({ game, goal }) {
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    openGuide(game);
  };
  const more = el("a", { class: "button", href: `#/how/${game}`, onclick }, "How to play");
  return el("div", { class: "pressing goal" }, el("p", {}, `Goal: ${goal}`), more);
}

function areOn() {
  return localStorage.getItem("tips") !== "off";
}

export class Tips {
  /**
   * @param {string} game
   * @param {Drawer} drawer
   * @param {() => void} changed Called when the person's own doing has changed what there is to show.
   */
  constructor(game, drawer, changed) {
    this.game = game;
    this.drawer = drawer;
    this.changed = changed;
    /** The titles of those that this browser has shown. */
    this.seen = memory(`tips/${game}`);
    /** @type {Tip[]} Those that bear on the open question. */
    this.offered = [];
    /** @type {Tip | undefined} */
    this.current = undefined;
    this.element = el("section", { class: "tip", "aria-label": "Tip", "aria-live": "polite", hidden: true });
    /** Stands in for a tip that there is no room for. */
    this.opener = button("Tip", () => this.openInDrawer(), { class: "tip-opener", hidden: true });
  }

  /** @param {Tip[]} tips */
  offer(tips) {
    const seen = this.seen.read();
    const [tip, next] = areOn() ? tips.filter(({ title }) => !seen[title]) : [];
    const isNew = tip?.title !== this.current?.title;
    this.offered = tips;
    this.current = tip;
    if (!tip) this.show("none");
    if (!tip || !isNew) return;
    const words = el("p", {}, el("b", {}, `${tip.title}. `), tip.text);
    const done = button(next ? "Next tip" : "Got it", () => this.putAway(), { "data-key": "tip" });
    fill(this.element, words, done, this.offButton());
  }

  offButton() {
    return button("No more tips", () => this.turn(false), { class: "aside" });
  }

  /** @param {"whole" | "folded" | "none"} how */
  show(how) {
    this.element.hidden = how !== "whole";
    this.opener.hidden = how !== "folded";
  }

  /** A tip that was in view when the person moved has done its work. One that was folded away comes again. */
  moved() {
    if (!this.element.hidden) this.remember();
  }

  remember() {
    if (this.current) this.seen.write({ ...this.seen.read(), [this.current.title]: true });
  }

  putAway() {
    this.remember();
    this.offer(this.offered);
    this.changed();
  }

  openInDrawer() {
    if (!this.current) return;
    const { title, text, rule } = this.current;
    const more = el("div", { class: "titled" }, this.offButton(), citation(this.game, { rule }));
    this.putAway();
    this.drawer.open("card", title, el("p", {}, text), more);
  }

  /** @param {boolean} on Turned on again, the game's tips start afresh. */
  turn(on) {
    localStorage.setItem("tips", on ? "on" : "off");
    if (on) this.seen.write({});
    if (this.drawer.kind === "card") this.drawer.close();
    this.offer(this.offered);
    this.changed();
  }

  /** For the menu. */
  setting() {
    const tick = el("input", { type: "checkbox", checked: areOn() });
    tick.onchange = () => this.turn(tick.checked);
    return el("label", { class: "tick" }, tick, "Show tips");
  }
}
