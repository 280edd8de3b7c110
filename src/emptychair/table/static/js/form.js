/** Shows a screen that the server writes afresh after every tap: a quick helper, or a step of a survey. */

/**
 * @typedef {{label: string, values: object, chosen: boolean | null, data: object | null, primary: boolean}} Tap
 * @typedef {{kind: "number", key: string, label: string, low: number, high: number, value: number}} NumberBlock
 * @typedef {{kind: "buttons", label: string, choices: Tap[]}} ButtonsBlock
 * @typedef {{kind: "words", text: string, rule: string, ours: boolean, lead: string, tone: string}} WordsBlock
 * @typedef {{kind: "table", head: string[], rows: string[][], total: string[]}} TableBlock
 * @typedef {{kind: "picture", title: string, svg: string, width: number, height: number, zooms: boolean,
 *   taps: Record<string, Tap>, focus: string[]}} PictureBlock
 * @typedef {NumberBlock | ButtonsBlock | WordsBlock | TableBlock | PictureBlock} Block
 * @typedef {{title: string, colour: string, wide: boolean, blocks: Block[]}} Section
 * @typedef {{title: string, printed: boolean, headline: string, sections: Section[]}} Screen
 * @typedef {{element: HTMLElement, show: (block: any) => void}} Part
 */

import { request } from "./api.js";
import { el, fill } from "./dom.js";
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
   * @param {string} route Below the game's own.
   * @param {Record<string, unknown>} values
   * @param {() => void} [changed] Called once new values have been accepted.
   */
  constructor(game, route, values = {}, changed = () => {}) {
    this.game = game;
    this.base = `/api/games/${encodeURIComponent(game)}`;
    this.route = route;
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
  }

  /** @returns {Promise<Screen>} */
  async refresh() {
    const screen = await request("POST", `${this.base}/${this.route}`, { values: this.values });
    const [old, parts] = [this.parts, new Map()];
    const part = (/** @type {string} */ name, /** @type {Block | (Section & {kind: "section"})} */ block) => {
      let key = name;
      while (parts.has(key)) key += "+";
      parts.set(key, old.get(key) ?? makePart(block, this));
      parts.get(key).show(block);
      return /** @type {HTMLElement} */ (parts.get(key).element);
    };
    const sections = /** @type {Section[]} */ (screen.sections).map((section, index) => {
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

  /**
   * Taps wait their turn, and each is looked up only then, since what it does depends on those before it.
   * @param {() => Partial<Tap> | undefined} find
   */
  tap(find) {
    this.element.ariaBusy = String(++this.waiting > 0);
    this.queue = this.queue.then(async () => {
      const [tap, before] = [find(), this.values];
      try {
        if (tap?.data) await request("PATCH", `${this.base}/corrections`, { data: tap.data });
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
