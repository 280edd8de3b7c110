"""How a design is read and how it picks, shown in Imhotep. Squares 1 to 3 are the top row."""

import json
import pickle
from collections import Counter

import pytest

import emptychair
from emptychair import CHANCE, InputError
from emptychair.engine.game import core_of
from emptychair.kit.manifest import manifest_of
from emptychair.kit.reference import reference_cards
from emptychair.matches.files import open_document, save_text
from emptychair.matches.match import Match
from tests.helpers import play, skip_chance, walk
from tests.workshop.samples import design, sample_file

PRINTED = {"do": "as printed"}


def table(data, yours=(), its=(), **keys):
    """The bot is to move, and every boat is loaded."""
    state = emptychair.load("imhotep", data=data).state_from({"meeples": [list(yours), list(its)], **keys})
    while state.to_move == CHANCE and state.actions()[0].startswith("draw"):
        state.play(state.actions()[0])
    return state


def reasons(state):
    return [reason.text for reason in state.explain()]


def test_a_design_takes_the_automas_seat_under_its_own_name():
    game = emptychair.load("imhotep", data=sample_file("imhotep"))
    assert (game.options["solo"], game.automa_seats) == (True, [1])
    assert reference_cards(game)[0].title == "The Mason"
    with pytest.raises(InputError, match="design needs an automa’s seat to take; set the option solo to true"):
        emptychair.load("imhotep", data=sample_file("imhotep"), solo=False)


def test_the_first_rule_that_finds_an_option_decides():
    data = design({"do": "unload", "when": "your meeples = 0"}, {"do": "place"}, PRINTED)
    assert table(data, its=[1, 2]).actions() == ["unload R1"]
    assert table(data, yours=[1], its=[2]).actions() == ["place 3"]


def test_preferences_narrow_in_order_and_the_lowest_square_breaks_the_last_tie():
    # Your meeple on 1 spoils the top row and the left column. Its own on 9 pairs with 3, 6, 7 and 8.
    state = table(design({"do": "place", "prefer": ["most own pairs", "most free lines"]}, PRINTED), [1], [9])
    assert state.actions() == ["place 6"]
    marks = [(reason.verdict, len(reason.marks)) for reason in state.explain()]
    assert marks == [("", 0), ("", 4), ("lost", 3), ("", 2), ("lost", 2), ("", 1), ("chosen", 1)]


def test_a_condition_on_the_table_says_why_it_failed():
    data = design({"do": "place", "when": "round >= 3"}, PRINTED)
    assert table(data, round=3).actions() == ["place 1"]
    early = table(data, round=2)
    assert early.actions() == ["roll"]
    assert reasons(early)[0] == "Rule 1 applies only from round 3 on, and not in round 2."


def test_it_picks_its_squares_for_an_action_tile_too():
    state = table(design({"do": "play"}, {"do": "place", "prefer": "least distance"}, PRINTED), tiles=[[], ["PLACE"]])
    played = []
    while state.to_move == 1:
        played += state.actions()
        state.play(played[-1])
    # The moorings are to the right and below, so 9 is nearest, and then 6 and 8.
    assert played == ["play PLACE", "place 9", "place 6", "place 8"]


def test_a_die_is_rolled_once_a_turn_and_chooses_the_rule():
    data = design({"do": "place", "on": [1, 2]}, PRINTED, die=6)
    state = table(data)
    assert (state.to_move, state.actions()) == (CHANCE, [f"automa die {face}" for face in range(1, 7)])
    low, high = state.clone(), state.clone()
    assert [str(event) for event in low.play("automa die 2")] == ["Trial rolls 2."]
    high.play("automa die 3")
    assert (low.actions(), high.actions()) == (["place 1"], ["roll"])
    assert low.game.state_from(low.position()).actions() == ["place 1"]
    play(high, "roll", "die 5", "place 5", "place 1")
    assert high.actions()[0] == "automa die 1"


def test_a_deck_deals_every_card_before_it_is_shuffled():
    game = emptychair.load("imhotep", data=design({"do": "place", "on": "a"}, PRINTED, deck=["a", "b", "A", "c"]))
    drawn = [step for _, step in walk(game.new_state(), 3) if step.startswith("automa")]
    assert len(drawn) > 12
    for start in range(0, len(drawn) - 3, 4):
        assert Counter(drawn[start : start + 4]) == {"automa card a": 2, "automa card b": 1, "automa card c": 1}
    assert table(game.data, automa_luck={"drawn": ["a", "c"]}).weights() == [1, 1]
    with pytest.raises(InputError, match=r"automa_luck.drawn\[1\] is one too many; the deck has 1 of that card"):
        table(game.data, automa_luck={"drawn": ["c", "c"]})


