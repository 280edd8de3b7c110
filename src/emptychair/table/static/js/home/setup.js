/** The dialog that starts a match: who plays, and the game's options in plain words. */

/** @import {Choice, Game, Option, OwnAutoma, Seat, WaysBeside} from "../transport/types.js" */
/** @import {SetupAddon} from "../addons.js" */

import { SETUP_ADDONS } from "../addons.js";
import { openNew, request } from "../transport/api.js";
import { button, el, fill, openDialog } from "../widgets/dom.js";
import { citation, openRules } from "../widgets/rules.js";
import { field, radios, select, typed } from "./fields.js";

const PERSON = "you";
const WAYS = {
  screen: ["On this screen"],
  light: ["Beside the box: light tracking", "Fewest taps. You keep your own pieces and count your own score."],
  full: ["Beside the box: full tracking", "You enter every move and draw. We check, score, hint and review."],
};
const ROLLERS = { split: ["Empty Chair rolls"], person: ["I roll, and enter what I rolled"] };

/**
 * Tables merge key by key, as a data file does over the game's own.
 * @param {unknown} base
 * @param {unknown} over
 * @returns {unknown}
 */
function overlay(base, over) {
  const isTable = (/** @type {unknown} */ value) => value instanceof Object && !Array.isArray(value);
  if (!isTable(base) || !isTable(over)) return over ?? base;
  const under = new Map(Object.entries(/** @type {object} */ (base)));
  const laid = Object.entries(/** @type {object} */ (over)).map(([key, value]) => [
    key,
    overlay(under.get(key), value),
  ]);
  return Object.fromEntries([...under, ...laid]);
}

