"""A whole fit, for the command and for Python."""

import os
from collections.abc import Callable
from pathlib import Path

from emptychair.engine.catalogue import load, ruleset_class
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import is_same_place, is_stream
from emptychair.lab.fitting.plan import Plan, plan_for
from emptychair.lab.fitting.training import fit as generations
from emptychair.lab.fitting.training import weights_text
from emptychair.lab.fitting.trial import games_in_trial, trial
from emptychair.lab.statistics import interval
from emptychair.matches.targets import check_target, write_target
from emptychair.players.tuning import WEIGHTS_FILE, read_weights
from emptychair.workers.cores import cores

Say = Callable[[str], object]


def _own_file(game: str) -> Path:
    kind = ruleset_class(game)
    return (kind.tuning or kind.folder) / WEIGHTS_FILE


def _rival(plan: Plan, file: Path, say: Say) -> tuple[str, Json | None]:
    """What new weights would replace: those in the file, or else the game's own, or else its `evaluate`."""
    for path in (file, _own_file(plan.game)):
        if path.is_file() and path.stat().st_size and not is_stream(path):
            try:
                old = read_weights(path, plan.game)
            except InputError as error:
                say(str(error))
                continue
            if old.get("features", []) == list(plan.features):
                return f"the weights in {path}", old
    return "the game's own evaluate", None


def _against(plan: Plan, new: Json, rival: str, old: Json | None, workers: int) -> str:
    if old and len(new["linear"]) != len(old["linear"]):
        return f"{rival[0].upper()}{rival[1:]} are for other features, so the new ones cannot play them."
    results, games = trial(plan, new, old, workers), games_in_trial(plan)
    if not results:
        return f"Against {rival}, none of {games} games was decided."
    wins, decided = sum(results), len(results)
    low, high = interval(wins, decided)
    verdict = "They are stronger" if low > 0.5 else "They are weaker" if high < 0.5 else "Neither is clearly stronger"
    return (
        f"Against {rival}, the new {'ones' if old else 'weights'} won {wins} of {decided} decided games: "
        f"{wins / decided:.0%} (95% interval {low:.0%} to {high:.0%}), with {games - decided} undecided. {verdict}."
    )


def run_fit(plan: Plan, file: Path, workers: int, force: bool, say: Say) -> None:
    check_target(file, force)
    rival = _rival(plan, file, say)
    for generation in generations(plan, workers):
        say(f"{generation.games:>9,} games: Brier score {generation.error:.3f} on games not yet studied")
    write_target(file, weights_text(plan.game, generation.weights, plan.features), force)
    say(f"Wrote {file}.")
    if plan.features:
        own = _own_file(plan.game)
        say("Search uses them while they are there." if is_same_place(file, own) else f"Search reads only {own}.")
    say(_against(plan, generation.weights, *rival, workers))


def fit(
    game: Game | str | type,
    file: str | os.PathLike[str],
    *,
    games: int | None = None,
    hidden: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    force: bool = False,
) -> None:
    """Fits a game's evaluator by self-play, as the command does, and prints how it goes."""

    def number(name: str, value: int | None, least: int, most: int) -> int | None:
        return None if value is None else Field(value, (name,)).integer(least, most)

    if not isinstance(file, str | os.PathLike):
        Field(file, ("file",)).reject("a path")
    sizes = number("games", games, 1, 10_000_000), number("hidden", hidden, 0, 256)
    plan = plan_for(game if isinstance(game, Game) else load(game), *sizes, number("seed", seed, 0, 1000) or 0)
    run_fit(plan, Path(file), number("workers", workers, 1, 256) or cores(), Field(force, ("force",)).flag(), print)
