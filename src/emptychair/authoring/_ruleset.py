"""An author's game as the rest of the program sees it."""

import functools
import inspect
import json
import statistics
import typing
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar

from emptychair.authoring import _board, _features, _picture
from emptychair.authoring._card import card_of
from emptychair.authoring._core import AuthoredCore, AuthoredNarrator, RulesError
from emptychair.authoring._rules import Option, Rules
from emptychair.authoring._shapes import ALLOWED, Shape, copied, plain, read_like, shape_of
from emptychair.authoring._solitaire import Par
from emptychair.drawing import palette
from emptychair.engine import options as engine
from emptychair.engine.components import read_components
from emptychair.engine.core import CHANCE, MAX_SEATS, OVER, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.engine.ruleset import ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.kit.cards import Card
from emptychair.kit.edits import Edit
from emptychair.kit.forms import Screen
from emptychair.kit.manifest import Manifest
from emptychair.kit.wording import sentence

if TYPE_CHECKING:
    from emptychair.kit.encoding import Encoding

_COLOURS = {"red": palette.RED, "blue": palette.BLUE, "green": palette.GREEN, "purple": palette.PURPLE}
_NAMED_COLOURS = _COLOURS | {"yellow": palette.YELLOW, "white": palette.IVORY, "black": palette.EBONY}
_TURN_KEYS = ("round", "turn", "to_move", "at_turn_start")
_SETTINGS = ("title", "blurb", "credits", "automa_name", "revision", "OPTIONS", "seat_names")
_GIVEN = typing.get_type_hints(Rules).keys()
_RESERVED_KEYS = {"game", "format", "data", "observer", "turn_owner", *_TURN_KEYS, *_GIVEN, *dir(Rules)}
_RESERVED_OPTIONS = ("solo", "automas", "max_rounds", "light", "data", "render_mode", "more")
_MOST_ROUNDS = 10**6
_MOST_LISTED = 30
_SAMPLED_GAMES = 20
_LONGEST_SAMPLED = 5000