def test_it_travels_inside_saves_and_pickles():
    match = Match(emptychair.load("imhotep", data=sample_file("imhotep")).new_state(), ["greedy"], 5)
    while not match.result:
        match.advance()
    again = open_document(json.loads(save_text(match)))
    assert (again.notice, again.result, again.entries) == ("", match.result, match.entries)
    assert pickle.loads(pickle.dumps(match.state_at(40))).position() == match.state_at(40).position()


HEAD = '[design]\nname = "Trial"\n'
LAST = '[[design.rules]]\ndo = "as printed"\n'


def rule(*lines):
    return "[[design.rules]]\n" + "".join(f"{line}\n" for line in lines)


EARLY, LATE = rule('do = "place"', 'when = "round < 3"'), rule('do = "place"', 'when = "round >= 3"')


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (rule('do = "place"', 'prefer = ["most own pears"]') + LAST, 5, "names no measure.*Did you mean own pairs"),
        (rule('do = "unload"', 'when = "cuts in > 0"') + LAST, 5, "measures only place; this rule does unload"),
        (rule('do = "unlode"') + LAST, 4, "Did you mean unload"),
        (rule('do = "place"', 'when = "in hand > 4"') + LAST, 5, "can never hold.*from 0 to 4"),
        (rule('do = "place"', 'when = ["round > 4", "round < 3"]') + LAST, 5, "contradicts an earlier condition"),
        (rule('do = "place"', 'when = "round"') + LAST, 5, "needs a number to compare with"),
        (rule('do = "place"', 'when = "round != 2"') + LAST, 5, "one rule with < and another with >"),
        (rule('do = "place"', 'prefer = "most round"') + LAST, 5, "the same for every option"),
        (rule('do = "place"', 'prefer = "distance"') + LAST, 5, 'must be "most distance" or "least distance"'),
        (rule('do = "place"', "on = 1") + LAST, 5, "neither a die nor a deck"),
        (rule('do = "place"') + rule('do = "place"', 'when = "round > 3"') + LAST, 5, "never fire.*rule 1 comes"),
        (rule('do = "place"') + rule('do = "roll"') + LAST, 5, "never fire.*rule 1 comes first"),
        (rule('do = "play"', 'when = "round > 2"') + rule('do = "play take"', 'when = "round > 5"') + LAST, 6, "never"),
        (EARLY + LATE + rule('do = "place"', 'prefer = "most pairs"') + LAST, 9, "never fire.*rules 1 and 2 come"),
        (EARLY + rule('do = "roll"', 'when = "round > 3"') + rule('do = "unload"'), 9, "no move.*must place"),
        (rule('do = "place"', 'when = "round > 2 and in hand > 1"') + LAST, 5, r'list: \["round > 2", "in hand > 1"'),
        (rule('do = "place"', 'prefer = "most pairs, then most boats"') + LAST, 5, "holds several at once"),
        (rule('do = "place"', 'when = "round => 2"') + LAST, 5, "must be a measure, then ="),
        ('[design.rules]\ndo = "place"', 3, "in double brackets"),
        (LAST + rule('do = "unload"'), 5, r"\(rule 2\) can never fire"),
        (rule('do = "place"') + rule('do = "unload"'), 5, "left with no move.*must play a Take tile"),
        ("die = 2\n" + rule('do = "as printed"', "on = 1"), 4, "left with no move.* on 2"),
        ("die = 2\n" + rule('do = "place"', "on = 3") + LAST, 6, "it must be 1 or 2"),
        ('die = 6\ndeck = ["a", "b"]\n' + LAST, 4, "a die or a deck"),
        ("", 1, "has no rules"),
    ],
)
def test_a_faulty_design_is_refused_with_its_line_and_the_cause(tmp_path, text, line, cause):
    file = tmp_path / "mine.toml"
    file.write_text(HEAD + text)
    with pytest.raises(InputError, match=f"mine.toml, line {line}: .*{cause}"):
        emptychair.load("imhotep", data=file)


