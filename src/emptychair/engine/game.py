"""The public face of a game: named actions that are checked, and events in words."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from emptychair.engine.components import built_in
from emptychair.engine.core import CHANCE, DEFAULT_ROUND_CAP, OVER, Core, legal_actions
from emptychair.engine.events import Event
from emptychair.engine.generator import MAX_SEED
from emptychair.engine.names import NOT_FOUND, Names
from emptychair.engine.notes import Note
from emptychair.engine.playouts import Tally
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import compose
from emptychair.inputs.errors import IllegalAction, one_of
from emptychair.inputs.fields import Field, Json, show
from emptychair.inputs.repairs import as_read, tidy

if TYPE_CHECKING:
    from emptychair.players.fast import Fast

POSITION_FORMAT = 1
_COMMON_KEYS = ("game", "options", "format", "data")
_STEPS_BETWEEN_SIGNALS = 20_000


@dataclass(frozen=True)
class Playouts:
    """Totals over random games."""

    steps: int
    """Chance steps included."""
    wins: list[int]
    """For each seat, the games that it won or shared."""
    capped: int
    """The games that `max_rounds` stopped."""


def read_seed(seed: object) -> int:
    """Any whole number is a seed; those outside 0 to `MAX_SEED` wrap round."""
    if isinstance(seed, int) and not isinstance(seed, bool):
        return seed % (MAX_SEED + 1)
    return Field(seed, ("seed",)).integer(0, MAX_SEED)


def read_format(field: Field, newest: int) -> int:
    number = field.integer(1, 10**6, default=1)
    if number > newest:
        field.fail(f"is {number}, but this version of Empty Chair reads only up to {newest}; upgrade to open it.")
    return number


class Game:
    """A game with its options fixed. `emptychair.load` makes one."""

    def __init__(self, ruleset: Ruleset[Any], data: Json) -> None:
        self._ruleset = ruleset
        self._data = data
        self._names = Names(ruleset.action_name, ruleset.narrator)

    @property
    def name(self) -> str:
        return self._ruleset.name

    @property
    def title(self) -> str:
        return self._ruleset.title

    @property
    def seats(self) -> int:
        return len(self._ruleset.seats)

    @property
    def automa_seats(self) -> list[int]:
        """The seats that the rules themselves play."""
        return [index for index, seat in enumerate(self._ruleset.seats) if seat.automa]

    @property
    def options(self) -> dict[str, Any]:
        return copy.deepcopy(self._ruleset.options)

    @property
    def data(self) -> dict[str, Any]:
        """The owner's corrections to the components; empty if there are none."""
        return copy.deepcopy(self._data)

    def new_state(self) -> "State":
        """The opening state. All of set-up that is random happens in chance steps."""
        return State(self, self._ruleset.new_core())

    def state_from(self, position: Mapping[str, Any]) -> "State":
        """A state from a position. Keys left out take their defaults."""
        whole = Field(position, whole="The position")
        if not whole.given:
            whole.reject("an object of keys and values")
        read_format(whole.peek("format"), POSITION_FORMAT)
        whole.peek("game").choice([self.name], default=0)
        fields = whole.record([*_COMMON_KEYS, *self._ruleset.POSITION_KEYS])
        self._check_same_options(fields["options"])
        if fields["data"].pairs() and as_read(built_in(self._ruleset.folder), fields["data"].value) != self._data:
            fields["data"].fail("differs from this game's; open the position with emptychair.load_position.")
        return State(self, self._ruleset.read_position(fields))

    def _check_same_options(self, given: Field) -> None:
        fields = given.record(option.name for option in self._ruleset.OPTIONS)
        for option in self._ruleset.OPTIONS:
            field, ours = fields[option.name], self._ruleset.options[option.name]
            if field.given and option.read(field) != ours:
                field.fail(
                    f"is {show(field.value)}, but this game was loaded with {show(ours)}; "
                    "leave it out, or open the position with emptychair.load_position."
                )

    def _header(self) -> Json:
        return {"game": self.name, "options": self.options} | ({"data": self.data} if self._data else {})

    def __reduce__(self) -> tuple[Any, ...]:
        from emptychair.engine.catalogue import game_of, game_with

        automa = packed_automa(self)
        return (game_with, (self._header(), automa)) if automa else (game_of, (self._header(),))

    def __repr__(self) -> str:
        return f"<Game {self.name} {self.options}>"


