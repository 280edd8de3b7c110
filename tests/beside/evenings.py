"""Plays matches beside the box, writes down what the person saw and entered, and has a model table follow that."""

import copy
import random
from dataclasses import dataclass, field

import emptychair
from emptychair import CHANCE
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cell
from emptychair.games.newdawn.text import words
from emptychair.games.tokaido.rules.constants import PLACES
from emptychair.matches.instructions import to_do, to_take_back
from emptychair.matches.match import PERSON, Match
from tests.beside.floods import FloodsTable
from tests.beside.imhotep import ImhotepTable
from tests.beside.newdawn import DawnTable, Printed
from tests.beside.tokaido import TokaidoTable

TABLES = {"imhotep": ImhotepTable, "tokaido": TokaidoTable, "floods": FloodsTable, "newdawn": DawnTable}
_SOLO, _RIVAL, _PEOPLE = ({"solo": True}, [PERSON]), ({}, [PERSON, "random"]), ({}, [PERSON, PERSON])
_DAWN = {"max_rounds": 40}
# The options and players of each way to sit down. There is an odd number, so that each meets either dealer.
SEATINGS = {
    "imhotep": [_SOLO, _RIVAL, _PEOPLE],
    "imhotep, light": [({"light": True}, [PERSON])],
    "tokaido": [
        _SOLO,
        _RIVAL,
        _PEOPLE,
        ({"solo": True, "level": 5}, [PERSON]),
        ({"choose_wave_side": True}, _RIVAL[1]),
    ],
    "tokaido, light": [({"light": True, "level": level}, [PERSON]) for level in (2, 5, 1)],
    "floods": [
        _SOLO,
        ({"seats": 3, "solo": True, "level": 3}, [PERSON]),
        ({"seats": 4, "automas": [None, 3, None, 2]}, [PERSON, PERSON]),
        ({"advanced": False}, _RIVAL[1]),
        ({"seats": 4, "solo": True}, [PERSON]),
    ],
    "newdawn": [
        (_DAWN | {"solo": True}, [PERSON]),
        (_DAWN | {"seats": 3, "solo": True, "map": "table"}, [PERSON]),
        (_DAWN | {"seats": 4, "automas": [None, 1, None, 1], "map": "build"}, [PERSON, PERSON]),
        (_DAWN | {"leaders": ["America", "Aztec"], "first": 1}, [PERSON, "greedy"]),
        (_DAWN | {"seats": 4, "solo": True, "leaders": "none", "epic": True}, [PERSON]),
    ],
}
_UNDO_ONE_IN = 12


def printed(match):
    """What is printed on the board."""
    ruleset, core = ruleset_of(match.game), core_of(match.state)
    if match.game.name == "floods":
        return dict(zip(ruleset.world.names, ruleset.setup.altitude, strict=False))
    if match.game.name == "tokaido":
        names, setup = ruleset.names, ruleset.setup
        places = [place for place in range(PLACES) if place < setup.ring or not names.code(place).isdigit()]
        return {names.code(place): names.landmark(place) for place in places}, setup.ring
    if match.game.name == "imhotep":
        return None
    board = core.board
    names = [notation.space_name(board, space) for space in range(board.size)]
    icons = {name: bits for name, bits in zip(names, board.cells, strict=False) if bits & cell.RESOURCE}
    return Printed(
        {words.grid_reference(board, space): name for space, name in enumerate(names)},
        {name: notation.RESOURCES[cell.resource_in(bits)] for name, bits in icons.items()},
        {letter: names[home] for letter, home in zip(notation.LETTERS, board.homes, strict=True) if home >= 0},
        {names[space]: words.landmark(board, space) for space in board.landmarks},
        [names[space] for space in core.setup.capitals],
        match.game.automa_seats,
    )


@dataclass
class Evening:
    """Each line is ("see", printed), ("notice", seat, verb, rest), ("enter", seat, verb, rest, the verb asked next),
    or ("read", instructions, the position after them, whether the person carries them out now)."""

    table: type
    checklist: list
    printed: object
    lines: list = field(default_factory=list)

    def kinds(self):
        return {self.table.kind_of(text) for line in self.lines if line[0] == "read" for text in line[1]} - {None}

    def follow(self, without=None):
        """Returns how often the table was compared with the match. `without` is a kind of instruction to leave out."""
        table, compared = self.table(self.checklist, self.printed), 0
        for index, (what, *values) in enumerate(self.lines):
            if what != "read":
                getattr(table, what)(*values)
                continue
            texts, position, is_shown = values
            real = (
                table
                if is_shown
                else copy.deepcopy(table, {id(getattr(table, "printed", 0)): getattr(table, "printed", 0)})
            )
            for text in texts:
                if without is None or table.kind_of(text) != without:
                    real.follow(text)
            if position:
                lies, should_lie = real.lies(), real.should_lie(position)
                wrong = {
                    key: (lies.get(key), should_lie.get(key))
                    for key in lies | should_lie
                    if lies.get(key) != should_lie.get(key)
                }
                assert not wrong, (
                    wrong,
                    [line[:2] if line[0] == "read" else line for line in self.lines[max(index - 5, 0) : index + 1]],
                )
                compared += 1
        return compared


