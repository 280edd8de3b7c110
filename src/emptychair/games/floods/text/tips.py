"""The tips of a first match."""

from collections.abc import Collection, Iterator

from emptychair.engine.core import legal_actions
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.actions import second_of
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text.things import effects
from emptychair.kit.guide import Tip

_FANATICS = Tip(
    "Fanatics", "They breed, and a cell where they are the majority is Lost. Warriors remove them.", "FLO-49"
)
_SLAVES = Tip("Slaves", "Workers in a cell with a rival’s Warriors cannot move, and work for that rival.", "FLO-16")
_FLOOD = Tip("A flood", "Drowned land counts as bare, so the next comes sooner. The fourth ends the game.", "FLO-57")
_AUTOMA = Tip(
    "The automa",
    "It follows a list of rules, with no luck. Why? shows the rule behind each move.",
    "FLO-S1",
    of_printed=True,
)
# In the order of the things.
_RULES = ("FLO-32", "FLO-15", "FLO-60", "FLO-A9", "FLO-A14", "FLO-A18", "FLO-A21", "FLO-A23", "FLO-44")


def _of_phase(setup: Setup, phase: int) -> Tip:
    return {
        constants.MOVEMENT: Tip(
            "Movement", "Each piece may move one cell. Spread out: a cell has lasting jobs for two Workers.", "FLO-21"
        ),
        constants.COMBAT: Tip("Combat", "Warriors in one cell destroy each other one for one, as do Boats.", "FLO-28"),
        constants.HARVEST: Tip(
            "Harvest",
            "Each Worker quarries ore or cuts a tree; an idle one turns Fanatic. Cut only one tree, and it grows back.",
            "FLO-35",
        ),
        constants.TRADE: Tip(
            "Trade", "Swap goods for the kinds that you lack: more kinds make building cheaper.", "FLO-39"
        ),
        constants.BUILDING: Tip(
            "Building",
            "Pay a row of the chart, then choose what and where. More kinds cost less. Dolmens score.",
            "FLO-42",
        ),
        constants.GROWTH: Tip(
            "Growth", f"Every {setup.pawns_per_birth} Workers of yours in a cell add one, who needs a job.", "FLO-47"
        ),
        constants.NATURE: Tip(
            "Nature", "Each cell with no tree raises the gauge. At each mark, the lowest land drowns.", "FLO-55"
        ),
    }[phase]


def _in_play(state: FloodsState, thing: int) -> bool:
    if thing in (constants.WARRIOR, constants.BOAT):
        return any(state.warriors if thing == constants.WARRIOR else state.boats)
    if thing in (constants.DOLMEN, constants.MONUMENT, constants.WONDER):
        return any(state.relics(thing))
    return any(state.has(cell, thing) for cell in range(state.setup.cells))


def tips(state: FloodsState, cited: Collection[str]) -> Iterator[Tip]:
    """A phase with no decision comes up when the log cites one of its rules."""
    setup = state.setup
    yield _of_phase(setup, state.phase)
    if any(rule in cited for rule in ("FLO-28", "FLO-30")):
        yield _of_phase(setup, constants.COMBAT)
    yield from (tip for tip in (_FLOOD, _SLAVES) if tip.rule in cited)
    if any(state.fanatics):
        yield _FANATICS
    placing = {second_of(action) for action in legal_actions(state)} if state.stage == constants.PLACING else ()
    if state.round > 1:
        yield from (_of_phase(setup, phase) for phase in (constants.GROWTH, constants.NATURE))
    for thing, (_, effect) in effects(setup).items():
        if thing in placing or _in_play(state, thing):
            yield Tip(THINGS[thing].title(), effect, _RULES[thing])
    if any(setup.levels):
        yield _AUTOMA
