"""The kinds of frame. A frame is something still to be done, and the top one of the stack is asked for."""

from typing import Final

END_TURN: Final = 0  # the bottom of every stack
CHOOSE: Final = 1  # use a start-of-turn ability, or choose a focus card
FINISH: Final = 2  # the card has been resolved; `left` is 1 if it is to be reset, `item` 1 once REPEAT was asked
REPEAT: Final = 3  # Venetian Arsenal: resolve the card again
EXTRA_CARD: Final = 4  # Capitalism: resolve another card
ECONOMY_FIRST: Final = 5  # Maracana: resolve the economy card
EXCHANGE: Final = 6  # exchange two cards; `item` is the power that allows it
CHECK_VICTORY: Final = 7

# Holdings.
GAIN_TRADE: Final = 8  # `left` trade for the seat `item`, on a card of the type `detail` or, with NONE, on any
LOSE_TRADE: Final = 9  # the seat `item` loses `left` trade; if that is a rival, the chooser gains it
GAIN_RESOURCE: Final = 10
SEAT_NATURAL: Final = 11  # America: put the natural wonder `item` on a card
OCCUPY: Final = 12  # a token is due on `space`, and needs one in stock; `item` is one of the arrivals below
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
UPGRADE: Final = 24  # take a card of the level `item`
RAISE: Final = 25  # raise `left` cards of a level up to `item` by one, but not those in the slots `detail`

# Economy.
PROVISION: Final = 26  # spend trade on steps
CARAVANS: Final = 27  # choose a caravan, not of those in `detail`; each has `left` steps, and `item` more are shared
TRAVEL: Final = 28  # move the caravan `item`; it has `left` steps; `space` is the Automated Player's goal
ENVOY: Final = 29  # take the card of the city-state `item`
PACT: Final = 30  # take `left` cards of the seat `item` or, with NONE, of any rivals
EMBASSY: Final = 31  # after a visit to the capital of the seat `item`; `left` is 1 if its Embassy was held before
SWAP_RESOURCE: Final = 32  # Steam Power
DISBAND: Final = 33  # give up caravans beyond the allowance
RETURN_PACTS: Final = 34  # give back diplomacy cards beyond the limit, or one in exchange for the card `item`

# Industry.
BUILD: Final = 35  # a wonder or a city
PAY: Final = 36  # for the wonder `item`, with `left` production missing
HOUSE: Final = 37  # choose a city for the wonder `item`, which is new, or comes from the capital on `space`

# Military.
FIGHT_OR_REINFORCE: Final = 38  # the first deed decides; `left` attacks
ATTACK: Final = 39  # `left` attacks
REINFORCE: Final = 40  # S tokens; `left` are done
REINFORCE_REST: Final = 41  # as REINFORCE, less the attacks made
ATTACK_ROLL: Final = 42  # this and the next four are one combat for `space`
DEFENCE_ROLL: Final = 43
ATTACK_SPEND: Final = 44
DEFENCE_SPEND: Final = 45
CONQUER: Final = 46  # or liberate

# Start-of-turn abilities.
DESTROY: Final = 47  # Forbidden City
NAME_TOKENS: Final = 48  # Eiffel Tower; `space` is the first
YIELD_TOKEN: Final = 49  # the rival gives up `space` or the space `item`
WITHDRAW: Final = 50  # Great Zimbabwe
SHIFT_BARBARIAN: Final = 51  # Seoul: select a barbarian (`space`), then move it
SWAP_PACT: Final = 52  # Geneva

# Events.
BARBARIAN_ROLL: Final = 53
MARCH: Final = 54  # barbarians from the letter `left` on move in the direction `item`
SPLIT: Final = 55  # roll, at most `left` times, until no barbarians share a space
DRAW_WONDER: Final = 56  # for the deck `item`

# The Automated Player's own cards.
WEAKEN: Final = 57
RAZE: Final = 58  # each person gives up a city
YIELD_CITY: Final = 59
SWEEP: Final = 60
AIM: Final = 61  # choose the goal of the caravan `item`
BUILD_WONDER: Final = 62
BUILD_CITY: Final = 63
IMPROVE: Final = 64  # the industry card goes up a level if nothing was built
FOLLOW_LAST: Final = 65  # resolve the card in slot 5
FOLLOW_CULTURE: Final = 66

# Set-up.
DEAL_LEADER: Final = 67
DEAL_CAPITAL: Final = 68
CORE_SIDE: Final = 69
CORE_TILE: Final = 70  # on the side `item`
DEAL_TILE: Final = 71  # `left` tiles
FIRST_BUILDER: Final = 72
PICK_TILE: Final = 73
TURN_TILE: Final = 74  # the face `item`
LAY_TILE: Final = 75  # the face `item`, turned `left` times
FIRST_PLAYER: Final = 76
DRAW_VICTORY: Final = 77  # `left` cards

# How a token arrives.
PLACED: Final = 0
SWAPPED_IN: Final = 1
GARRISON: Final = 2  # reinforced, in place of a city
