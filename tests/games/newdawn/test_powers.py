"""Every leader, wonder and diplomacy card. Each test also shows what happens without the power."""

import pytest

from emptychair.engine.game import core_of, ruleset_of
from tests.games.newdawn.tables import (
    FLOWER,
    WEST,
    beat,
    event,
    offered,
    on_map,
    resolving,
    row,
    seat,
    strip,
    table,
    trade,
    turn_is_over,
    values,
)
from tests.helpers import play

LONG = "G " * 14


def both(power, make):
    """What `make` gives for a player with the power, and for one without."""
    return make({"has": [power]}), make({"has": []})


def building(wonder, me=(), **keys):
    """The wonder has just been built in the capital."""
    rich = {"resources": dict.fromkeys(["marble", "mercury", "oil", "diamond"], 3)}
    state = resolving("Pottery", 5, "G", rich | dict(me), face_up=[wonder], **keys)
    state.play(f"wonder {wonder}")
    while offered(state, "pay"):
        state.play(state.actions()[0])
    state.play("house 0,0")
    return state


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


# Leaders.


@pytest.mark.parametrize(
    ("leader", "order"),
    [
        ("America", "MAPEF"),
        ("Aztec", "AEFMP"),
        ("Egypt", "AFPME"),
        ("France", "MAFPE"),
        ("Japan", "PFMAE"),
        ("Rome", "AFMEP"),
        ("Scythia", "EMAFP"),
        ("Sumeria", "FEAMP"),
    ],
)
def test_a_leader_orders_the_row(leader, order):
    assert "".join(card[0] for card in seat(table("G", {"leader": leader}))["row"]) == order


def test_america():
    state = resolving("Early Empire", 5, "r=0 q=-1 G G N:Pantanal", {"has": ["America"]})
    play(state, "place 1,0", "put science", "done", "focus science", "focus science")
    assert offered(state, "spend") == {"0", "1"}
    play(state, "spend 1", "done", "put industry")
    assert (seat(state)["dial"], seat(state)["on_cards"]) == (3, {"Pantanal": 4})
    state = resolving("Early Empire", 5, "G N:Pantanal")
    state.play("place 1,0")
    assert state.actions() == ["done"]


def test_america_spends_a_natural_wonder_once_in_a_turn():
    me = {"has": ["America"], "tokens": ["1,0"], "on_cards": {"Pantanal": 1}}
    state = resolving("Early Empire", 1, [FLOWER[0], "r=0 q=-1 G G N:Pantanal", FLOWER[2]], me)
    play(state, "place 0,1", "place -1,0", "spend 1", "put culture", "place 0,-1")
    assert turn_is_over(state)


def test_aztec():
    def after(me, dice):
        state = resolving("Masonry", 3, "G G", me, {"tokens": ["1,0"]})
        play(state, "attack 1,0", *dice, "done")
        return state

    state = after({"has": ["Aztec"]}, ["die 6", "die 1"])
    assert len(offered(state, "exchange")) == 10
    state.play("exchange military industry")
    assert (seat(state)["row"][0], seat(state)["row"][4]) == ("Pottery", "Masonry")
    assert turn_is_over(after({"has": ["Aztec"]}, ["die 1", "die 6"]))
    assert turn_is_over(after({}, ["die 6", "die 1"]))


def test_egypt():
    assert both("Egypt", cost) == (6, 7)


@pytest.mark.parametrize(("wonders", "extra"), [([], 0), (["Petra"], 1), (["Alhambra"], 2), (["Petra", "Kremlin"], 3)])
def test_france(wonders, extra):
    def tokens(me):
        state = resolving("Early Empire", 1, FLOWER, {"has": me["has"] + wonders})
        return state.position()["pending"]["frames"][0]["left"]

    assert both("France", tokens) == (2 + extra, 2)


def test_japan():
    land = ["r=-2 q=1 G G", "r=-1 q=0 D M G", "r=0 q=-1 M G G G", "r=1 q=-1 N:Pantanal"]
    places = both("Japan", lambda me: offered(resolving("Early Empire", 3, land, me), "place"))
    assert places == ({"1,0", "0,-1", "-1,0"}, {"1,0"})
    rival = {"tokens": ["1,0"]}
    assert both("Japan", lambda me: values(resolving("Masonry", 1, "G M", me, rival), "1,0")[1]) == (3, 5)
    assert values(resolving("Masonry", 1, "G M", rival=rival | {"has": ["Japan"]}), "1,0")[1] == 5


