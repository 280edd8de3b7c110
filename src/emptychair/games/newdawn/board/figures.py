"""The diagram of the Automated Player's card on paper."""

from emptychair.drawing import palette as p
from emptychair.drawing.svg import at, markup, path, rect, stroke, text
from emptychair.games.newdawn.rules import cards
from emptychair.kit.cards import Figure

_WIDTH, _HEIGHT, _PITCH = 34, 28, 42


def focus_row() -> Figure:
    """The card in the last slot is resolved, and goes back to the first (DAWN-257)."""
    slots = []
    for slot in range(cards.SLOTS):
        ground = p.INK if slot == cards.LAST_SLOT else p.WHITE
        face = rect(0, 0, _WIDTH, _HEIGHT, ground, 4, stroke=p.INK, stroke_width=1.2)
        number = text(_WIDTH / 2, _HEIGHT / 2, slot + 1, p.HEADING, p.ink_on(ground), bold=True)
        slots.append(at(_PITCH * slot, 0, face, number))
    first, last = _WIDTH / 2, _PITCH * cards.LAST_SLOT + _WIDTH / 2
    reset = markup(
        stroke(f"M{last:g} {_HEIGHT}v8q0 6-6 6H{first + 6:g}q-6 0-6-6", p.INK, 1.4),
        at(first, _HEIGHT + 2, path("M0 0 4 8h-8Z", p.INK)),
        rect((first + last) / 2 - 22, _HEIGHT + 7, 44, 14, p.WHITE),
        text((first + last) / 2, _HEIGHT + 13, "reset"),
    )
    return Figure(_PITCH * cards.LAST_SLOT + _WIDTH + 2, _HEIGHT + 23, at(1, 1, slots, reset))
