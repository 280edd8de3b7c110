"""Beside the box: how a game can be played there, and what the person must do on the real table."""

from collections.abc import Iterable, Iterator, Sequence

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import CHANCE
from emptychair.engine.fields import Json
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import icon_svg
from emptychair.matches.log import Entry
from emptychair.matches.match import PERSON, Match

# No turn has more; a long run between computer players is cut to its end.
_MOST_STEPS_TOLD = 400
# What a phone shows above the board, in the smallest type that instructions use.
_LINES_IN_A_PAGE, _LETTERS_IN_A_LINE = 8, 34


def ways(name: str) -> Json:
    """What the set-up dialog asks about, for a game on a real table."""
    kind = ruleset_class(name)
    return {"rolls": kind.is_roll is not Ruleset.is_roll, "options": kind.beside_options}


def _is_deed(entry: Entry) -> bool:
    return bool(entry.events) and (bool(entry.events[0].gist) or entry.seat == CHANCE)


def _was_done_first(entries: Sequence[Entry]) -> bool:
    """Whether the person did the first of these steps on the real table before entering it.

    Not so a shortcut of several deeds, such as a suggested harvest, which they have yet to carry out.
    """
    first, *rest = entries
    goes_on = first.seat != CHANCE and any(entry.seat == first.seat and _is_deed(entry) for entry in rest[:1])
    return first.chosen and _is_deed(first) and not goes_on


def _orders(match: Match) -> Iterator[Json]:
    """Where a game gives no instruction for an opponent's step, its deeds are told instead."""
    entries = match.entries[max(match.last_decision() or 0, match.first, len(match.entries) - _MOST_STEPS_TOLD) :]
    for index, entry in enumerate(entries):
        events = entry.events[1:] if not index and not match.is_light and _was_done_first(entries) else entry.events
        is_opponents = entry.seat != CHANCE and match.seat_players[entry.seat] != PERSON
        tells_deeds = is_opponents and not match.is_light and not any(event.order for event in events)
        for event in events:
            if text := event.order or (tells_deeds and event.gist and event.text):
                yield {"text": text, "marks": event.marks}


def _paged(orders: Iterable[Json]) -> list[list[Json]]:
    """The orders in screenfuls that can be set in large type."""
    pages: list[list[Json]] = []
    lines = _LINES_IN_A_PAGE
    for order in orders:
        needed = -(-len(order["text"]) // _LETTERS_IN_A_LINE)
        if lines + needed > _LINES_IN_A_PAGE:
            pages.append([])
            lines = 0
        pages[-1].append(order)
        lines += needed
    return pages


def beside_of(match: Match) -> Json | None:
    """The checklist, and the instructions that have come since the person's last entry."""
    if not match.is_beside:
        return None
    return {
        "light": match.is_light,
        "checklist": list(ruleset_of(match.game).checklist()),
        "orders": _paged(_orders(match)),
    }


def palette_of(state: State) -> list[Json]:
    """Everything that could be entered at such a step, used up or not, from the game's `palette` part."""
    ruleset = ruleset_of(state.game)
    part = ruleset.part("palette")
    tokens = part.tokens(ruleset, core_of(state)) if part else []
    return [{"name": t.name, "label": t.label, "icon": icon_svg(t.icon), "caption": t.caption} for t in tokens]
