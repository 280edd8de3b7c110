"""The command `play`: a match in the terminal."""

import itertools
import re
import sys
import textwrap
from collections.abc import Callable, Mapping
from contextlib import closing

from emptychair.cli.common import chosen_players, cited, say_if_uncompiled
from emptychair.engine.game import Game, core_of, dealt, read_seed, ruleset_of
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.repairs import tidy
from emptychair.kit.wording import sentence
from emptychair.lab.sources import is_own
from emptychair.matches.instructions import to_do, to_take_back
from emptychair.matches.match import PERSON, Match, new_seed
from emptychair.matches.store import Store, home
from emptychair.players.chooser import Chooser
from emptychair.players.roster import UNTRUSTED, proper_name
from emptychair.table.scene import question, verdict
from emptychair.table.shapes import Action

_HELP = "Type an action's name or its number, or: undo, redo, why, hint, quit."
_USUAL_OPPONENT = "casual"


def _stand_in(player: str) -> str:
    """Who has a seat at the table, which runs no user's code and limits a search."""
    if is_own(player):
        return PERSON
    try:
        return player if player == PERSON else proper_name(player, UNTRUSTED)
    except InputError:
        most = f"{UNTRUSTED.seconds:g}s" if player.endswith("s") else UNTRUSTED.simulations
        return f"{player.partition(':')[0]}:{most}"


def _as_stored(match: Match) -> Match:
    stand_ins = {name: _stand_in(name) for name in match.players}
    swaps = [f"{other} in place of {name}" for name, other in stand_ins.items() if other != name]
    if not swaps:
        return match
    stored = match.copy()
    stored.players = [stand_ins[name] for name in match.players]
    stored.seat_players = [name and stand_ins[name] for name in match.seat_players]
    stored.notice = f"This match began in the terminal. The table seats {join_words(swaps)}, which it may not run."
    return stored


def _read_line() -> str:
    """The end of the input, or the lack of any, is as good as `quit`."""
    if not sys.stdin or not sys.stdout:
        return "quit"
    try:
        return tidy(input("> "))
    except (EOFError, KeyboardInterrupt, OSError):
        return "quit"


def _show_scores(match: Match) -> None:
    if scores := match.scores:
        seats = zip(ruleset_of(match.game).seats, scores, strict=True)
        print("Scores:", ", ".join(f"{sentence(seat.name)} {score}" for seat, score in seats))


def _show_why(match: Match) -> None:
    """The automa's reasons since a person last decided."""
    reasons = [reason for entry in match.entries[match.last_decision() or 0 :] for reason in entry.reasons]
    print("\n".join(cited(reason.text, reason.rule) for reason in reasons) or "No automa has moved since you did.")


def _numbered(actions: list[Action]) -> dict[str, Action]:
    """Numbers for the actions. `place 6` gets 6 itself, so that a number never means another square."""
    own: dict[str, Action] = {}
    for action in actions:
        if found := re.fullmatch(r"\w+ (\d+)", action["name"]):
            own.setdefault(found[1], action)
    free = itertools.count(max(9, *map(int, own)) + 1 if own else 1)
    return own | {str(next(free)): action for action in actions if action not in own.values()}


def _show_hint(match: Match) -> None:
    from emptychair.advice.hints import hint
    from emptychair.cli.advice import print_hint

    print_hint(match.state, hint(match.state))


def _show_question(match: Match) -> None:
    asked = question(match)
    print(f"\n{ruleset_of(match.game).diagram(core_of(match.state))}")
    _show_scores(match)
    print(f"\n{asked['prompt']} {asked['note']}".rstrip())
    for number, action in _numbered(asked["actions"]).items():
        print(f"{number:>4}  {action['name']:<22} {action['label']}")
        if action["detail"]:
            print(textwrap.indent(action["detail"], " " * 8))


def _ask(match: Match) -> Match | None:
    """The match after a person's answer, or None if they leave."""
    by_number = _numbered(question(match)["actions"])
    while True:
        typed, changed = _read_line(), match.copy()
        try:
            if typed in ("quit", "q", "exit"):
                return None
            if typed in ("", "help", "?"):
                print(_HELP)
            elif typed == "why":
                _show_why(match)
            elif typed == "hint":
                _show_hint(match)
                changed.assist()
                return changed
            elif typed in ("undo", "redo"):
                if typed == "undo":
                    changed.undo()
                    print(f"Took back: {changed.undone[0].step}")
                else:
                    changed.redo()
                return changed
            else:
                changed.play([by_number[typed]["name"] if typed in by_number else typed])
                return changed
        except InputError as error:
            print(error, file=sys.stderr)


def _play(match: Match, choosers: Mapping[int, Chooser], keep: Callable[[Match], None]) -> None:
    """Plays to the end, or until the person leaves. `keep` is given the match after each change."""
    told, is_new = 0, True
    while True:
        for event in (event for entry in match.entries[told:] for event in entry.events):
            print(event.text)
        if match.is_beside and is_new and match.waiting != "program":
            for _, run in to_take_back(match) if len(match.entries) < told else to_do(match):
                for instruction in run:
                    print(f"  >> {instruction.text}")
        told = len(match.entries)
        if match.result:
            _show_scores(match)
            print(verdict(match, match.result))
            return
        if match.waiting == "program":
            match = match.copy()
            match.advance(choosers)
        else:
            if is_new:
                _show_question(match)
            if not (answered := _ask(match)):
                return
            match = answered
        is_new = len(match.entries) != told
        keep(match)


def play_in_terminal(game: Game, typed_players: str | None, seed: int | None) -> None:
    usual = [PERSON, *[_USUAL_OPPONENT] * game.seats][: game.seats - len(game.automa_seats)]
    players = usual if typed_players is None else chosen_players(typed_players, game, usual)
    seed = new_seed() if seed is None else read_seed(seed)
    start = dealt(game, seed).new_state()
    if PERSON not in players:
        core_of(start).ensure_an_end()
    match = Match(start, players, seed)
    choosers = match.choosers()
    match.settle()
    say_if_uncompiled()
    print(f"{game.title}, seed {match.seed}. {_HELP if PERSON in players else ''}".rstrip())
    seats = zip(ruleset_of(game).seats, match.seat_players, strict=True)
    print("; ".join(f"{sentence(seat.name)}: {player or 'an automa'}" for seat, player in seats))
    if typed_players is None and not game.automa_seats and ruleset_of(game).automa_name:
        print(f"To play {ruleset_of(game).automa_name} instead, add --set solo=true.")
    for line in ruleset_of(game).checklist() if match.is_beside else ():
        print(f"[ ] {line}")
    if PERSON not in players:
        _play(match, choosers, lambda _: None)
        return
    if hasattr(sys.stdin, "reconfigure"):
        # A byte that is no text is then one more mistyped action.
        sys.stdin.reconfigure(errors="replace")
    with closing(Store(home())) as store:
        [stored] = store.add(_as_stored(match))

        def keep(changed: Match) -> None:
            nonlocal stored
            stored = store.replace(stored, _as_stored(changed))

        try:
            _play(match, choosers, keep)
        finally:
            print(f"\nThe match is stored as {stored.id}; it opens at the table too. {stored.match.notice}".rstrip())
