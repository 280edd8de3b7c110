/** Shows a screen that the server writes afresh after every tap: a quick helper, or a step of a survey. */

/** @import {Section, Tap, WrittenScreen} from "../transport/types.js" */
/**
 * @typedef {Section["blocks"][number]} Block
 * @typedef {{element: HTMLElement, show(block: Block | Section): void}} Part It is shown only blocks of its own kind.
 */

import { Refusal, request } from "../transport/api.js";
import { el, fill } from "../widgets/dom.js";
import { makePart } from "./parts.js";

/**
 * Gives an element these children, and leaves alone those that it has, so that a finger on one is not lost.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
}

export class Form {
  /**
   * @param {string} game
   * @param {{helper: string} | {step: string}} screen
   * @param {Record<string, unknown>} values
   * @param {() => void} [changed] Called once new values have been accepted.
   */
  constructor(game, screen, values = {}, changed = () => {}) {
    this.game = game;
    this.screen = screen;
    this.values = values;
    this.changed = changed;
    this.element = el("div", { class: "form" });
    this.headline = el("p", { class: "headline", role: "status" });
    this.fault = el("p", { class: "error", role: "alert" });
    /** @type {Map<string, Part>} */
    this.parts = new Map();
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.waiting = 0;
    /** @type {WrittenScreen | null} */
    this.shown = null;
  }

  async refresh() {
    const route = "helper" in this.screen ? "helpers/{helper}" : "survey/{step}";
    const screen = await request(
      `POST /api/games/{name}/${route}`,
      { name: this.game, ...this.screen },
      { values: this.values },
    );
    const stays = (/** @type {[string, unknown]} */ [key, value]) => value !== null && !screen.forgotten.includes(key);
    this.values = Object.fromEntries(Object.entries(this.values).filter(stays));
    this.shown = screen;
    const [old, parts] = [this.parts, new Map()];
    const part = (/** @type {string} */ name, /** @type {Block | (Section & {kind: "section"})} */ block) => {
      let key = name;
      while (parts.has(key)) key += "+";
      parts.set(key, old.get(key) ?? makePart(block, this));
      parts.get(key).show(block);
      return /** @type {HTMLElement} */ (parts.get(key).element);
    };
    const sections = screen.sections.map((section, index) => {
      const element = part(`${index}`, { ...section, kind: "section" });
      const name = (/** @type {Block} */ block) =>
        `${index} ${block.kind} ${"key" in block ? block.key : "label" in block ? block.label : ""}`;
      arrange(element, [element.children[0], ...section.blocks.map((block) => part(name(block), block))]);
      return element;
    });
    this.parts = parts;
    arrange(this.element, sections);
    if (this.headline.textContent !== screen.headline) fill(this.headline, screen.headline);
    return screen;
  }

  /** Shows the screen for the first time. Entries that an earlier version kept may no longer be understood. */
  async open() {
    try {
      return await this.refresh();
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 400) throw error;
      const { values } = this;
      this.values = {};
      return this.refresh().catch((again) => {
        this.values = values;
        throw again;
      });
    }
  }

  /**
   * Taps wait their turn, and each is looked up only then, since what it does depends on those before it.
   * @param {() => Partial<Tap> | undefined} find
   */
  tap(find) {
    this.element.ariaBusy = String(++this.waiting > 0);
    this.queue = this.queue.then(async () => {
      const [tap, before] = [find(), this.values];
      try {
        if (tap?.data) await request("PATCH /api/games/{name}/corrections", { name: this.game }, { data: tap.data });
        this.values = { ...before, ...tap?.values };
        await this.refresh();
        fill(this.fault);
        this.changed();
      } catch (error) {
        this.values = before;
        fill(this.fault, `Nothing was changed. ${/** @type {Error} */ (error).message}`);
      }
      this.element.ariaBusy = String(--this.waiting > 0);
    });
  }
}
