"""Buttons for what is easily overlooked on the table, or takes several taps."""

from emptychair.engine.view import Shortcut
from emptychair.games.newdawn import notation
from emptychair.games.newdawn.board.odds import choices
from emptychair.games.newdawn.pieces import do, frames
from emptychair.games.newdawn.prompts.offers import offer, payment
from emptychair.games.newdawn.state import DawnState
from emptychair.inputs.errors import join_words

_AS_BUTTONS = {frames.CHOOSE: do.USE, frames.CARAVANS: do.CARAVAN}


def _whole_payment(state: DawnState) -> list[Shortcut]:
    """Natural wonders first, since they are kept; then resources, with trade for an odd point."""
    trial, names, paid = state.clone(), [], []
    while trial.frame.kind == frames.PAY:
        ways = choices(trial, do.PAY)
        odd = trial.frame.left % 2 and do.WITH_TRADE in ways
        way = max(ways) if max(ways) >= do.WITH_NATURAL else do.WITH_TRADE if odd else min(ways)
        names.append(notation.action_name(trial, do.PAY + way))
        paid.append(way)
        trial.apply(do.PAY + way)
    if trial.frame.kind != frames.HOUSE:
        return []
    items = (
        payment(way) if way >= do.WITH_NATURAL else f"{paid.count(way)} {payment(way)}" for way in dict.fromkeys(paid)
    )
    return [Shortcut(f"Pay with {join_words(items)}", names)]


def shortcuts(state: DawnState) -> list[Shortcut]:
    if state.frame.kind == frames.PAY:
        return _whole_payment(state)
    if (verb := _AS_BUTTONS.get(state.frame.kind)) is None:
        return []
    offers = {verb + number: offer(state, verb + number) for number in choices(state, verb)}
    return [Shortcut(way.label, [notation.action_name(state, action)]) for action, way in offers.items() if way.taps]
