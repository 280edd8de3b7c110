"""Text as people type it: a repair changes how a value is written, and never the value."""

import json
import random
import re
import tomllib
import unicodedata

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.components import built_in
from emptychair.inputs.fields import Field
from emptychair.inputs.repairs import tidy
from emptychair.inputs.syntax import parse_json, parse_toml
from emptychair.kit.forms import Form
from emptychair.lab.settings import changed, read_value, read_values
from emptychair.players.roster import TRUSTED, proper_name

MINUS_SIGNS = ["−", "–", "‑"]
WORDS = [
    "My",
    "map",
    " ",
    " ",
    "#2",
    " # ",
    "True",
    "NULL",
    "−6",
    "\u00a0",
    "\u200b",
    ", ",
    ": ",
    "]",
    "}",
    " = ",
    "Île",
]
APOSTROPHES = ["'", "’", "‘"]
MARKS = ["“", "”", "„", '"']


def a_text(luck, loose_marks):
    """Words that look like syntax, with quotations among them, and perhaps with marks that pair with nothing."""

    def words():
        return "".join(luck.choices(WORDS + APOSTROPHES + [*MARKS, "\\", "\n"] * loose_marks, k=luck.randrange(4)))

    return "".join(luck.choice(["{}", "{}", "“a{}”", "„a{}“"]).format(words()) for _ in range(luck.randrange(4)))


def a_value(luck, is_toml, depth=0):
    """A value, and how a word processor may have it."""
    gap = luck.choice(["", " ", "\u00a0", "\u200b"])
    match luck.randrange(7 if depth < 2 else 6):
        case 0:
            number = luck.randrange(1, 99)
            return -number, f"{luck.choice(MINUS_SIGNS)}{number}"
        case 1:
            return True, luck.choice(["True", "TRUE"])
        case 2:
            text = a_text(luck, loose_marks=True)
            return text, json.dumps(text, ensure_ascii=False)
        case 3 if is_toml:
            text = "a" + "\n".join(a_text(luck, loose_marks=False).replace("'", "") for _ in range(3)) + " "
            marks = luck.choice(['"""', "'''"])
            return text, marks + text + marks
        case 6:
            values, texts = zip(*(a_value(luck, is_toml, depth + 1) for _ in range(3)), strict=True)
            return list(values), f"[{f'{gap},{gap}'.join(texts)}]"
    text = a_text(luck, loose_marks=False)
    return text, f"“{text}”{gap}"


@pytest.mark.parametrize("is_toml", [True, False])
def test_mending_keeps_every_value(is_toml):
    luck = random.Random(12)
    for _ in range(1500):
        entries = {key: a_value(luck, is_toml) for key in "abc"}
        if is_toml:
            comments = ["", "", " # it’s True", " # the “first”, −1", ' # "a" or "b"']
            text = "z = TRUE\n" + "".join(f"{key} = {it}{luck.choice(comments)}\n" for key, (_, it) in entries.items())
        else:
            text = "{“z”: TRUE, " + ", ".join(f"“{key}”: {it}" for key, (_, it) in entries.items()) + "}"
        meant = {"z": True} | {key: value for key, (value, _) in entries.items()}
        assert (parse_toml if is_toml else parse_json)(text) == meant, text


@pytest.mark.parametrize("is_toml", [True, False])
def test_a_text_with_stray_marks_is_read_whole_or_refused(is_toml):
    luck, outcomes = random.Random(13), set()
    for _ in range(3000):
        opening, closing = luck.choice(["“”", "„“", "””", '“"', "‘’"])
        stray = luck.choice(APOSTROPHES if opening == "‘" else MARKS)
        meant = "".join(luck.choices(WORDS, k=2)) + stray + "".join(luck.choices(WORDS + ["#"] * 9, k=3))
        typed = opening + meant + closing
        try:
            found = parse_toml(f"a = {typed}\n") if is_toml else parse_json(f'{{"a": {typed}}}')
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert found == {"a": meant}, typed
    assert "refused" in outcomes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("“My map “#2” revised”", "My map “#2” revised"),
        ('"My map “#2” revised”', "My map “#2” revised"),
        ("„My map „#2“ revised“", "My map „#2“ revised"),
        ("“My map” # the “first”", "My map"),
        ("‘My map’ # Bob’s", "My map"),
        ("“My \\“map\\””", 'My "map"'),
        ("“””\nTrue “a”\n−6”””", "True “a”\n−6"),
        ('["“”", "“”"]', ["“”", "“”"]),
    ],
)
def test_a_text_within_a_text(typed, meant):
    assert parse_toml(f"flag = True\nname = {typed}\n") == {"flag": True, "name": meant}


