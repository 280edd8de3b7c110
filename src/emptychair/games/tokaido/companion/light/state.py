"""A game of Tokaido Duo in light mode. Automa's turns, the dice and the rounds are the full game's own."""

import itertools
from typing import NamedTuple

from emptychair.engine.bits import count_bits, members
from emptychair.engine.core import CHANCE, OVER, legal_actions
from emptychair.engine.ruleset import ScoreRow
from emptychair.games.tokaido.companion.light import form
from emptychair.games.tokaido.companion.light.events import LightEvents
from emptychair.games.tokaido.rules import actions, constants, preparing, rank_tracks, rounds, scoring, travel, visiting
from emptychair.games.tokaido.rules.constants import AUTOMA, NONE, PERSON
from emptychair.games.tokaido.rules.rows import column_of, part, with_part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.kit.light import Item, LightCore

# Light mode's own actions follow the full game's. The person has triggered the end in this round, or in the last.
DO_END = 1024
DO_END_EARLIER = 1025


class Cards(NamedTuple):
    """What her Ranks depend on."""

    tokens: int
    holders: int


def forget_the_unknown(full: TokaidoState) -> None:
    for tile in range(constants.CHARACTERS):
        full.sides = with_part(full.sides, tile, constants.NO_SIDE)


def stops(full: TokaidoState) -> list[int]:
    """Where the person's character can stop. A Wave tile's side is not tracked, so either counts."""
    sides = [constants.NO_SIDE]
    if full.character == constants.PILGRIM and part(full.holders, constants.PILGRIM) == PERSON:
        sides = [constants.TRANQUIL, constants.HASTY]
    facts = full.green.places, full.purple.places
    found = {
        place
        for side in sides
        for place in members(travel.stops(full.setup, full.character, full.steps(), side, *facts))
    }
    if full.character != constants.PILGRIM:
        return sorted(found)
    return sorted(found, key=lambda station: (station - full.here()) % full.setup.ring)


def column_can_matter(full: TokaidoState) -> bool:
    """Whether two Ranks may be level when she chooses. A person who leads may first take her Wave tiles."""
    rows = [full.holders] if full.leader == AUTOMA else [full.holders, 0]
    ranks = [rank_tracks.ranks_of(full.setup, full.purple.tokens, holders) for holders in rows]
    possible = [{part(row, card) for row in ranks} for card in range(constants.CHARACTERS)]
    return any(first & second for first, second in itertools.combinations(possible, 2))


def skip_a_needless_column(full: TokaidoState) -> None:
    if full.stage == constants.ORDERING and not column_can_matter(full):
        full.column = column_of(constants.PILGRIM, constants.MERCHANT)
        preparing.prepare(full)


def trigger_the_end(full: TokaidoState) -> None:
    """The person's boards are not tracked, so a full one stands in for whichever it was (TOK-37)."""
    full.green.slabs = full.setup.last_slab()


def person_has_triggered(full: TokaidoState) -> bool:
    return scoring.has_finished(full, PERSON, constants.MERCHANT)


def is_rolling(full: TokaidoState) -> bool:
    """Whether a round has begun in which no die can be taken yet."""
    return full.stage in (constants.ROLLING, constants.ORDERING)


def stop_play(full: TokaidoState) -> None:
    full.dice, full.available, full.column = 0, 0, NONE
    full.mover = full.leader
    full.ask(constants.ENDED, OVER)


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
        if full.to_move == PERSON and full.stage == constants.MOVING:
            return [actions.DO_MOVE + place for place in stops(full)]
        legal = legal_actions(full)
        if full.to_move == PERSON and full.stage == constants.TAKING and not person_has_triggered(full):
            first_of_the_round = count_bits(full.available) > 1
            legal += [DO_END, DO_END_EARLIER] if first_of_the_round and full.round > 1 else [DO_END]
        elif is_rolling(full) and full.round > 1 and not person_has_triggered(full):
            legal.append(DO_END_EARLIER)
        return legal

    def weight(self, outcome: int) -> int:
        """A person who rolls may say that the game is over instead. Chance never does."""
        return 0 if outcome == DO_END_EARLIER else super().weight(outcome)

    def play(self, action: int) -> None:
        full = self.full
        if action == DO_END_EARLIER:
            self._end_with_the_last_round()
        elif action == DO_END:
            trigger_the_end(full)
            self.heard(LightEvents).triggered()
        elif full.to_move == PERSON and full.stage == constants.MOVING:
            self._move(action - actions.DO_MOVE)
        else:
            if full.stage == constants.TAKING:
                leads = full.to_move == AUTOMA and full.available == constants.ALL_DICE and full.round > 1
                self.last_round = Cards(full.purple.tokens, full.holders) if leads else None
            full.apply(action)
        skip_a_needless_column(full)

    def _move(self, place: int) -> None:
        """Of all that a stop brings a person, only a Wave tile and the Hot Spring token are tracked."""
        full = self.full
        full.green.places = with_part(full.green.places, full.character, place)
        full.log.moved(PERSON, full.character, place)
        if full.setup.kinds[place] == constants.SEASHORE and visiting.waves_on_offer(full):
            full.ask(constants.WAVING, PERSON)
            return
        if full.setup.kinds[place] == constants.HOT_SPRING:
            visiting.visit(full, place)
        rounds.finish_action(full)

    def _end_with_the_last_round(self) -> None:
        full = self.full
        self.heard(LightEvents).triggered_earlier(full.leader == AUTOMA and full.to_move != CHANCE)
        if self.last_round:
            full.purple.tokens, full.holders = self.last_round
        self.last_round = None
        full.round, full.leader = full.round - 1, 1 - full.leader
        trigger_the_end(full)
        stop_play(full)
        full.log.ended()

    def turn_owner(self) -> int:
        return PERSON if self.is_scoring() else self.full.mover

    def at_turn_start(self) -> bool:
        return not self.entered if self.is_scoring() else self.full.at_turn_start()

    def form(self) -> list[Item]:
        return form.items(self.full, self.entered)

    def sheet(self) -> list[ScoreRow]:
        return [
            ScoreRow(name, [self.entered[character], scoring.points(self.full, AUTOMA, character)])
            for character, name in enumerate(words.CHARACTERS)
        ]

    def has_coins(self) -> bool:
        """Known only on a tie."""
        return any(self.entered[constants.CHARACTERS :])

    def has_won(self, seat: int) -> bool:
        margin = self.score(seat) - self.score(1 - seat)
        return margin > 0 or (margin == 0 and (seat == PERSON or not self.has_coins()))
