"""Each game's page of how to play, and its tips."""

import random
import re
from xml.etree import ElementTree

import pytest

import emptychair
from emptychair.engine.game import ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.kit.manifest import manifest_class
from emptychair.matches.match import Match
from emptychair.table.guide import how_to_play, tips_of

# From the rulebooks: each game's phases, and its kinds of card, tile or building.
TOPICS = {
    "imhotep": "Meeples, Unloading, The end, The bot, Obelisks, Temples, Pyramids, Tombs, Take tile, Place tile, "
    "Place and unload tile, Swap tile",
    "tokaido": "The dice, The Pilgrim, The Merchant, The Artist, Wares, Boutiques, Paintings, The Hot Spring, "
    "Wave tiles, Hasty, Tranquil, Crafty, Robust, Proficient, Inspired, Automa’s cards, The last round",
    "floods": "Movement, Combat, Harvest, Trade, Building, Growth, Nature, A flood, Fanatics, Slaves, The automa, "
    "Mine, Warrior, Dolmen, Boat, Port, Barracks, Monument, Granary, Wonder",
    "newdawn": "Focus cards, Culture, Science, Economy, Industry, Military, A better card, Victory cards, Wonders, "
    "Diplomacy cards, Egypt, Trade, Combat, The event dial, Barbarians move, Mature cities, Barbarians return, "
    "The map, The Automated Player",
}
MATCHES = {
    "imhotep": [{"solo": True}, {"sides": "B"}] * 2,
    "tokaido": [{"solo": True}, {"choose_wave_side": True}] * 8,
    "floods": [{"solo": True, "level": 3}, {"solo": True, "level": 3, "seats": 4}, {"advanced": False}] * 2,
    "newdawn": [
        {"solo": True, "max_rounds": 30, "leaders": ["Egypt", "Rome"]},
        {"seats": 3, "map": "build", "max_rounds": 40},
    ],
}
LONGEST_TIP = 160


def played(game, options, seed):
    """The match at each decision of its people, who mostly play greedily."""
    state = emptychair.load(game, **options).new_state()
    match = Match(state, ["you"] * (state.game.seats - len(state.game.automa_seats)), seed)
    chooser, greedy = random.Random(seed), emptychair.player("greedy", seed=seed)
    match.settle()
    while match.waiting:
        if match.waiting == "program":
            match.advance()
            continue
        yield match
        slips = chooser.random() < 0.2
        match.play([chooser.choice(match.state.actions()) if slips else greedy.choose(match.state)])


@pytest.mark.parametrize("game", TOPICS)
def test_every_phase_and_kind_of_card_has_a_short_tip_that_cites_a_rule(game):
    met = {}
    for seed, options in enumerate(MATCHES[game]):
        for match in played(game, options, seed):
            tips = tips_of(match)
            assert tips, match.state.actions()
            assert len({tip["title"] for tip in tips}) == len(tips)
            met |= {tip["title"]: tip for tip in tips}
    assert set(TOPICS[game].split(", ")) - set(met) == set()
    rules = read_rulebook(ruleset_of(match.game).folder).rules
    assert [title for title, tip in met.items() if tip["rule"] not in rules] == ["The table"]
    assert [title for title, tip in met.items() if len(title + tip["text"]) > LONGEST_TIP] == []


def titles(match):
    return [tip["title"] for tip in tips_of(match)]


def test_a_phase_with_no_decision_has_its_tip_only_just_after_it():
    cells = {"b3": {"warriors": [2, 1], "workers": [3]}, "c3": {"workers": [3]}}
    match = Match(emptychair.load("floods").state_from({"cells": cells}), ["you", "you"], 1)
    assert titles(match)[0] == "Movement"
    assert "Combat" not in titles(match)
    while match.state.position()["phase"] == "movement":
        match.play(["done"])
    assert titles(match)[:3] == ["Harvest", "The table", "Combat"]
    match.play([match.state.actions()[0]])
    assert "Combat" not in titles(match)


def test_a_tip_tells_the_side_in_use_and_an_owners_figures():
    def tombs(**options):
        state = emptychair.load("imhotep", **options).state_from({"tiles": [["G1"], []]})
        match = Match(state, ["you", "you"], 1)
        match.settle()
        return next(tip["text"] for tip in tips_of(match) if tip["title"].startswith("Tombs"))

    assert "1, 4, 9, 16 or 25" in tombs()
    assert "scores 4, however long" in tombs(sides="B")
    assert "scores 5, however long" in tombs(sides="B", data={"tomb": {"per_group": 5}})


def test_someone_at_the_real_box_gets_no_tips():
    assert tips_of(Match(emptychair.load("floods").new_state(), ["you", "you"], 1, dealer="person")) == []


@pytest.mark.parametrize("game", [*TOPICS, "connect4"])
def test_how_to_play_has_a_goal_and_pictures_in_at_most_600_words(game):
    page = how_to_play(game)
    prose = [page["goal"], *(words for each in page["sections"] for words in (each["title"], *each["paragraphs"]))]
    pictures = [section.picture for section in manifest_class(game).how_to_play()]
    captions = [" ".join(ElementTree.fromstring(each.svg()).itertext()) for each in pictures if each.id == "line-up"]
    assert page["goal"]
    assert pictures
    assert len(" ".join(prose + captions).split()) <= 600
    for section in page["sections"]:
        defined = {part.get("id") for part in ElementTree.fromstring(section["svg"]).iter()}
        assert section["alt"]
        assert set(re.findall(r'href="#([^"]+)"', section["svg"])) <= defined