@pytest.mark.parametrize("typed", ["“6” #2 nails”", '“My map "#2" revised”', "”My map ”#2” revised”", "‘Bobs’ #2 map’"])
def test_a_text_that_can_be_read_in_two_ways_is_refused(typed):
    with pytest.raises(InputError, match="line 2 may end before the # or after it; put straight quotes"):
        parse_toml(f"a = 1\nname = {typed}\n")


def test_a_key_is_not_taken_for_a_flag():
    assert parse_toml("True = False\nnot-True.Null = True") == tomllib.loads("True = false\nnot-True.Null = true")


@pytest.mark.parametrize("minus", MINUS_SIGNS)
def test_a_typeset_minus_in_quotes(minus):
    assert Field(f" {minus}6\u00a0").integer(-9, 9) == -6
    assert Field(f"{minus}0.5").number(-1, 1) == -0.5
    assert Field(f"{minus}1").choice(["1", "-1"]) == 1
    assert Form(Field({"lead": f"{minus}6"})).count("lead", -9, 9) == -6
    corrected = emptychair.load("imhotep", data={"pyramid": {"side_b": [f"{minus}5"] + [0] * 6}})
    assert corrected.data["pyramid"]["side_b"][0] == -5


@pytest.mark.parametrize("typed", ["2²", "1½", "6−", "−−6", "1 000"])
def test_what_only_looks_like_a_number_is_refused(typed):
    with pytest.raises(InputError, match="must be a whole number"):
        Field(typed).integer(-(10**6), 10**6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("−6", -6),
        ("−6,0,–2", [-6, 0, -2]),
        ("[[−1, 2], [3, −4.5]]", [[-1, 2], [3, -4.5]]),
        ("{“a”: −1, “b”: TRUE}", {"a": -1, "b": True}),
        ("“Cape, west”", "Cape, west"),
        ("‘Bob’s map’", "Bob’s map"),
        ("‘Isles, north’", "Isles, north"),
        ("[draft] map", "[draft] map"),
        ("'Rome,Japan'", ["Rome", "Japan"]),
        ("['Rome',None]", ["Rome", None]),
        ("True", "True"),
        ("The kings'", "The kings'"),
        ('Map "2"', 'Map "2"'),
        ("Map 1–2", "Map 1–2"),
    ],
)
def test_the_value_of_a_setting(typed, meant):
    assert read_value("floods", "maps.2.name", typed) == meant


def test_the_values_of_a_sweep():
    assert read_values("floods", "maps.2.name", "−6,“a, “b,c””,[−1,2]") == [-6, "a, “b,c”", [-1, 2]]


def test_a_setting_with_a_typeset_minus_changes_the_game():
    value = read_value("imhotep", "pyramid.side_b", "−5,0,0,4,10,18,30")
    game = changed(emptychair.load("imhotep"), {"Pyramid.Side_B": value})
    assert game.data == {"pyramid": {"side_b": [-5, 0, 0, 4, 10, 18, 30]}}


def test_a_typeset_minus_in_an_action():
    state = emptychair.load("newdawn").new_state()
    luck = random.Random(1)
    while not (west := [name for name in state.actions() if " -" in name]):
        state.play(luck.choice(state.actions()))
    typeset = state.clone()
    assert typeset.play(west[0].replace("-", "−")) == state.play(west[0])


