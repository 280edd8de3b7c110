"""Checks what was asked for, and makes the batches of a simulation or a comparison."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from emptychair.engine.catalogue import DataSource, load_game
from emptychair.engine.components import overlay, parse_corrections
from emptychair.engine.game import Game, read_seed, ruleset_of, with_an_end
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import naming, read_text
from emptychair.inputs.repairs import tidy
from emptychair.kit.wording import count_of
from emptychair.lab.batch import MOST_GAMES, Batch, plan_batch
from emptychair.lab.settings import as_typed, changed, components_of, setting_of
from emptychair.matches.match import PERSON
from emptychair.players.roster import FORMS, TRUSTED, proper_name

MOST_SETTINGS = 64
_MOST_BATCHES = 128


def load_over(name: str, options: Json, beneath: Json, source: DataSource) -> Game:
    """A game whose data file is laid over other corrections."""
    chosen = Field(options, ("options",))
    if not beneath or isinstance(source, Mapping):
        return load_game(name, chosen, overlay(beneath, Field(source)) if beneath else source)
    game = load_game(name, chosen, beneath)
    if source is None:
        return game
    with naming(source):
        text = read_text(Path(source))
    corrections = parse_corrections(str(source), text)
    with naming(source, text):
        return load_game(name, chosen, Field(overlay(beneath, Field(corrections))))


def named_players(names: Field) -> list[str]:
    """Any number of players, by their proper names."""
    typed = [item.text() for item in names.items()]
    return [PERSON if tidy(name) == PERSON else proper_name(name, TRUSTED) for name in typed]


def means_solo(game: Game, players: int) -> bool:
    """Whether one player alone is named for a game that could seat an automa and does not."""
    return players == 1 and game.seats > 1 and not game.automa_seats and "solo" in game.options


def simulation(game: Game, players: Sequence[str], games: int, seed: int, label: str = "") -> Batch:
    if PERSON in players:
        raise InputError(f"A batch has no seat for a person; choose {FORMS}.")
    return plan_batch(game, players, Field(games, ("games",)).integer(1, MOST_GAMES), read_seed(seed), label)


def label_of(settings: Mapping[str, object]) -> str:
    return ", ".join(as_typed(key, value) for key, value in settings.items())


def check_seats(variant: Game, players: Sequence[str], label: str) -> None:
    if (needed := variant.seats - len(variant.automa_seats)) != len(players):
        raise InputError(
            f"With {label} the game needs {count_of(needed, 'player')} and not {len(players)}, "
            "so its games cannot be paired with these; simulate each setting by itself."
        )


def _carried(source: DataSource) -> set[str]:
    """The options that data sets, as a file from `tune` may."""
    if isinstance(source, str | os.PathLike):
        with naming(source):
            text = read_text(Path(source))
        source = parse_corrections(str(source), text)
    return {tidy(name) for name, _ in Field(source, ("data",)).peek("options").pairs()}


def _variants(
    game: Game,
    against: Mapping[str, Sequence[object]],
    data: Sequence[DataSource],
    over_data: Mapping[str, object],
    beneath: Json,
) -> list[tuple[str, Game]]:
    variants = []
    for key, values in against.items():
        for value in values:
            variant = changed(game, {key: value})
            variants.append((setting_of(variant, key), variant))
    for number, source in enumerate(data, 1):
        name = Path(source) if isinstance(source, str | os.PathLike) else number
        label = f"data {name}".encode(errors="replace").decode()
        carried = _carried(source)
        options = {name: value for name, value in game.options.items() if name not in carried}
        variants.append((label, changed(load_over(game.name, options, beneath, source), over_data)))
    return variants


def _are_alike(game: Game, other: Game) -> bool:
    return game.options == other.options and components_of(game) == components_of(other)


def for_each_player(batches: Sequence[Batch], others: Sequence[str]) -> list[list[Batch]]:
    """A sweep, and the same again with each of the others in place of the first player."""
    seated = {batch.players for batch in batches}
    if others and len(seated) > 1:
        raise InputError("--against-player and --also-player both replace the first player; give only one of them.")
    if others and not batches[0].players:
        raise InputError("Automas have every seat, so there is no player to replace; leave out --also-player.")
    others = [name for name in dict.fromkeys(others) if name != batches[0].players[0]]
    if others and len(batches) * (1 + len(others)) > _MOST_BATCHES:
        raise InputError(
            f"There are too many players for these settings; players times settings may be {_MOST_BATCHES}."
        )

    def played_by(name: str, batch: Batch) -> Batch:
        return simulation(
            batch.game, [name, *batch.players[1:]], batch.games, batch.seed, f"{batch.label}, player {name}"
        )

    return [list(batches), *([played_by(name, batch) for batch in batches] for name in others)]


def comparison(
    game: Game,
    players: Sequence[str],
    games: int,
    seed: int,
    against: Mapping[str, Sequence[object]],
    against_data: Sequence[DataSource],
    over_data: Mapping[str, object] = MappingProxyType({}),
    beneath: Json | None = None,
    against_players: Sequence[str] = (),
) -> list[Batch]:
    """The baseline, and a batch for each value, data file and other first player.

    A sweep leaves out the baseline's own value.
    `over_data` holds settings of the components that stay, whichever data file lies beneath them, and
    `beneath` the corrections that stay under every data file.
    """
    count = sum(map(len, against.values())) + len(against_data) + len(against_players)
    if not count:
        raise InputError(
            "There is nothing to compare with; add --against KEY=VALUE, --against-data FILE or --against-player P."
        )
    if count > MOST_SETTINGS:
        raise InputError(f"There are too many settings to compare; the limit is {MOST_SETTINGS}.")
    if against_players and not players:
        raise InputError("Automas have every seat, so there is no player to replace; leave out --against-player.")
    own_data = f"{'corrected' if game.data else 'built-in'} data"
    if "design" in game.data:
        own_data = f"design {ruleset_of(game).automa_name}"
    game = changed(game, over_data)
    variants = dict(_variants(game, against, against_data, over_data, beneath or {}))
    differing = {label: variant for label, variant in variants.items() if not _are_alike(game, variant)}
    rivals = {f"player {name}": name for name in against_players}
    is_varied = differing or any(name != players[0] for name in against_players)
    own = [setting_of(with_an_end(game), key) for key in against] + [own_data] * bool(against_data)
    own += [f"player {name}" for name in players[:1] if against_players]
    baseline = simulation(game, players, games, seed, ", ".join(own))
    batches = [baseline]
    for label, variant in (variants | dict.fromkeys(rivals, game)).items():
        if label in own and is_varied:
            continue
        seated = [rivals[label], *players[1:]] if label in rivals else players
        batch = simulation(variant, seated, games, seed, label + " again" * (label == baseline.label))
        check_seats(variant, players, label)
        batches.append(batch)
    return batches
