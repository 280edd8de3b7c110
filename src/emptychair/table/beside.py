"""Beside the box: how a game can be played there, and what the person must do on the real table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import CHANCE
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import icon_svg
from emptychair.kit.manifest import manifest_of
from emptychair.matches.log import Entry
from emptychair.matches.match import PERSON, Match
from emptychair.table.shapes import Beside, Order, Token, WaysBeside

# No turn has more; a long run between computer players is cut to its end.
_MOST_STEPS_TOLD = 400
# What a phone shows above the board, in the smallest type that instructions use.
_LINES_IN_A_PAGE, _LETTERS_IN_A_LINE = 8, 34


def ways(name: str) -> WaysBeside:
    """What the set-up dialog asks about, for a game on a real table."""
    kind = ruleset_class(name)
    return {"rolls": kind.is_roll is not Ruleset.is_roll, "options": dict(kind.beside_options)}


def _is_deed(entry: Entry) -> bool:
    return bool(entry.events) and (bool(entry.events[0].gist) or entry.seat == CHANCE)


def _done_already(entries: Sequence[Entry]) -> Entry | None:
    """Of the person's last decision and what followed, the step that they did on the real table before entering it.

    There is none in a shortcut of several deeds, such as a suggested harvest, which they have yet to carry out.
    """
    if not entries or not entries[0].chosen:
        return None
    first, *rest = entries
    own = takewhile(lambda entry: entry.seat == first.seat != CHANCE and not entry.starts_turn, rest)
    deeds = [entry for entry in (first, *own) if _is_deed(entry)]
    return deeds[0] if len(deeds) == 1 else None


def _orders(match: Match) -> Iterator[Order]:
    """Where a game gives no instruction for an opponent's step, its deeds are told instead."""
    entries = match.entries[max(match.last_decision() or 0, match.first, len(match.entries) - _MOST_STEPS_TOLD) :]
    done = None if match.is_light else _done_already(entries)
    for entry in entries:
        events = entry.events[1:] if entry is done else entry.events
        is_opponents = entry.seat != CHANCE and match.seat_players[entry.seat] != PERSON
        tells_deeds = is_opponents and not match.is_light and not any(event.order for event in events)
        for event in events:
            if text := event.order or (event.text if tells_deeds and event.gist else ""):
                yield {"text": text, "marks": event.marks}


def _paged(orders: Iterable[Order]) -> list[list[Order]]:
    """The orders in screenfuls that can be set in large type."""
    pages: list[list[Order]] = []
    lines = _LINES_IN_A_PAGE
    for order in orders:
        needed = -(-len(order["text"]) // _LETTERS_IN_A_LINE)
        if lines + needed > _LINES_IN_A_PAGE:
            pages.append([])
            lines = 0
        pages[-1].append(order)
        lines += needed
    return pages


def beside_of(match: Match) -> Beside | None:
    """The checklist, and the instructions that have come since the person's last entry."""
    if not match.is_beside:
        return None
    return {
        "light": match.is_light,
        "checklist": list(ruleset_of(match.game).checklist()),
        "orders": _paged(_orders(match)),
    }


def entry_pad_of(state: State) -> list[Token]:
    """Everything that could be entered at such a step, used up or not."""
    tokens = manifest_of(state.game).entry_pad(core_of(state))
    return [{"name": t.name, "label": t.label, "icon": icon_svg(t.icon), "caption": t.caption} for t in tokens]
