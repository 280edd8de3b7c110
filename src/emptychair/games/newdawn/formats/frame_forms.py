"""How each kind of frame is written in a position. As in released.py, no name, number or order here may change."""

from collections.abc import Callable
from typing import NamedTuple

from emptychair.games.newdawn.formats import released
from emptychair.games.newdawn.rules import cards, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState


class Numbers(NamedTuple):
    """The numbers that a position may give for one field of a frame. NONE is given by leaving the field out."""

    first: int
    last: int | Callable[[DawnState], int]
    meanings: tuple[int, ...] = ()
    """The code's own number for each, from 0. With none, a number stands for itself."""

    def written(self, value: int) -> int:
        return self.meanings.index(value) if self.meanings and value != NONE else value

    def meant(self, number: int) -> int:
        return self.meanings[number] if self.meanings and number != NONE else number


_POWERS = tuple(released.POWERS)
_NOTHING = Numbers(NONE, NONE)
_SEAT = Numbers(0, lambda state: state.seats - 1)
_SPACE = Numbers(0, lambda state: state.board.size - 1)
_CARAVAN = Numbers(0, cards.CARAVANS - 1)
_TYPE = Numbers(NONE, 4, tuple(released.TYPES))
_WONDER = Numbers(0, 23, _POWERS)
_DECK = Numbers(0, 3, tuple(released.DECKS))
_PACT = Numbers(NONE, lambda state: cards.PACT_KINDS * state.seats - 1, tuple(released.pacts(4)))
_ARRIVAL = Numbers(0, 2, (frames.PLACED, frames.SWAPPED_IN, frames.GARRISON))


class Form(NamedTuple):
    name: str
    in_card: bool | None = None
    """Whether it lies above the frame of a card in play; None if it may or may not."""
    any_seat: bool = False
    """Whether it may belong to a seat whose turn it is not."""
    automas: bool = False
    """Whether only the Automated Player has it."""
    has_space: bool | None = False
    """None if it may or may not."""
    item: Numbers = _NOTHING
    detail: Numbers = _NOTHING


