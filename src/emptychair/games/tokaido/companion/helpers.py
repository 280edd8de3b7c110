"""The score pad. It puts what is entered into a state, which the game's own scoring reads."""

from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.formats.options import OPTIONS
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.rows import part, with_part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import CHARACTERS
from emptychair.kit.forms import Form, score_pad, show_score
from emptychair.kit.owner import OwnersCopy

_LEVEL = next(option for option in OPTIONS if option.name == "level")
_MOST_COINS = 99


def _enter_person(form: Form, state: TokaidoState, seat: int) -> None:
    setup, player = state.setup, state.player(seat)
    player.temple = form.number(f"{seat} temple", "Temple count", setup.first_temple, setup.last_temple)
    player.garden = form.number(f"{seat} garden", "Garden count", setup.first_garden, setup.last_garden)
    player.slabs = form.number(f"{seat} slabs", "Gold slabs", 0, setup.last_slab())
    player.given = form.number(f"{seat} given", "Paintings given", 0, setup.last_gift())
    player.coins = form.number(f"{seat} coins", "Coins, which break a tie", 0, _MOST_COINS)


def _enter_automa(form: Form, state: TokaidoState) -> None:
    for card, name in enumerate(CHARACTERS):
        space = form.number(f"space {card}", f"{name}’s token, on space", 0, part(state.setup.last_spaces, card))
        state.purple.tokens = with_part(state.purple.tokens, card, space)
    for tile in form.ticks("wave", "Her Wave tiles", dict(enumerate(CHARACTERS))):
        state.holders = with_part(state.holders, tile, constants.AUTOMA)
    form.say("Start is space 0. She scores the first uncovered number beyond each token.", "TOK-A14", tone="soft")


def _levels(form: Form) -> dict[str, int]:
    levels = {level: str(level) for level, _ in _LEVEL.choices}
    usual = form.pick("level", "Her level", levels, _LEVEL.default)
    if not form.ticks("mixed", "", {"levels": "Her cards differ in level"}):
        return {"level": usual}
    return {
        f"{code}_level": form.pick(f"{code} level", f"Her {code.title()}’s level", levels, usual)
        for code in notation.CHARACTERS
    }


def _score(form: Form, copy: OwnersCopy) -> None:
    form.section("The game", wide=True)
    solo = form.pick("solo", "Who played", {False: "Two people", True: "You and Automa"})
    ruleset = copy.ruleset(None, solo=solo, **(_levels(form) if solo else {}))
    state: TokaidoState = ruleset.new_core()
    for index, seat in enumerate(ruleset.seats):
        form.section(seat.name, seat.colour)
        if seat.automa:
            _enter_automa(form, state)
        else:
            _enter_person(form, state, index)
    show_score(form, ruleset, state)


HELPERS = (score_pad(_score),)
