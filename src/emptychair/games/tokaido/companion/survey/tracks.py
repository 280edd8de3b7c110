"""Automa's cards: the numbers and Wave icons of each rank track (TOK-A13)."""

from dataclasses import dataclass

from emptychair.drawing import palette as p
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, markup, rect, stroke, text
from emptychair.engine.view import Panel
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.options import OPTIONS
from emptychair.games.tokaido.rules import constants, rank_tracks
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.text import words
from emptychair.inputs.fields import Json
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy

_LEVEL = next(option for option in OPTIONS if option.name == "level")
_ACROSS = 6
_CELL = p.PANEL_WIDTH / _ACROSS
_HEIGHT = 54
_NEARBY = 3


@dataclass(frozen=True)
class Track:
    """Spaces count from 1, and the last number is the bracketed one."""

    level: int
    card: int
    numbers: list[int]
    icons: set[int]

    def corrected(self, numbers: list[int], icons: set[int]) -> Json:
        track = {"numbers": numbers, "icons": sorted(icon for icon in icons if icon < len(numbers))}
        return {"tracks": {str(self.level): {notation.CHARACTERS[self.card]: track}}}

    def name(self, space: int) -> str:
        return f"Space {space}" if space < len(self.numbers) else "The bracketed number"


def _track(setup: Setup, level: int, card: int) -> Track:
    last = part(setup.last_spaces, card)
    numbers = [setup.numbers[constants.SPACES * card + space] for space in range(1, last + 2)]
    return Track(
        level, card, numbers, {rank_tracks.tile_space(setup, card, token) for token in range(last)} - {constants.NONE}
    )


def _space_id(track: Track, space: int) -> str:
    return f"{ids.card_id(track.card)}-{space}"


def _space(track: Track, space: int) -> Svg:
    number, has_icon = track.numbers[space - 1], space in track.icons
    row, column = divmod(space - 1, _ACROSS)
    width, height = _CELL - 6, _HEIGHT - 6
    face = markup(
        rect(-width / 2, -height / 2, width, height, p.SHALLOWS if has_icon else p.PAPER, 7, stroke=p.STONE),
        text(0, -6 * has_icon, number if space < len(track.numbers) else f"({number})", 20, bold=True),
        stroke("M-14 14q3.5-6 7 0t7 0 7 0 7 0", p.DEEP_WATER, 2) if has_icon else None,
    )
    x, y = _CELL * (column + 0.5), _HEIGHT * (row + 0.5)
    return spot(_space_id(track, space), track.name(space), box_outline(width, height), face, x=x, y=y)


def _show(form: Form, track: Track, chosen: int) -> None:
    spaces = range(1, len(track.numbers) + 1)
    height = _HEIGHT * -(-len(spaces) // _ACROSS)
    body = markup(_space(track, space) for space in spaces)
    taps = {
        _space_id(track, space): Choice(
            f"{track.name(space)}: {number}" + ", with a Wave icon" * (space in track.icons),
            {"card": track.card, "space": space},
            space == chosen,
        )
        for space, number in enumerate(track.numbers, 1)
    }
    form.picture(Panel("track", f"Her {words.CHARACTERS[track.card]}’s track", p.PANEL_WIDTH, height, body), taps)


def _edit(form: Form, track: Track, space: int) -> None:
    before, number, after = track.numbers[: space - 1], track.numbers[space - 1], track.numbers[space:]
    nearby = [
        Choice(str(other), chosen=other == number, data=track.corrected([*before, other, *after], track.icons))
        for other in range(max(number - _NEARBY, 0), number + _NEARBY + 1)
    ]
    form.buttons(f"{track.name(space)} shows", nearby)
    if not after:
        return
    icons = track.icons
    pushed = {icon + (icon > space) for icon in icons}
    pulled = {icon - (icon > space) for icon in icons - {space}}
    changes = [
        Choice("Wave icon", chosen=space in icons, data=track.corrected(track.numbers, icons ^ {space})),
        Choice(
            "Add a space after it",
            {"space": space + 1},
            data=track.corrected([*before, number, number, *after], pushed),
        ),
        Choice("It is not on my card", {"space": 0}, data=track.corrected(before + after, pulled)),
    ]
    form.buttons("", changes)


def _levels(form: Form, highest: int) -> list[int]:
    """Of each card: as in the match that is being set up, until another level is tapped."""
    usual = form.option("level", 1, highest, _LEVEL.default)
    played = [form.option(f"{code}_level", 1, highest, usual) for code in notation.CHARACTERS]
    key = f"level in place of {played}"
    levels = [form.count(key, 0, highest) or level for level in played]
    form.buttons("Level", [Choice(str(one), {key: one}, set(levels) == {one}) for one in range(1, highest + 1)])
    return levels


def write(form: Form, copy: OwnersCopy) -> None:
    form.section("Do her three cards match yours?", wide=True)
    form.say("Check the level that you play, and tap any space that differs. Start is not shown.", "TOK-A13")
    levels = _levels(form, len(copy.components["tracks"]))
    chosen_card = form.count("card", 0, constants.CHARACTERS - 1)
    for card, (name, level) in enumerate(zip(words.CHARACTERS, levels, strict=True)):
        track = _track(copy.ruleset(solo=True, level=level).setup, level, card)
        space = form.count("space", 0, len(track.numbers)) if card == chosen_card else 0
        form.section(f"{name}, level {level}")
        _show(form, track, space)
        if space:
            _edit(form, track, space)