class AuthoredRuleset(Manifest[AuthoredCore]):
    RULES: ClassVar[type[Rules]]
    HINTS: ClassVar[dict[str, Any]]
    """The type of each attribute of the state."""
    features: Sequence[str] = ("the lead",)
    """The names of those that the weights in use were fitted to."""
    tuning = None
    is_fixable = False

    def __init__(self, options: Json, components: Field) -> None:
        super().__init__(options, components)
        self.seats = _seats(self.RULES, options)
        self.shapes: dict[str, Shape] = {key: shape_of(hint, len(self.seats)) for key, hint in self.HINTS.items()}
        self.is_for_score = len(self.seats) == 1 and self.RULES.winners is Rules.winners
        built_in = read_components(self.folder, {}).value
        self._components = read_like(built_in, components)
        if components.value == built_in:
            self._opening = self._core_of(self._set_up())
        else:
            self._opening = self._playable(self._set_up, "set up a game with this data")

    def edits(self, core: AuthoredCore, spot: str) -> list[Edit]:
        return []

    def entry_pad(self, core: AuthoredCore) -> list[Token]:
        return []

    def card(self) -> Card[AuthoredCore] | None:
        """Without one, its automa's reasons stand in for it."""
        return self._card

    @functools.cached_property
    def _card(self) -> Card[AuthoredCore] | None:
        return card_of(self.new_core().rules)

    def fitted(self) -> _features.Fitted | None:
        found = _features.fitted_in(self.folder, self.name)
        if found:
            self.features = found.features
        return found

    def describe(self, core: AuthoredCore, seat: int, rival: int, row: Features) -> None:
        _features.describe(core, seat, rival, self.features, row)

    @functools.cached_property
    def par(self) -> Par:
        return Par(self.new_core())

    def encoding(self) -> "Encoding[AuthoredCore]":
        from emptychair.authoring._tensor import AuthoredEncoding

        return AuthoredEncoding(self)

    @staticmethod
    def helpers() -> list[Screen]:
        return []

    @staticmethod
    def survey() -> list[Screen]:
        return []

    def _set_up(self) -> Rules:
        rules = self.RULES()
        rules.seat_names = tuple(seat.name for seat in self.seats)
        rules.seats, rules.options, rules.components = len(self.seats), MappingProxyType(self.options), self._components
        rules.set_up()
        for key in self.shapes:
            if not hasattr(rules, key):
                raise RulesError(rules, f"{key} has no opening value; give it one in the class or in set_up.")
            # A copy parts it from the class's default, and the rows of a grid such as [[0] * 3] * 3 from each other.
            setattr(rules, key, copied(getattr(rules, key)))
        return rules

    def _core_of(self, rules: Rules) -> AuthoredCore:
        rules.check()
        core = AuthoredCore(self, rules)
        core.round_cap = self.options["max_rounds"] or 0
        core.settle()
        return core

    def new_core(self) -> AuthoredCore:
        return self._opening.clone()

    def sample_steps(self) -> Iterator[AuthoredCore]:
        """Every step of a few seeded random games, with their ends. The state changes once the next is asked for."""
        generator, moves = Generator(0), Moves()
        for _ in range(_SAMPLED_GAMES):
            core = self.new_core()
            core.ensure_an_end()
            for _ in range(_LONGEST_SAMPLED):
                yield core
                if core.to_move == OVER:
                    break
                core.apply((core.sample if core.to_move == CHANCE else core.random_action)(generator, moves))

    @functools.cached_property
    def telling_lead(self) -> float:
        """The points that search takes for a clear lead: half the usual final gap between first and last."""
        ends = [core.rules.scores()[:] for core in self.sample_steps() if core.to_move == OVER]
        return max(statistics.fmean([max(scores) - min(scores) for scores in ends] or [0]) / 2, 1.0)

    def write_position(self, core: AuthoredCore) -> Json:
        rules = core.rules
        if strays := [key for key in vars(rules) if key[0] != "_" and key not in self.shapes and key not in _GIVEN]:
            raise RulesError(rules, f"{strays[0]} is not annotated in the class, so clones and saves would lose it.")
        turn = (rules.round, rules.turn, rules.to_move, rules._at_turn_start)
        return dict(zip(_TURN_KEYS, turn, strict=True)) | {key: plain(getattr(rules, key)) for key in self.shapes}

    def read_position(self, fields: dict[str, Field]) -> AuthoredCore:
        rules, last_seat = self.new_core().rules, len(self.seats) - 1
        rules.round = fields["round"].integer(1, _MOST_ROUNDS + 1, default=rules.round)
        rules.turn = fields["turn"].integer(0, last_seat, default=rules.turn)
        usual_mover = rules.turn if fields["turn"].given and rules.to_move >= 0 else rules.to_move
        rules.to_move = fields["to_move"].integer(OVER, last_seat, default=usual_mover)
        rules._at_turn_start = fields["at_turn_start"].flag(default=True)
        for key, shape in self.shapes.items():
            if not fields[key].missing:
                setattr(rules, key, shape.read(fields[key]))
        return self._playable(lambda: rules, "play this position")

    def _playable(self, make: Callable[[], Rules], aim: str) -> AuthoredCore:
        """An author's `check` may miss something, and then the rules themselves usually trip over it."""
        try:
            core = self._core_of(make())
            core.score(0)
            if core.to_move != OVER:
                core.clone().apply(0)
        except InputError:
            raise
        except Exception as error:
            raise InputError(f"The rules cannot {aim}: {type(error).__name__}: {error}") from error
        return core

    def action_name(self, core: AuthoredCore, action: int) -> str:
        return core.names()[action]

    def narrator(self, core: AuthoredCore) -> AuthoredNarrator:
        return AuthoredNarrator()

    def score_sheet(self, core: AuthoredCore) -> list[ScoreRow]:
        return [ScoreRow(label, list(points)) for label, points in core.rules.score_sheet().items()]

    def piece_counts(self, core: AuthoredCore) -> dict[str, int]:
        return {}

    def is_roll(self, core: AuthoredCore) -> bool:
        return core.names()[0].partition(" ")[0] == "roll"

    def panels(self, core: AuthoredCore) -> list[Panel]:
        document = core.rules.picture()
        board = _board.shared_panel(core) if document is None else _picture.read(document).panel
        return [board, *_board.seat_panels(core)]

    def prompt(self, core: AuthoredCore) -> Prompt:
        if core.to_move != CHANCE:
            return Prompt(core.rules.prompt())
        return Prompt("enter the roll" if self.is_roll(core) else "enter what chance gave")

    def offer(self, core: AuthoredCore, action: int) -> Offer:
        name, document = core.names()[action], core.rules.picture()
        spots = () if document is None else _picture.read(document).spots.get(name, ())
        return Offer(core.rules.label(name), [[id] for id in spots])

    def diagram(self, core: AuthoredCore) -> str:
        lines = (f"{key}: {json.dumps(plain(getattr(core.rules, key)), ensure_ascii=False)}" for key in self.shapes)
        return "\n".join([f"Round {core.round}", *lines])

    def cover(self) -> Panel:
        document = self.new_core().rules.picture()
        return _board.cover(self, None if document is None else _picture.read(document).panel)


