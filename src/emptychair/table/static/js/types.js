/**
 * What the server sends (docs/http.md).
 *
 * @typedef {{value: unknown, label: string}} Choice
 * @typedef {{name: string, default: unknown, label: string, help: string, choices: Choice[], advanced: boolean,
 *   solo_only: boolean}} Option
 * @typedef {{name: string, title: string, blurb: string, credits: string, caveat: string, automa: string | null,
 *   options: Option[], players: {name: string, label: string}[], has_components: boolean,
 *   helpers: {name: string, title: string}[], survey: {name: string, title: string}[]}} Game
 * @typedef {{name: string, colour: string, automa?: boolean, player?: string | null}} Seat
 * @typedef {{id: string, title: string, damaged?: boolean, game: string, seats: Seat[], round: number,
 *   scores: number[] | null, waiting: string | null, winners: number[], updated: string}} Summary
 * @typedef {{id: string, title: string, role: string, seat: number | null, zooms: boolean, width: number,
 *   height: number, svg: string}} Panel
 * @typedef {{length: number, round: number, to_move: number, turn_owner: number, scores: number[] | null,
 *   sheet: {label: string, points: number[]}[], panels: Panel[]}} Frame
 * @typedef {{name: string, label: string, taps: string[][], detail: string}} Action
 * @typedef {{text: string, rule: string, ours: boolean, marks: string[], at: number}} Told
 * @typedef {Told & {gains: number[], deed: boolean}} Line
 * @typedef {Told & {verdict: string}} Reason
 * @typedef {{start: number, end: number, round: number, seat: number | null, summary: string, lines: Line[],
 *   reasons: Reason[]}} Turn
 * @typedef {{id: string, label: string, shown: boolean}} Layer
 * @typedef {{name: string, label: string, icon: string, caption: string}} Token
 * @typedef {{label: string, choices: {name: string, label: string}[], default: number}} Blank
 * @typedef {{text: string, marks: string[]}} Order
 * @typedef {{light: boolean, checklist: string[], orders: Order[][]}} Beside
 * @typedef {{group: string, label: string, icon: string, to: string[]}} Edit
 * @typedef {Frame & {id: string, step: number, game: string, title: string, options: object, data: object | null,
 *   players: string[], dealer: string, seed: number, seats: Seat[], layers: Layer[], waiting: string | null,
 *   winners: number[], first: number, can_undo: boolean, can_redo: boolean, half_made: boolean, assisted: boolean,
 *   notice: string, start: object | null, beside: Beside | null, fixable: boolean, bg_stats: string | null,
 *   note: string, marks: string[], palette: Token[], form: Blank[],
 *   log: Turn[], prompt: string, actions: Action[], shortcuts: {label: string, actions: string[]}[],
 *   refusals: Record<string, string>}} Table
 */

export {};
