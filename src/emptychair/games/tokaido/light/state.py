"""A game of Tokaido Duo in light mode. Automa's turns, the dice and the rounds are the full game's own."""

import itertools
from typing import NamedTuple

from emptychair.engine.bits import count_bits, members
from emptychair.engine.core import OVER, legal_actions
from emptychair.engine.events import count_of
from emptychair.engine.light import LightCore, Line, numbers
from emptychair.engine.ruleset import ScoreRow
from emptychair.games.tokaido import automa, pieces, scoring, words
from emptychair.games.tokaido.pieces import AUTOMA, NONE, PERSON, part
from emptychair.games.tokaido.rules import chance, choices, travel, turn
from emptychair.games.tokaido.state import TokaidoState

# Light mode's own actions follow those of pieces.py. The person has triggered the end in this round, or in the last.
DO_END = 1024
DO_END_EARLIER = 1025


class Cards(NamedTuple):
    """What her Ranks depend on."""

    tokens: int
    holders: int


def forget_the_unknown(table: TokaidoState) -> None:
    for tile in range(pieces.CHARACTERS):
        table.sides = pieces.with_part(table.sides, tile, pieces.NO_SIDE)


def stops(table: TokaidoState) -> list[int]:
    """Where the person's character can stop. A Wave tile's side is not tracked, so either counts."""
    sides = [pieces.NO_SIDE]
    if table.character == pieces.PILGRIM and part(table.holders, pieces.PILGRIM) == PERSON:
        sides = [pieces.TRANQUIL, pieces.HASTY]
    facts = table.green.places, table.purple.places
    found = {
        place
        for side in sides
        for place in members(travel.stops(table.setup, table.character, table.steps(), side, *facts))
    }
    if table.character != pieces.PILGRIM:
        return sorted(found)
    return sorted(found, key=lambda station: (station - table.here()) % table.setup.ring)


def column_can_matter(table: TokaidoState) -> bool:
    """Whether two Ranks may be level when she chooses. A person who leads may first take her Wave tiles."""
    rows = [table.holders] if table.leader == AUTOMA else [table.holders, 0]
    ranks = [automa.ranks_of(table.setup, table.purple.tokens, holders) for holders in rows]
    possible = [{part(row, card) for row in ranks} for card in range(pieces.CHARACTERS)]
    return any(first & second for first, second in itertools.combinations(possible, 2))


def skip_a_needless_column(table: TokaidoState) -> None:
    if table.stage == pieces.ORDERING and not column_can_matter(table):
        table.column = pieces.column_of(pieces.PILGRIM, pieces.MERCHANT)
        chance.prepare(table)


def trigger_the_end(table: TokaidoState) -> None:
    """The person's boards are not tracked, so a full one stands in for whichever it was (TOK-37)."""
    table.green.slabs = table.setup.last_slab()


def person_has_triggered(table: TokaidoState) -> bool:
    return scoring.has_finished(table, PERSON, pieces.MERCHANT)


def stop_play(table: TokaidoState) -> None:
    table.dice, table.available, table.column = 0, 0, NONE
    table.mover = table.leader
    turn.ask(table, pieces.ENDED, OVER)


class LightTokaidoState(LightCore):
    table: TokaidoState

    def __init__(self, table: TokaidoState) -> None:
        super().__init__(table)
        # She may lead a round before the person can say that the last one ended the game; this takes that back.
        self.last_round: Cards | None = None

    def clone(self) -> "LightTokaidoState":
        twin = LightTokaidoState(self.table.clone())
        twin.copy_core(self)
        twin.entered, twin.last_round = self.entered, self.last_round
        return twin

    def mover(self) -> int:
        return self.table.to_move

    def choices(self) -> list[int]:
        table = self.table
        if table.to_move == PERSON and table.stage == pieces.MOVING:
            return [pieces.DO_MOVE + place for place in stops(table)]
        actions = legal_actions(table)
        if table.to_move == PERSON and table.stage == pieces.TAKING and not person_has_triggered(table):
            first_of_the_round = count_bits(table.available) > 1
            actions += [DO_END, DO_END_EARLIER] if first_of_the_round and table.round > 1 else [DO_END]
        return actions

    def play(self, action: int) -> None:
        table = self.table
        if action == DO_END_EARLIER:
            self._end_with_the_last_round()
        elif action == DO_END:
            trigger_the_end(table)
            self.tell("triggered")
        elif table.to_move == PERSON and table.stage == pieces.MOVING:
            self._move(action - pieces.DO_MOVE)
        else:
            if table.stage == pieces.TAKING:
                leads = table.to_move == AUTOMA and table.available == pieces.ALL_DICE and table.round > 1
                self.last_round = Cards(table.purple.tokens, table.holders) if leads else None
            table.apply(action)
        skip_a_needless_column(table)

    def _move(self, place: int) -> None:
        """Of all that a stop brings a person, only a Wave tile and the Hot Spring token are tracked."""
        table = self.table
        table.green.places = pieces.with_part(table.green.places, table.character, place)
        self.tell("moved", PERSON, table.character, place)
        if table.setup.kinds[place] == pieces.SEASHORE and choices.waves_on_offer(table):
            turn.ask(table, pieces.WAVING, PERSON)
            return
        if table.setup.kinds[place] == pieces.HOT_SPRING:
            turn.visit(table, place)
        turn.finish_action(table)

    def _end_with_the_last_round(self) -> None:
        table = self.table
        self.tell("triggered_earlier", table.leader == AUTOMA)
        if self.last_round:
            table.purple.tokens, table.holders = self.last_round
        self.last_round = None
        table.round, table.leader = table.round - 1, 1 - table.leader
        trigger_the_end(table)
        stop_play(table)
        self.tell("ended")

    def turn_owner(self) -> int:
        return PERSON if self.is_scoring() else self.table.mover

    def at_turn_start(self) -> bool:
        return not self.entered if self.is_scoring() else self.table.at_turn_start()

    def form(self) -> list[Line]:
        setup = self.table.setup
        temples, gardens = (
            range(setup.first_temple, setup.last_temple + 1),
            range(setup.first_garden, setup.last_garden + 1),
        )
        products = sorted({temple * garden for temple in temples for garden in gardens})

        def by_count(points: list[int], thing: str) -> dict[int, str]:
            return {value: f"{value} ({count_of(count, thing)})" for count, value in enumerate(points)}

        lines = [
            Line("pilgrim", "Pilgrim, Temples × Gardens", numbers(products), "TOK-38"),
            Line("merchant", "Merchant’s points", by_count(list(setup.slab_points), "slab"), "TOK-39"),
            Line("artist", "Artist’s points", by_count(list(setup.gift_points), "gift"), "TOK-39"),
        ]
        if len(self.entered) >= len(lines) and sum(self.entered[: len(lines)]) == self.table.score(AUTOMA):
            purses = {0: "No coins", 1: "At least one coin"}
            lines.append(Line("coins", "The points are level. Do you have any coins?", purses, "TOK-A31"))
        return lines

    def sheet(self) -> list[ScoreRow]:
        return [
            ScoreRow(name, [self.entered[character], scoring.points(self.table, AUTOMA, character)])
            for character, name in enumerate(words.CHARACTERS)
        ]

    def has_coins(self) -> bool:
        """Known only on a tie."""
        return any(self.entered[pieces.CHARACTERS :])

    def has_won(self, seat: int) -> bool:
        margin = self.score(seat) - self.score(1 - seat)
        return margin > 0 or (margin == 0 and (seat == PERSON or not self.has_coins()))
