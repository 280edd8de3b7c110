"""A frame is something still to be done, and the top one of the stack is asked for. push.py makes those with fields.

The comments name the fields of each kind. Where they name none, `left` counts how often it may still be done.
"""

from typing import Final, final

from mypy_extensions import i64

from emptychair.games.newdawn.rules.constants import NONE

END_TURN: Final = 0  # the bottom of every stack
CHOOSE: Final = 1  # use a start-of-turn ability, or choose a focus card
FINISH: Final = 2  # the card has been resolved; `resets`, `repeat_asked`
REPEAT: Final = 3  # Venetian Arsenal: resolve the card again
EXTRA_CARD: Final = 4  # Capitalism: resolve another card
ECONOMY_FIRST: Final = 5  # Maracana: resolve the economy card
EXCHANGE: Final = 6  # exchange two cards, as `power` allows
CHECK_VICTORY: Final = 7

# Holdings.
GAIN_TRADE: Final = 8  # `left` trade for `holder`, on a card of `card_type` or, with NONE, on any
LOSE_TRADE: Final = 9  # `holder` loses `left` trade; if that is a rival, the chooser gains it
GAIN_RESOURCE: Final = 10
SEAT_NATURAL: Final = 11  # America: put `natural` on a card
OCCUPY: Final = 12  # a token is due on `space`, and needs one in stock; `arrival`
FREE_MARKER: Final = 13  # a claim needs a token from the map

# Culture.
PLACE: Final = 14  # `left` tokens beside cities, and more for trade
PLACE_BESIDE_FRIEND: Final = 15  # Civil Service
PLACE_AROUND: Final = 16  # Urbanization: `left` tokens beside `space`
GARDEN: Final = 17  # Hanging Gardens
CHAIN: Final = 18  # Stonehenge: hills beside `space`
SHIFT_TOKEN: Final = 19  # Drama and Poetry: select a token (`space`), then move it
SUBVERT: Final = 20  # Mass Media

# Science.
LACKING_RESOURCE: Final = 21  # Replaceable Parts
STRIKE: Final = 22  # Nuclear Power
ADVANCE: Final = 23  # spend trade, and turn the tech dial
UPGRADE: Final = 24  # take a card of `level`
RAISE: Final = 25  # raise `left` cards of up to `level` by one, but not those already `raised`

# Economy.
PROVISION: Final = 26  # spend trade on steps
CARAVANS: Final = 27  # choose a caravan that has not `moved`; each has `steps`, and all have `shared_steps`
TRAVEL: Final = 28  # move `caravan` up to `steps`; `space` is the Automated Player's goal
ENVOY: Final = 29  # take the card of `city_state`
PACT: Final = 30  # take `left` cards of `host` or, with NONE, of any rivals
EMBASSY: Final = 31  # after a visit to the capital of `host`; `held_before`
SWAP_RESOURCE: Final = 32  # Steam Power
DISBAND: Final = 33  # give up caravans beyond the allowance
RETURN_PACTS: Final = 34  # give back diplomacy cards beyond the limit, or one in exchange for `new_pact`

# Industry.
BUILD: Final = 35  # a wonder or a city
PAY: Final = 36  # for `wonder`, with production `missing`
HOUSE: Final = 37  # choose a city for `wonder`, which is new, or comes from the capital on `space`

# Military.
FIGHT_OR_REINFORCE: Final = 38  # the first deed decides; `left` attacks
ATTACK: Final = 39  # `left` attacks
REINFORCE: Final = 40  # S tokens, of which some are `reinforced`
REINFORCE_REST: Final = 41  # as REINFORCE, less the attacks made
ATTACK_ROLL: Final = 42  # this and the next four are one combat for `space`
DEFENCE_ROLL: Final = 43
ATTACK_SPEND: Final = 44
DEFENCE_SPEND: Final = 45
CONQUER: Final = 46  # or liberate

# Start-of-turn abilities.
DESTROY: Final = 47  # Forbidden City
NAME_TOKENS: Final = 48  # Eiffel Tower; `space` is the first
YIELD_TOKEN: Final = 49  # the rival gives up `space` or `other_space`
WITHDRAW: Final = 50  # Great Zimbabwe
SHIFT_BARBARIAN: Final = 51  # Seoul: select a barbarian (`space`), then move it
SWAP_PACT: Final = 52  # Geneva

# Events.
BARBARIAN_ROLL: Final = 53
MARCH: Final = 54  # barbarians from `letter` on move in `direction`
SPLIT: Final = 55  # roll, at most `left` times, until no barbarians share a space
DRAW_WONDER: Final = 56  # for `deck`

