"""What the rest of the program owes to an automa or a player of a person's own."""

import pickle

import pytest

import emptychair
from emptychair.engine.game import core_of
from emptychair.engine.generator import Generator
from emptychair.inputs.blame import culprit
from emptychair.kit.reference import with_automa
from emptychair.players.roster import chooser_for
from emptychair.table.reply import failure
from emptychair.table.shelf import seats_of
from tests.authoring.orchard.rules import Orchard
from tests.authoring.test_card_and_fit import Carded
from tests.helpers import skip_chance


class Faulty(emptychair.Automa):
    def choose(self, state, allowed=()):
        raise KeyError("x")


def test_the_table_says_whose_code_raised_an_error():
    state = skip_chance(emptychair.load("imhotep", automa=Faulty).new_state())
    with pytest.raises(KeyError) as raised:
        state.actions()
    assert b"The automa Faulty met a fault in its own code" in failure(pickle.loads(pickle.dumps(raised.value))).content
    game = emptychair.load("connect4")
    with pytest.raises(KeyError) as raised:
        chooser_for(f"{__name__}:Faulty", game, 0).decide(core_of(game.new_state()), Generator(0))
    assert culprit(raised.value) == f"The player {__name__}:Faulty"
    assert b"Empty Chair met a fault of its own" in failure(KeyError("x")).content


def test_seating_an_automa_keeps_the_options_of_the_data_and_lets_the_bot_start():
    game = emptychair.load("imhotep", data={"options": {"sides": "B"}}, automa=Faulty)
    assert (game.options["sides"], game.options["first"]) == ("BBBB", 1)
    game = with_automa(emptychair.load("imhotep", sides="B"))
    assert (game.options["sides"], game.options["first"]) == ("BBBB", 1)


@pytest.mark.parametrize(("game", "has_card"), [("imhotep", True), (Carded, True), (Orchard, False)])
def test_the_page_is_told_which_automas_have_a_card(game, has_card):
    assert [seat["has_card"] for seat in seats_of(emptychair.load(game, solo=True))] == [False, has_card]
