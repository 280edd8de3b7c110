"""Small positions. Seat 0 has its capital on 0,0; what has no part in a test lies on far islands."""

import emptychair
from emptychair.engine.game import core_of
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import combat
from tests.helpers import play

ISLANDS = "r=20 q=0 G . G . G . G . G . G"
FLOWER = ["r=-1 q=0 G G", "r=0 q=-1 G G G", "r=1 q=-1 G G"]
EAST, WEST = "die 1", "die 4"


def row(card, slot):
    """A row with this card in this slot, and level-I cards of the other types."""
    type = notation.TYPES[notation.CARDS.index(card) // 4] if card in notation.CARDS else card.split()[0]
    cards = [other for other in notation.TYPES if other != type]
    return [*cards[: slot - 1], card, *cards[slot - 1 :]]


def table(land, me=(), rival=(), third=None, options=(), data=None, **keys):
    """A state. A player's key `has` lists leaders, diplomacy cards, and wonders under island tokens."""
    players = [{"capital": "0,0", **dict(me)}, {"capital": "0,20", **dict(rival)}]
    players += [] if third is None else [{"capital": "2,20", **third}]
    wonders, islands = dict(keys.pop("wonders", {})), ["4,20", "6,20", "8,20", "10,20"]
    for player in players:
        for name in player.pop("has", []):
            if name in notation.LEADERS:
                player.setdefault("row", list(notation.TYPES))
                player["leader"] = name
            elif name in notation.WONDERS:
                wonders[name] = islands.pop()
                player["tokens"] = [*player.get("tokens", []), wonders[name]]
            else:
                player["diplomacy"] = [*player.get("diplomacy", []), name]
    rows = [land] if isinstance(land, str) else land
    game = emptychair.load("newdawn", seats=len(players), data=data, **dict(options))
    return game.state_from({"map": [*rows, ISLANDS], "players": players, "wonders": wonders} | keys)


def resolving(card, slot, land, me=(), rival=(), **keys):
    """Seat 0 has just chosen this card in this slot."""
    state = table(land, {"row": row(card, slot), **dict(me)}, rival, **keys)
    state.play(state.actions()[0 if state.game.automa_seats[:1] == [0] else slot - 1])
    return state


def after(state, *actions):
    play(state, *actions)
    return state


def event(round, land, me=(), rival=(), **keys):
    """The round before this one has just ended."""
    return table(land, me, rival, round=round - 1, turn=1, pending={"frames": []}, **keys)


def offered(state, verb):
    return {name.partition(" ")[2] for name in state.actions() if name.split()[0] == verb}


def strip(*columns):
    return {f"{q},0" for q in columns}


def seat(state, index=0):
    return state.position()["players"][index]


def trade(state, index=0):
    """The seat's trade, by the type of card, without the zeros."""
    player = core_of(state).players[index]
    return {notation.TYPES[player.type(slot)]: player.trade(slot) for slot in range(5) if player.trade(slot)}


def on_map(state, key, index=0):
    return {space for space in seat(state, index)[key] if not space.endswith(",20")}


def values(state, space):
    """The attack and the defence of a space, before the dice."""
    core = core_of(state)
    index = core.board.spaces[tuple(map(int, space.split(",")))]
    return combat.attack_value(core, index, None), combat.defence_value(core, index, None)


def beat(state, space):
    """Attacks with the best luck."""
    return play(state, f"attack {space}", "die 6", "die 1")


def turn_is_over(state):
    return state.turn_owner == 1 and state.at_turn_start
