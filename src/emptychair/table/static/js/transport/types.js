/**
 * What the server sends. Do not edit: `python -m tools.page_types` writes this from the Python types.
 *
 * @typedef {{value: unknown, label: string, seats: number, beside: boolean, note: string}} Choice
 * @typedef {{name: string, default: unknown, label: string, help: string, plainly: string, choices: Choice[],
 *   advanced: boolean, solo_only: boolean}} Option
 * @typedef {{name: string, label: string}} Labelled
 * @typedef {{name: string, title: string}} Titled
 * @typedef {{name: string, title: string, blurb: string, goal: string, minutes: number, weight: number,
 *   credits: string, caveat: string, automa: string | null, options: Option[], players: Labelled[],
 *   has_components: boolean, has_lessons: boolean, takes_designs: boolean, helpers: Titled[], survey: Titled[]}} Game
 * @typedef {{title: string, svg: string, alt: string, paragraphs: string[]}} GuideSection
 * @typedef {{game: string, title: string, goal: string, sections: GuideSection[], has_lessons: boolean}} HowToPlay
 * @typedef {{game: string, title: string, html: string}} Rulebook
 * @typedef {{game: string, title: string, minutes: number, lessons: Titled[], first_match: Record<string,
 *   unknown>}} Lessons
 * @typedef {{label: string, points: number[]}} SheetRow
 * @typedef {{id: string, title: string, role: "board" | "status" | "shared" | "seat", seat: number | null,
 *   zooms: boolean, width: number, height: number, svg: string}} Panel
 * @typedef {{name: string, label: string, icon: string, caption: string}} Token
 * @typedef {{name: string, label: string, taps: string[][], detail: string}} Action
 * @typedef {{label: string, actions: string[]}} Shortcut
 * @typedef {{label: string, choices: Labelled[], default: number, stock: string}} Blank
 * @typedef {{name: string, colour: string, ink: string, automa: boolean, has_card: boolean, player: string |
 *   null}} TakenSeat
 * @typedef {{id: string, label: string, shown: boolean}} Layer
 * @typedef {{text: string, marks: string[], at: number}} Order
 * @typedef {{light: boolean, checklist: string[], orders: Order[][], since: number, take_back: Order[][]}} Beside
 * @typedef {{title: string, text: string, rule: string}} Tip
 * @typedef {{text: string, marks: string[], at: number, seats: number[], major: boolean, in_summary: boolean,
 *   heading: string}} News
 * @typedef {{seat: number, at: number}} Decision
 * @typedef {{text: string, rule: string, ours: boolean, marks: string[], at: number, gains: number[], deed: boolean,
 *   heading: string}} LogEntry
 * @typedef {{text: string, rule: string, ours: boolean, marks: string[], at: number, verdict: string}} Reason
 * @typedef {{start: number, end: number, round: number, seat: number | null, summary: string, news: News[],
 *   decisions: Decision[], lines: LogEntry[], reasons: Reason[]}} Turn
 * @typedef {{length: number, round: number, to_move: number, turn_owner: number, scores: number[] | null,
 *   sheet: SheetRow[], panels: Panel[], prompt: string, note: string, marks: string[], entry_pad: Token[],
 *   actions: Action[], shortcuts: Shortcut[], refusals: Record<string, string>, form: Blank[], id: string,
 *   step: number, game: string, title: string, options: Record<string, unknown>, data: Record<string, unknown> | null,
 *   players: string[], dealer: string, seed: number, seats: TakenSeat[], layers: Layer[], waiting: "person" | "program"
 *   | "package" | null, winners: number[], first: number, beside: Beside | null, bg_stats: string | null,
 *   fixable: boolean, can_undo: boolean, undo_assists: boolean, half_made: boolean, start: Record<string, unknown> |
 *   null, can_redo: boolean, assisted: boolean, notice: string, goal: string, tips: Tip[], position: Record<string,
 *   unknown>, log: Turn[]}} MatchView
 * @typedef {{at: number, steps: number, say: string, marks: string[], asks: "move" | "next" | "watch" | "nothing",
 *   answer: string | null, recap: boolean, taken: number, objection: string, table: MatchView}} LessonView
 * @typedef {{length: number, round: number, to_move: number, turn_owner: number, scores: number[] | null,
 *   sheet: SheetRow[], panels: Panel[]}} Frame
 * @typedef {{rolls: boolean, options: Record<string, unknown>}} WaysBeside
 * @typedef {{kind: "number", key: string, label: string, low: number, high: number, value: number}} NumberBlock
 * @typedef {{label: string, values: Record<string, unknown>, chosen: boolean | null, data: Record<string, unknown> |
 *   null, primary: boolean}} Tap
 * @typedef {{kind: "buttons", label: string, choices: Tap[]}} ButtonsBlock
 * @typedef {{kind: "words", text: string, rule: string, lead: string, tone: string, ours?: boolean}} WordsBlock
 * @typedef {{kind: "table", head: string[], rows: ((string | number)[])[], total: (string | number)[]}} GridBlock
 * @typedef {{kind: "picture", title: string, svg: string, width: number, height: number, zooms: boolean,
 *   taps: Record<string, Tap>, focus: string[]}} PictureBlock
 * @typedef {{title: string, colour: string, wide: boolean, blocks: (NumberBlock | ButtonsBlock | WordsBlock | GridBlock
 *   | PictureBlock)[]}} Section
 * @typedef {{title: string, printed: boolean, headline: string, sections: Section[], forgotten: string[], onward: Tap,
 *   draft: Tap | null}} WrittenScreen
 * @typedef {{key: string, ours: string, yours: string}} Change
 * @typedef {{data: Record<string, unknown> | null, changes: Change[], checked: boolean, unchecked: string[],
 *   path: string, fault: string | null}} KeptCorrections
 * @typedef {{name: string, data: Record<string, unknown>, options: Record<string, unknown>, takes_level: boolean,
 *   in_light_mode: boolean, installed: boolean}} OwnAutoma
 * @typedef {{automas: OwnAutoma[], faults: string[], loaded: string | null}} OwnAutomas
 * @typedef {{name: string, colour: string, ink: string, automa: boolean, has_card: boolean}} Seat
 * @typedef {{options: Record<string, unknown>, on_screen: Record<string, unknown>, seats: Seat[]}} Preview
 * @typedef {{sheets: string, style: string, document: string, file_name: string}} PrintedCard
 * @typedef {{length: number, round: number, to_move: number, turn_owner: number, scores: number[] | null,
 *   sheet: SheetRow[], panels: Panel[], prompt: string, note: string, marks: string[], entry_pad: Token[],
 *   actions: Action[], shortcuts: Shortcut[], refusals: Record<string, string>, form: Blank[], id: string,
 *   step: number, game: string, title: string, options: Record<string, unknown>, data: Record<string, unknown> | null,
 *   players: string[], dealer: string, seed: number, seats: TakenSeat[], layers: Layer[], waiting: "person" | "program"
 *   | "package" | null, winners: number[], first: number, beside: Beside | null, bg_stats: string | null,
 *   fixable: boolean, can_undo: boolean, undo_assists: boolean, half_made: boolean, start: Record<string, unknown> |
 *   null, can_redo: boolean, assisted: boolean, notice: string, goal: string, tips: Tip[], position: Record<string,
 *   unknown>, log: Turn[], corrections: string}} CorrectedView
 * @typedef {{name: string, colour: string, player: string | null}} ListedSeat
 * @typedef {{id: string, step: number, title: string, options: Record<string, unknown>, created: string,
 *   updated: string, game: string, seats: ListedSeat[], round: number, scores: number[] | null, design?: string,
 *   waiting: "person" | "program" | "package" | null, winners: number[], assisted: boolean, against: string}} Summary
 * @typedef {{id: string, step: number, title: string, options: Record<string, unknown>, created: string,
 *   updated: string, damaged: true}} Damaged
 * @typedef {{matches: (Summary | Damaged)[], next: string | null}} MatchList
 * @typedef {{step: number}} Step
 * @typedef {{deleted: string}} Deleted
 * @typedef {{log: Turn[]}} Log
 * @typedef {{group: string, label: string, icon: string, to: string[]}} Edit
 * @typedef {{edits: Edit[]}} Edits
 * @typedef {{steps: string[], labels: string[], places: string[][], events: string[], gains: number[],
 *   effect: string}} Play
 * @typedef {{name: string, win: number, exact: boolean, margin: number, as_good: boolean, same_as: string | null,
 *   why: string, line: Play}} Suggestion
 * @typedef {{chance: string, lead: string, short_lead: string}} Figures
 * @typedef {{seat: number, has_points: boolean, actions: Suggestion[], figures: Figures[], table: MatchView}} GivenHint
 * @typedef {{progress: number, review: null}} ReviewUnderWay
 * @typedef {{positions: number, depth: number, second_looks: number, unjudged: number}} SearchDone
 * @typedef {{name: string, colour: string, player: string | null, verdicts: Record<string, number>,
 *   chances: Record<string, number>}} JudgedSeat
 * @typedef {{at: number, round: number, seat: number, verdict: string, loss: number, margin: number, exact: boolean,
 *   left: number | null, points: number, points_margin: number, why: string, played: Play, better: Play | null,
 *   richer: Play | null, missed: Play | null}} JudgedChoice
 * @typedef {{start: number, end: number, round: number, seat: number | null, steps: string[], verdict: string,
 *   loss: number, luck: number[], chances: number[], choices: JudgedChoice[]}} JudgedTurn
 * @typedef {{game: string, title: string, over: boolean, first: number, search: SearchDone, seats: JudgedSeat[],
 *   turns: JudgedTurn[], costliest: JudgedChoice[]}} Review
 * @typedef {{graph: string, signs: Record<string, string>, verdicts: Record<string, string>, costs: Record<string,
 *   string>, standings: string[], overview: string[][], notes: string[]}} Wording
 * @typedef {{progress: number, review: Review, wording: Wording}} ReviewDone
 * @typedef {{won: number, drawn: number, lost: number}} Outcomes
 * @typedef {{won: number, drawn: number, lost: number, opponent: number | string, label: string,
 *   assisted: Outcomes}} RecordRow
 * @typedef {{opponent: number | string, label: string, why: string, match: Record<string, unknown>}} NextOpponent
 * @typedef {{opponents: RecordRow[], next: NextOpponent | null}} PersonalRecord
 * @typedef {{won: number, drawn: number, lost: number, opponent: number | string, label: string, assisted: Outcomes,
 *   best_score: number | null, best_margin: number | null, mean_margin: number | null}} OpponentStatistics
 * @typedef {{opponent: number | string, ended: string, outcome: string, assisted: boolean, score: number | null,
 *   margin: number | null}} PlayedMatch
 * @typedef {{label: string, svg: string}} Plot
 * @typedef {{opponents: OpponentStatistics[], matches: PlayedMatch[], plots: Plot[]}} PlottedStatistics
 * @typedef {{won: number, drawn: number, lost: number, opponent: number | string, label: string, assisted: Outcomes,
 *   rating: number | null, at_least: boolean, newcomer: number | null}} RatedOpponent
 * @typedef {{opponents: RatedOpponent[], newcomer: number, suggested: number | string, why: string}} Opponents
 * @typedef {{game: string, title: string, against: string, under_way: string | null, finished: string | null,
 *   line: string | null}} DailyDeal
 * @typedef {{date: string, line: string, progress: number, round: number}} DailyResult
 * @typedef {{added: number, updated: number, unchanged: number, both: number, corrections: string[], designs: string[],
 *   notes: string[]}} Restored
 * @typedef {{link: string, svg: string}} PhoneLink
 * @typedef {{on: boolean, host: boolean, links: PhoneLink[]}} Invitation
 * @typedef {{secret: string}} Paired
 * @typedef {{on: boolean, host: boolean, links: PhoneLink[], secret: string}} Reset
 * @typedef {{detail: string, plainly: string}} Refused
 *
 * @typedef {{
 *   "GET /api/games": Game[],
 *   "GET /api/games/{name}/guide": HowToPlay,
 *   "GET /api/games/{name}/rules": Rulebook,
 *   "GET /api/games/{name}/lessons": Lessons,
 *   "POST /api/games/{name}/lessons/{lesson}": LessonView,
 *   "POST /api/games/{name}/lessons/{lesson}/history/{steps}": Frame,
 *   "GET /api/games/{name}/beside": WaysBeside,
 *   "POST /api/games/{name}/helpers/{helper}": WrittenScreen,
 *   "POST /api/games/{name}/survey/{step}": WrittenScreen,
 *   "GET /api/games/{name}/corrections": KeptCorrections,
 *   "PUT /api/games/{name}/corrections": KeptCorrections,
 *   "PATCH /api/games/{name}/corrections": KeptCorrections,
 *   "DELETE /api/games/{name}/corrections": KeptCorrections,
 *   "GET /api/games/{name}/designs": OwnAutomas,
 *   "PUT /api/games/{name}/designs": OwnAutomas,
 *   "DELETE /api/games/{name}/designs": OwnAutomas,
 *   "POST /api/previews": Preview,
 *   "POST /api/cards": PrintedCard,
 *   "POST /api/imports": MatchView,
 *   "POST /api/matches": MatchView | CorrectedView,
 *   "GET /api/matches": MatchList,
 *   "GET /api/matches/{id}": MatchView,
 *   "GET /api/matches/{id}/step": Step,
 *   "DELETE /api/matches/{id}": Deleted,
 *   "GET /api/matches/{id}/history/{steps}": Frame,
 *   "GET /api/matches/{id}/log": Log,
 *   "POST /api/matches/{id}/actions": MatchView,
 *   "POST /api/matches/{id}/advance": MatchView,
 *   "POST /api/matches/{id}/undo": MatchView,
 *   "POST /api/matches/{id}/redo": MatchView,
 *   "GET /api/matches/{id}/fixes": Edits,
 *   "POST /api/matches/{id}/fixes": MatchView,
 *   "POST /api/matches/{id}/hint": GivenHint,
 *   "POST /api/matches/{id}/review": ReviewUnderWay | ReviewDone,
 *   "POST /api/matches/{id}/retry": MatchView,
 *   "GET /api/matches/{id}/record": PersonalRecord,
 *   "GET /api/games/{name}/statistics": PlottedStatistics,
 *   "GET /api/games/{name}/opponents": Opponents,
 *   "GET /api/daily/{date}": DailyDeal[],
 *   "POST /api/games/{name}/daily": MatchView,
 *   "GET /api/matches/{id}/daily": DailyResult | null,
 *   "POST /api/matches/{id}/daily": DailyResult,
 *   "POST /api/backup": Restored,
 *   "GET /api/phone": Invitation,
 *   "POST /api/phone/pair": Paired,
 *   "POST /api/phone/reset": Reset,
 * }} Replies The JSON that each route sends.
 *
 * @typedef {(
 *   | "GET /api/games/{name}/cover"
 *   | "GET /api/games/{name}/components.toml"
 *   | "GET /api/games/{name}/corrections.toml"
 *   | "GET /api/matches/{id}/save"
 *   | "GET /api/backup"
 * )} FileRoute
 */

export {};
