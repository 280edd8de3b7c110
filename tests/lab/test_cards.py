"""Data changes an automa's play and its card alike, and a report counts the card's lines."""

import pytest

import emptychair
from emptychair import InputError, load
from emptychair.engine.game import ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.kit.manifest import manifest_of
from emptychair.kit.reference import reference_cards
from emptychair.lab.batch import plan_batch
from emptychair.lab.details import plain
from emptychair.lab.playing import Job, play_run
from emptychair.lab.settings import changed, setting_of
from tests.helpers import walk

WITH_CARDS = [name for name in emptychair.game_names() if manifest_of(load(name)).card()]


def lines(game):
    return [line for card in reference_cards(game) for section in card.sections for line in section.lines]


def heard(game, games):
    batch = plan_batch(game, ["random"] * (game.seats - len(game.automa_seats)), games, 0)
    (played,) = play_run(Job((batch,), (batch.code,), detailed=range(games)), range(games)).played
    assert not played.mishaps
    return played


@pytest.mark.parametrize("name", WITH_CARDS)
def test_a_card_cites_real_rules_and_real_keys(name):
    game = load(name)
    keys = [line.key for line in lines(game) if line.key is not None]
    assert len(keys) == len(set(keys))
    assert {line.rule for line in lines(game)} <= set(read_rulebook(ruleset_of(game).folder).rules)
    data = [key for section in reference_cards(game)[0].sections for key in section.data]
    assert not [key for key in data if setting_of(game, key).endswith("=null")]


@pytest.mark.parametrize("name", WITH_CARDS)
def test_listening_changes_no_game_and_hears_most_of_the_card(name):
    game = load(name, solo=True)
    played, batch = heard(game, 8), plan_batch(game, ["random"], 8, 0)
    assert played.rows == play_run(Job((batch,), (batch.code,)), range(8)).played[0].rows
    fired = [played.details.times[1, plain(line.key)] > 0 for line in lines(game) if line.key is not None]
    assert sum(fired) > len(fired) / 2
    for player in (0, 1):
        itemised = sum(points for (_, owner), points in played.details.points.items() if owner == player)
        assert itemised == sum(row.scores[player] for row in played.rows)


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("imhotep", "bot.priorities", ["place", "unload", "play"]),
        ("imhotep", "bot.unload_by", ["closeness"]),
        ("imhotep", "bot.take_by", []),
        ("imhotep", "bot.swap_by", ["gain"]),
        ("tokaido", "automa.priorities", ["advance", "wave"]),
        ("floods", "automa.2.building", ["dolmen"]),
        ("floods", "automa.2.high_ground", 0),
        ("newdawn", "automa.attacks.city_states_from", "I"),
        ("newdawn", "automa.preferences.token", ["highest difficulty"]),
    ],
)
def test_data_changes_both_the_card_and_the_play(name, key, value):
    game = load(name, solo=True)
    (card,) = reference_cards(changed(game, {key: value}))
    marked = [part for part in card.sections if part.left_out or any(line.changed for line in part.lines)]
    assert [key.startswith(tuple(part.data)) for part in marked] == [True]
    assert not [line for line in marked[0].lines if line.changed and line.rule]
    assert card.compared_with == ("the standard automa" if name == "floods" else "the printed automa")
    assert emptychair.compare(game, "random", 6, against={key: [value]}, workers=1).summary["against"][0]["changed"]


@pytest.mark.parametrize(
    ("name", "options"),
    [("imhotep", {"sides": "B"}), ("tokaido", {"level": 6, "artist_level": 1}), ("floods", {"advanced": False})],
)
def test_a_level_or_another_board_is_no_change(name, options):
    (card,) = reference_cards(load(name, **options))
    assert not card.compared_with


def test_a_line_that_is_tried_at_another_point_cites_no_rule():
    turn = lines(load("imhotep", data={"bot": {"priorities": ["place", "unload", "play"]}}))[:4]
    expected = [(True, ""), (False, "IMH-S4"), (True, ""), (False, "IMH-S6")]
    assert [(line.changed, line.rule) for line in turn] == expected


def test_a_line_that_is_dropped_is_named_and_changes_no_other():
    (card,) = reference_cards(load("imhotep", data={"bot": {"unload_by": ["closeness"], "action_tile": 2}}))
    assert [line.text for part in card.sections for line in part.left_out] == ["The best class."]
    assert [line.text for part in card.sections for line in part.lines if line.changed] == [
        "Each unplayed action tile scores it 2."
    ]


def test_another_reading_is_marked_too():
    (card,) = reference_cards(load("imhotep", swap_boat="best", place_two=True))
    assert [part.heading for part in card.sections if part.changed] == [
        "Which swap to make, on any boat that qualifies"
    ]
    assert [line.text[:28] for part in card.sections for line in part.lines if line.changed] == [
        "Place: usable with 2 meeples"
    ]


def test_the_bot_follows_one_priority_in_each_of_its_turns():
    """It starts, so it has a turn in every round."""
    played = heard(load("imhotep", solo=True), 5)
    times = played.details.times
    assert sum(times[1, key] for key in ("plays", "unloads", "rolls", "passes")) == sum(
        row.rounds for row in played.rows
    )
    assert times[1, "plays"] == sum(count for (_, key), count in times.items() if key[0] == "tile")


def test_automa_takes_half_of_the_dice():
    """Of the three dice in a round the leader takes two, and the lead alternates."""
    played = heard(load("tokaido", solo=True), 1)
    taken = sum(played.details.times[1, key] for key in ("for_seashore", "for_advance", "heads_list"))
    assert abs(taken - 1.5 * played.rows[0].rounds) <= 0.5


def test_automas_reasons_number_her_steps_as_the_data_orders_them():
    state = load("tokaido", solo=True, data={"automa": {"priorities": ["advance"]}}).new_state()
    steps = {reason.text for _ in walk(state, 1) for reason in state.explain() if reason.text.startswith("Step")}
    assert any(text.startswith("Step 1: the") and "advances her" in text for text in steps)
    assert not any("Seashore" in text or text.startswith("Step 3") for text in steps)


def test_automas_of_one_level_share_a_card():
    assert [card.seats for card in reference_cards(load("floods", seats=4, automas=[3, None, 1, 3]))] == [[0, 3], [2]]


def test_a_rule_is_listed_once_at_most():
    with pytest.raises(InputError, match=r"take_by\[1\] repeats gain"):
        load("imhotep", data={"bot": {"take_by": ["gain", "gain"]}})


def test_light_mode_has_the_full_games_card():
    assert lines(load("tokaido", light=True, level=5)) == lines(load("tokaido", solo=True, level=5))
