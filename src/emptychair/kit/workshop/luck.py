"""A design's die or deck in a position, and on the pad where a person enters it."""

from emptychair.drawing.pieces import die
from emptychair.engine.view import Token
from emptychair.inputs.fields import Field, Json
from emptychair.kit.workshop.core import BITS_OF_A_FACE, WorkshopCore
from emptychair.kit.workshop.design import Luck

KEY = "automa_luck"


def write(luck: Luck, core: WorkshopCore) -> Json:
    drawn = [card for face, card in enumerate(luck.faces, 1) for _ in range(luck.is_deck and core.copies_drawn(face))]
    now = core.face and (luck.faces[core.face - 1] if luck.is_deck else core.face)
    written = {key: value for key, value in {"now": now, "drawn": drawn}.items() if value}
    return {KEY: written} if written else {}


def read(luck: Luck, field: Field) -> tuple[int, int]:
    """This turn's face, and the cards that have left the deck."""
    fields = field.record(["now", *["drawn"] * luck.is_deck])
    cards = (
        fields["drawn"].items(most=sum(luck.copies) - 1, why="since an empty deck is shuffled") if luck.is_deck else []
    )
    left, drawn = list(luck.copies), 0
    for item in cards:
        index = item.choice(luck.faces)
        if not left[index]:
            item.fail(f"is one too many; the deck has {luck.copies[index]} of that card.")
        left[index] -= 1
        drawn += 1 << (BITS_OF_A_FACE * index)
    return fields["now"].choice(luck.faces, default=-1) + 1, drawn


def label(luck: Luck, face: int) -> str:
    return f"Drew {luck.faces[face - 1]}" if luck.is_deck else f"Rolled {face}"


def tokens(luck: Luck) -> list[Token]:
    """A deck's cards have no picture, so they are plain buttons."""
    faces = () if luck.is_deck else range(1, len(luck.faces) + 1)
    return [Token(luck.action_name(face), label(luck, face), die(face, size=50)) for face in faces]
