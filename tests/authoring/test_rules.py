"""What an author's game is given, and what the author is told about mistakes."""

import random
from xml.etree import ElementTree

import numpy as np
import pytest
from pettingzoo.test import api_test

import emptychair
from emptychair import CHANCE, OVER, InputError
from emptychair.adapters import pettingzoo
from emptychair.authoring import Option, Rules, dice
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.testing import check_game
from tests.authoring.orchard import rules
from tests.authoring.orchard.rules import Orchard
from tests.helpers import play, play_to_end


def changed(**members):
    return type("Changed", (Orchard,), {"__module__": rules.__name__, **members})


@pytest.mark.parametrize("options", [{}, {"solo": True, "seats": 3, "rain": True}, {"max_rounds": 2}])
def test_a_game_of_defaults_keeps_the_contract(load, options):
    check_game(load(**options))


def test_dice_are_weighted_by_their_orders():
    assert dict(dice(1, 3)) == {"roll 1": 1, "roll 2": 1, "roll 3": 1}
    assert dict(dice(2, 2)) == {"roll 1 1": 1, "roll 1 2": 2, "roll 2 2": 1}
    assert (len(dice(3)), sum(dice(3).values()), dice(3)["roll 1 2 3"]) == (56, 216, 6)


def test_turns_rounds_and_chance(load):
    state = load().new_state()
    assert (state.to_move, state.actions(), state.weights()) == (
        CHANCE,
        ["draw apple", "draw pear", "draw plum"],
        [4, 3, 2],
    )
    events = play(state, "draw plum", "PLANT 2 0", "draw apple")
    assert [event.text for event in events[:2]] == ["Chance gives “draw plum”.", "Ann chooses “plant 2 0”."]
    assert (state.to_move, state.round, state.at_turn_start, state.scores()) == (1, 1, True, [12, 0])
    state.play("plant 0 0")
    assert (state.turn_owner, state.round, state.scores()) == (0, 2, [12, 1])
    assert state.position()["trees"] == [["apple", " ", " "], [" "] * 3, ["plum", " ", " "]]


def test_the_automa_has_one_action_and_its_reasons(load):
    state = load(solo=True).state_from({"turn": 1, "to_move": 1, "drawn": "pear"})
    assert state.actions() == ["plant 2 2"]
    assert [(reason.verdict, reason.marks) for reason in state.explain()] == [("chosen", ("trees",))]


def test_the_round_limit_stops_the_game_with_no_winner(load):
    state = play_to_end(load(max_rounds=2).new_state(), seed=1)
    assert (state.capped, state.round, state.winners(), sum(state.position()["bag"].values())) == (True, 2, [], 5)


def test_search_finds_the_best_row(load):
    state = load().state_from({"to_move": 0, "drawn": "plum"})
    assert {emptychair.player(name).choose(state)[:7] for name in ("greedy", "search:200")} == {"plant 2"}


def test_an_owner_corrects_the_components(load):
    state = load(data={"fruit": {"Plum": 10}}).new_state()
    play(state, "draw plum", "plant 0 0")
    assert state.scores() == emptychair.load_position(state.position()).scores() == [10, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"data": {"fruit": {"plum": "many"}}}, 'fruit.plum is "many"; it must be a whole number'),
        ({"data": {"fruit": {"fig": 1}}}, 'unknown key "fig"'),
        ({"data": {"bag": {"counts": [1]}}}, "cannot set up a game with this data: ValueError"),
        ({"seats": 4}, "options.seats is 4; it must be 2 or 3"),
        ({"season": "lat"}, "Did you mean late"),
    ],
)
def test_bad_options_and_data_are_refused(load, arguments, message):
    with pytest.raises(InputError, match=message):
        load(**arguments)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"bag": {"apple": "x"}}, 'bag.apple is "x"'),
        ({"trees": [[3]]}, r"trees\[0\]\[0\] is 3; it must be text"),
        ({"trees": None}, "trees is null; it must be a list"),
        ({"baskets": [[]]}, "baskets has 1 value and needs 2, one for each seat"),
        ({"baskets": [[{"fruit": "pear", "place": [1]}], []]}, r"baskets\[0\]\[0\].place has 1 value and needs 2"),
        ({"weather": "snow"}, "it must be sun or rain"),
        ({"to_move": 2}, "to_move is 2"),
        ({"tree": []}, "Did you mean trees"),
        ({"baskets": [[{"fruit": "fig", "place": [1, 1]}], []]}, "cannot play this position: KeyError: 'fig'"),
        ({"bag": {}}, "cannot play this position"),
    ],
)
def test_a_bad_position_is_refused(load, position, message):
    with pytest.raises(InputError, match=message):
        load().state_from(position)


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        (len, "must be a subclass of emptychair.authoring.Rules"),
        (type("Bare", (Rules,), {"title": "Bare"}), "Bare.actions must be defined"),
        (changed(title=None), "title must be given"),
        (changed(seat_names=()), "from 1 to 4 names"),
        (changed(seat_names=("Solo",)), "a second name, for the automa"),
        (changed(__annotations__={"seen": set[int]}), r"seen holds set\[int\], which a position cannot"),
        (changed(__annotations__={"scores": list[int]}), "scores is a name that the engine uses"),
        (changed(OPTIONS=[Option("solo", False)]), "solo, a name that the engine uses"),
        (changed(OPTIONS=[Option("goal", 5)]), "default 5 must be among its choices"),
    ],
)
def test_a_game_that_is_declared_wrongly_says_how(load, kind, message):
    with pytest.raises(InputError, match=f"The installed game orchard .* cannot be loaded.*{message}"):
        load(kind)


