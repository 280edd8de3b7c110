"""The victory cards, with each seat's progress on both agendas."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import mat
from emptychair.drawing.spots import box_outline, spot
from emptychair.drawing.svg import Svg, at, markup, rect, stroke, text
from emptychair.engine.bits import members
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.board.art import figures
from emptychair.games.newdawn.board.art.lettering import fitted
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import scoring
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects, words

_WIDTH, _HEIGHT = 348, 58
_HALF = 156
# In the order of `notation.AGENDAS`.
_GOALS = (
    *("{} cities", "{} economy wonders", "{} coast or edge spaces", "{} culture wonders"),
    *("a capital or {} city-states", "{} military wonders", "tech dial at {}", "{} science wonders"),
    *("{} mature cities", "{} natural wonders"),
)


@functools.lru_cache(maxsize=1024)
def _meter(seat: int, seats: int, progress: int, goal: int, claimed: bool) -> Svg:
    """A seat's emblem and count, over a bar that fills. A claim turns it to the seat's colour, with a tick if met."""
    width, colour = _HALF / seats - 3, figures.COLOURS[seat]
    share = 1 if claimed else min(1, progress / goal)
    bar = rect(0, -8, width, 16, colour if claimed else p.PARCHMENT, 8)
    filled = rect(0, -8, max(16, width * share), 16, p.blend(colour, p.PAPER, 0.6), 8) if not claimed else None
    middle = (width + 14) / 2
    count = f"{progress}/{goal}" if seats < 3 else progress
    said = text(middle, 0, count, p.SMALL, p.WHITE if claimed else p.INK, bold=True)
    if claimed and progress >= goal:
        said = stroke(f"M{middle - 5:g} 0l3 4 7-8", p.WHITE, 2.2)
    return at(seat * (width + 3) - _HALF / 2, 17, bar, filled, at(8, 0, figures.token(seat, False), scale=0.72), said)


@functools.lru_cache(maxsize=512)
def _card(setup: Setup, place: int, card: int, progress: tuple[tuple[int, ...], ...], claims: tuple[bool, ...]) -> Svg:
    halves, lines = [], ["Meet either agenda once to claim this card for good."]
    for half, counts in enumerate(progress):
        agenda = 2 * card + half
        name, goal = notation.AGENDAS[agenda], setup.goals[agenda]
        heading = text(0, -18, name, p.BODY, bold=True), fitted(0, -3, _GOALS[agenda].format(goal), _HALF)
        # The other agenda shows the claim while it alone is met. A claim outlasts both, and then both show it.
        others, other_goal = progress[1 - half], setup.goals[agenda ^ 1]
        meters = [
            _meter(seat, len(claims), count, goal, claims[seat] and (count >= goal or others[seat] < other_goal))
            for seat, count in enumerate(counts)
        ]
        halves.append(at((half - 0.5) * 180 + 1, 0, heading, meters))
        standing = ", ".join(f"{notation.SEAT_NAMES[seat]} {count}" for seat, count in enumerate(counts))
        lines.append(f"{name}: {effects.agenda_text(setup, agenda)} So far: {standing}.")
    lines += [f"{notation.SEAT_NAMES[seat]} has claimed it." for seat, claimed in enumerate(claims) if claimed]
    back = rect(-_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT, p.PAPER, 6, stroke=p.INK)
    between = stroke("M0-29v13M0 0V29", p.OCHRE), text(0, -9, "or", p.SMALL, p.SOFT_INK)
    x, y = p.PANEL_WIDTH / 2, 33 + _HEIGHT / 2 + place * (_HEIGHT + 4)
    outline, name = box_outline(_WIDTH, _HEIGHT), words.victory_card(card)
    return spot(ids.victory_id(card), name, outline, back, between, halves, about="\n".join(lines), x=x, y=y)


def victory_panel(state: DawnState) -> Panel:
    drawn, seats = [], range(state.seats)
    for place, card in enumerate(members(state.victory_cards)):
        progress = tuple(tuple(scoring.progress(state, seat, 2 * card + half) for seat in seats) for half in (0, 1))
        claims = tuple(bool(player.claims >> card & 1) for player in state.players)
        drawn.append(_card(state.setup, place, card, progress, claims))
    height = 35 + max(1, len(drawn)) * (_HEIGHT + 4)
    aim = text(p.PANEL_WIDTH - 12, 15, "claim them all to win", p.SMALL, p.SOFT_INK, "end")
    waiting = text(p.PANEL_WIDTH / 2, 62, "None has been turned up.", p.BODY, p.SOFT_INK)
    body = markup(mat(height, "Victory cards"), aim, drawn or waiting)
    return Panel("victory", "Victory cards", p.PANEL_WIDTH, height, body)
