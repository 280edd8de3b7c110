"""The edits of what lies off the map: a seat's cards and holdings, the wonder decks and the victory cards."""

from collections.abc import Iterator

from emptychair.engine.bits import members
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import SEAT_NAMES
from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words
from emptychair.inputs.fields import Json
from emptychair.kit.edits import Change, Edit, add, counts, drop, put, take, together


def _slide(seat: int, start: int, end: int) -> Change:
    """Moves a card along the row, with what lies on it. The others close up."""
    order = list(range(cards.SLOTS))
    order.insert(end, order.pop(start))

    def change(changed: Json) -> None:
        player = changed["players"][seat]
        player["row"], player["trade"] = ([player[key][slot] for slot in order] for key in ("row", "trade"))
        player["on_cards"] = {name: order.index(slot - 1) + 1 for name, slot in player["on_cards"].items()}
        if changed["turn"] == seat and (card := changed.get("pending", {}).get("card")):
            card["slot"] = order.index(card["slot"] - 1) + 1

    return change


def _recall(seat: int) -> Change:
    """Leaves out the caravans at home, of which a position's reader musters as many as the economy card allows."""

    def change(changed: Json) -> None:
        caravans = changed["players"][seat]["caravans"]
        caravans[:] = [None if place == "card" else place for place in caravans]

    return change


def _slot_edits(state: DawnState, seat: int, slot: int) -> Iterator[Edit]:
    player = state.players[seat]
    for other in (other for other in range(cards.SLOTS) if other != slot):
        yield Edit("Move the card", _slide(seat, slot, other), to=ids.slot_id(seat, other))
    yield from counts("Trade", ("players", seat, "trade", slot), player.trade(slot), range(cards.MOST_TRADE + 1))
    row = [player.card(other) for other in range(cards.SLOTS)]
    for card in (card for card in range(cards.FOCUS_CARDS) if card not in row):
        name, same_type = notation.card_name(card, player.automa), card // cards.LEVELS == player.type(slot)
        if same_type or player.has(cards.OXFORD_UNIVERSITY):
            change = together(put(("players", seat, "row", slot), name), _recall(seat))
            yield Edit(name, change, "The card is" if same_type else "The card is of another type")
    for natural in members(player.naturals) if player.has(cards.AMERICA) else ():
        if player.natural(slot) == NONE:
            name = notation.NATURALS[natural]
            yield Edit(f"Put {name} on it", put(("players", seat, "on_cards", name), slot + 1))


def _diplomacy_edits(state: DawnState, now: Json, seat: int, spot: str) -> Iterator[Edit]:
    held, place = now["players"][seat]["diplomacy"], ("players", seat, "diplomacy")
    envoys = [power for power in cards.CITY_STATES if power in list(state.board.features)]
    pacts = [pact for pact in range(cards.PACT_KINDS * state.seats) if pact // cards.PACT_KINDS != seat]
    for name, label, id in [
        *((notation.POWERS[power], notation.POWERS[power], ids.holding(power, seat)) for power in envoys),
        *((notation.pact_name(pact), readings.pact(pact), ids.pact(pact)) for pact in pacts),
    ]:
        if name in held and spot in (id, ids.stock(seat, "pacts")):
            yield Edit(label, take(place, name), "Hand back")
        elif spot == ids.stock(seat, "pacts"):
            yield Edit(label, add(place, name), f"Give {SEAT_NAMES[seat]}")


def seat_edits(state: DawnState, now: Json, seat: int, spot: str) -> Iterator[Edit]:
    player, place = state.players[seat], ("players", seat)
    for slot in (slot for slot in range(cards.SLOTS) if spot == ids.slot_id(seat, slot)):
        yield from _slot_edits(state, seat, slot)
    if spot == ids.dial_id(seat):
        # A dial that has gone round keeps its highest step; any other has never been higher than it stands.
        peak = [] if player.peak == cards.LAST_TECH > player.dial else [drop((*place, "highest_dial"))]
        yield from counts("Set it to", (*place, "dial"), player.dial, range(cards.LAST_TECH + 1), *peak)
    for kind, name in enumerate(notation.RESOURCES):
        if spot == ids.resource(seat, kind):
            held = player.resources[kind]
            yield from counts("Set it to", (*place, "resources", name), held, range(held + state.supply[kind] + 1))
    if player.has(cards.GREAT_ZIMBABWE) and spot == ids.holding(cards.GREAT_ZIMBABWE, seat):
        room = range(state.setup.figures[cards.GREAT_ZIMBABWE] + 1)
        yield from counts("Trade", (*place, "stored"), player.stored, room)
    if spot == ids.holding(player.leader, seat):
        for name in (name for name in notation.LEADERS if all(other["leader"] != name for other in now["players"])):
            yield Edit(name, together(put((*place, "leader"), name), put((*place, "on_cards"), {})), "The leader is")
    yield from _diplomacy_edits(state, now, seat, spot)


def _victory_edits(state: DawnState, now: Json, card: int) -> Iterator[Edit]:
    name = notation.VICTORY_CARDS[card]
    unclaim = [
        take(("players", s, "claims"), name) for s, player in enumerate(now["players"]) if name in player["claims"]
    ]
    for seat, player in enumerate(now["players"]):
        claimed, beat = name in player["claims"], player["beat_capital"]
        change = (take if claimed else add)(("players", seat, "claims"), name)
        yield Edit(f"Has {'not ' * claimed}claimed it", change, SEAT_NAMES[seat])
        if card == cards.WARMONGER // 2:
            change = put(("players", seat, "beat_capital"), not beat)
            yield Edit(f"Has {'not ' * beat}beaten a capital", change, SEAT_NAMES[seat])
    for other, title in enumerate(notation.VICTORY_CARDS):
        if title not in now["victory"]:
            change = together(*unclaim, take(("victory",), name), add(("victory",), title))
            yield Edit(words.victory_card(other), change, "The card is")


def shared_edits(state: DawnState, now: Json, spot: str) -> Iterator[Edit]:
    for card in (card for card in members(state.victory_cards) if spot == ids.victory_id(card)):
        yield from _victory_edits(state, now, card)
    for deck in (deck for deck in range(cards.DECKS) if spot == ids.deck_id(deck)):
        names = notation.WONDERS[cards.DECK_SIZE * deck : cards.DECK_SIZE * (deck + 1)]
        others = [name for name in now["face_up"] if name not in names]
        for name in (name for name in names if name not in now["wonders"] and name not in now["face_up"]):
            yield Edit(name, put(("face_up",), [*others, name]), "The top card is")
