"""Beside the box: how a game can be played there, and what the person must do on the real table."""

from collections.abc import Iterable, Sequence

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import icon_svg
from emptychair.kit.layout import Instruction
from emptychair.kit.manifest import manifest_of
from emptychair.matches.instructions import Run, last_entry, to_do, to_take_back
from emptychair.matches.match import Match
from emptychair.table.shapes import Beside, Order, Token, WaysBeside

# What a phone shows above the board, in the smallest type that instructions use.
_LINES_IN_A_PAGE, _LETTERS_IN_A_LINE = 12, 35
_LINES_FOR_NEXT = 2


def ways(name: str) -> WaysBeside:
    """What the set-up dialog asks about, for a game on a real table."""
    kind = ruleset_class(name)
    return {"rolls": kind.is_roll is not Ruleset.is_roll, "options": dict(kind.beside_options)}


def paged(instructions: Sequence[Instruction]) -> list[list[Instruction]]:
    """The instructions in screenfuls."""
    heights = [-(-len(instruction.text) // _LETTERS_IN_A_LINE) for instruction in instructions]
    room = _LINES_IN_A_PAGE - _LINES_FOR_NEXT * (sum(heights) > _LINES_IN_A_PAGE)
    pages: list[list[Instruction]] = []
    lines = room
    for instruction, height in zip(instructions, heights, strict=True):
        if lines + height > room:
            pages.append([])
            lines = 0
        pages[-1].append(instruction)
        lines += height
    return pages


def _pages(runs: Iterable[Run]) -> list[list[Order]]:
    """Each run has pages of its own, so that a later one leaves them as they were."""
    return [
        [{"text": each.text, "marks": each.marks, "at": at} for each in page] for at, run in runs for page in paged(run)
    ]


def beside_of(match: Match) -> Beside | None:
    """The checklist, the instructions that have come since the person's last entry, and those of an undo."""
    if not match.is_beside:
        return None
    return {
        "light": match.is_light,
        "checklist": list(ruleset_of(match.game).checklist()),
        "orders": _pages(to_do(match)),
        "since": last_entry(match),
        "take_back": _pages(to_take_back(match)),
    }


def entry_pad_of(state: State) -> list[Token]:
    """Everything that could be entered at such a step, used up or not."""
    tokens = manifest_of(state.game).entry_pad(core_of(state))
    return [{"name": t.name, "label": t.label, "icon": icon_svg(t.icon), "caption": t.caption} for t in tokens]