def test_rules_that_share_out_a_measure_leave_it_a_move():
    rules = [{"do": "die", "when": "advances"}, {"do": "die", "when": "not advances"}, {"do": "wave"}]
    for seed in range(3):
        *_, (state, _) = walk(emptychair.load("tokaido", data=design(*rules)).new_state(), seed)
        assert state.round > 1


def test_a_rule_for_what_is_never_a_choice_is_refused():
    with pytest.raises(InputError, match="can never fire: the solo rules leave no choice when it must move"):
        emptychair.load("tokaido", data=design({"do": "move"}, PRINTED))


def test_a_ban_may_let_a_later_rule_fire():
    data = design({"do": "place"}, {"do": "roll"}, PRINTED) | {"ban": {"1": "place"}}
    assert table(data).actions() == ["roll"]


def test_a_deck_may_be_of_numbered_cards():
    state = table(design({"do": "place", "on": 7}, PRINTED, deck=[7, 7, 9]))
    assert state.actions() == ["automa card 7", "automa card 9"]
    state.play("automa card 7")
    assert state.actions() == ["place 1"]


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("round <= 12", "In rounds 1 to 12"),
        ("lead < 0", "When behind"),
        ("lead = 0", "When level"),
        ("lead >= 0", "When not behind"),
        ("lead > 2", "When ahead by 3 or more"),
        ("lead >= -2", "When not behind by 3 or more"),
        ("lead < 5", "When not ahead by 5 or more"),
    ],
)
def test_the_round_and_the_lead_read_as_people_say_them(when, words):
    game = emptychair.load("imhotep", data=design({"do": "unload", "when": when}, PRINTED))
    assert reference_cards(game)[0].sections[0].lines[0].text == f"{words}: unload a line."


def test_the_card_lists_the_bans():
    game = emptychair.load("imhotep", solo=True, data={"ban": {"all": "play swap", "0": "unload"}})
    bans = reference_cards(game)[0].sections[-1]
    assert [(line.text, line.changed) for line in bans.lines] == [
        ("It may not play a Swap tile.", True),
        ("Akhenaten may not unload a line or play a Swap tile.", True),
    ]


def test_a_design_is_read_however_it_is_spelt():
    clean = design({"do": ["unload"], "when": ["your meeples <= 1"], "prefer": ["most its meeples"]}, PRINTED)
    rules = [{"Do": "UNLOAD ", "WHEN": "Your  Meeples≤1", "prefer": "Highest its meeples"}, {"do": "As Printed"}]
    typed = {"Design": {"Name": " Trial ", "Rules": rules}}
    cards = [reference_cards(emptychair.load("imhotep", data=data)) for data in (clean, typed)]
    assert cards[0] == cards[1]


def test_light_mode_refuses_what_it_does_not_track():
    data = design({"do": "unload", "prefer": "most advantage"}, PRINTED)
    with pytest.raises(InputError, match='uses "advantage", which light mode does not track'):
        emptychair.load("imhotep", data=data, light=True)
    with pytest.raises(InputError, match="ban cannot be used in light mode"):
        emptychair.load("imhotep", data={"ban": {"all": "unload"}}, light=True)


def test_a_ban_binds_only_its_seat_and_says_so():
    game = emptychair.load("imhotep", data={"ban": {"0": ["unload"]}})
    state = skip_chance(game.state_from({"meeples": [[1], [2]]}))
    with pytest.raises(emptychair.IllegalAction, match="It is banned in this game to unload a line"):
        state.play("unload R1")
    state.play("place 9")
    assert "unload R1" in state.actions()


def test_a_ban_gives_way_where_nothing_else_is_left():
    game = emptychair.load("imhotep", data={"ban": {"all": ["unload"]}})
    assert skip_chance(game.state_from({"meeples": [[1, 2, 6, 7], []]})).actions() == [
        "unload R1",
        "unload C1",
    ]


def test_the_printed_automa_says_when_its_pick_is_banned():
    game = emptychair.load("imhotep", solo=True, data={"ban": {"1": "unload"}})
    state = skip_chance(game.state_from({"meeples": [[], [1, 2]]}))
    assert state.actions()[0].split()[0] in ("place", "roll")
    assert "But “Unload the top row’s boat” is banned." in reasons(state)


def test_no_tip_says_that_a_design_places_by_a_die():
    def titles(data):
        state = table(data, turn=0, round=3)
        return [tip.title for tip in manifest_of(state.game).tips(core_of(state), ())]

    assert "The bot" in titles({"options": {"solo": True}})
    assert "The bot" not in titles(design({"do": "place"}, PRINTED))