def _seats(kind: type[Rules], options: Json) -> list[Seat]:
    names = kind.seat_names[: options.get("seats", MAX_SEATS)]
    own = [_NAMED_COLOURS.get(name.casefold()) for name in names]
    spare = (colour for colour in _COLOURS.values() if colour not in own)
    seats = [Seat(name, colour or next(spare)) for name, colour in zip(names, own, strict=True)]
    if options.get("solo"):
        if len(seats) == 1:
            Field(True, ("options", "solo")).fail(f"is true, but one seat leaves none for {kind.automa_name}.")
        titles = [kind.automa_name] if len(seats) == 2 else [f"{kind.automa_name} ({name})" for name in names[1:]]
        seats[1:] = [Seat(title, seat.colour, automa=True) for title, seat in zip(titles, seats[1:], strict=True)]
    return seats


def _option(option: Option) -> engine.Option:
    label, values = sentence(option.name.replace("_", " ")), option.choices
    choices: list[tuple[Any, str]] = [(False, "No"), (True, "Yes")]
    reader = None
    if not isinstance(option.default, bool):
        choices = [(value, sentence(str(value))) for value in values] if len(values) <= _MOST_LISTED else []

        def reader(field: Field) -> Any:
            if isinstance(values, range) and values.step == 1:
                return field.integer(values.start, values.stop - 1)
            return values[field.choice([str(value) for value in values])]

    help = option.help or f"{label}."
    return engine.Option(
        option.name, option.default, label, help, choices, None if choices else reader, solo_only=option.solo_only
    )


def _options(kind: type[Rules]) -> list[engine.Option]:
    solo = [engine.solo_option(f"Every seat but the first is {kind.automa_name}.")] if kind.automa_name else []
    limit = engine.Option(
        "max_rounds",
        None,
        "Round limit",
        "The game stops after this round, with no winner.",
        reader=lambda field: field.integer(1, _MOST_ROUNDS),
        advanced=True,
    )
    return [*solo, *map(_option, kind.OPTIONS), limit]


def _state_hints(kind: type[Rules]) -> dict[str, Any]:
    own = {key for base in kind.__mro__ if base is not Rules for key in inspect.get_annotations(base)}
    return {
        key: hint
        for key, hint in typing.get_type_hints(kind, include_extras=True).items()
        if key in own and key not in _SETTINGS and key[0] != "_" and typing.get_origin(hint) is not ClassVar
    }


def _faults(kind: type[Rules], hints: dict[str, Any]) -> Iterator[str]:
    """What is wrong with the way that a game is declared."""
    if not isinstance(getattr(kind, "title", None), str):
        yield "title must be given"
    for method in ("actions", "play", "scores", *(["automa"] if kind.automa_name else [])):
        if getattr(kind, method) is getattr(Rules, method):
            yield f"{method} must be defined"
    if isinstance(kind.seat_names, str) or not 1 <= len(kind.seat_names) <= MAX_SEATS:
        yield f"seat_names must hold from 1 to {MAX_SEATS} names"
    elif kind.automa_name and len(kind.seat_names) == 1:
        yield "seat_names must hold a second name, for the automa's seat"
    for key, hint in hints.items():
        if key in _RESERVED_KEYS:
            yield f"{key} is a name that the engine uses; give the attribute another"
        try:
            shape_of(hint, MAX_SEATS)
        except TypeError as error:
            yield f"{key} holds {error}, which a position cannot; use {ALLOWED}"
    for option in kind.OPTIONS:
        if option.name in _RESERVED_OPTIONS:
            yield f"OPTIONS has {option.name}, a name that the engine uses"
        if not isinstance(option.default, bool) and option.default not in option.choices:
            yield f"OPTIONS has {option.name}, whose default {option.default!r} must be among its choices"
        if option.name == "seats" and not set(option.choices) <= set(range(1, len(kind.seat_names) + 1)):
            yield f"OPTIONS has seats, whose choices must be from 1 to {len(kind.seat_names)}, as seat_names allows"


def ruleset_for(kind: type[Rules], name: str, folder: Path) -> type[AuthoredRuleset]:
    hints = _state_hints(kind)
    if fault := next(_faults(kind, hints), None):
        raise TypeError(f"{kind.__name__}.{fault}.")
    settings = {key: getattr(kind, key) for key in ("title", "blurb", "credits", "automa_name", "revision")}
    made = {
        "name": name,
        "RULES": kind,
        "folder": folder,
        "HINTS": hints,
        "has_card": kind.automa_card is not Rules.automa_card,
        "OPTIONS": _options(kind),
        "POSITION_KEYS": (*_TURN_KEYS, *hints),
        "samples": ({}, {"solo": True}) if kind.automa_name else ({},),
    }
    return type(kind.__name__, (AuthoredRuleset,), settings | made)
