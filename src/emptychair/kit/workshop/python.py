"""An automa written in Python. A game's data holds only its name, which is looked up and never imported."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, cast

from mypy_extensions import i64

from emptychair.engine.core import Core, Moves
from emptychair.engine.game import Game, State, core_of, find_action
from emptychair.inputs.blame import blaming
from emptychair.inputs.errors import IllegalAction, InputError, one_of
from emptychair.inputs.fields import Field, printable, show
from emptychair.inputs.repairs import tidy
from emptychair.kit.manifest import manifest_of
from emptychair.kit.workshop.core import WorkshopCore, wrapped
from emptychair.kit.workshop.design import Design, Luck
from emptychair.kit.workshop.picking import AS_PRINTED, Picker, why_of
from emptychair.kit.workshop.reading import LONGEST_NAME, read_luck

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "emptychair.automas"
_LONGEST_REASON = 500
_MOST_REASONS = 50
_CHECKED_PICKS = 200


class Automa:
    """Subclass this to write an automa. A new instance makes each decision, so it can remember nothing."""

    name: ClassVar[str] = ""
    """By default, the class's own."""
    games: ClassVar[Sequence[str]] = ()
    """The names of the games that it plays. By default, all."""
    die: ClassVar[int | None] = None
    deck: ClassVar[Sequence[str]] = ()
    """For luck, as in a design."""

    luck: int | str | None = None
    """This turn's roll or card."""
    _state: State
    _reasons: list[str]

    def choose(self, state: State, allowed: list[str]) -> str | None:
        """One of the actions that its solo rules allow, or None to leave the pick to the printed automa.

        `state` is a copy in which every allowed action can be played. The same position must give the same pick.
        """
        raise NotImplementedError(f"{type(self).__name__} must define choose(self, state, allowed).")

    def because(self, reason: str) -> None:
        """Adds a sentence to what Why? shows."""
        self._reasons.append(reason)

    def kind(self, action: str) -> str:
        """The kind of an allowed action, as a design names it."""
        bench = manifest_of(self._state.game).workbench()
        assert bench
        return bench.kinds[core_of(self._state).kind_of(find_action(self._state, action)[1])].name

    def measure(self, name: str, action: str | None = None) -> int:
        """One of the game's named measures, of the table or of an allowed action."""
        bench = manifest_of(self._state.game).workbench()
        assert bench
        measures = bench.measures
        measure = measures[Field(name, ("The measure",)).choice([each.name for each in measures])]
        if not measure.kinds:
            return core_of(self._state).measure(measure.number, AS_PRINTED)
        kinds = [kind.name for kind in bench.named(measure.kinds)]
        if action is None or self.kind(action) not in kinds:
            raise InputError(f"The measure {show(measure.name)} needs an action of the kind {one_of(kinds)}.")
        return core_of(self._state).measure(measure.number, find_action(self._state, action)[1])


def name_of(code: type[Automa]) -> str:
    """A subclass does not inherit a name, or it would be taken for its parent in a save."""
    typed = vars(code).get("name") or code.__name__[:LONGEST_NAME]
    return " ".join(Field(typed, (code.__name__, "name")).text(LONGEST_NAME).split())


def plays(code: type[Automa], game: str) -> bool:
    return not code.games or game in map(tidy, [code.games] if isinstance(code.games, str) else code.games)


_seated: dict[str, type[Automa]] = {}


def seat(code: object) -> str:
    """Lets this process find a class by its name, which is returned."""
    if not (isinstance(code, type) and issubclass(code, Automa)):
        raise InputError(f"automa is {code!r}; it must be a subclass of emptychair.Automa, and not an instance of one.")
    _seated[tidy(name_of(code))] = code
    return name_of(code)


@functools.cache
def _entry_points() -> "list[EntryPoint]":
    from importlib.metadata import entry_points

    return list(entry_points(group=GROUP))


@functools.cache
def installed() -> dict[str, type[Automa] | str]:
    """The automas that packages offer, by their tidied names. One that cannot be loaded gives the cause instead."""
    found: dict[str, type[Automa] | str] = {}
    for entry in _entry_points():
        try:
            code = entry.load()
            if not (isinstance(code, type) and issubclass(code, Automa)):
                raise TypeError("it must be a subclass of emptychair.Automa.")
            found[tidy(name_of(code))] = code
        except Exception as error:
            found[tidy(entry.name)] = f"{type(error).__name__}: {error}"
    return found


def why_missing(name: str) -> str:
    cause = installed().get(tidy(name))
    if isinstance(cause, str):
        return f"The automa {show(name)} is installed, but cannot be loaded. {cause}"
    return f"The automa {show(name)} is written in Python, and the package that holds it is not installed here."


def design_named(field: Field, is_light: bool) -> Design:
    name = field.text(LONGEST_NAME)
    if is_light:
        field.fail("names an automa in Python, which sees the whole table, so it cannot play in light mode.")
    code = _seated.get(tidy(name)) or installed().get(tidy(name))
    if not isinstance(code, type):
        return Design(name, Luck(), is_python=True)
    luck = read_luck(Field(code.die, (code.__name__, "die")), Field(code.deck, (code.__name__, "deck")))
    return Design(name_of(code), luck, is_python=True, code=code)


class PythonPicker(Picker):
    def __init__(self, design: Design, code: type[Automa], open_game: Game) -> None:
        """`open_game` is the same game, but that its automa may play whatever is allowed."""
        self.design, self.code, self.open_game = design, code, open_game
        self.plan = cast(WorkshopCore, core_of(open_game.new_state())).plan
        self.who, self.checked = f"The automa {design.name}", 0

    def _ask(self, state: State, face: int) -> tuple[str | None, list[str]]:
        luck, allowed = self.design.luck, state.actions()
        with blaming(self.who):
            automa = self.code()
            automa._state, automa._reasons = state, []
            automa.luck = None if not face else luck.faces[face - 1] if luck.is_deck else face
            return automa.choose(state.clone(), allowed), automa._reasons

    def _check_it_is_steady(self, state: State, face: int, answer: str | None) -> None:
        """Search and saves replay an automa's picks, and would otherwise go wrong far from the cause."""
        if self.checked >= _CHECKED_PICKS:
            return
        if (again := self._ask(state, face)[0]) != answer:
            fault = f"{self.who} does not always choose the same in one position"
            raise InputError(
                f"{fault}: first {show(answer)}, and then {show(again)}. Undo, saves and search rely on that, "
                "so give the class a die or a deck, and take any luck from self.luck.",
                f"{fault}, so it cannot play. Its maker must give it a die or a deck.",
            )
        self.checked += 1

    def pick(self, core: Core, allowed: Moves, face: i64) -> i64:
        now = cast(WorkshopCore, core)
        state = State(self.open_game, wrapped(self.plan, now.inner.clone(), now.face, now.drawn))
        answer, reasons = self._ask(state, face)
        self._check_it_is_steady(state, face, answer)
        why = why_of(core)
        for reason in reasons[:_MOST_REASONS]:
            why.said(printable(str(reason))[:_LONGEST_REASON])
        if answer is None:
            return AS_PRINTED
        try:
            action = find_action(state, answer)[1]
        except IllegalAction:
            raise IllegalAction(
                f"{self.who} chose {show(answer)}; it may only choose {one_of(state.actions())}.",
                f"{self.who} chose a move that it may not make, so nothing was changed.",
            ) from None
        why.chose(action)
        return action
