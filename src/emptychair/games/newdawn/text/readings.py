"""What a person reads on opening a space or a card."""

from emptychair.engine.bits import members
from emptychair.games.newdawn.formats import maps, notation
from emptychair.games.newdawn.rules import barbarians, cards, cell, diplomacy, ground
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects, words
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of, sentence

# By a place in `words.TERRAINS` (DAWN-5, DAWN-6).
_GROUNDS = (*(f"Difficulty {difficulty}." for difficulty in (1, 2, 3, 4, 5, 5)), "Closed, unless a card opens it.")


def deck_of(wonder: int) -> str:
    return notation.DECKS[wonder // cards.DECK_SIZE]


def era_of(wonder: int) -> str:
    return words.ERAS[wonder % cards.DECK_SIZE // 2]


def accepted(setup: Setup, wonder: int) -> str:
    return join_words((notation.RESOURCES[kind] for kind in members(setup.accepts[wonder])), "or")


def wonder(setup: Setup, wonder: int) -> str:
    return f"{sentence(era_of(wonder))} {deck_of(wonder)} wonder. {effects.power_text(setup, wonder)}"


def natural(setup: Setup, natural: int) -> str:
    kind = notation.RESOURCES[setup.natural_resources[natural]]
    return f"Its holder can spend it as 1 {kind} once a turn, and keeps it."


def envoy_type(setup: Setup, city_state: int) -> str:
    return notation.TYPES[setup.envoy_types[city_state]]


def pact(pact: int) -> str:
    """`Blue's Joint War`."""
    owner, kind = divmod(pact, cards.PACT_KINDS)
    return f"{notation.SEAT_NAMES[owner]}’s {notation.PACTS[kind]}"


def pact_text(setup: Setup, pact: int) -> str:
    return effects.power_text(setup, cards.JOINT_WAR + pact % cards.PACT_KINDS)


def letters_at(state: DawnState, space: int) -> list[str]:
    """The barbarians on a space. There is more than one only until they are split (DAWN-193)."""
    if not state.cells[space] & cell.BARBARIAN:
        return []
    return [letter for index, letter in enumerate(notation.LETTERS) if state.barbarians[index] == space]


def caravans_at(state: DawnState, space: int) -> list[tuple[int, int]]:
    """The seat and the number of each caravan on a space."""
    if not state.cells[space] & cell.CARAVAN:
        return []
    every = ((seat, index) for seat in range(state.seats) for index in range(cards.CARAVANS))
    return [(seat, index) for seat, index in every if state.players[seat].caravans[index] == space]


def holder(state: DawnState, space: int) -> str:
    """`Blue's reinforced token`, `barbarian C`, `Kabul`: what would defend a space, or "" if nothing would."""
    bits = state.cells[space]
    if letters := letters_at(state, space):
        return f"barbarian {join_words(letters)}"
    if bits & cell.CITY_STATE:
        return notation.POWERS[state.board.features[space]]
    if not bits & cell.PIECE:
        return ""
    city = "capital" if bits & cell.CAPITAL else "city"
    token = "reinforced token" if bits & cell.REINFORCED else "token"
    return f"{notation.SEAT_NAMES[state.owner(space)]}’s {city if bits & cell.CITY else token}"


def holder_at(state: DawnState, space: int) -> str:
    """`Blue's token on the hills at 2,-1`; only the place if nothing stands there."""
    who, where = holder(state, space), words.space(state.board, space)
    return where if not who or where.startswith(who) else f"{who} on {where}"


def space_title(state: DawnState, space: int) -> str:
    return sentence(holder_at(state, space).removeprefix("the "))


def landings(state: DawnState, space: int) -> list[int]:
    """Where each face of the die sends a barbarian that stands on a space."""
    return [barbarians.landing(state, space, direction) for direction in range(6)]


def _step(state: DawnState, start: int, end: int) -> str:
    if end == start:
        return "leaves it here"
    falls_back = state.cells[end] & (cell.CAPITAL | cell.REINFORCED)
    return f"sends it to {holder_at(state, end)}" + ", and back" * bool(falls_back)


def _city_state(state: DawnState, space: int) -> str:
    setup, power = state.setup, state.board.features[space]
    type = envoy_type(setup, power)
    if not state.cells[space] & cell.CITY_STATE:
        return (
            f"A conquered city-state: it counts as 1 trade on its holder’s {type} card, once a turn. "
            "Rivals’ caravans visit it as a city."
        )
    return (
        f"A city-state; it defends with {setup.city_state_defence} and a die. A caravan’s visit gives 2 trade on the "
        f"{type} card, and its diplomacy card ({diplomacy.envoys_left(state, power)} left): "
        + effects.power_text(setup, power)
    )


def space_text(state: DawnState, space: int) -> str:
    board, setup, bits = state.board, state.setup, state.cells[space]
    lines = [_GROUNDS[words.terrain(bits)]]
    if bits & cell.RESOURCE:
        lines.append(f"A token placed here gains its {notation.RESOURCES[cell.resource_in(bits)]}.")
    if bits & cell.NATURAL:
        lines.append(f"A natural wonder. {natural(setup, board.features[space])}")
    if bits & cell.CITY_STATE_SITE:
        lines.append(_city_state(state, space))
        if bits & cell.BARBARIAN:
            lines.append("While a barbarian is here, only the barbarian can be attacked, and it bars caravans.")
    if bits & cell.REINFORCED:
        lines.append("Reinforced: +1 defence here and for its owner’s spaces beside it.")
    if bits & cell.CITY:
        mature = ground.is_mature(state, space)
        lines.append("Mature." if mature else "Not mature: that takes its owner’s tokens on all the land around it.")
    if (built := state.wonder_at(space)) != NONE:
        ruin = "" if bits & cell.PIECE else " (abandoned)"
        lines.append(f"{notation.WONDERS[built]}{ruin}: {effects.power_text(setup, built)}")
    seats = [seat for seat, _ in caravans_at(state, space)]
    lines += [f"{notation.SEAT_NAMES[seat]} has {count_of(seats.count(seat), 'caravan')} here." for seat in set(seats)]
    if bits & cell.HOME:
        lines.append(f"Home of barbarian {notation.LETTERS[list(board.homes).index(space)]}.")
    if bits & cell.BARBARIAN:
        lines.append("When barbarians move, a roll of:")
        lines += [f"{face} {_step(state, space, end)}." for face, end in enumerate(landings(state, space), 1)]
    return "\n".join(lines)


def economy_slot(state: DawnState, seat: int) -> int:
    """The slot of the card on which a seat's caravans wait, or NONE."""
    player = state.players[seat]
    slots = [slot for slot in range(cards.SLOTS) if player.type(slot) == cards.ECONOMY]
    return max(slots, key=player.level, default=NONE)


def tile_contents(setup: Setup, face: int) -> str:
    """`a capital, oil and barbarian G`."""
    found = []
    for space in map(maps.printed, setup.faces[face]):
        if space.capital:
            found.append("a capital")
        elif space.home != NONE:
            found.append(f"barbarian {notation.LETTERS[space.home]}")
        elif space.bits & cell.RESOURCE:
            found.append(notation.RESOURCES[cell.resource_in(space.bits)])
        elif space.feature != NONE:
            found.append((notation.NATURALS if space.bits & cell.NATURAL else notation.POWERS)[space.feature])
    return join_words(found) if found else "open land"