def leaky(self, action):
    Orchard.play(self, action)
    self.last = action


def lucky(self, action):
    Orchard.play(self, action)
    self.ripeness = random.random()


def secretive(self, action):
    self._steps = getattr(self, "_steps", 0) + 1
    Orchard.play(self, action)
    self.ripeness = float(self._steps)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"__annotations__": {"score": int}}, "score has no opening value"),
        ({"play": leaky}, "last is not annotated"),
        ({"play": lucky}, "Luck belongs in chance steps.*position.ripeness"),
        ({"play": secretive}, "A position holds the whole state"),
        ({"play": lambda self, action: setattr(self, "to_move", 5)}, "to_move is 5"),
        ({"actions": lambda self: []}, r"actions gave \[\]"),
        ({"outcomes": lambda self: {"draw apple": 0.5}}, "positive integers"),
        ({"automa": lambda self: "sting"}, "automa chose 'sting'"),
        ({"automa": lambda self: self.actions()[0]}, "gave none for 'plant"),
        ({"scores": lambda self: [0]}, "an integer for each seat"),
        ({"score_sheet": lambda self: {"Fruit": [0, 0]}}, "score sheet adds up to"),
        ({"label": lambda self, action: "Go"}, "a label of its own"),
        ({"picture": lambda self: "<svg/>"}, "viewBox"),
        ({"picture": lambda self: '<svg viewBox="0 0 9 9"><rect style="fill:red"/></svg>'}, "no style"),
        ({"picture": lambda self: '<svg viewBox="0 0 9 9"/>'}, r"Events mark \['trees'\]"),
    ],
)
def test_the_contract_suite_names_a_broken_promise(load, members, message):
    with pytest.raises((AssertionError, RuntimeError, ValueError), match=message):
        check_game(load(changed(**members), solo=True))


def test_a_failure_lists_the_steps_that_lead_to_it(load):
    game = load(changed(automa=lambda self: "sting"), solo=True)
    with pytest.raises(RuntimeError) as caught:
        check_game(game)
    state = game.new_state()
    play(state, *eval(caught.value.__notes__[0].partition(": ")[2]))
    assert state.to_move == 1


def test_the_default_picture_shows_every_attribute_as_text(load):
    state = load().new_state()
    play(state, "draw pear", "plant 1 2")
    drawn = {each.get("id"): " ".join(each.itertext()) for each in ElementTree.fromstring(state.svg()).iter()}
    assert (drawn["trees-1-2"], drawn["bag-pear"], drawn["has_begun"]) == ("pear", "2 pear", "Has begun yes")
    assert "fruit pear, place 1 2" in drawn["baskets-0"]
    assert "Orchard &lt;b&gt;" in state.svg()


def test_an_authors_shapes_become_spots(load):
    document = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 10 10">
        <circle r="2" fill="red" data-action="plant 0 0" aria-label="A tree"/>
        <g id="far" data-action="plant 2 2"><text>Far</text><rect width="3" height="3"/></g></svg>"""
    state = load(changed(picture=lambda self: document)).state_from({"to_move": 0, "drawn": "pear"})
    offers = {name: ruleset_of(state.game).offer(core_of(state), each) for name, each in named_actions(state).items()}
    assert {name: offer.taps for name, offer in offers.items() if offer.taps} == {
        "plant 0 0": [["tap-plant-0-0-0"]],
        "plant 2 2": [["far"]],
    }
    spots = ElementTree.fromstring(state.svg()).findall(".//*[@data-spot]")
    assert [(spot.get("data-spot"), spot[-1].get("class")) for spot in spots] == [
        ("A tree", "outline"),
        ("Plant 2 2", "outline"),
    ]


@pytest.mark.filterwarnings("ignore:.*is all zeros")
def test_the_adapters_need_nothing_from_the_author(load):
    load()
    env = pettingzoo.env("orchard", seats=3)
    api_test(env)
    seen = {}
    for seed in range(30):
        env.reset(seed=seed)
        while env.game_state().to_move != OVER:
            seen[str(env.game_state().position())] = env.state().tobytes()
            env.step(seed % len(env.game_state().actions()))
    assert len(set(seen.values())) == len(seen) > 200


def test_an_author_may_fix_the_ids_and_the_observation(load):
    names = [f"plant {y} {x}" for y in range(3) for x in range(3)]
    load(changed(all_actions=lambda self: names, observation=lambda self, seat: [seat, self.round]))
    env = pettingzoo.env("orchard")
    env.step(4)
    seen = env.observe("player_1")
    assert (seen["observation"].tolist(), np.flatnonzero(seen["action_mask"] == 0).tolist()) == ([1, 1], [4])
    load(changed(all_actions=lambda self: names[1:]))
    with pytest.raises(RuntimeError, match="all_actions lacks 'plant 0 0'"):
        pettingzoo.env("orchard")