def test_rome():
    def moves(me):
        state = resolving("Foreign Trade", 1, "G W G G", me | {"cities": ["2,0"]})
        state.play("caravan card")
        return offered(state, "move")

    assert both("Rome", moves) == ({"3,0"}, set())


@pytest.mark.parametrize(("terrain", "bonus"), [("G", 3), ("H", 3), ("F", 0)])
def test_scythia(terrain, bonus):
    assert gain("Scythia", f"G G {terrain}") == (bonus, bonus)


def test_sumeria():
    def gains(me):
        state = resolving("Masonry", 1, "G G:bA", me)
        beat(state, "1,0")
        state.play("trade culture")
        return len(offered(state, "gain"))

    assert both("Sumeria", gains) == (4, 0)


# Wonders.


@pytest.mark.parametrize(
    "power",
    [
        *("Hanging Gardens", "Forbidden City", "Eiffel Tower", "Oracle"),
        *("Great Zimbabwe", "Estadio do Maracana", "Seoul", "Geneva"),
    ],
)
def test_no_ability_is_offered_to_a_player_who_lacks_it(power):
    assert offered(table("G", rival={"has": [power]}), "use") == set()


def test_stonehenge():
    def placed(me):
        state = resolving("Early Empire", 2, "G H H H:bA H G", me, barbarians={})
        while offered(state, "place"):
            state.play(state.actions()[0])
        return on_map(state, "tokens")

    assert both("Stonehenge", placed) == (strip(1, 2, 3, 4), strip(1))


def test_hanging_gardens():
    state = table("r=0 q=-1 M G D", {"has": ["Hanging Gardens"]})
    state.play("use Hanging Gardens")
    assert offered(state, "place") == {"1,0"}
    state.play("place 1,0")
    assert (offered(state, "use"), len(offered(state, "focus"))) == (set(), 5)


def test_forbidden_city():
    state = table("G G G", {"has": ["Forbidden City", "Embassy 1"]}, {"reinforced": ["1,0", "2,0"]})
    state.play("use Forbidden City")
    assert offered(state, "destroy") == {"1,0"}
    state.play("destroy 1,0")
    assert (seat(state, 1)["reinforced"], seat(state, 1)["tokens"]) == (["2,0"], [])
    assert seat(state)["diplomacy"] == ["Embassy 1"]


@pytest.mark.parametrize(("slot", "far"), [(3, {"2,0"}), (2, set())])
def test_chichen_itza(slot, far):
    places = both("Chichen Itza", lambda me: offered(resolving("Early Empire", slot, "G W F F:oi G", me), "place"))
    assert places == (far, set())


def test_sydney_opera_house():
    assert both("Sydney Opera House", lambda me: mature_cities(me, {"tokens": ["1,0"]})) == (1, 0)


def test_eiffel_tower():
    state = table(LONG, {"has": ["Eiffel Tower"]}, {"reinforced": ["5,0", "7,0"]}, {"tokens": ["9,0", "10,0"]})
    play(state, "use Eiffel Tower", "select 5,0")
    assert offered(state, "select") == {"7,0"}
    state.play("select 7,0")
    assert (state.to_move, offered(state, "yield")) == (1, strip(5, 7))
    state.play("yield 7,0")
    assert (on_map(state, "tokens"), seat(state, 1)["reinforced"]) == ({"7,0"}, ["5,0"])


def test_colossus():
    def reaches(me):
        state = resolving("Currency", 1, LONG, me)
        state.play("caravan card")
        first = len(offered(state, "move"))
        play(state, f"move {min(first, 8)},0", "caravan card")
        return first, len(offered(state, "move"))

    assert both("Colossus", reaches) == ((10, 6), (4, 4))


