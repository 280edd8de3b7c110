"""What a leader, a wonder or a diplomacy card changes."""

from tests.games.newdawn.tables import event, resolving, values


def both(power, make):
    """What `make` gives for a player with the power, and for one without."""
    return make({"has": [power]}), make({"has": []})


def cost(me, land="G G", wonder="Stonehenge"):
    state = resolving("Pottery", 5, land, me | {"resources": {"marble": 3}}, face_up=[wonder])
    return int(state.play(f"wonder {wonder}")[0].text.partition("cost of ")[2].partition(";")[0])


def mature_cities(me, rival):
    """The trade event counts them."""
    state = event(4, "G G", me, rival)
    return state.position()["pending"]["frames"][0]["left"] if state.to_move == 0 else 0


def gain(power, land="G G G", space="2,0", me=(), rival=(("tokens", ["2,0"]),), **keys):
    """What a power adds to an attack on a space, and to the defence of that space."""
    has = {"has": [power]}
    plain = values(resolving("Masonry", 1, land, me, rival, **keys), space)
    attack = values(resolving("Masonry", 1, land, dict(me) | has, rival, **keys), space)[0]
    defence = values(resolving("Masonry", 1, land, me, dict(rival) | has, **keys), space)[1]
    return attack - plain[0], defence - plain[1]