export class Setup {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.mode = game.automa ? "solo" : "computer";
    /** Who takes the other seats against a computer player, unless another is picked. */
    this.computer = game.players[0].name;
    /** Whether the person has said whom they play. Until then, a game beside the box is against the automa. */
    this.hasChosen = false;
    /** @type {string | number | null} Whom they play on the screen until then. */
    this.suggested = null;
    /** @type {Record<string, unknown>} The options that were changed. */
    this.values = {};
    /** @type {(string | number)[]} Who was picked for a seat: a player's name, or an automa's level. */
    this.picks = [];
    /** @type {Seat[]} */
    this.seats = [];
    /** @type {unknown} */
    this.seed = null;
    this.way = "screen";
    this.roller = "split";
    /** @type {WaysBeside} What the game has to say of a real table. */
    this.real = { rolls: false, options: {} };
    /** @type {Record<string, unknown>} The options that suit a game on the screen. */
    this.onScreen = {};
    this.usual = el("div", { class: "stack" });
    this.unusual = el("div", { class: "stack" });
    this.fault = el("p", { class: "error", role: "alert" });
    this.previews = 0;
    /** @type {object | null} An owner's corrections to the components. */
    this.corrections = null;
    /** @type {OwnAutoma | null} The automa of the person's own that was last chosen. */
    this.design = null;
    /** @type {SetupAddon[]} */
    this.addons = SETUP_ADDONS.map((make) => make(this));
  }

  /** The design that is to play, if one is. */
  get ownAutoma() {
    return this.mode === "solo" ? this.design : null;
  }

  get data() {
    return overlay(this.corrections, this.ownAutoma?.data);
  }

  /** Whether the game is played on a real table. */
  get beside() {
    return this.way !== "screen";
  }

  /** The options that were changed, over those that suit the way of playing. */
  chosen() {
    const suits = (/** @type {[string, unknown]} */ [name, value]) => {
      const choice = this.option(name)?.choices.find((choice) => choice.value === value);
      return !this.hides(name) && (!choice || this.offers(choice));
    };
    const changed = Object.fromEntries(Object.entries(this.values).filter(suits));
    return { ...(this.beside ? this.real.options : this.onScreen), ...changed };
  }

  /** @param {string} name Of an option. */
  hides(name) {
    return name === "level" && this.ownAutoma?.takes_level === false;
  }

  /** @param {Choice} choice */
  offers({ seats, beside }) {
    return (!seats || seats <= this.sitters().length) && (this.beside || !beside);
  }

  /** @param {string} name */
  option(name) {
    return this.game.options.find((option) => option.name === name);
  }

  /** Who takes each seat. */
  sitters() {
    const count = Number(this.values.seats ?? this.option("seats")?.default ?? this.seats.length);
    const usual = (/** @type {number} */ seat) => (seat && this.mode === "computer" ? this.computer : PERSON);
    return Array.from({ length: count }, (_, seat) => this.picks[seat] ?? usual(seat));
  }

  /** The one kind of opponent that one person plays: a player's name or an automa's level. Null if there is none. */
  opponent() {
    if (this.ownAutoma) return null;
    if (this.mode === "solo") return Number(this.chosen().level ?? this.option("level")?.default ?? 1);
    const others = this.sitters().filter((sitter) => sitter !== PERSON);
    return others.length === this.sitters().length - 1 && new Set(others).size === 1 ? others[0] : null;
  }

  /** @param {string | number} opponent It takes every seat but the person's. */
  playAgainst(opponent) {
    if (typeof opponent === "string") {
      const picks = this.mode === "computer" && this.opponent() ? this.sitters() : [];
      this.picks = picks.map((sitter) => (sitter === PERSON ? PERSON : opponent));
      Object.assign(this, { mode: "computer", computer: opponent }, this.way === "light" && { way: "full" });
    } else {
      Object.assign(this, { mode: "solo", picks: [], design: null });
      if (this.option("level")) this.values.level = opponent;
    }
  }

  options() {
    const automas = this.sitters().map((sitter) => (typeof sitter === "number" ? sitter : null));
    if (this.mode === "solo") return { ...this.chosen(), solo: true, ...(this.way === "light" ? { light: true } : {}) };
    return automas.some(Boolean) ? { ...this.chosen(), automas } : this.chosen();
  }

  /** Asks the server which seats these options give, and draws the form. */
  async refresh() {
    const turn = ++this.previews;
    try {
      const asked = { game: this.game.name, options: this.options(), data: this.data };
      const { seats, on_screen } = await request("POST /api/previews", {}, asked);
      if (turn !== this.previews) return;
      Object.assign(this, { seats, onScreen: on_screen });
      fill(this.fault);
    } catch (error) {
      fill(this.fault, /** @type {Error} */ (error).message);
    }
    const hasAutoma = this.seats.some((seat) => seat.automa);
    const shown = this.game.options.filter(
      (option) => !["solo", "automas", "light", "deal"].includes(option.name) && (hasAutoma || !option.solo_only),
    );
    const fields = (/** @type {(option: Option) => boolean} */ test) =>
      shown.filter((option) => test(option) && !this.hides(option.name)).map((o) => this.optionField(o));
    fill(
      this.usual,
      ...this.addons.map((addon) => addon.top?.()),
      this.ways(),
      this.way !== "light" && this.modes(),
      ...this.addons.map((addon) => addon.opponent?.()),
      fields((option) => option.name === "seats"),
      this.mode !== "solo" && this.seats.map((seat, index) => this.seatField(seat, index)),
      fields((option) => !option.advanced && option.name !== "seats"),
      ...this.addons.map((addon) => addon.usual?.()),
    );
    const seed = typed(this.seed, (value) => Object.assign(this, { seed: value }));
    fill(
      this.unusual,
      fields((option) => option.advanced),
      field("seed", "Deal number", seed, "The same number deals the same game. Leave it empty for a fresh one."),
      ...this.addons.map((addon) => addon.unusual?.()),
    );
  }

  ways() {
    const ways = {
      ...WAYS,
      light: this.option("light") && this.ownAutoma?.in_light_mode !== false ? WAYS.light : null,
    };
    const choose = (/** @type {string} */ way) => {
      this.way = way;
      if (way === "light" || (this.beside && !this.hasChosen && this.game.automa))
        Object.assign(this, { mode: "solo", picks: [] });
      else if (!this.hasChosen && this.suggested) this.playAgainst(this.suggested);
      this.refresh();
    };
    const roll = (/** @type {string} */ roller) => Object.assign(this, { roller });
    const rollers = this.beside && this.real.rolls && radios("The dice", ROLLERS, this.roller, roll);
    return [radios("Where you play", ways, this.way, choose), rollers];
  }

  modes() {
    const modes = {
      solo: this.game.automa ? [`Solo, against ${this.game.automa}`] : null,
      computer: ["Against a computer player", "It thinks ahead, at one of seven levels from Beginner to Master."],
      people: [this.beside ? "People at the table" : "People at this screen"],
    };
    const choose = (/** @type {string} */ mode) => Object.assign(this, { mode, picks: [], hasChosen: true }).refresh();
    return radios("Who plays", modes, this.mode, choose);
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   */
  seatField(seat, index) {
    const automa = (this.game.automa ?? "").replace(/^./, (letter) => letter.toUpperCase());
    const levels = this.option("level")?.choices.map(({ value, label }) => ({
      value: Number(value),
      label: `${automa}: ${label}`,
    }));
    /** @type {{value: string | number, label: string}[]} */
    const choices = [
      { value: PERSON, label: "A person" },
      ...this.game.players.map(({ name, label }) => ({ value: name, label })),
      ...(this.option("automas") ? (levels ?? [{ value: 1, label: automa }]) : []),
    ];
    const list = select(choices, this.sitters()[index], (value) => {
      this.picks[index] = value;
      this.hasChosen = true;
      this.refresh();
    });
    return field(`seat-${index}`, seat.automa ? `Seat ${index + 1}` : seat.name, list);
  }

  /** @param {Option} option */
  optionField(option) {
    const chosen = this.chosen();
    const value = option.name in chosen ? chosen[option.name] : option.default;
    const change = (/** @type {unknown} */ picked) => {
      this.values[option.name] = picked;
      this.hasChosen ||= option.solo_only;
      if (option.choices.length) this.refresh();
    };
    const offered = option.choices.filter((choice) => this.offers(choice));
    const control = offered.length
      ? select(offered, value, change)
      : typed(value, change, Array.isArray(option.default));
    // The help may end in a rule's id, in brackets.
    const [, help, rule] = option.plainly.match(/^(.*) \(([A-Z]+-\w+)\)\.$/) ?? [];
    const words = rule ? [`${help}. `, citation(this.game.name, { rule })] : option.plainly;
    const drawn = field(`option-${option.name}`, option.label, control, words);
    const note = offered.find((choice) => choice.value === value)?.note;
    if (note) drawn.append(el("p", { class: "caution", role: "note" }, note));
    return drawn;
  }

  async start() {
    const players = this.mode === "solo" ? [PERSON] : this.sitters().filter((sitter) => typeof sitter === "string");
    try {
      for (const addon of this.addons) if ((await addon.starting?.()) === false) return;
      const { seed, data } = this;
      const dealer = this.beside ? this.roller : "program";
      await openNew("matches", { game: this.game.name, options: this.options(), players, seed, dealer, data });
    } catch (error) {
      fill(this.fault, /** @type {Error} */ (error).message);
      this.fault.scrollIntoView({ block: "center" });
    }
  }
}

/** @param {Game} game */
export async function openSetup(game) {
  const setup = new Setup(game);
  const real = request("GET /api/games/{name}/beside", { name: game.name });
  [setup.real] = await Promise.all([real, ...setup.addons.map((addon) => addon.load?.())]);
  await setup.refresh();
  if (document.querySelector("dialog")) return;
  const start = el("button", { class: "primary start", autofocus: true }, "Start the game");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    start.disabled = true;
    await setup.start();
    start.disabled = false;
  };
  const about = el("p", { class: "soft" }, game.caveat || game.blurb);
  const credits = el("p", { class: "soft" }, game.credits);
  const intro = el(
    "div",
    { class: "titled" },
    about,
    button("Rules", () => openRules(game.name)),
  );
  const more = el("details", {}, el("summary", {}, "More options"), setup.unusual);
  openDialog(
    game.title,
    el("form", { class: "stack", onsubmit }, intro, setup.usual, more, credits, setup.fault, start),
  );
}