def test_great_lighthouse():
    land = ["G W", "r=4 q=1 G H", "r=5 q=0 G:oi G G", "r=6 q=0 W W"]
    sites = both("Great Lighthouse", lambda me: offered(resolving("Pottery", 1, land, me), "city"))
    assert ({site for site in sites[0] if not site.endswith(",20")}, sites[1]) == ({"1,4", "2,5"}, set())


def test_great_zimbabwe():
    state = resolving("Mathematics", 1, "G", {"has": ["Great Zimbabwe"], "stored": 3})
    play(
        state, "trade Great Zimbabwe", "focus science", "use Great Zimbabwe", "trade military", "trade military", "done"
    )
    assert (seat(state)["stored"], trade(state)) == (2, {"military": 2})
    for me in ({"has": ["Great Zimbabwe"], "stored": 4}, {}):
        assert "Great Zimbabwe" not in offered(resolving("Mathematics", 1, "G", me), "trade")


def test_trade_on_great_zimbabwe_is_lost_with_it():
    rival = {"tokens": ["1,0"], "stored": 4}
    state = resolving("Masonry", 1, "G G", rival=rival, wonders={"Great Zimbabwe": "1,0"})
    beat(state, "1,0")
    assert (seat(state)["stored"], seat(state, 1)["stored"]) == (0, 0)


@pytest.mark.parametrize(("slot", "steps"), [(1, 3), (2, 3), (4, 4)])
def test_machu_picchu(slot, steps):
    assert both("Machu Picchu", lambda me: seat(resolving("Astrology", slot, "G", me))["dial"]) == (steps, slot)


def test_big_ben():
    me, rival = (
        {"caravans": ["1,0"]},
        {"tokens": ["2,0"], "row": row("Capitalism", 1), "caravans": ["1,0", "3,0", "2,0"]},
    )
    assert gain("Big Ben", LONG, me=me, rival=rival) == (2, 4)


def test_estadio_do_maracana():
    state = table("G G", {"has": ["Estadio do Maracana", "Oracle"]})
    play(state, "use Estadio do Maracana", "focus economy", "caravan card", "move 1,0")
    assert seat(state)["row"][0] == "Foreign Trade"
    assert state.actions() == ["focus culture", "focus science", "focus industry", "focus military"]


def test_oracle():
    state = table("G", {"has": ["Oracle"]})
    state.play("use Oracle")
    assert offered(state, "exchange") == {"culture science", "science economy", "economy industry", "industry military"}
    play(state, "exchange science economy", "focus science")
    assert seat(state)["dial"] == 3


def test_pyramids():
    state = building("Pyramids", {"row": ["culture II", "science", "economy", "military", "industry"]})
    assert offered(state, "upgrade") == {"science", "economy", "military", "industry"}
    play(state, "upgrade industry", "upgrade science", "upgrade economy")
    assert offered(state, "upgrade") == set()
    state.play(state.actions()[0])
    assert seat(state)["row"] == ["Animal Husbandry", "Drama and Poetry", "Mathematics", "Currency", "Masonry"]
    assert seat(state)["caravans"] == ["card", "card"]


def test_porcelain_tower():
    state = building("Porcelain Tower", {"row": ["culture III", "science IV", "economy", "military", "industry"]})
    state.play("upgrade economy")
    assert offered(state, "upgrade") == {"culture", "military", "industry"}
    state.play("upgrade culture")
    assert (seat(state)["row"][:3], offered(state, "upgrade")) == (["Mass Media", "Nuclear Power", "Currency"], set())


def test_potala_palace():
    state = building("Potala Palace", third={})
    play(state, "pact Joint War 1", "pact Embassy 1", "pact Joint War 2")
    assert (seat(state)["diplomacy"], offered(state, "pact")) == (["Joint War 1", "Embassy 1", "Joint War 2"], set())


def test_losing_potala_palace_cuts_back_to_one_card_a_rival():
    me = {"tokens": ["1,0"], "diplomacy": ["Joint War 1", "Embassy 1", "Open Borders 1"]}
    state = event(3, "G G G:bA", me, wonders={"Potala Palace": "1,0"})
    play(state, WEST, "return Joint War 1", "return Open Borders 1")
    assert (seat(state)["diplomacy"], offered(state, "return")) == (["Embassy 1"], set())


