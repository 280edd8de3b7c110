"""The event dial: each round's event, the barbarians' direction, and what they do."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import die
from emptychair.drawing.svg import Svg, at, markup, path, rect
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board import events
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.stamps import definitions
from emptychair.games.newdawn.companion.helpers.clearing import roll, setup_of
from emptychair.games.newdawn.companion.helpers.raids import raids
from emptychair.games.newdawn.rules import barbarians, cards
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.text import odds, words
from emptychair.inputs.fields import Json
from emptychair.kit import hexes
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy

_LAST_ROUND = 999
_HEIGHT = 180


def _compass(face: int) -> Svg:
    """The six spaces round a barbarian, each with the number that sends it there."""
    spaces = [
        at(
            *terrain.centre(*direction),
            path(terrain.HEX, p.GOLD if number == face else p.PAPER, stroke=p.OCHRE, stroke_width=1.5),
            die(number, p.RED if number == face else p.WHITE, 32 if number == face else 22),
        )
        for number, direction in enumerate(hexes.DIRECTIONS, 1)
    ]
    return markup(spaces, path(terrain.HEX, p.MEADOW, stroke=p.OCHRE), at(0, 0, figures.barbarian(""), scale=1.2))


def _picture(setup: Setup, round: int, face: int) -> Panel:
    dial = events.dial(tuple(setup.events), (round - 1) % len(setup.events))
    body = markup(
        rect(0, 0, p.PANEL_WIDTH, _HEIGHT, p.PARCHMENT, 10),
        at(2, -42, dial, scale=1.5),
        at(268, 79, _compass(face), scale=0.92),
    )
    return Panel(
        "dial",
        f"The event dial in round {round}, and the six directions",
        p.PANEL_WIDTH,
        _HEIGHT,
        definitions(body) + body,
    )


def _die(form: Form, round: int) -> int:
    """Each round keeps its roll, so that turning the dial by mistake and back again loses nothing."""
    return form.count(f"die {round}", 1, odds.FACES[-1], roll())


def _turn_to(form: Form, round: int) -> Json:
    return {"round": round, f"die {round}": _die(form, round), "again": 0, "rolls": 0}


def _move(form: Form, setup: Setup, round: int, face: int) -> None:
    faces = [Choice(str(one), {f"die {round}": one, "again": 0, "rolls": 0}, one == face) for one in odds.FACES]
    form.buttons("The die, if you roll your own", faces)
    form.section("What each barbarian meets")
    form.say("Move them in letter order, one space each.", "DAWN-199", tone="soft")
    for raid in raids(setup, face - 1):
        form.say(raid.outcome, raid.rule, raid.meets)
    form.say("Roll again for one of them, until none share a space.", "DAWN-193", "Another barbarian.")
    again = form.count("again", 0, odds.FACES[-1])
    rolls = form.count("rolls", 0, _LAST_ROUND)
    form.buttons("", [Choice("Roll to part two barbarians", {"again": roll(), "rolls": rolls + 1})])
    heading = hexes.DIRECTION_NAMES[(again or face) - 1]
    if again:
        form.headline += f" Parting roll {rolls} is a {again}: the later letter moves in direction {again} ({heading})."
    else:
        form.headline += f" The die shows {face}: every barbarian moves in direction {face} ({heading})."


def write(form: Form, copy: OwnersCopy) -> None:
    setup, round = setup_of(copy), form.count("round", 1, _LAST_ROUND)
    event = barbarians.event_of(setup, round) if round > 1 else None
    face = _die(form, round) if event == cards.MOVE_EVENT else 0
    form.section(f"Round {round}")
    form.picture(_picture(setup, round, face and (form.count("again", 0, odds.FACES[-1]) or face)))
    turns = [Choice("Turn the dial", _turn_to(form, round + 1), primary=True)]
    form.buttons("", turns + [Choice("Back a round", _turn_to(form, round - 1))] * (round > 1))
    form.headline = f"Round {round}."
    if event is None:
        form.headline += " It has no event. Turn the dial as each later round begins."
    elif event == cards.MOVE_EVENT:
        _move(form, setup, round, face)
    else:
        form.headline += f" {words.EVENT_TEXTS[event]}"
    if event == cards.SPAWN_EVENT:
        form.say("Each returns to the space with its letter, if that is empty or holds only a caravan.", "DAWN-197")
        form.say("Such a caravan goes back to its card. A blocked barbarian waits for the next time.", "DAWN-198")
    elif event == cards.TRADE_EVENT:
        form.say("A city is mature when every space round it is water, off the map or its owner’s token.", "DAWN-11")
        form.say(f"Share the trade among your cards as you like; each holds {cards.MOST_TRADE}.", "DAWN-25")
