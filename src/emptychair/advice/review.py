"""A review of a match, as the JSON that the command line, the report and the page all show."""

import os
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from emptychair.advice.analysis import FAULTS, VERDICTS, Findings, Judgement, Run, judge
from emptychair.advice.lines import Chances, after, describe, read_effort, refuse_light_mode
from emptychair.advice.moments import Moment, find_moments, turn_spans
from emptychair.advice.results import JudgedChoice, JudgedSeat, JudgedTurn, Review
from emptychair.engine.game import ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.kit.wording import sentence
from emptychair.matches.files import open_document, open_file
from emptychair.matches.log import is_between_turns
from emptychair.matches.match import Match

Reviewing = Generator[float, None, Review]
"""A review under way: it yields its progress, from 0 to 1, and returns the review."""


def _rounded(chances: Iterable[float]) -> list[float]:
    return [round(chance, 4) + 0.0 for chance in chances]


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    return next((index for index, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)


def _choice(moment: Moment, judgement: Judgement) -> JudgedChoice:
    """A fault or a missed win is shown from the step at which the lines part."""
    played, better = moment.played, judgement.better
    others = [line for line in (better, judgement.richer, judgement.missed) if line]
    shared = min((_shared(played, line) for line in others), default=0)
    state = after(moment.state, played[:shared])
    return {
        "at": moment.at + shared,
        "round": state.round,
        "seat": state.to_move,
        "verdict": judgement.verdict,
        "loss": round(judgement.loss, 4),
        "margin": round(judgement.margin, 4),
        "exact": judgement.exact,
        "left": round(judgement.left, 4) if better else None,
        "points": round(judgement.points, 2),
        "points_margin": round(judgement.points_margin, 2),
        "why": judgement.why and f"It {judgement.why}.",
        "played": describe(state, played[shared:]),
        "better": describe(state, better[shared:]) if better else None,
        "richer": describe(state, judgement.richer[shared:]) if judgement.richer else None,
        "missed": describe(state, judgement.missed[shared:]) if judgement.missed else None,
    }


class _Account:
    """Puts the findings in order: by turn, and by seat."""

    def __init__(self, match: Match, moments: Sequence[Moment], found: Findings) -> None:
        self.match, self.moments, self.found = match, moments, found
        self.seats = ruleset_of(match.game).seats
        self.starts = [moment.at for moment in moments]

    def total(self, swings: Iterable[Chances]) -> list[float]:
        return [sum(column) for column in zip([0.0] * len(self.seats), *swings, strict=True)]

    def turn(self, span: range) -> JudgedTurn:
        opening, judgements = self.match.entries[span.start], self.found.judgements
        seat = None if is_between_turns(opening) else opening.owner
        indexes = range(bisect_left(self.starts, span.start), bisect_left(self.starts, span.stop))
        choices = [_choice(self.moments[index], judgements[index]) for index in indexes if index in judgements]
        own = [choice for choice in choices if choice["seat"] == seat]
        no_choice = "chance" if seat is None else "automa" if self.seats[seat].automa else "forced"
        if no_choice == "forced" and any(self.moments[i].kind == "choice" for i in indexes if i in self.found.unjudged):
            no_choice = "unjudged"
        return {
            "start": span.start,
            "end": span.stop,
            "round": opening.round,
            "seat": seat,
            "steps": [entry.step for entry in self.match.entries[span.start : span.stop]],
            "verdict": min((choice["verdict"] for choice in own), key=VERDICTS.index, default=no_choice),
            "loss": round(sum(choice["loss"] for choice in own), 4),
            "luck": _rounded(self.total(self.found.luck[index] for index in indexes if index in self.found.luck)),
            "chances": _rounded(self.found.chances[indexes.stop]),
            "choices": choices,
        }

    def seat(self, seat: int) -> JudgedSeat:
        """The seat's way from its first chances to its last, in parts that add up."""
        judged = [(self.moments[index].state.to_move, judged) for index, judged in self.found.judgements.items()]
        faults = [(mover, judgement.swing[seat]) for mover, judgement in judged if judgement.swing]
        fixes = [index for index, moment in enumerate(self.moments) if moment.kind == "fix"]
        chances = [of_all[seat] for of_all in self.found.chances]
        start, end = chances[0], chances[-1]
        parts = {
            "start": start,
            "luck": self.total(self.found.luck.values())[seat],
            "own_faults": sum(swing for mover, swing in faults if mover == seat),
            "others_faults": sum(swing for mover, swing in faults if mover != seat),
            "fixes": sum(chances[index + 1] - chances[index] for index in fixes),
        }
        parts |= {"rest": end - sum(parts.values()), "end": end}
        verdicts = Counter(judgement.verdict for mover, judgement in judged if mover == seat)
        return {
            "name": sentence(self.seats[seat].name),
            "colour": self.seats[seat].colour,
            "player": self.match.seat_players[seat],
            "verdicts": {verdict: verdicts[verdict] for verdict in VERDICTS},
            "chances": dict(zip(parts, _rounded(parts.values()), strict=True)),
        }

    def whole(self) -> Review:
        match, found = self.match, self.found
        turns = [self.turn(span) for span in turn_spans(match)]
        faults = [choice for turn in turns for choice in turn["choices"] if choice["verdict"] in FAULTS]
        return {
            "game": match.game.name,
            "title": match.game.title,
            "over": match.result is not None,
            "first": match.first,
            "search": {
                "positions": found.positions,
                "depth": round(found.depth, 4),
                "second_looks": found.suspects,
                "unjudged": len(found.unjudged),
            },
            "seats": [self.seat(seat) for seat in range(len(self.seats))],
            "turns": turns,
            "costliest": sorted(faults, key=lambda choice: (-choice["loss"], -choice["points"])),
        }


def refuse_review(match: Match) -> None:
    """Says why not, unless there are steps to judge."""
    refuse_light_mode(match.game, "review")
    if not match.entries:
        raise InputError("Nothing has been played, so there is no turn to review; for a position, ask for a hint.")
    if match.first == len(match.entries):
        raise InputError("This match’s steps do not replay under today’s rules, so they cannot be reviewed.")


def reviewing(match: Match, run: Run, effort: float = 1) -> Reviewing:
    refuse_review(match)
    moments = find_moments(match)
    found = yield from judge(moments, read_effort(effort), run)
    return _Account(match, moments, found).whole()


def finish(under_way: Reviewing, progress: Callable[[float], object] = lambda share: None) -> Review:
    while True:
        try:
            progress(next(under_way))
        except StopIteration as end:
            whole: Review = end.value
            return whole


def review(save: str | os.PathLike[str] | Mapping[str, Any], *, effort: float = 1) -> Review:
    """Judges every turn of a save, given as a path or as a mapping, as `emptychair review --json`."""
    match = open_file(Path(save), 0) if isinstance(save, str | os.PathLike) else open_document(save, 0)
    return finish(reviewing(match, lambda jobs: [job() for job in jobs], effort))
