"""Imhotep: The Duel, as the rest of the program sees it."""

from emptychair.engine.bits import count_bits
from emptychair.engine.fields import Field, Json
from emptychair.engine.ruleset import Ruleset, ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt
from emptychair.games.imhotep import board, components, notation, pieces, position, prompts, scoring
from emptychair.games.imhotep.checklist import checklist
from emptychair.games.imhotep.options import OPTIONS
from emptychair.games.imhotep.reasons import ImhotepNarrator
from emptychair.games.imhotep.state import BAG_SOURCE, ImhotepState, opening

TIE_BREAK = "Of equal totals, the player who did not start wins."
SCORE_ROWS = {
    "Obelisk": scoring.obelisk,
    "Temple": scoring.temple,
    "Pyramids": scoring.pyramid,
    "Tomb": scoring.tomb,
    "Unplayed action tiles": scoring.action_tiles,
    "Meeples in the harbour": scoring.meeples,
}


class Imhotep(Ruleset[ImhotepState]):
    name = "imhotep"
    title = "Imhotep: The Duel"
    blurb = "Crowd the harbour, unload the boats at the right moment, and build the finer monuments."
    credits = "Designed by Phil Walker-Harding; published by Kosmos. The solo bot follows a fan-made sheet."
    caveat = "Rebuilt from second-hand sources, without the printed rulebook."
    automa_name = "the solo bot"
    bgg_id = 255674
    OPTIONS = OPTIONS
    POSITION_KEYS = position.KEYS
    samples = (
        {},
        {"solo": True},
        {"sides": "B", "first": "random"},
        {"solo": True, "sides": "BABA", "swap_boat": "best", "keep_place_unload": True, "place_two": True},
    )

    def __init__(self, options: Json, data: Field) -> None:
        super().__init__(options, data)
        solo = options["solo"]
        if options["first"] is None:
            options["first"] = pieces.BOT if solo else 0
        self.setup = components.read_setup(options, data)
        names = (options["persona"].title(), "the bot") if solo else ("White", "Black")
        self.seats = [Seat(names[0], board.COLOURS[0]), Seat(names[1], board.COLOURS[1], automa=solo)]

    def new_core(self) -> ImhotepState:
        return opening(self.setup)

    def read_position(self, fields: dict[str, Field]) -> ImhotepState:
        return position.read(self.setup, fields)

    def write_position(self, core: ImhotepState) -> Json:
        return position.write(core)

    def action_name(self, core: ImhotepState, action: int) -> str:
        return notation.action_name(action)

    def why_not(self, core: ImhotepState, name: str) -> str:
        return prompts.why_not(core, name)

    def narrator(self, core: ImhotepState) -> ImhotepNarrator:
        return ImhotepNarrator(core, [seat.name for seat in self.seats])

    def score_sheet(self, core: ImhotepState) -> list[ScoreRow]:
        return [ScoreRow(label, [points(core, 0), points(core, 1)]) for label, points in SCORE_ROWS.items()]

    def tie_break(self, core: ImhotepState) -> str:
        return TIE_BREAK if core.score(0) == core.score(1) else ""

    def is_roll(self, core: ImhotepState) -> bool:
        return core.chance_source() != BAG_SOURCE

    def checklist(self) -> list[str]:
        return checklist(self.setup, self.options["light"])

    def piece_counts(self, core: ImhotepState) -> dict[str, int]:
        afloat = list(core.slots)
        counts = {
            code: afloat.count(tile) + sum(core.held(holder, tile) for holder in range(pieces.BAG + 1))
            for tile, code in enumerate(notation.TILE_CODES)
        }
        unassigned = core.in_bag - core.supply - core.reserve - count_bits(core.unfilled)
        return counts | {
            "tiles in no stack": unassigned,
            "meeples": count_bits(core.occupied()) + core.in_hand(0) + core.in_hand(1),
        }

    def panels(self, core: ImhotepState) -> list[Panel]:
        return board.panels(core, self.seats)

    def prompt(self, core: ImhotepState) -> Prompt:
        return prompts.prompt(core)

    def offer(self, core: ImhotepState, action: int) -> Offer:
        return prompts.offer(core, action)

    def diagram(self, core: ImhotepState) -> str:
        return board.diagram(core, [seat.name for seat in self.seats])

    def cover(self) -> Panel:
        return board.cover()


RULESET = Imhotep
