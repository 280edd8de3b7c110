/** In the set-up dialog: automas of the person's own, loaded from a file or installed, as opponents by name. */

/** @import {OwnAutoma, OwnAutomas} from "../transport/types.js" */
/** @import {Setup} from "../home/setup.js" */

import { field, select } from "../home/fields.js";
import { Refusal, read, request } from "../transport/api.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill } from "../widgets/dom.js";

const NAME_TAKEN = 409;

export class OwnAutomaChoice {
  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    /** @type {OwnAutomas} */
    this.offer = { automas: [], faults: [], loaded: null };
    this.fault = el("div", { role: "alert" });
  }

  async load() {
    const { name, takes_designs } = this.setup.game;
    if (takes_designs) this.offer = await read("GET /api/games/{name}/designs", { name });
  }

  /** @param {OwnAutoma | null} design */
  choose(design) {
    const { setup } = this;
    Object.assign(setup, { design, mode: "solo", picks: [], hasChosen: true });
    Object.assign(setup.values, design?.options);
    if (design && !design.in_light_mode && setup.way === "light") setup.way = "full";
    return setup.refresh();
  }

  /**
   * @param {Blob} content
   * @param {string} file
   * @param {boolean} [replace]
   */
  async send(content, file, replace = false) {
    const { name } = this.setup.game;
    try {
      this.offer = await request("PUT /api/games/{name}/designs", { name, file, replace: String(replace) }, content);
    } catch (error) {
      if (error instanceof Refusal && error.status === NAME_TAKEN)
        askFirst("Replace your automa?", `${error.message} Matches that have begun keep it.`, "Replace it", () =>
          this.send(content, file, true),
        );
      else fill(this.fault, el("p", { class: "error" }, /** @type {Error} */ (error).message, " Nothing was loaded."));
      return;
    }
    fill(this.fault);
    await this.choose(this.offer.automas.find((each) => each.name === this.offer.loaded && !each.installed) ?? null);
    document.getElementById("ui-field-automa")?.focus();
  }

  /** @param {OwnAutoma} design */
  removal(design) {
    const remove = async () => {
      this.offer = await request("DELETE /api/games/{name}/designs", {
        name: this.setup.game.name,
        design: design.name,
      });
      await this.choose(null);
    };
    const warning = "Your own file is not touched, and matches that have begun keep their copy.";
    return button("Remove it", () => askFirst(`Remove ${design.name}?`, warning, "Remove it", remove));
  }

  opponent() {
    const { game, mode, ownAutoma } = this.setup;
    const { automas } = this.offer;
    if (mode !== "solo" || !automas.length) return null;
    const printed = (game.automa ?? "").replace(/^./, (letter) => letter.toUpperCase());
    const choices = [printed, ...automas.map(({ name }) => name)].map((label, value) => ({ value, label }));
    const list = select(choices, ownAutoma ? automas.indexOf(ownAutoma) + 1 : 0, (at) =>
      this.choose(automas[at - 1] ?? null),
    );
    const help = ownAutoma && "An automa of your own. It does not count towards your record.";
    const drawn = field("automa", "Which automa", list, help);
    if (ownAutoma && !ownAutoma.installed) drawn.append(el("div", { class: "row" }, this.removal(ownAutoma)));
    return drawn;
  }

  unusual() {
    if (!this.setup.game.takes_designs) return null;
    const file = el("input", { type: "file", accept: ".toml,.json,.txt", hidden: true, "data-key": "design-file" });
    file.onchange = async () => {
      const picked = file.files?.[0];
      if (!picked) return;
      const content = new Blob([await picked.arrayBuffer()]);
      file.value = "";
      await this.send(content, picked.name);
    };
    const load = button("Load a design", () => file.click(), { "data-key": "design" });
    const row = el("div", { class: "titled" }, el("p", {}, "Play an automa that you or a friend designed."), load);
    return [row, file, this.fault, this.offer.faults.map((fault) => el("p", { class: "error" }, fault))];
  }
}
