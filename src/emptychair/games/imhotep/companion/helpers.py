"""The score pad. It puts what is entered into a state, which the game's own scoring reads."""

from collections.abc import Iterator

from emptychair.games.imhotep.formats.notation import SITES
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.forms import Choice, Form, score_pad, show_score
from emptychair.kit.owner import OwnersCopy

_COUNTED = {
    constants.OBELISK: "Obelisk tiles",
    **{constants.FIRST_TEMPLE + more: f"{more + 1}-symbol temples" for more in range(4)},
    constants.LIGHT: "Light pyramid stones",
    constants.DARK: "Dark pyramid stones",
}


def _enter_tombs(form: Form, state: ImhotepState, seat: int) -> None:
    """There is one of each, so a tap takes it from the other seat."""
    choices = []
    for number, tile in enumerate(range(constants.FIRST_TOMB, constants.FIRST_ACTION_TILE), 1):
        held = form.count(f"tomb {number}", constants.NONE, 1) == seat
        state.add_tiles(seat, tile, int(held))
        choices.append(Choice(str(number), {f"tomb {number}": constants.NONE if held else seat}, held))
    form.buttons("Tomb tiles", choices)


def _enter_seat(form: Form, state: ImhotepState, seat: int) -> None:
    copies = list(state.setup.tile_counts)
    for tile, label in _COUNTED.items():
        state.add_tiles(seat, tile, form.number(f"{seat} tiles {tile}", label, 0, copies[tile]))
    _enter_tombs(form, state, seat)
    unplayed = form.number(f"{seat} actions", "Unplayed action tiles", 0, sum(copies[constants.FIRST_ACTION_TILE :]))
    state.add_tiles(seat, constants.FIRST_ACTION_TILE, unplayed)
    meeples = form.number(f"{seat} meeples", "Meeples in the harbour", 0, constants.MEEPLES)
    state.meeples |= (1 << meeples) - 1 << constants.SQUARES * seat


def _excesses(state: ImhotepState) -> Iterator[str]:
    copies = list(state.setup.tile_counts)
    for tile, label in (_COUNTED | {constants.FIRST_ACTION_TILE: "Unplayed action tiles"}).items():
        entered = state.held(0, tile) + state.held(1, tile)
        in_the_box = copies[tile] if tile in _COUNTED else sum(copies[tile:])
        if entered > in_the_box:
            yield f"{label}: {entered} are entered, and the box has {in_the_box}."


def _score(form: Form, copy: OwnersCopy) -> None:
    form.section("The game", wide=True)
    solo = form.pick("solo", "Who played", {False: "Two people", True: "You and the solo bot"})
    levels = {level: str(level) for level in range(1, constants.LEVELS + 1)}
    level = form.pick("level", "The bot’s level, which may have a handicap", levels) if solo else 1
    on_b = form.ticks("side b", "Sites on their B side", {site: site.title() for site in SITES})
    played = copy.ruleset(solo=solo, level=level, sides="".join("B" if site in on_b else "A" for site in SITES))
    # A level that is a design wraps the game, whose own scoring is all that is needed here.
    ruleset = played.inner if level > 1 else played
    state: ImhotepState = ruleset.new_core()
    names = {0: "You", 1: "The bot"} if solo else {seat: ruleset.seats[seat].name for seat in (0, 1)}
    state.starter = form.pick("starter", "Who started, which breaks a tie", names, state.starter)
    if SITES[constants.OBELISK_SITE] in on_b:
        state.first_five = form.pick("race", f"Who first had {state.setup.obelisk_race_to} obelisk tiles", names)
    for seat, name in names.items():
        form.section(name, ruleset.seats[seat].colour)
        _enter_seat(form, state, seat)
    racers = [seat for seat in names if state.held(seat, constants.OBELISK) >= state.setup.obelisk_race_to]
    if len(racers) == 1:
        state.first_five = racers[0]
    show_score(form, ruleset, state, list(names.values()), list(_excesses(state)))


HELPERS = (score_pad(_score),)
