/** The optional parts of each screen. Each is a module of its own, listed here; the app adds its own as it starts. */

/** @import {Child} from "./widgets/dom.js" */
/** @import {MatchScreen} from "./match/match.js" */
/** @import {Setup} from "./home/setup.js" */

import { dailyResult } from "./advice/daily.js";
import { Hint } from "./advice/hint.js";
import { record } from "./advice/record.js";
import { Review } from "./advice/review.js";
import { cardInMatch, cardInSetup } from "./box/card.js";
import { correctionsAddon } from "./box/corrections.js";
import { OwnAutomaChoice } from "./box/designs.js";
import { backup } from "./home/backup.js";
import { todaysDeal } from "./home/daily.js";
import { OpponentChoice } from "./home/opponent.js";

/**
 * @typedef {object} MatchAddon
 * @property {HTMLElement[]} [tools] Buttons for the bar.
 * @property {() => HTMLElement[]} [menu] Buttons for the menu.
 * @property {() => void} [changed] Called whenever the screen changes its mode or shows a newer view.
 * @property {() => {first?: Child, buttons?: HTMLElement[], more?: Child}} [result] What it adds to the final score.
 * @property {(kind: string) => void} [closed] Called when the person closes the drawer.
 *
 * @typedef {object} HomeAddon
 * @property {HTMLElement} [top] What it adds to the first screen, below the name.
 * @property {HTMLElement} [bottom] The same, above the credits.
 *
 * @typedef {object} SetupAddon
 * @property {() => Promise<unknown>} [load] Awaited before the dialog is first drawn. It may set `setup.corrections`.
 * @property {() => Child} [usual] What it adds to the form, each time that is drawn.
 * @property {() => Child} [top] The same, above all else.
 * @property {() => Child} [opponent] The same, beneath the choice of who plays.
 * @property {() => Child} [unusual] The same, under "More options".
 * @property {() => Promise<boolean>} [starting] Awaited before the match starts, which false prevents.
 */

/** @type {((screen: MatchScreen) => MatchAddon)[]} */
export const MATCH_ADDONS = [
  (screen) => new Hint(screen),
  (screen) => new Review(screen),
  dailyResult,
  record,
  cardInMatch,
];

/** @type {((leaving: AbortSignal) => HomeAddon)[]} */
export const HOME_ADDONS = [todaysDeal, backup];

/** @type {((setup: Setup) => SetupAddon)[]} */
export const SETUP_ADDONS = [
  (setup) => new OpponentChoice(setup),
  correctionsAddon,
  (setup) => new OwnAutomaChoice(setup),
  cardInSetup,
];