# The Automated Player's own cards.
WEAKEN: Final = 57
RAZE: Final = 58  # each person gives up a city
YIELD_CITY: Final = 59
SWEEP: Final = 60
AIM: Final = 61  # choose the goal of `caravan`, which has `steps`
BUILD_WONDER: Final = 62
BUILD_CITY: Final = 63
IMPROVE: Final = 64  # the industry card goes up a level if nothing was built
FOLLOW_LAST: Final = 65  # resolve the card in slot 5
FOLLOW_CULTURE: Final = 66

# Set-up.
DEAL_LEADER: Final = 67
DEAL_CAPITAL: Final = 68
CORE_SIDE: Final = 69
CORE_TILE: Final = 70  # `left` tiles, on `side`
DEAL_TILE: Final = 71  # `left` tiles
FIRST_BUILDER: Final = 72
PICK_TILE: Final = 73
TURN_TILE: Final = 74  # `face`
LAY_TILE: Final = 75  # `face`, with `turns`
FIRST_PLAYER: Final = 76
DRAW_VICTORY: Final = 77  # `left` cards

# How a token arrives.
PLACED: Final = 0
SWAPPED_IN: Final = 1
GARRISON: Final = 2  # reinforced, in place of a city


def is_set_up(kind: i64) -> bool:
    return kind >= DEAL_LEADER


@final
class Frame:
    """Positions store `left`, `item` and `detail`. The rules read them by the name that each has in a kind of frame."""

    def __init__(self, kind: i64, seat: i64, left: i64, item: i64, space: i64, below: "Frame | None") -> None:
        self.kind: i64 = kind
        self.seat: i64 = seat
        self.left: i64 = left
        self.item: i64 = item
        self.space: i64 = space
        self.detail: i64 = NONE
        self.below = below

    def clone(self) -> "Frame":
        below = self.below
        twin = Frame(self.kind, self.seat, self.left, self.item, self.space, None if below is None else below.clone())
        twin.detail = self.detail
        return twin

    @property
    def resets(self) -> bool:
        """Whether the card goes to slot 1."""
        return self.left != 0

    @property
    def held_before(self) -> bool:
        """Whether the host's Embassy was held on arriving."""
        return self.left != 0

    @property
    def steps(self) -> i64:
        return self.left

    @property
    def missing(self) -> i64:
        return self.left

    @missing.setter
    def missing(self, value: i64) -> None:
        self.left = value

    @property
    def reinforced(self) -> i64:
        return self.left

    @reinforced.setter
    def reinforced(self, value: i64) -> None:
        self.left = value

    @property
    def letter(self) -> i64:
        return self.left

    @letter.setter
    def letter(self, value: i64) -> None:
        self.left = value

    @property
    def turns(self) -> i64:
        return self.left

    @property
    def power(self) -> i64:
        return self.item

    @property
    def holder(self) -> i64:
        return self.item

    @property
    def host(self) -> i64:
        return self.item

    @property
    def natural(self) -> i64:
        return self.item

    @property
    def arrival(self) -> i64:
        return self.item

    @property
    def level(self) -> i64:
        return self.item

    @property
    def caravan(self) -> i64:
        return self.item

    @property
    def city_state(self) -> i64:
        return self.item

    @property
    def new_pact(self) -> i64:
        return self.item

    @property
    def wonder(self) -> i64:
        return self.item

    @property
    def other_space(self) -> i64:
        return self.item

    @property
    def direction(self) -> i64:
        return self.item

    @property
    def deck(self) -> i64:
        return self.item

    @property
    def side(self) -> i64:
        return self.item

    @property
    def face(self) -> i64:
        return self.item

    @property
    def shared_steps(self) -> i64:
        return self.item

    @shared_steps.setter
    def shared_steps(self, value: i64) -> None:
        self.item = value

    @property
    def card_type(self) -> i64:
        return self.detail

    @property
    def raised(self) -> i64:
        """A bit for each slot."""
        return self.detail

    @raised.setter
    def raised(self, value: i64) -> None:
        self.detail = value

    @property
    def moved(self) -> i64:
        """A bit for each caravan."""
        return self.detail

    @moved.setter
    def moved(self, value: i64) -> None:
        self.detail = value

    @property
    def repeat_asked(self) -> bool:
        return self.item != NONE

    def note_repeat_asked(self) -> None:
        self.item = 1

    def row_seat(self) -> i64:
        """The seat from whose focus row a card is chosen."""
        return self.holder if self.kind in (GAIN_TRADE, LOSE_TRADE) else self.seat