def _texts(runs):
    return [instruction.text for _, run in runs for instruction in run]


def _position(match):
    """None while New Dawn is being set up, when a position has stand-ins for what is not yet drawn.

    None too amid a turn of light Imhotep, whose bot discards a tile only once its questions are answered.
    """
    if match.is_light and match.game.name == "imhotep" and not match.state.at_turn_start:
        return None
    position = match.state.position()
    return None if "set_up" in position.get("pending", ()) else position


def _row_tapped(state, name):
    """After a visit to an Embassy's host, the person may tap a card of another seat."""
    taps = ruleset_of(state.game).offer(core_of(state), named_actions(state)[name]).taps
    return int(taps[0][0].split("-")[1]) if taps and taps[0][0].startswith("slot-") else state.to_move


def _undoes(match, luck):
    """Imhotep takes a turn back by quoting its instructions, and New Dawn a tile by the picture."""
    if match.game.name == "imhotep" or (last := match.last_decision()) is None:
        return False
    if match.game.name == "newdawn" and match.state.round == 1:
        return match.entries[last].step.startswith("victory") and luck.random() < 0.3
    return not luck.randrange(_UNDO_ONE_IN)


def _decision(match, person, luck):
    """One action or, now and then, a shortcut of several."""
    state = match.state
    if state.to_move == CHANCE or match.is_light:
        names = state.actions()
        if "done" in names and state.to_move == CHANCE:
            return ["done"] if len(state.position()["map"].split()) >= 9 else [luck.choice(names[:-1])]
        return [luck.choice([name for name in names if not name.startswith("end") or luck.random() < 0.02] or names)]
    if match.game.name == "floods" and luck.random() < 0.3:
        shortcuts = ruleset_of(match.game).prompt(core_of(state)).shortcuts
        if shortcuts and not shortcuts[0].actions[0].startswith("trade"):
            return list(shortcuts[0].actions)
    return [person.choose(state)]


def play(way, number):
    """One of an endless row of evenings. Seatings and dealers take turns, as do a greedy person and a random one."""
    name, seatings, luck = way.partition(",")[0], SEATINGS[way], random.Random(number)
    options, players = seatings[number % len(seatings)]
    dealer = ("program" if options.get("light") else "split", "person")[number % 2]
    match = Match(emptychair.load(name, **options).new_state(), players, number, dealer)
    person = emptychair.player(("greedy", "random")[number // 2 % 2], number)
    evening = Evening(TABLES[name], ruleset_of(match.game).checklist(), printed(match))
    lines, board, noticed = evening.lines, getattr(core_of(match.state), "board", None), 0
    match.settle()
    while True:
        if board is not (board := getattr(core_of(match.state), "board", None)):
            lines.append(("see", printed(match)))
        if match.waiting == "program":
            if match.state.at_turn_start:
                lines.append(("read", _texts(to_do(match)), _position(match), False))
            match.advance()
            continue
        lines.append(("read", _texts(to_do(match)), _position(match), True))
        if _undoes(match, luck):
            match.undo()
            lines.append(("read", _texts(to_take_back(match)), _position(match), True))
        if not match.waiting:
            return evening
        recent = match.entries[max(noticed - 40, 0) :]
        lines += [("notice", entry.seat, *entry.step.partition(" ")[::2]) for entry in recent if entry.seat != CHANCE]
        seat, names, noticed = match.state.to_move, _decision(match, person, luck), len(match.entries)
        if names[0].startswith("trade") and name == "newdawn":
            seat = _row_tapped(match.state, names[0])
        match.play(names)
        if len(names) == 1:
            asked = match.state.actions()[0].partition(" ")[0] if match.waiting else ""
            lines.append(("enter", None if seat == CHANCE else seat, *names[0].partition(" ")[::2], asked))
