"""The table as plain text."""

from collections.abc import Sequence

from emptychair.games.imhotep.formats import position
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.wording import sentence

_WIDTH = 13
_KEY = "O obelisk, T temple, L and D pyramid stones, G tomb. The meeple nearest a boat gets its farthest tile."


def diagram(state: ImhotepState, names: Sequence[str]) -> str:
    table = position.write(state)
    owners = {square: "WB"[seat] for seat, squares in enumerate(table["meeples"]) for square in squares}

    def cargo(line: str) -> list[str]:
        return [tile or "-" for tile in reversed(table["boats"].get(line, ["", "(gone)", ""]))]

    def row(cells: Sequence[str]) -> str:
        return "".join(cell.ljust(_WIDTH) for cell in cells)

    lines = [
        row([f"{square} [{owners.get(square, ' ')}]" for square in range(3 * number - 2, 3 * number + 1)])
        + f"R{number}: {'  '.join(cargo(f'R{number}'))}"
        for number in (1, 2, 3)
    ]
    lines += [
        row(cells).rstrip() for cells in zip(*([f"{line}:", *cargo(line)] for line in ("C1", "C2", "C3")), strict=True)
    ]
    lines += ["", f"Supply {state.supply}, reserve {state.reserve}. {_KEY}"]
    lines += [
        f"{sentence(name)} ({'WB'[seat]}), {state.in_hand(seat)} in hand: {' '.join(table['tiles'][seat]) or '-'}"
        for seat, name in enumerate(names)
    ]
    return "\n".join(lines)
