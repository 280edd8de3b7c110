"""Beside the box: how a game can be played there, and what the person must do on the real table."""

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import CHANCE
from emptychair.engine.fields import Json
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import icon_svg
from emptychair.matches.log import Entry
from emptychair.matches.match import Match

# No turn has more; a long run between computer players is cut to its end.
_MOST_STEPS_TOLD = 400


def ways(name: str) -> Json:
    """What the set-up dialog asks about, for a game on a real table."""
    kind = ruleset_class(name)
    return {"rolls": kind.is_roll is not Ruleset.is_roll, "options": kind.beside_options}


def _orders(entry: Entry, is_light: bool) -> list[Json]:
    """A game that gives no instructions for a step has the step's deeds told instead."""
    events = entry.events
    if entry.chosen and not is_light and events and (events[0].gist or entry.seat == CHANCE):
        # The person did this on the real table before entering it.
        events = events[1:]
    if entry.chosen or any(event.order for event in events):
        return [{"text": event.order, "marks": event.marks} for event in events if event.order]
    return [{"text": event.text, "marks": event.marks} for event in events if event.gist]


def beside_of(match: Match) -> Json | None:
    """The checklist, and the instructions that have come since the person's last entry."""
    if not match.is_beside:
        return None
    start = max(match.last_decision() or 0, match.first, len(match.entries) - _MOST_STEPS_TOLD)
    is_light = match.is_light
    return {
        "light": is_light,
        "checklist": list(ruleset_of(match.game).checklist()),
        "orders": [order for entry in match.entries[start:] for order in _orders(entry, is_light)],
    }


def palette_of(state: State) -> list[Json]:
    """Everything that could be entered at such a step, used up or not, from the game's `palette` part."""
    ruleset = ruleset_of(state.game)
    part = ruleset.part("palette")
    tokens = part.tokens(ruleset, core_of(state)) if part else []
    return [{"name": t.name, "label": t.label, "icon": icon_svg(t.icon), "caption": t.caption} for t in tokens]
