"""A game of Tokaido Duo in light mode. Automa's turns, the dice and the rounds are the full game's own."""

import itertools
from typing import NamedTuple

from emptychair.engine.bits import count_bits, members
from emptychair.engine.core import OVER, legal_actions
from emptychair.engine.ruleset import ScoreRow
from emptychair.games.tokaido import automa, pieces, scoring, words
from emptychair.games.tokaido.pieces import AUTOMA, NONE, PERSON, part
from emptychair.games.tokaido.rules import chance, choices, travel, turn
from emptychair.games.tokaido.state import TokaidoState
from emptychair.kit.light import Item, LightCore, numbers
from emptychair.kit.wording import count_of

# Light mode's own actions follow those of pieces.py. The person has triggered the end in this round, or in the last.
DO_END = 1024
DO_END_EARLIER = 1025


class Cards(NamedTuple):
    """What her Ranks depend on."""

    tokens: int
    holders: int


def forget_the_unknown(full: TokaidoState) -> None:
    for tile in range(pieces.CHARACTERS):
        full.sides = pieces.with_part(full.sides, tile, pieces.NO_SIDE)


def stops(full: TokaidoState) -> list[int]:
    """Where the person's character can stop. A Wave tile's side is not tracked, so either counts."""
    sides = [pieces.NO_SIDE]
    if full.character == pieces.PILGRIM and part(full.holders, pieces.PILGRIM) == PERSON:
        sides = [pieces.TRANQUIL, pieces.HASTY]
    facts = full.green.places, full.purple.places
    found = {
        place
        for side in sides
        for place in members(travel.stops(full.setup, full.character, full.steps(), side, *facts))
    }
    if full.character != pieces.PILGRIM:
        return sorted(found)
    return sorted(found, key=lambda station: (station - full.here()) % full.setup.ring)


def column_can_matter(full: TokaidoState) -> bool:
    """Whether two Ranks may be level when she chooses. A person who leads may first take her Wave tiles."""
    rows = [full.holders] if full.leader == AUTOMA else [full.holders, 0]
    ranks = [automa.ranks_of(full.setup, full.purple.tokens, holders) for holders in rows]
    possible = [{part(row, card) for row in ranks} for card in range(pieces.CHARACTERS)]
    return any(first & second for first, second in itertools.combinations(possible, 2))


def skip_a_needless_column(full: TokaidoState) -> None:
    if full.stage == pieces.ORDERING and not column_can_matter(full):
        full.column = pieces.column_of(pieces.PILGRIM, pieces.MERCHANT)
        chance.prepare(full)


def trigger_the_end(full: TokaidoState) -> None:
    """The person's boards are not tracked, so a full one stands in for whichever it was (TOK-37)."""
    full.green.slabs = full.setup.last_slab()


def person_has_triggered(full: TokaidoState) -> bool:
    return scoring.has_finished(full, PERSON, pieces.MERCHANT)


def stop_play(full: TokaidoState) -> None:
    full.dice, full.available, full.column = 0, 0, NONE
    full.mover = full.leader
    turn.ask(full, pieces.ENDED, OVER)


class LightTokaidoState(LightCore):
    full: TokaidoState

    def __init__(self, full: TokaidoState) -> None:
        super().__init__(full)
        # She may lead a round before the person can say that the last one ended the game; this takes that back.
        self.last_round: Cards | None = None

    def clone(self) -> "LightTokaidoState":
        twin = LightTokaidoState(self.full.clone())
        twin.copy_core(self)
        twin.entered, twin.last_round = self.entered, self.last_round
        return twin

    def mover(self) -> int:
        return self.full.to_move

    def choices(self) -> list[int]:
        full = self.full
        if full.to_move == PERSON and full.stage == pieces.MOVING:
            return [pieces.DO_MOVE + place for place in stops(full)]
        actions = legal_actions(full)
        if full.to_move == PERSON and full.stage == pieces.TAKING and not person_has_triggered(full):
            first_of_the_round = count_bits(full.available) > 1
            actions += [DO_END, DO_END_EARLIER] if first_of_the_round and full.round > 1 else [DO_END]
        return actions

    def play(self, action: int) -> None:
        full = self.full
        if action == DO_END_EARLIER:
            self._end_with_the_last_round()
        elif action == DO_END:
            trigger_the_end(full)
            self.tell("triggered")
        elif full.to_move == PERSON and full.stage == pieces.MOVING:
            self._move(action - pieces.DO_MOVE)
        else:
            if full.stage == pieces.TAKING:
                leads = full.to_move == AUTOMA and full.available == pieces.ALL_DICE and full.round > 1
                self.last_round = Cards(full.purple.tokens, full.holders) if leads else None
            full.apply(action)
        skip_a_needless_column(full)

    def _move(self, place: int) -> None:
        """Of all that a stop brings a person, only a Wave tile and the Hot Spring token are tracked."""
        full = self.full
        full.green.places = pieces.with_part(full.green.places, full.character, place)
        self.tell("moved", PERSON, full.character, place)
        if full.setup.kinds[place] == pieces.SEASHORE and choices.waves_on_offer(full):
            turn.ask(full, pieces.WAVING, PERSON)
            return
        if full.setup.kinds[place] == pieces.HOT_SPRING:
            turn.visit(full, place)
        turn.finish_action(full)

    def _end_with_the_last_round(self) -> None:
        full = self.full
        self.tell("triggered_earlier", full.leader == AUTOMA)
        if self.last_round:
            full.purple.tokens, full.holders = self.last_round
        self.last_round = None
        full.round, full.leader = full.round - 1, 1 - full.leader
        trigger_the_end(full)
        stop_play(full)
        self.tell("ended")

    def turn_owner(self) -> int:
        return PERSON if self.is_scoring() else self.full.mover

    def at_turn_start(self) -> bool:
        return not self.entered if self.is_scoring() else self.full.at_turn_start()

    def form(self) -> list[Item]:
        setup = self.full.setup
        temples, gardens = (
            range(setup.first_temple, setup.last_temple + 1),
            range(setup.first_garden, setup.last_garden + 1),
        )
        products = sorted({temple * garden for temple in temples for garden in gardens})

        def by_count(points: list[int], thing: str) -> dict[int, str]:
            return {value: f"{value} ({count_of(count, thing)})" for count, value in enumerate(points)}

        lines = [
            Item("pilgrim", "Pilgrim, Temples × Gardens", numbers(products), "TOK-38"),
            Item("merchant", "Merchant’s points", by_count(list(setup.slab_points), "slab"), "TOK-39"),
            Item("artist", "Artist’s points", by_count(list(setup.gift_points), "gift"), "TOK-39"),
        ]
        if len(self.entered) >= len(lines) and sum(self.entered[: len(lines)]) == self.full.score(AUTOMA):
            purses = {0: "No coins", 1: "At least one coin"}
            lines.append(Item("coins", "The points are level. Do you have any coins?", purses, "TOK-A31"))
        return lines

    def sheet(self) -> list[ScoreRow]:
        return [
            ScoreRow(name, [self.entered[character], scoring.points(self.full, AUTOMA, character)])
            for character, name in enumerate(words.CHARACTERS)
        ]

    def has_coins(self) -> bool:
        """Known only on a tie."""
        return any(self.entered[pieces.CHARACTERS :])

    def has_won(self, seat: int) -> bool:
        margin = self.score(seat) - self.score(1 - seat)
        return margin > 0 or (margin == 0 and (seat == PERSON or not self.has_coins()))