NAMES = ["Île", "Größe", "Λόφος", "Остров", "島", "हिन्दी", "เกาะ", "جزیره\u200cها", "Đảo-Việt", "한라산", "É" * 12]


def apart(text):
    return unicodedata.normalize("NFD", text)


@pytest.mark.parametrize("name", [*NAMES, "ΐ", "ǰ"])
def test_names_are_equal_however_they_are_typed(name):
    assert {tidy(typed) for typed in (apart(name), name.upper(), f"\u00a0{name}\u200b", tidy(name))} == {tidy(name)}


def two_cells(name, neighbour=None):
    land = {"ore": "gold", "altitude": 5}
    first = land | {"name": name, "start": 0, "at": [0, 0]}
    second = land | {"name": "b", "start": 1, "at": [1, 0], "neighbours": [neighbour or name]}
    return {"maps": {"2": {"cells": [first, second]}}}


@pytest.mark.parametrize("name", NAMES)
def test_a_cell_may_be_named_in_any_script(name):
    game, lower = emptychair.load("floods", data=two_cells(apart(name), name.upper())), name.lower()
    state = game.state_from({"cells": {apart(name.upper()): {"workers": [2]}}})
    assert f"move workers {lower} b" in state.actions()
    state.play(apart(f"move workers {name} b").upper())
    assert emptychair.load_position(state.position()).actions() == ["count 1", "count 2"]
    state.play("count 1")
    assert state.position()["cells"] == {lower: {"workers": [1, 0]}, "b": {"workers": [1, 0]}}
    assert lower in state.svg()


@pytest.mark.parametrize("name", ["two words", "1a", "a<b", "\u0301a", "", "a" * 13])
def test_what_is_no_name_for_a_cell(name):
    with pytest.raises(InputError, match=r"cells\[0\].name is"):
        emptychair.load("floods", data=two_cells(name))


def test_two_spellings_of_a_name_are_one_cell():
    data = two_cells("Île")
    data["maps"]["2"]["cells"][1]["name"] = apart("ÎLE")
    with pytest.raises(InputError, match="each needs a name of its own"):
        emptychair.load("floods", data=data)


def test_an_accent_does_not_count_towards_the_length_of_a_name():
    game = emptychair.load("tokaido", data={"drawing": {"town_names": [apart("Ō" * 16)] * 12}})
    state = game.new_state()
    while state.to_move < 0:
        state.play(state.actions()[0])
    assert "Ō" * 16 in state.svg()


def typeset(document):
    return json.loads(re.sub(r"-(?=\d)", "−", json.dumps(document)).replace(": −", ": -"))


@pytest.mark.parametrize("steps", [3, 60, 200])
def test_a_typeset_minus_in_new_dawn_positions(steps):
    state, luck = emptychair.load("newdawn").new_state(), random.Random(1)
    for _ in range(steps):
        state.play(luck.choice(state.actions()))
    assert emptychair.load_position(typeset(state.position())).position() == state.position()


def test_a_typeset_minus_in_new_dawn_rows_and_components():
    rows = ["r=-1 q=-2 G:cap G G G G:cap"]
    assert emptychair.load("newdawn", map=typeset(rows)).options["map"] == rows
    ours = built_in(ruleset_class("newdawn").folder)
    corrected = emptychair.load("newdawn", data=typeset(ours))
    assert corrected.new_state().playouts(1) == emptychair.load("newdawn").new_state().playouts(1)


def test_a_refusal_knows_a_cell_in_any_script():
    state = emptychair.load("floods", data=two_cells("Λόφος")).new_state()
    with pytest.raises(InputError, match="There are 6 labourers in λόφος"):
        state.play("harvest ΛΌΦΟΣ 9 9")


@pytest.mark.parametrize("name", ["हिन्दी:खिलाड़ी", apart("île.côte:joueur")])
def test_an_own_player_may_be_named_in_any_script(name):
    assert proper_name(name, TRUSTED) == name
