"""Positions as plain data (docs/games/newdawn.md)."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits
from emptychair.games.newdawn.core import flow, game
from emptychair.games.newdawn.formats import maps, notation, pending, released
from emptychair.games.newdawn.formats.options import MOST_ROUNDS
from emptychair.games.newdawn.rules import (
    cards,
    cell,
    diplomacy,
    economy,
    frames,
    holdings,
    industry,
    layout,
    pieces,
)
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD, ONE_NATURAL, ONE_TRADE, UNUSED
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.fields import Field, Json, show
from emptychair.inputs.repairs import tidied, tidy

KEYS = (
    "map",
    "round",
    "first",
    "turn",
    "players",
    "barbarians",
    "resources",
    "wonders",
    "face_up",
    "victory",
    "pending",
)
_PLAYER_KEYS = (
    *("leader", "row", "trade", "dial", "highest_dial", "capital", "cities", "tokens", "reinforced", "caravans"),
    *("resources", "diplomacy", "on_cards", "stored", "beat_capital", "claims"),
)
_PIECES = {"cities": cell.CITY, "tokens": cell.TOKEN, "reinforced": cell.TOKEN | cell.REINFORCED}
_CARD_NAMES = (
    dict(zip(notation.TYPES, range(0, cards.FOCUS_CARDS, cards.LEVELS), strict=True))
    | {name: card for card, name in enumerate(notation.CARDS)}
    | {name: card for card, name in enumerate(notation.CARD_CODES)}
)


def _name(state: DawnState, space: int) -> str | None:
    return None if space < 0 else notation.space_name(state.board, space)


def _spaces(state: DawnState, mask: int, bits: int) -> list[str | None]:
    return [_name(state, space) for space, found in enumerate(state.cells) if found & mask == bits]


def _write_player(state: DawnState, seat: int) -> Json:
    player, slots = state.players[seat], range(cards.SLOTS)
    caravans = ["card" if space == ON_CARD else _name(state, space) for space in player.caravans]
    while caravans and caravans[-1] is None:
        caravans.pop()
    pacts = [notation.pact_name(pact) for pact in released.pacts(state.seats) if player.pacts >> pact & 1]
    return {
        "leader": "none" if player.leader == NONE else notation.POWERS[player.leader],
        "row": [notation.card_name(player.card(slot), player.automa) for slot in slots],
        "trade": [player.trade(slot) for slot in slots],
        "dial": player.dial,
        "highest_dial": player.peak,
        "capital": _name(state, player.capital),
        **{key: _spaces(state, cell.PIECE | 1 << seat, piece | 1 << seat) for key, piece in _PIECES.items()},
        "caravans": caravans,
        "resources": {name: count for name, count in zip(notation.RESOURCES, player.resources, strict=True) if count},
        "diplomacy": released.among(released.CITY_STATES, player.powers) + pacts,
        "on_cards": {
            notation.NATURALS[player.natural(slot)]: slot + 1 for slot in slots if player.natural(slot) != NONE
        },
        "stored": player.stored,
        "beat_capital": player.beat_capital,
        "claims": released.among(released.VICTORY_CARDS, player.claims),
    }


def write(state: DawnState) -> Json:
    board, spaces = state.board, range(state.board.size)
    barbarians = zip(notation.LETTERS, state.barbarians, strict=True)
    half_done = pending.write(state)
    return {
        "map": board.source if isinstance(board.source, str) else list(board.source),
        "round": min(state.round, MOST_ROUNDS),
        "first": state.first,
        "turn": state.turn,
        "players": [_write_player(state, seat) for seat in range(state.seats)],
        "barbarians": {letter: _name(state, space) for letter, space in barbarians if space != NONE},
        "resources": [_name(state, space) for space, bits in enumerate(state.cells) if bits & cell.RESOURCE],
        "wonders": {
            notation.WONDERS[state.wonder_at(s)]: _name(state, s) for s in spaces if state.cells[s] & cell.WONDER
        },
        "face_up": [name for wonder, name in released.WONDERS.items() if wonder in list(state.face_up)],
        "victory": released.among(released.VICTORY_CARDS, state.victory_cards),
    } | ({} if half_done is None else {"pending": half_done})


def read(setup: Setup, fields: dict[str, Field]) -> DawnState:
    if fields["pending"].peek("set_up").given:
        return _read_set_up(setup, fields)
    if not any(fields[key].given for key in KEYS):
        return game.opening(setup)
    if setup.builds and not fields["map"].given:
        fields["map"].reject('given, since the option map is "build" or "table"')
    state = game.bare_state(setup, maps.read_board(fields["map"], setup.faces) if fields["map"].given else setup.board)
    state.round = fields["round"].integer(1, setup.round_cap or MOST_ROUNDS, default=1)
    state.first = fields["first"].integer(0, setup.seats - 1, default=max(setup.first, 0))
    state.turn = fields["turn"].integer(0, setup.seats - 1, default=state.first)
    usual = list(released.VICTORY_CARDS)[: setup.victory_cards]
    state.victory_cards = _victory_cards(fields["victory"]) or sum(1 << card for card in usual)
    players = [field.record(_PLAYER_KEYS) for field in fields["players"].padded(setup.seats, why="one for each seat")]
    bottom = state.frame
    _read_wonders(state, fields["wonders"])
    for seat, player in enumerate(players):
        _read_pieces(state, seat, player)
    _read_barbarians(state, fields["barbarians"])
    _read_resources(state, fields["resources"])
    state.frame = bottom
    pending.read(state, fields["pending"])
    for seat, player in enumerate(players):
        _read_row(state, seat, player)
        _read_caravans(state, seat, player["caravans"])
        _read_holdings(state, seat, player)
        _read_diplomacy(state, seat, player["diplomacy"])
    _read_decks(state, fields["face_up"])
    flow.settle(state)
    pending.read_lot(state, fields["pending"])
    return state


def _read_set_up(setup: Setup, fields: dict[str, Field]) -> DawnState:
    state = pending.replay_set_up(setup, fields["pending"])
    for key, value in write(state).items():
        if key != "pending" and fields[key].given and tidied(fields[key].value) != tidied(value):
            fields[key].fail("does not follow from the steps in pending.set_up; leave out one of the two.")
    return state


def _victory_cards(field: Field) -> int:
    return sum({1 << item.choice(notation.AGENDAS) // 2 for item in field.items(most=cards.VICTORY_CARDS)})


def _land(state: DawnState, field: Field, taken: int, by: str) -> int:
    space = maps.read_space(field, state.board)
    if state.cells[space] & (cell.WATER | taken):
        field.fail(f"is {show(field.value)}, which {'is water' if state.cells[space] & cell.WATER else by}.")
    return space


def _read_wonders(state: DawnState, field: Field) -> None:
    for wonder, place in field.entries(notation.WONDERS):
        state.cells[_land(state, place, cell.WONDER, "has another wonder")] |= wonder + 1 << cell.WONDER_SHIFT
        state.drawn |= 1 << wonder


def _read_pieces(state: DawnState, seat: int, fields: dict[str, Field]) -> None:
    capital = fields["capital"]
    icons = state.setup.capitals if state.board.source == state.setup.board.source else state.board.capitals
    if not capital.given and seat < len(icons):
        capital = Field(_name(state, icons[seat]), capital.place)
    taken = cell.PIECE | cell.CITY_STATE_SITE
    layout.found_capital(state, seat, _land(state, capital, taken, "has another piece or a city-state"))
    for key, piece in _PIECES.items():
        for field in fields[key].items(most=cards.CITIES - 1 if key == "cities" else cards.TOKENS):
            pieces.set_piece(state, _land(state, field, cell.PIECE, "has another city or token"), seat, piece)


def _read_barbarians(state: DawnState, field: Field) -> None:
    for letter, home in enumerate(state.board.homes):
        if field.given or (home != NONE and state.cells[home] & cell.PIECE):
            pieces.move_barbarian(state, letter, NONE)
    for letter, place in field.entries(notation.LETTERS):
        pieces.move_barbarian(state, letter, _land(state, place, cell.PIECE, "has a city or a token"))


def _read_resources(state: DawnState, field: Field) -> None:
    lying = {space for space, bits in enumerate(state.cells) if bits & cell.RESOURCE and not bits & cell.PIECE}
    kept = set() if field.given else lying
    for item in field.items(most=maps.MOST_SPACES):
        kept.add(maps.read_space(item, state.board))
        if not kept <= lying:
            item.fail(f"is {show(item.value)}, which has no resource icon, or has a city or a token on it.")
    for space, bits in enumerate(list(state.cells)):
        if bits & cell.RESOURCE and space not in kept:
            state.supply[cell.resource_in(bits)] += 1
            state.cells[space] &= ~cell.RESOURCE


def _read_leader(state: DawnState, seat: int, field: Field) -> None:
    names: Sequence[str] = ("none", *notation.LEADERS)
    fixed = state.setup.leaders[seat]
    index = field.choice(names, default=0 if fixed is None or fixed == NONE else names.index(notation.POWERS[fixed]))
    for other, rival in enumerate(state.players[:seat]):
        if index and rival.leader == cards.LEADERS[index - 1]:
            field.fail(f"is {names[index]}, which seat {other} has already; each leader can be used once.")
    if index:
        layout.give_leader(state, seat, cards.LEADERS[index - 1])


def _read_row(state: DawnState, seat: int, fields: dict[str, Field]) -> None:
    _read_leader(state, seat, fields["leader"])
    player, names = state.players[seat], list(_CARD_NAMES)
    if fields["row"].given:
        row = [_CARD_NAMES[names[field.choice(names)]] for field in fields["row"].items(cards.SLOTS)]
        if len({card // cards.LEVELS if player.automa else card for card in row}) < cards.SLOTS:
            twice = f"{'a type' if player.automa else 'a card'} twice."
            fields["row"].fail(f"has {twice}", plainly=f"The focus row would have {twice}")
        for slot, card in enumerate(row):
            player.row[slot] = card
    for slot, field in _trade_by_slot(player, fields["trade"]):
        player.row[slot] += ONE_TRADE * field.integer(0, cards.MOST_TRADE, default=0)
    for natural, field in fields["on_cards"].entries(notation.NATURALS):
        slot = field.integer(1, cards.SLOTS) - 1
        if not (player.has(cards.AMERICA) and player.naturals >> natural & 1) or player.natural(slot) != NONE:
            field.fail("must be a natural wonder that America holds, in a slot that has no other.")
        player.row[slot] += ONE_NATURAL * (natural + 1)


def _trade_by_slot(player: Player, field: Field) -> list[tuple[int, Field]]:
    if isinstance(field.value, dict):
        return field.entries([notation.slot_name(player, slot) for slot in range(cards.SLOTS)])
    return list(enumerate(field.padded(cards.SLOTS, why="one for each slot")))


def _read_caravans(state: DawnState, seat: int, field: Field) -> None:
    player = state.players[seat]
    for caravan, item in enumerate(field.items(most=cards.CARAVANS)):
        on_card = isinstance(item.value, str) and tidy(item.value) == "card"
        space = ON_CARD if on_card else maps.read_space(item, state.board) if item.given else UNUSED
        # Revision 1 of the rules left caravans on a rival's token on a city-state, so a position may have one there.
        if space >= 0 and economy.is_destination(state.cells[space], seat) and not state.cells[space] & cell.TOKEN:
            item.fail(
                f"is {show(item.value)}; a caravan never stays on a city-state or a rival's city.",
                plainly="A caravan cannot stay on a city-state or a rival’s city. Put it elsewhere first.",
            )
        if space >= 0 and state.cells[space] & cell.BARBARIAN:
            item.fail(
                f"is {show(item.value)}, which has a barbarian; move it or leave it out with the key barbarians.",
                plainly="A barbarian is on that space. Move it or take it off first.",
            )
        pieces.move_caravan(state, seat, caravan, space)
    allowed = holdings.allowance(state, player)
    if holdings.caravans_in_use(player) <= allowed:
        holdings.muster(state, seat)
    elif not pending.is_waiting(state, frames.DISBAND, seat):
        field.fail(
            f"has too many; the economy card allows {allowed}.",
            plainly=f"The economy card would have room for {allowed} of the caravans. Bring one home first.",
        )


def _read_holdings(state: DawnState, seat: int, fields: dict[str, Field]) -> None:
    player = state.players[seat]
    player.dial = fields["dial"].integer(0, cards.LAST_TECH, default=0)
    player.peak = fields["highest_dial"].integer(player.dial, cards.LAST_TECH, default=player.dial)
    player.beat_capital = fields["beat_capital"].flag(default=False)
    room = state.setup.figures[cards.GREAT_ZIMBABWE] if player.has(cards.GREAT_ZIMBABWE) else 0
    player.stored = fields["stored"].integer(0, room, default=0)
    for kind, field in fields["resources"].entries(notation.RESOURCES):
        player.resources[kind] = field.integer(0, cards.EACH_RESOURCE)
        state.supply[kind] -= player.resources[kind]
        if state.supply[kind] < 0:
            field.fail(f"is too many; with those on the map and with others, there are {cards.EACH_RESOURCE}.")
    player.claims = _victory_cards(fields["claims"])
    if player.claims & ~state.victory_cards:
        fields["claims"].fail("has a card that is not among those in victory.")
    owed = count_bits(player.claims) if pending.is_waiting(state, frames.FREE_MARKER, seat) else 0
    if state.stock(seat) < -owed:
        fields["tokens"].fail(
            f"has too many; with the reinforced and the claims, a player has {cards.TOKENS}.",
            plainly=f"All {cards.TOKENS} tokens of that colour are in use. Move one here instead.",
        )


def _read_diplomacy(state: DawnState, seat: int, field: Field) -> None:
    player = state.players[seat]
    pacts = [pact for pact in range(cards.PACT_KINDS * state.seats) if pact // cards.PACT_KINDS != seat]
    names = [*notation.CITY_STATES, *map(notation.pact_name, pacts)]
    may_double = player.has(cards.POTALA_PALACE) or pending.is_waiting(state, frames.RETURN_PACTS, seat)
    for item in field.items(most=len(names)):
        index = item.choice(names)
        if index < len(cards.CITY_STATES):
            if player.powers >> cards.CITY_STATES[index] & 1 or not diplomacy.envoys_left(
                state, cards.CITY_STATES[index]
            ):
                item.fail(
                    f"is {names[index]}, which is conquered, listed twice, or held by two others.",
                    plainly=f"seat {seat} cannot have the diplomacy card of {names[index]} once it is conquered, "
                    "or while two others have one. Hand a card back first.",
                )
            player.powers |= 1 << cards.CITY_STATES[index]
            continue
        pact = pacts[index - len(cards.CITY_STATES)]
        if any(other.pacts >> pact & 1 for other in state.players):
            item.fail(
                f"is {names[index]}, which is held already.",
                plainly="Another player has that diplomacy card. Hand it back first.",
            )
        if player.pacts & diplomacy.pacts_of(pact // cards.PACT_KINDS) and not may_double:
            item.fail(
                "is a second card of one rival, which needs Potala Palace.",
                plainly="A second diplomacy card of one rival needs Potala Palace.",
            )
        player.pacts |= 1 << pact


def _read_decks(state: DawnState, field: Field) -> None:
    for item in field.items(most=cards.DECKS):
        wonder = item.choice(notation.WONDERS)
        if state.drawn >> wonder & 1 or state.face_up[wonder // cards.DECK_SIZE] != NONE:
            item.fail(f"is {notation.WONDERS[wonder]}, which is built, or whose deck shows another card.")
        state.face_up[wonder // cards.DECK_SIZE] = wonder
        state.drawn |= 1 << wonder
    due = {frame.deck for frame in pending.stack(state) if frame.kind == frames.DRAW_WONDER}
    for wonder in released.WONDERS:
        deck = wonder // cards.DECK_SIZE
        if state.face_up[deck] == NONE and deck not in due and industry.next_wonders(state, deck) >> wonder & 1:
            state.face_up[deck] = wonder
            state.drawn |= 1 << wonder
