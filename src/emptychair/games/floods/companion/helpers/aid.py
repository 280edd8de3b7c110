"""The player aid, which prints on one page."""

from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.text import words
from emptychair.kit.forms import Form
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.wording import count_of, sentence


def chosen_setup(form: Form, copy: OwnersCopy) -> Setup:
    setup: Setup = copy.ruleset(advanced=form.pick("rules", "", {True: "Advanced game", False: "Basic game"})).setup
    return setup


def chart(form: Form, setup: Setup) -> None:
    rows = [[kinds, price, sentence(words.purchase(kinds))] for kinds, price in enumerate(setup.prices, 1)]
    form.table(["Kinds", "Of each", "Buys"], rows)
    things = (
        "Mine, Warrior, Dolmen, Port, Barracks, Monument or Granary" if setup.advanced else "Mine, Warrior or Dolmen"
    )
    form.say(f"A {things}, in a cell that you control.", "FLO-A6" if setup.advanced else "FLO-42", "A construction.")
    at_port = f", or {setup.port_price} beside your Port" * setup.advanced
    form.say(
        f"{setup.boat_price} Wood{at_port}, never by the chart. It goes in the sea by your land.", "FLO-44", "A Boat."
    )


def _things(form: Form, setup: Setup) -> None:
    form.section("What they do")
    points = {thing: count_of(setup.points[thing], "point") for thing in words.relics(setup)}
    form.say(f"The quarry employs {setup.mine_places}, not {setup.quarry_places}.", "FLO-32", "Mine.")
    form.say("Controls its cell, and makes other colours’ Workers there its Slaves.", "FLO-16", "Warrior.")
    form.say(f"{points[constants.DOLMEN]}. A cell takes {setup.dolmen_limit} of each colour.", "FLO-45", "Dolmen.")
    if not setup.advanced:
        return
    form.say(f"A Boat on any of its cell’s coasts costs {setup.port_price} Wood, at once.", "FLO-A9", "Port.")
    form.say("In its cell the price of one Warrior buys two, at once.", "FLO-A14", "Barracks.")
    form.say(f"{points[constants.MONUMENT]}. Its cell gives Copper to whoever holds it.", "FLO-A18", "Monument.")
    births = count_of(setup.granary_pawns_per_birth, "pawn")
    form.say(f"Workers, Slaves and Fanatics in its cell have a birth for every {births}.", "FLO-A21", "Granary.")
    form.say(f"{points[constants.WONDER]}. A cell takes only one.", "FLO-A24", "Wonder.")


def _round(form: Form, setup: Setup) -> None:
    form.section("A round")
    partners = "with a player whose pieces are in or beside a cell with yours" if setup.needs_contact else "freely"
    phases = (
        ("Boats, then Warriors, then free Workers, one cell each. A chain of your Boats carries pawns.", "FLO-24"),
        ("Warriors, or Boats, that share a cell destroy each other one for one.", "FLO-27"),
        ("Each Worker or Slave quarries 1 ore or fells 1 tree for Wood. The idle turn Fanatic.", "FLO-35"),
        (f"Swap resources {partners}.", "FLO-38"),
        ("Buy as often as you can pay.", "FLO-45"),
        (
            f"Every {setup.pawns_per_birth} like pawns in a cell add one, Warriors apart. "
            "Where Fanatics are then the majority, the cell is lost.",
            "FLO-47",
        ),
        ("A forest that lost one tree at most regrows one, unless it is bare. Bare land raises the sea.", "FLO-53"),
    )
    for phase, (text, rule) in enumerate(phases):
        form.say(text, rule, f"{phase + 1}. {words.PHASES[phase]}.")


def _ending(form: Form, setup: Setup) -> None:
    form.section("The end")
    form.say(f"Each flood drowns the land of its altitude, and flood {constants.LAST_LEVEL} ends the game.", "FLO-59")
    majorities = "each of the most trees, Boats, Warriors and Mines" if setup.advanced else "the most trees"
    form.say(
        f"All that you ever built scores, drowned or not. Add {setup.majority_points} for {majorities}; "
        "a tie gives nothing.",
        "FLO-A35" if setup.advanced else "FLO-60",
    )


def write(form: Form, copy: OwnersCopy) -> None:
    form.section("The construction chart")
    setup = chosen_setup(form, copy)
    for part in (chart, _things, _round, _ending):
        part(form, setup)
