"""Today's deal: the game that a date stands for, what a computer player makes of it, and the line that tells both."""

import contextlib
import re
from dataclasses import dataclass
from datetime import date

from emptychair.advice.opponents import against, outcome
from emptychair.engine.catalogue import load
from emptychair.engine.core import CHANCE, OVER, legal_actions
from emptychair.engine.game import Game, dealt, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.engine.luck import Luck
from emptychair.inputs.fields import Field
from emptychair.kit.wording import count_of
from emptychair.matches.match import MAX_STEPS, PERSON, Match
from emptychair.matches.saves import save_head
from emptychair.players.roster import chooser_for

_YEARS = range(2000, 2100)


@dataclass(frozen=True)
class Deal:
    """A solo game with our components and the usual options. Its deal number is its date, as in 20270131."""

    name: str
    day: date

    @property
    def seed(self) -> int:
        return int(self.day.strftime("%Y%m%d"))

    def game(self) -> Game:
        options = ruleset_of(load(self.name, solo=True)).screen_options()
        return dealt(load(self.name, solo=True, **options), self.seed)

    def opponent(self) -> str:
        game = self.game()
        return against(type(ruleset_of(game)), game.options, [])


@dataclass(frozen=True)
class Ending:
    """The first seat is the one whose game is told."""

    scores: list[int]
    winners: list[int]
    rounds: int

    def __str__(self) -> str:
        verb = {"won": "won", "drawn": "drew", "lost": "lost"}[outcome(0, self.winners)]
        return f"{verb} {self.scores[0]}–{max(self.scores[1:])} in {count_of(self.rounds, 'round')}"


@dataclass(frozen=True)
class Attempt:
    """How far a computer player has got with a deal."""

    choices: tuple[int, ...] = ()
    round: int = 1
    ending: Ending | None = None


def _day(digits: str) -> date | None:
    with contextlib.suppress(ValueError):
        if re.fullmatch(r"[0-9]{8}", digits) and (day := date.fromisoformat(digits)).year in _YEARS:
            return day
    return None


def read_day(field: Field) -> date:
    wanted = f"a date from {_YEARS[0]} to {_YEARS[-1]}, written as 2027-01-31"
    return _day(str(field.value).strip().replace("-", "")) or field.reject(wanted)


def deal_of(match: Match) -> Deal | None:
    """The day's deal that a match is a try at, however it was started."""
    day, game = _day(str(match.seed)), match.game
    if not day or not game.automa_seats or game.data or match.is_beside or match.players != [PERSON]:
        return None
    deal = Deal(game.name, day)
    return deal if game.options == deal.game().options and save_head(match)["start"] is None else None


def play_on(deal: Deal, player: str, earlier: Attempt) -> Attempt:
    """Replays the earlier choices, and thinks about one more turn. A match with this player plays the same game."""
    game = deal.game()
    core, luck, chooser = ruleset_of(game).new_core(), Luck(deal.seed), chooser_for(player, game, deal.seed)
    choices: list[int] = []
    has_thought = False
    for steps in range(MAX_STEPS):
        if core.to_move == OVER:
            break
        if has_thought and core.at_turn_start():
            return Attempt(tuple(choices), core.round)
        if core.to_move == CHANCE:
            core.apply(luck.draw(core))
            continue
        legal, known = legal_actions(core), earlier.choices[len(choices) : len(choices) + 1]
        if len(legal) > 1:
            has_thought = has_thought or not known or known[0] not in legal
            choices.append(chooser.decide(core, Generator(luck.player_seed(steps))) if has_thought else known[0])
        core.apply(choices[-1] if len(legal) > 1 else legal[0])
    seats = range(core.seats)
    winners = [seat for seat in seats if core.is_winner(seat)]
    return Attempt((), core.round, Ending([core.score(seat) for seat in seats], winners, core.round))


def line(deal: Deal, match: Match, number: int, masters: Ending | None) -> str:
    """Of a finished match, which was the person's try of this number."""
    assert match.result
    own = Ending(match.result.scores, match.result.winners, match.state.round)
    remarks = ", ".join([f"try {number}"] * (number > 1) + ["assisted"] * match.assisted)
    told = f"Empty Chair {deal.day}, {match.game.title}, against {deal.opponent()}: I {own}"
    return f"{told}{f' ({remarks})' if remarks else ''}.{f' Master {masters}.' if masters else ''}"
