"""What a fitted evaluator is told of an author's game, and the file of its weights.

Features go by name, and the file lists them, so weights still mean the same after the state has changed its shape.
"""

import dataclasses
import functools
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from emptychair.authoring._core import AuthoredCore
from emptychair.engine.core import OVER
from emptychair.engine.features import MAX_FEATURES, Features
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json
from emptychair.inputs.files import reading

WEIGHTS_FILE = "weights.json"
# A feature that the sampled games show less often than this would only be learnt by heart.
_RAREST = 0.005


def _note(found: dict[str, float], name: str, value: Any) -> None:
    """A number is its own feature, and any other value is a flag. A list also says how many of each it holds."""
    if isinstance(value, int | float):
        found[name] = value
    elif isinstance(value, list | tuple):
        found[f"{name} count"] = len(value)
        for place, item in enumerate(value):
            _note(found, f"{name}.{place}", item)
            if isinstance(item, int | str):
                held = f"{name} holds {item}"
                found[held] = found.get(held, 0) + 1
    elif isinstance(value, Mapping):
        for key, item in value.items():
            _note(found, f"{name}.{key}", item)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            _note(found, f"{name}.{field.name}", getattr(value, field.name))
    else:
        found[f"{name} is {value}"] = 1


def features_of(core: AuthoredCore, seat: int, rival: int) -> dict[str, float]:
    """With one seat, that is its own rival."""
    rules, alone = core.rules, seat == rival
    scores = rules.scores()
    found: dict[str, float] = {
        "the lead": core.evaluate(seat) - (0 if alone else core.evaluate(rival)),
        "the score": scores[seat],
        "the rival's score": 0 if alone else scores[rival],
        "the round": rules.round,
        "the turn is the seat's": rules.turn == seat,
        "the turn starts": core.at_turn_start(),
        f"the seat is {seat}": 1,
    }
    _note(found, "the option", rules.options)
    if (own := rules.fit_features(seat)) is not None:
        _note(found, "own", own)
        _note(found, "the rival's", {} if alone else rules.fit_features(rival))
        return found
    for key, shape in core.ruleset.shapes.items():
        value = getattr(rules, key)
        _note(found, key, value[seat] if shape.per_seat else value)
        if shape.per_seat and not alone:
            _note(found, f"the rival's {key}", value[rival])
    return found


def choose_features(steps: Iterable[AuthoredCore]) -> list[str]:
    """Of those that vary over these steps, the commonest."""
    seen: dict[str, Counter[float]] = defaultdict(Counter)
    total = 0
    for core in steps:
        if core.to_move != OVER:
            total += 1
            for name, value in features_of(core, core.rules.turn, (core.rules.turn + 1) % core.seats).items():
                seen[name][value] += bool(value)
    times = {name: values.total() for name, values in seen.items()}
    varying = [name for name in seen if max(seen[name].values()) < total and times[name] > _RAREST * total]
    return sorted(varying, key=lambda name: -times[name])[:MAX_FEATURES] or ["the lead"]


def describe(core: AuthoredCore, seat: int, rival: int, names: Sequence[str], row: Features) -> None:
    found = features_of(core, seat, rival)
    for name in names:
        row.add(float(found.get(name, 0)))


@dataclasses.dataclass(frozen=True, eq=False)
class Fitted:
    features: Sequence[str]
    weights: Json
    checksum: int


@functools.lru_cache(maxsize=16)
def _read(path: Path, game: str, version: object) -> Fitted | None:
    with reading(path) as document:
        if not isinstance(document, dict) or document.get("game") != game:
            return None
        try:
            features = [str(name) for name in document["features"]]
            units = [document["linear"], *document["hidden"]]
            numbers = [float(weight) for unit in (*units, document["output"]) for weight in unit]
            is_whole = {len(unit) for unit in units} == {len(features) + 1} and len(document["output"]) == len(
                units
            ) - 1
        except (LookupError, TypeError, ValueError):
            is_whole = False
        if not is_whole or len(features) > MAX_FEATURES:
            raise InputError(f"These weights for {game} are not whole; fit them again, or remove the file.")
    return Fitted(features, document, zlib.crc32(json.dumps([features, numbers]).encode()))


def fitted_in(folder: Path, game: str) -> Fitted | None:
    """As the file is now. A folder may hold several games, so another's weights are passed over."""
    path = folder / WEIGHTS_FILE
    facts = path.stat() if path.is_file() else None
    return _read(path, game, (facts.st_mtime_ns, facts.st_size)) if facts and facts.st_size else None
