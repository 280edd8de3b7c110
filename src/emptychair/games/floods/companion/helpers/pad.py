"""The score pad. It puts what is entered into a state, which the game's own scoring reads."""

from emptychair.games.floods.core import untouched
from emptychair.games.floods.formats import notation
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import tally
from emptychair.games.floods.text import words
from emptychair.inputs.fields import Json
from emptychair.kit.forms import Form, show_score
from emptychair.kit.owner import OwnersCopy

_MOST = 99
_MOST_MINES = 25


def _ledger(seats: int) -> Json:
    """Majorities are counted on a map, so each seat gets a row of land to hold its trees and Mines.

    The supplies are our stand-ins, and must not cap what stands on a real table.
    """
    rows = ["G5* " + "G5 " * (_MOST_MINES - 1)] * seats
    return {"maps": {str(seats): {"rows": rows, "cells": None}}, "pieces": {"boats": _MOST, "warriors": _MOST}}


def _enter_seat(form: Form, state: FloodsState, seat: int) -> None:
    for thing in words.relics(state.setup):
        built = form.number(f"{seat} built {thing}", f"{notation.THINGS[thing].title()}s ever built", 0, _MOST)
        state.built[thing] += tally(seat, built)
    row = range(_MOST_MINES * seat, _MOST_MINES * (seat + 1))
    for cell in row:
        state.workers[cell], state.trees[cell] = tally(seat, 1), 0
    state.trees[row[0]] = form.number(f"{seat} trees", "Trees in its cells", 0, _MOST)
    if not state.setup.advanced:
        return
    for piece in (constants.BOATS, constants.WARRIORS):
        count = form.number(f"{seat} pieces {piece}", f"{words.PIECES[piece]}s on the board", 0, _MOST)
        state.bring_in(piece, row[0], tally(seat, count))
    for cell in row[: form.number(f"{seat} mines", "Mines in its cells", 0, _MOST_MINES)]:
        state.add_building(cell, constants.MINE)


def write(form: Form, copy: OwnersCopy) -> None:
    form.section("The game", wide=True)
    seats = form.pick("seats", "Players", {count: str(count) for count in range(2, len(words.COLOURS) + 1)})
    advanced = form.pick("rules", "Rules", {True: "Advanced game", False: "Basic game"})
    rule = "FLO-A35" if advanced else "FLO-60"
    form.say("Count after the last flood. What was built scores even if it has drowned.", rule, tone="soft")
    ruleset = copy.ruleset(_ledger(seats), seats=seats, advanced=advanced)
    state = untouched(ruleset.setup)
    for index, seat in enumerate(ruleset.seats):
        form.section(seat.name, seat.colour)
        _enter_seat(form, state, index)
    show_score(form, ruleset, state)