def test_a_captured_wonder_is_not_built_again():
    state = resolving("Masonry", 1, "G G", rival={"tokens": ["1,0"]}, wonders={"Pyramids": "1,0"})
    assert beat(state, "1,0")[-1].text == "Red gains Pyramids from Blue."
    assert state.actions() == ["done"]


def test_oxford_university():
    with_it, without = both("Oxford University", lambda me: resolving("Astrology", 3, "G", me))
    assert (len(offered(with_it, "upgrade")), len(offered(without, "upgrade"))) == (4 * 5 + 1, 5)
    play(with_it, "upgrade economy to military", "caravan card", "focus science")
    assert offered(with_it, "focus") == {"science", "culture", "military 3", "industry", "military 5"}
    assert seat(with_it)["caravans"] == []


@pytest.mark.parametrize(("mine", "bonus"), [(["1,0", "5,0"], 4), (["1,0"], 0)])
def test_kremlin(mine, bonus):
    assert gain("Kremlin", LONG, me={"reinforced": mine}, rival={"reinforced": ["2,0"]}) == (bonus, 0)


@pytest.mark.parametrize(
    ("wonder", "bonuses"),
    [
        ("Petra", (0, 2)),
        ("Terracotta Army", (2, 0)),
        ("Alhambra", (2, 2)),
        ("Ruhr Valley", (0, 5)),
        ("Pentagon", (2, 0)),
    ],
)
def test_wonders_of_war(wonder, bonuses):
    assert gain(wonder) == bonuses


@pytest.mark.parametrize(
    ("piece", "ends"), [("cities", ("4,0", "2,0")), ("reinforced", ("4,0", "3,0")), ("tokens", ("2,0", "2,0"))]
)
def test_petra_turns_barbarians_away(piece, ends):
    def end(me):
        state = event(3, "G G G G:bA G", me | {piece: ["2,0"]})
        state.play(WEST)
        return state.position()["barbarians"]["A"]

    assert both("Petra", end) == ends


def test_venetian_arsenal():
    state = resolving("Astrology", 5, "G", {"has": ["Venetian Arsenal"]})
    play(state, "done", "focus science", "done")
    assert (seat(state)["dial"], seat(state)["row"][0], turn_is_over(state)) == (6, "Astrology", True)
    for slot, me in ((4, {"has": ["Venetian Arsenal"]}), (5, {})):
        state = resolving("Astrology", slot, "G", me)
        state.play("done")
        assert turn_is_over(state)


def test_a_caravan_that_went_home_stays_there_for_a_repeated_card():
    state = resolving("Currency", 5, "r=0 q=-2 G:Seoul G G G:Kabul", {"has": ["Venetian Arsenal"]})
    play(state, "caravan card", "move 1,0", "done", "caravan card", "move -1,0")
    state = state.game.state_from(state.position())
    state.play("focus economy")
    assert state.actions() == ["caravan -1,0"]
    play(state, "caravan -1,0", "done", "focus science", "focus economy")
    assert offered(state, "caravan") == {"card", "-1,0"}


def test_no_trade_is_asked_for_when_no_caravan_can_move():
    state = resolving("Foreign Trade", 5, "G G:Kabul", {"has": ["Venetian Arsenal"], "trade": {"economy": 1}})
    play(state, "spend 0", "caravan card", "move 1,0", "done", "focus economy")
    assert turn_is_over(state)


def test_venetian_arsenal_repeats_the_card_that_has_taken_the_slot():
    state = resolving("Astrology", 5, "G", {"has": ["Venetian Arsenal"]})
    play(state, "upgrade science", "focus science")
    assert len(offered(state, "trade")) == 5


def test_machu_picchu_lifts_an_extra_card():
    state = resolving("Capitalism", 5, "G", {"has": ["Machu Picchu", "Venetian Arsenal"]})
    for card in ("economy", "science"):
        play(state, *["caravan card", "done"] * 3)
        assert "as if in slot 3" in ruleset_of(state.game).prompt(core_of(state)).text
        state.play(f"focus {card}")
    assert seat(state)["dial"] == 3