class State:
    """One game in progress. It waits for a seat's decision or a chance outcome, or is over."""

    def __init__(self, game: Game, core: Core) -> None:
        self._game = game
        self._ruleset = game._ruleset
        self._core = core

    @property
    def game(self) -> Game:
        return self._game

    @property
    def to_move(self) -> int:
        """A seat from 0, `CHANCE` or `OVER`."""
        return self._core.to_move

    @property
    def round(self) -> int:
        return self._core.round

    @property
    def turn_owner(self) -> int:
        """Whose turn it is, even while chance or another seat answers."""
        return self._core.turn_owner()

    @property
    def at_turn_start(self) -> bool:
        return self._core.at_turn_start()

    @property
    def capped(self) -> bool:
        """Whether the option `max_rounds` ended the game, with no winner."""
        return self._core.capped

    def actions(self) -> list[str]:
        """The names of the legal actions, or of a chance step's outcomes. Empty only when over."""
        return self._game._names.legal(self._core)

    def weights(self) -> list[int]:
        """At a chance step, a positive integer for each name in `actions()`; otherwise empty."""
        return [self._core.weight(action) for action in legal_actions(self._core)] if self.to_move == CHANCE else []

    def play(self, name: str) -> list[Event]:
        """Checks and applies one step, and returns its events. Letter case and extra spaces are ignored."""
        names = self._game._names
        action = names.find(self._core, name)
        return names.play(self._core, find_action(self, name)[1] if action == NOT_FOUND else action)

    def explain(self) -> list[Event]:
        """At an automa's decision, its reasons in order; otherwise empty."""
        if self.to_move < 0 or not self._ruleset.seats[self.to_move].automa:
            return []
        notes: list[Note] = []
        asked = self._core.clone()
        asked.reasons = notes
        legal_actions(asked)
        untrue = self._ruleset.overruled(self._game, self.to_move) if self._game._data else ()
        reasons = self._ruleset.narrator(self._core).narrate(notes)
        return [replace(reason, rule="") if reason.rule in untrue else reason for reason in reasons]

    def clone(self) -> "State":
        return State(self._game, self._core.clone())

    def position(self) -> dict[str, Any]:
        """Plain JSON data from which `Game.state_from` makes the same state."""
        return self._game._header() | {"game": str(self._game.name)} | self._ruleset.write_position(self._core)

    def scores(self) -> list[int]:
        """Each seat's score if the game ended now."""
        return [self._core.score(seat) for seat in range(self._game.seats)]

    def winners(self) -> list[int]:
        """The winning seats, ascending; empty until the game is over."""
        return [seat for seat in range(self._game.seats) if self._core.is_winner(seat)]

    def svg(self) -> str:
        """The table as a self-contained picture."""
        return compose(self._game.title, self._ruleset.panels(self._core))

    def playouts(self, count: int, seed: int = 0) -> Playouts:
        """Plays `count` uniformly random games from here, on the fast path."""
        games = Field(count, ("count",)).integer(0, 10**12)
        tally = Tally(self._core, read_seed(seed))
        while tally.games < games:
            tally.play(games, _STEPS_BETWEEN_SIGNALS)
        return Playouts(tally.steps, tally.wins, tally.capped)

    def fast(self, seed: int = 0) -> "Fast":
        """An independent copy whose actions are integers, for a search of your own. The seed is for its `draw`."""
        from emptychair.players.fast import fast_copy

        return fast_copy(self._game, self._core, read_seed(seed))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._game.state_from, (self.position(),)

    def __repr__(self) -> str:
        waiting = {CHANCE: "chance to move", OVER: "over"}.get(self.to_move, f"seat {self.to_move} to move")
        return f"<State {self._game.name}, round {self.round}, {waiting}>"


# The ways behind the public face, for the rest of this program.


def ruleset_of(game: Game) -> Ruleset[Any]:
    return game._ruleset


def core_of(state: State) -> Core:
    return state._core


def packed_automa(game: Game) -> bytes:
    """The class of an automa in Python, if one plays, for another process. A notebook's goes by value."""
    if game._ruleset.code is None:
        return b""
    import cloudpickle

    return bytes(cloudpickle.dumps(game._ruleset.code))


def with_an_end(game: Game) -> Game:
    """The game itself if it is sure to end, and otherwise the same game with `max_rounds` set."""
    from emptychair.engine.catalogue import game_of

    core = game._ruleset.new_core()
    if core.round_cap or not core.is_endless():
        return game
    return game_of(game._header() | {"options": game.options | {"max_rounds": DEFAULT_ROUND_CAP}})


def awaits_deal(game: Game) -> bool:
    """Whether its set-up is still to be settled by the seed of whoever plays it."""
    return game._ruleset.is_dealt and game._ruleset.options["deal"] is None


def dealt(game: Game, seed: int, *, anew: bool = False) -> Game:
    """The game as it is played with this seed. One that has a deal already keeps it, unless it is dealt `anew`."""
    from emptychair.engine.catalogue import game_of

    if not (game._ruleset.is_dealt if anew else awaits_deal(game)):
        return game
    return game_of(game._header() | {"options": game.options | {"deal": seed}})


def named_actions(state: State) -> dict[str, int]:
    return {state._game._names.name(state._core, action): action for action in legal_actions(state._core)}


def find_action(state: State, typed: str) -> tuple[str, int]:
    """The proper name and the number of a legal action."""
    legal = named_actions(state)
    if not legal:
        raise IllegalAction(f"{show(typed)} cannot be played: the game is over.")
    why = "An action is given by its name."
    if isinstance(typed, str):
        if typed in legal:
            return typed, legal[typed]
        wanted = tidy(typed[:1000])
        for name, action in legal.items():
            if tidy(name) == wanted:
                return name, action
        why = state._ruleset.why_not(state._core, wanted)
    allowed = f"The {'outcome' if state.to_move == CHANCE else 'action'} must be {one_of(list(legal))}."
    raise IllegalAction(" ".join(filter(None, [f"{show(typed)} cannot be played now.", why, allowed])))


def play_action(state: State, action: int) -> list[Event]:
    return state._game._names.play(state._core, action)
