"""The words for taking a die, and for using it again."""

from emptychair.engine.events import MINOR, Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.rules import actions, constants, drafting
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import previews
from emptychair.games.tokaido.text.phase import Phase, PhaseNarrator, Verb, button
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.kit.narration import tells


def _label(state: TokaidoState, names: Words, die: int) -> str:
    return f"Take the {CHARACTERS[die]} die ({part(state.dice, die)})"


def _refusal(state: TokaidoState, names: Words, die: int) -> str:
    return {
        constants.NOT_NOW: "",
        constants.DIE_TAKEN: f"The {CHARACTERS[die]} die has been taken this round.",
    }[drafting.obstacle(state, die)]


def _repeat_label(state: TokaidoState, names: Words, _: int) -> str:
    return f"Use the die again: {previews.of_die(state, names, state.mover, state.character)}"


PHASE = Phase(
    {
        actions.DO_TAKE: Verb(
            _label, lambda state, names, die: ids.die_id(die), _refusal, lambda state: range(constants.CHARACTERS)
        ),
        actions.DO_REPEAT: Verb(_repeat_label),
        actions.DO_DONE: button("Keep the token"),
    },
    {
        constants.TAKING: lambda state, names: "take a die",
        constants.REPEATING: lambda state, names: "spend the Hot Spring token to use the die again, or keep it",
    },
)


class DraftingNarrator(PhaseNarrator):
    @tells(Events.took_die)
    def took_die(self, seat: int, die: int, number: int) -> Event:
        rule = "TOK-A26" if self.state.is_automa(seat) else "TOK-17"
        return self.deed(seat, f"takes the {CHARACTERS[die]} die ({number})", rule, ids.die_id(die)).weighing(MINOR)

    @tells(Events.repeated)
    def repeated(self, seat: int, die: int, number: int) -> Event:
        more = f", to use the {CHARACTERS[die]} die ({number}) again"
        return self.deed(seat, "spends the Hot Spring token", "TOK-23", ids.SPRING_ID, more=more)

    @tells(Events.kept_spring)
    def kept_spring(self, seat: int) -> Event:
        return Event(f"{self.seat_names[seat]} keeps the Hot Spring token.", "TOK-23")
