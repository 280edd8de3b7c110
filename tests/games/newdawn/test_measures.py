"""What a design can do and measure. The automa has seat 0, with its capital on 0,0."""

from tests.games.newdawn.tables import resolving, table, values
from tests.workshop.samples import design, measured

SOLO = {"automas": [1, None]}


def automa(card, land, me=(), rival=(), **keys):
    return resolving(card, 5, land, me, rival, options=SOLO, **keys)


def test_a_design_may_choose_its_focus_card():
    data = design({"do": "focus", "when": "slot >= 2", "prefer": "most trade"}, {"do": "as printed"})
    state = table("G", {"trade": {"culture": 3, "economy": 2}}, options=SOLO, data=data)
    assert state.actions() == ["focus economy"]
    assert [measured(state, name, "focus economy") for name in ("slot", "level", "trade")] == [3, 1, 2]


def test_a_design_that_picks_for_itself_draws_no_lots():
    state = automa("culture I", "r=0 q=-1 G G G", data=design({"do": "token"}, {"do": "as printed"}))
    assert state.actions() == ["place -1,0"]
    assert state.game.state_from(state.position()).actions() == ["place -1,0"]


def test_the_measures_of_a_space():
    state = automa("culture I", "r=0 q=-1 M G G:oi G", {"cities": ["2,0"]})
    names = ("resource", "difficulty", "cities beside", "natural wonder")
    assert [measured(state, name, "place 1,0") for name in names] == [1, 1, 2, 0]
    assert [measured(state, name, "place -1,0") for name in names] == [0, 5, 1, 0]
    assert measured(state, "cities") == 2


def test_the_measures_of_a_target():
    state = automa("military I", "G G G", rival={"tokens": ["2,0"]})
    attack, defence = values(state, "2,0")
    found = [measured(state, name, "attack 2,0") for name in ("distance", "margin", "barbarian", "rival city")]
    assert found == [2, attack - defence, 0, 0]