def test_pentagon():
    rival = {"tokens": ["12,0", "13,0"]}
    assert both("Pentagon", lambda me: offered(resolving("Masonry", 1, LONG, me, rival), "attack")) == ({"12,0"}, set())


# Diplomacy cards.


def test_carthage():
    land = "G G G G:Kabul G G:Carthage"
    assert gain("Carthage", land) == (2, 1)
    assert gain("Carthage", land, "3,0")[0] == 2
    assert gain("Carthage", land, "5,0")[0] == 0


def test_kumasi():
    assert both("Kumasi", lambda me: offered(resolving("Early Empire", 1, "G F", me), "place")) == ({"1,0"}, set())
    assert both("Kumasi", lambda me: offered(resolving("Pottery", 1, "G F F", me), "city")) == ({"2,0"}, set())
    state = resolving("Foreign Trade", 1, "G F", {"has": ["Kumasi"]})
    state.play("caravan card")
    assert state.actions() == ["done"]


def test_brussels():
    assert both("Brussels", lambda me: cost(me | {"cities": ["2,0", "4,0"]}, "G W G W G G")) == (5, 7)


def test_seoul():
    state = table("G G G:bA G:oi", {"has": ["Seoul"]})
    play(state, "use Seoul", "select 2,0")
    assert offered(state, "move") == {"1,0"}
    state.play("move 1,0")
    assert state.position()["barbarians"] == {"A": "1,0"}


def test_geneva():
    state = table("G", {"has": ["Geneva", "Embassy 1"]}, third={"has": ["Joint War 1"]})
    state.play("use Geneva")
    assert offered(state, "pact") == {"Defensive Pact 1", "Open Borders 1"}
    state.play("pact Open Borders 1")
    assert seat(state)["diplomacy"] == ["Geneva", "Open Borders 1"]


def test_mohenjo_daro():
    land = "r=0 q=-1 F G H G"
    assert both("Mohenjo Daro", lambda me: offered(resolving("Early Empire", 1, land, me), "place")) == ({"1,0"}, set())
    assert offered(resolving("Pottery", 1, land, {"has": ["Mohenjo Daro"]}), "city") == set()


def test_buenos_aires():
    assert both("Buenos Aires", cost) == (5, 7)
    assert cost({"has": ["Buenos Aires", "Hanging Gardens"]}) == 7


@pytest.mark.parametrize(
    ("land", "piece", "bonus"),
    [("G G G", "cities", 3), ("G G G", "tokens", 0), ("G G G:Seoul", "", 3), ("G G G:Kabul", "", 0)],
)
def test_kabul(land, piece, bonus):
    assert gain("Kabul", land, rival={piece: ["2,0"]} if piece else {}) == (bonus, 0)


@pytest.mark.parametrize(("owner", "bonus"), [(2, 2), (1, 0)])
def test_joint_war(owner, bonus):
    state = resolving("Masonry", 1, "G G", {"has": [f"Joint War {owner}"]}, {"tokens": ["1,0"]}, third={})
    assert values(state, "1,0") == (1 + bonus, 1)


@pytest.mark.parametrize(("owner", "bonus"), [(2, 2), (0, 0)])
def test_defensive_pact(owner, bonus):
    state = resolving("Masonry", 1, "G G", rival={"tokens": ["1,0"], "has": [f"Defensive Pact {owner}"]}, third={})
    assert values(state, "1,0") == (1, 1 + bonus)


def test_open_borders():
    assert both("Open Borders 1", lambda me: mature_cities(me, {"tokens": ["1,0"]})) == (1, 0)


@pytest.mark.parametrize(
    ("held", "taken", "pays"), [([], "pact Embassy 1", True), (["Embassy 1"], "done", True), ([], "done", False)]
)
def test_embassy(held, taken, pays):
    state = resolving("Foreign Trade", 1, "G G G", {"has": held}, {"capital": "2,0"})
    play(state, "caravan card", "move 2,0", "trade culture", "trade culture", taken)
    if pays:
        play(state, "trade science", "gain oil")
        assert (trade(state, 1), seat(state)["resources"]) == ({"science": 1}, {"oil": 1})
    assert turn_is_over(state)
