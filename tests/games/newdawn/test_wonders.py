"""Every wonder. Each test also shows what happens without the power."""

import pytest

from emptychair.engine.game import core_of, ruleset_of
from tests.games.newdawn.powers import both, gain, mature_cities
from tests.games.newdawn.tables import (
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
)
from tests.helpers import play

LONG = "G " * 14


def building(wonder, me=(), **keys):
    """The wonder has just been built in the capital."""
    rich = {"resources": dict.fromkeys(["marble", "mercury", "oil", "diamond"], 3)}
    state = resolving("Pottery", 5, "G", rich | dict(me), face_up=[wonder], **keys)
    state.play(f"wonder {wonder}")
    while offered(state, "pay"):
        state.play(state.actions()[0])
    state.play("house 0,0")
    return state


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