FORMS = {
    frames.CHOOSE: Form("choose", in_card=False),
    frames.FINISH: Form("finish", in_card=False, item=Numbers(NONE, 1)),
    frames.REPEAT: Form("repeat", in_card=True),
    frames.EXTRA_CARD: Form("extra card", in_card=False),
    frames.ECONOMY_FIRST: Form("economy first", in_card=False),
    frames.EXCHANGE: Form("exchange", in_card=False, item=Numbers(6, 33, _POWERS)),
    frames.CHECK_VICTORY: Form("check victory", in_card=False),
    frames.GAIN_TRADE: Form("gain trade", any_seat=True, item=_SEAT, detail=_TYPE),
    frames.LOSE_TRADE: Form("lose trade", any_seat=True, item=_SEAT),
    frames.GAIN_RESOURCE: Form("gain resource"),
    frames.SEAT_NATURAL: Form("seat natural", any_seat=True, item=Numbers(0, cards.NATURALS - 1)),
    frames.OCCUPY: Form("occupy", has_space=True, item=_ARRIVAL),
    frames.FREE_MARKER: Form("free marker", any_seat=True),
    frames.PLACE: Form("place", in_card=True),
    frames.PLACE_BESIDE_FRIEND: Form("place beside friend", in_card=True),
    frames.PLACE_AROUND: Form("place around", in_card=True, has_space=True),
    frames.GARDEN: Form("garden"),
    frames.CHAIN: Form("chain", has_space=True),
    frames.SHIFT_TOKEN: Form("shift token", has_space=None),
    frames.SUBVERT: Form("subvert", in_card=True),
    frames.LACKING_RESOURCE: Form("lacking resource"),
    frames.STRIKE: Form("strike", in_card=True),
    frames.ADVANCE: Form("advance", in_card=True),
    frames.UPGRADE: Form("upgrade", item=Numbers(1, cards.LEVELS - 1)),
    frames.RAISE: Form("raise", item=Numbers(0, cards.LEVELS - 2), detail=Numbers(0, 31)),
    frames.PROVISION: Form("provision", in_card=True),
    frames.CARAVANS: Form("caravans", in_card=True, item=Numbers(0, 12), detail=Numbers(0, 7)),
    frames.TRAVEL: Form("travel", in_card=True, has_space=None, item=_CARAVAN),
    frames.ENVOY: Form("envoy", item=Numbers(24, 31, _POWERS)),
    frames.PACT: Form("pact", item=_SEAT._replace(first=NONE)),
    frames.EMBASSY: Form("embassy", item=_SEAT),
    frames.SWAP_RESOURCE: Form("swap resource"),
    frames.DISBAND: Form("disband"),
    frames.RETURN_PACTS: Form("return pacts", any_seat=True, item=_PACT),
    frames.BUILD: Form("build", in_card=True),
    frames.PAY: Form("pay", in_card=True, item=_WONDER),
    frames.HOUSE: Form("house", in_card=True, has_space=None, item=_WONDER),
    frames.FIGHT_OR_REINFORCE: Form("fight or reinforce", in_card=True),
    frames.ATTACK: Form("attack", in_card=True),
    frames.REINFORCE: Form("reinforce", in_card=True),
    frames.REINFORCE_REST: Form("reinforce rest", in_card=True),
    frames.ATTACK_ROLL: Form("attack roll", in_card=True, has_space=True),
    frames.DEFENCE_ROLL: Form("defence roll", in_card=True, has_space=True),
    frames.ATTACK_SPEND: Form("attack spend", in_card=True, has_space=True),
    frames.DEFENCE_SPEND: Form("defence spend", in_card=True, any_seat=True, has_space=True),
    frames.CONQUER: Form("conquer", in_card=True, has_space=True),
    frames.DESTROY: Form("destroy"),
    frames.NAME_TOKENS: Form("name tokens", has_space=None),
    frames.YIELD_TOKEN: Form("yield token", any_seat=True, has_space=True, item=_SPACE),
    frames.WITHDRAW: Form("withdraw"),
    frames.SHIFT_BARBARIAN: Form("shift barbarian", has_space=None),
    frames.SWAP_PACT: Form("swap pact"),
    frames.BARBARIAN_ROLL: Form("barbarian roll"),
    frames.MARCH: Form("march", item=Numbers(0, 5)),
    frames.SPLIT: Form("split"),
    frames.DRAW_WONDER: Form("draw wonder", item=_DECK),
    frames.WEAKEN: Form("weaken", in_card=True, automas=True),
    frames.RAZE: Form("raze", in_card=True, automas=True),
    frames.YIELD_CITY: Form("yield city", in_card=True, any_seat=True, automas=True),
    frames.SWEEP: Form("sweep", in_card=True, automas=True),
    frames.AIM: Form("aim", in_card=True, automas=True, item=_CARAVAN),
    frames.BUILD_WONDER: Form("build wonder", in_card=True, automas=True),
    frames.BUILD_CITY: Form("build city", in_card=True, automas=True),
    frames.IMPROVE: Form("improve", in_card=True, automas=True),
    frames.FOLLOW_LAST: Form("follow last", in_card=False, automas=True),
    frames.FOLLOW_CULTURE: Form("follow culture", in_card=False, automas=True),
}
SET_UP = (
    frames.DEAL_LEADER,
    frames.DEAL_CAPITAL,
    frames.CORE_SIDE,
    frames.CORE_TILE,
    frames.DEAL_TILE,
    frames.FIRST_BUILDER,
    frames.PICK_TILE,
    frames.TURN_TILE,
    frames.LAY_TILE,
    frames.FIRST_PLAYER,
    frames.DRAW_VICTORY,
)
"""These are not written: a position in the midst of set-up has the steps so far instead."""
