"""The Automated Player's reference card, and which of its clauses settled a decision."""

from collections.abc import Hashable, Iterator, Sequence

from emptychair.engine.bits import members
from emptychair.engine.notes import Note
from emptychair.games.newdawn.automa import choices
from emptychair.games.newdawn.board import figures
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.components import PREFERENCES
from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.events import Reasons
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import citations, effects
from emptychair.games.newdawn.text.reasons import SUBJECTS, WANTS
from emptychair.inputs.errors import join_words
from emptychair.kit.cards import Clause, Section
from emptychair.kit.contest import ContestReasons, losers_of
from emptychair.kit.wording import sentence

_HEADINGS = {
    "token": "Where to place a token",
    "raise": "Which card to raise with science III",
    "upgrade": "Which card to replace at a level mark",
    "goal": "Where a caravan heads",
    "wonder": "Which wonder to build",
    "house": "Which city takes the wonder",
    "site": "Where to build a city",
    "target": "What to attack",
    "reinforce": "Which token to reinforce",
    "trade": "Which card gains trade",
    "payment": "How to pay for a wonder",
    "lift": "Which token to lift when its stock is empty",
}
_LIST_OF_FRAME = {kind: name for name, (kinds, _) in PREFERENCES.items() for kind in kinds}
_ONLY_WITH = {choices.BESIDE_A_PRIZE: " (culture III only)", choices.BESIDE_A_RIVAL: " (culture IV only)"}
_SPENDING = [
    Clause("On the tech dial: all that it has.", "DAWN-264", Reasons.spends_all),
    Clause("On caravans: the least that brings each to its goal.", "DAWN-312", Reasons.spends_on_steps),
    Clause("In an attack: the least that wins whatever the defender spends.", "DAWN-315", Reasons.outbids),
    Clause(
        "Failing that, or if the defender has none: the least that takes the lead.", "DAWN-315", Reasons.spends_to_win
    ),
    Clause("In defence: the least that holds the space.", "DAWN-264", Reasons.spends_to_hold),
    Clause("On a wonder: never a last token that saves no resource.", "DAWN-264", Reasons.trade_is_surplus),
]


def _focus_cards(setup: Setup) -> list[Clause]:
    return [
        Clause(
            f"{sentence(notation.CARD_CODES[card])}: {effects.card_text(setup, card, True)}",
            citations.card_rule(card, True),
            ("card", card),
        )
        for card in range(cards.FOCUS_CARDS)
    ]


def _preferences(setup: Setup, name: str) -> Section:
    kind = PREFERENCES[name][0][0]
    clauses = [
        Clause(
            sentence(f"{WANTS[choice][0].removeprefix('to ')}{_ONLY_WITH.get(choice, '')}."),
            SUBJECTS[kind][1],
            (name, choice),
        )
        for choice in setup.preferences[kind]
    ]
    return Section(
        _HEADINGS[name], [*clauses, Clause("Draw lots.", "DAWN-255", (name, "lots"))], [f"automa.preferences.{name}"]
    )


def _restraints(setup: Setup) -> list[Clause]:
    level = notation.LEVELS[setup.city_states_from]
    unused = join_words(notation.POWERS[power] for power in members(setup.unused_by_automa))
    return [
        Clause(
            f"It spares city-states until its military card reaches level {level}.",
            "DAWN-263",
            Reasons.spares_city_state,
        ),
        Clause("It spares a city whose defence is as great as its attack.", "DAWN-263", Reasons.city_too_strong),
        Clause("It always conquers, and never liberates.", "DAWN-264", Reasons.always_conquers),
        *([Clause(f"It never uses the abilities of {unused}.", "DAWN-264")] if unused else []),
    ]


def sections(setup: Setup) -> list[Section]:
    return [
        Section(
            "Its turn: it resolves the card in slot 5",
            _focus_cards(setup),
            ["automa.cards"],
            ordered=False,
            figure=figures.focus_row(),
        ),
        *(_preferences(setup, name) for name in PREFERENCES),
        Section("How much trade it spends", _SPENDING, ordered=False),
        Section("Also", _restraints(setup), ["automa.attacks", "automa.abilities"], ordered=False),
    ]


def fired(core: DawnState, notes: Sequence[Note]) -> Iterator[Hashable]:
    name = _LIST_OF_FRAME.get(core.frame.kind)
    for note in notes:
        if narrowed := note.of(ContestReasons.narrowed):
            if losers_of(*narrowed[2:]):
                yield name, narrowed[1]
        elif (decided := note.of(Reasons.decided)) and decided[1] > 1:
            yield name, "lots"
        elif last_slot := note.of(Reasons.last_slot):
            yield "card", *last_slot
        else:
            yield note.kind
