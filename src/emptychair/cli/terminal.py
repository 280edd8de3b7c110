"""The command `play`: a match in the terminal."""

import itertools
import re
import sys
from contextlib import ExitStack, closing

from emptychair.cli.common import chosen_players, say_if_uncompiled
from emptychair.engine.errors import InputError
from emptychair.engine.events import sentence
from emptychair.engine.fields import Json, tidy
from emptychair.engine.game import Game, core_of, read_seed, ruleset_of
from emptychair.matches.match import PERSON, Match, new_seed
from emptychair.matches.store import Store, home
from emptychair.players.roster import UNTRUSTED, proper_name
from emptychair.table.scene import question, verdict

_HELP = "Type an action's name or its number, or: undo, redo, why, quit."
_USUAL_OPPONENT = "search:2000"


def _can_be_stored(players: list[str]) -> bool:
    """A match with a person in it is stored, unless it has a player that the table may not run."""
    try:
        return len([proper_name(name, UNTRUSTED) for name in players if name != PERSON]) < len(players)
    except InputError:
        return False


def _show_scores(match: Match) -> None:
    if scores := match.scores:
        seats = zip(ruleset_of(match.game).seats, scores, strict=True)
        print("Scores:", ", ".join(f"{sentence(seat.name)} {score}" for seat, score in seats))


def _show_why(match: Match) -> None:
    """The automa's reasons since a person last decided."""
    reasons = [reason for entry in match.entries[match.last_decision() or 0 :] for reason in entry.reasons]
    print("\n".join(f"  {reason.text} [{reason.rule}]" for reason in reasons) or "No automa has moved since you did.")


def _numbered(actions: list[Json]) -> dict[str, Json]:
    """Numbers for the actions. `place 6` gets 6 itself, so that a number never means another square."""
    own: dict[str, Json] = {}
    for action in actions:
        if found := re.fullmatch(r"\w+ (\d+)", action["name"]):
            own.setdefault(found[1], action)
    free = itertools.count(max(9, *map(int, own)) + 1 if own else 1)
    return own | {str(next(free)): action for action in actions if action not in own.values()}


def _ask(match: Match) -> Match | None:
    """The match after a person's answer, or None if they leave."""
    asked = question(match)
    by_number = _numbered(asked["actions"])
    print(f"\n{ruleset_of(match.game).diagram(core_of(match.state))}")
    _show_scores(match)
    print(f"\n{asked['prompt']} {asked['note']}".rstrip())
    for number, action in by_number.items():
        print(f"{number:>4}  {action['name']:<22} {action['label']} {action['detail']}".rstrip())
    while True:
        try:
            typed = tidy(input("> "))
        except (EOFError, KeyboardInterrupt):
            return None
        changed = match.copy()
        try:
            if typed in ("quit", "q", "exit"):
                return None
            if typed in ("", "help", "?"):
                print(_HELP)
            elif typed == "why":
                _show_why(match)
            elif typed in ("undo", "redo"):
                getattr(changed, typed)()
                if typed == "undo":
                    print(f"Took back: {changed.undone[0].step}")
                return changed
            else:
                changed.play([by_number[typed]["name"] if typed in by_number else typed])
                return changed
        except InputError as error:
            print(error, file=sys.stderr)


def play_in_terminal(game: Game, typed_players: str | None, seed: int | None) -> None:
    usual = [PERSON, *[_USUAL_OPPONENT] * game.seats][: game.seats - len(game.automa_seats)]
    players = usual if typed_players is None else chosen_players(typed_players, game)
    start = game.new_state()
    if PERSON not in players:
        core_of(start).ensure_an_end()
    match = Match(start, players, new_seed() if seed is None else read_seed(seed))
    choosers, told = match.choosers(), 0
    match.settle()
    say_if_uncompiled()
    print(f"{game.title}, seed {match.seed}. {_HELP if PERSON in players else ''}".rstrip())
    seats = zip(ruleset_of(game).seats, match.seat_players, strict=True)
    print("; ".join(f"{sentence(seat.name)}: {player or 'an automa'}" for seat, player in seats))
    if typed_players is None and not game.automa_seats and ruleset_of(game).automa_name:
        print(f"To play {ruleset_of(game).automa_name} instead, add --set solo=true.")
    for line in ruleset_of(game).checklist() if match.is_beside else ():
        print(f"[ ] {line}")
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(home()))) if _can_be_stored(players) else None
        stored = store.add(match)[0] if store else None
        while True:
            for entry in match.entries[told:]:
                for event in entry.events:
                    print(f"{event.text}\n  >> {event.order}" if event.order and match.is_beside else event.text)
            told = len(match.entries)
            if match.result:
                _show_scores(match)
                print(verdict(match, match.result))
                break
            if match.waiting == "program":
                match = match.copy()
                match.advance(choosers)
            elif answered := _ask(match):
                match = answered
            else:
                break
            if store and stored:
                stored = store.replace(stored, match)
    if stored:
        print(f"\nThe match is stored as {stored.id}; it opens at the table too.")
