/** Fix the table: a tap on anything lists what the game lets be changed there. No opponent moves meanwhile. */

/** @import {Edit} from "../transport/types.js" */
/** @import {MatchScreen} from "../match/match.js" */

import { tool } from "../match/bar.js";
import { Refusal, request } from "../transport/api.js";
import { button, drawing, el, warn } from "../widgets/dom.js";

// A group with more edits than this is folded, unless it is the only one.
const FOLD_OVER = 12;

export class Fixer {
  /** @param {MatchScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.button = tool("fix", "Fix", () => (this.isOn ? screen.resume() : this.start()));
    Object.assign(this.button, { ariaLabel: "Fix the table", ariaPressed: "false", title: "Fix the table" });
    this.tools = screen.view.fixable ? [this.button] : [];
    /** @type {{spot: string, edit: Edit} | null} A move that waits for a tap on where it goes. */
    this.moving = null;
  }

  get isOn() {
    return this.screen.mode === "fixing";
  }

  changed() {
    this.button.ariaPressed = String(this.isOn);
    if (this.screen.drawer.kind === "fix") this.screen.drawer.hide();
  }

  start(prompt = "Tap anything on the table to change it.") {
    const { screen } = this;
    if (screen.mode === "ready") screen.pictures.overview();
    screen.begin("fixing");
    screen.drawer.hide();
    screen.draw(screen.view, 0);
    this.moving = null;
    screen.ask.say(prompt, [
      button("Turn and round", () => this.open("", "Turn and round")),
      button("Done", () => screen.resume(), { class: "primary", "data-key": "done" }),
    ]);
    screen.pictures.light(new Map(), [], true);
    screen.element.dataset.step = String(screen.view.step);
  }

  /** @param {Element | null} spot */
  tap(spot) {
    if (!spot) return;
    if (!this.moving) return this.open(spot.id, spot.getAttribute("data-spot") ?? "");
    const { edit } = this.moving;
    if (edit.to.includes(spot.id)) return this.send(this.moving.spot, edit, spot.id);
    this.screen.ask.prompt.textContent = "It cannot go there. Tap a lit place, or Back.";
  }

  /**
   * @param {string} spot The id of what was tapped, or nothing for the table as a whole.
   * @param {string} title
   */
  async open(spot, title) {
    const { screen } = this;
    const overtaken = screen.begin("fixing");
    screen.pictures.mark([{ marks: [spot] }]);
    const asked = request("GET /api/matches/{id}/fixes", { id: screen.view.id, spot });
    /** @type {{edits: Edit[], fault?: string}} */
    const { edits, fault } = await asked.catch((error) => ({ edits: [], fault: error.message }));
    if (overtaken()) return;
    const groups = [...new Set(edits.map((edit) => edit.group))];
    const blocks = groups.map((group) => {
      const buttons = edits.filter((edit) => edit.group === group).map((edit) => this.editButton(spot, edit));
      const row = el("div", { class: "row", role: "group", "aria-label": group || title }, buttons);
      const named = groups.filter(Boolean).length;
      if (named > 1 && buttons.length > FOLD_OVER) return el("details", {}, el("summary", {}, group), row);
      return el("div", { class: "edits" }, group && el("h3", {}, group), row);
    });
    const nothing = el("p", {}, fault ?? "There is nothing to change here.");
    screen.drawer.open("fix", title, el("p", { class: "refusal", role: "alert" }), blocks.length ? blocks : nothing);
    screen.drawer.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {string} spot
   * @param {Edit} edit
   */
  editButton(spot, edit) {
    const { label, icon, to } = edit;
    const choose = () => (to.length ? this.pickUp(spot, edit) : this.send(spot, edit, ""));
    if (icon) return button(drawing(icon), choose, { class: "token", title: label, "aria-label": label });
    return button(to.length ? `${label}…` : label, choose);
  }

  /**
   * @param {string} spot
   * @param {Edit} edit
   */
  pickUp(spot, edit) {
    const { ask, pictures, drawer } = this.screen;
    this.moving = { spot, edit };
    drawer.hide();
    ask.say(
      `${edit.label}: now tap a lit place.`,
      button("Back", () => this.start()),
    );
    pictures.light(new Map(edit.to.map((id) => [id, { label: "", action: null }])), [spot]);
    pictures.reveal(edit.to);
  }

  /**
   * @param {string} spot
   * @param {Edit} edit
   * @param {string} to
   */
  async send(spot, { group, label }, to) {
    const { screen } = this;
    const { activity, drawer } = screen;
    if (drawer.element.inert) return;
    drawer.element.inert = true;
    warn();
    try {
      await screen.connection.send("fixes", { spot, group, label, to });
      if (!this.isOn) return;
      this.start("Fixed. Tap anything else to change it, or Done.");
      const [same] = to ? [] : screen.pictures.find([spot]);
      if (same) await this.tap(same);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const place = activity === screen.activity && drawer.element.querySelector(".refusal");
      if (place) place.textContent = error.message;
      else warn(error);
      drawer.element.scrollTop = 0;
    } finally {
      drawer.element.inert = false;
    }
  }
}
