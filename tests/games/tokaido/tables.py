"""Positions for the tests. Pieces that a test does not mention stand out of the way."""

import emptychair

CHARACTERS = ("pilgrim", "merchant", "artist")
ROLLED = {"pilgrim": 1, "merchant": 1, "artist": 1}


def duo(green=None, purple=None, dice=None, options=None, **keys):
    """Green is to take a die. All three are available, showing 1 unless `dice` says otherwise."""
    position = {"dice": ROLLED | (dice or {}), "players": [green or {}, purple or {}]} | keys
    return emptychair.load("tokaido", **options or {}).state_from(position)


def solo(you=None, her=None, dice=None, options=None, **keys):
    """Automa is to take one of `dice`."""
    dice = dice or ROLLED
    position = {"leader": 0 if len(dice) == 2 else 1, "dice": dice, "players": [you or {}, her or {}]} | keys
    return emptychair.load("tokaido", solo=True, **options or {}).state_from(position)


def holding(side, holder=0):
    tiles = {"hasty": "pilgrim", "tranquil": "pilgrim", "crafty": "merchant", "robust": "merchant"}
    return {tiles.get(side, "artist"): {"holder": holder, "side": side}}


def green(state):
    return state.position()["players"][0]


def purple(state):
    return state.position()["players"][1]


def holders(state):
    return [tile["holder"] for tile in state.position()["waves"].values()]


def stops(state, character):
    """Takes a die, and gives the places where the character may stop."""
    state.play(f"take {character}")
    return {name.removeprefix("move ") for name in state.actions() if name.startswith("move ")}


def odds(state):
    assert state.to_move == emptychair.CHANCE
    return dict(zip(state.actions(), state.weights(), strict=True))


def finish_turn(state):
    """Plays the first action until the turn is over, and gives the names played."""
    names = []
    while not names or not (state.at_turn_start or state.to_move == emptychair.OVER):
        names.append(state.actions()[0])
        state.play(names[-1])
    return names


def leaves(value):
    """Every container and key in some plain data."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from leaves(value[key])
