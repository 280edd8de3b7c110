"""`emptychair fit`."""

from pathlib import Path

from emptychair.cli.common import end_on_sigterm, say_if_uncompiled
from emptychair.engine.catalogue import ruleset_class
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json
from emptychair.inputs.files import is_stream
from emptychair.lab.fitting.plan import Plan, plan_for
from emptychair.lab.fitting.training import fit as generations
from emptychair.lab.fitting.training import weights_text
from emptychair.lab.fitting.trial import games_in_trial, trial
from emptychair.lab.statistics import interval
from emptychair.matches.targets import check_target, write_target
from emptychair.players.tuning import WEIGHTS_FILE, read_weights
from emptychair.workers.cores import cores


def _rival(game: str, file: Path) -> tuple[Path, Json] | None:
    """The weights that new ones would replace: those in the file, or else the game's own."""
    tuning = ruleset_class(game).tuning
    for path in (file, *([tuning / WEIGHTS_FILE] if tuning else [])):
        if path.is_file() and path.stat().st_size and not is_stream(path):
            try:
                return path, read_weights(path, game)
            except InputError as error:
                print(error)
    return None


def _against(plan: Plan, new: Json, path: Path, old: Json, workers: int) -> str:
    if len(new["linear"]) != len(old["linear"]):
        return f"The weights in {path} are for other features, so the new ones cannot play them."
    results, games = trial(plan, new, old, workers), games_in_trial(plan)
    if not results:
        return f"Against the weights in {path}, none of {games} games was decided."
    wins, decided = sum(results), len(results)
    low, high = interval(wins, decided)
    verdict = "They are stronger" if low > 0.5 else "They are weaker" if high < 0.5 else "Neither is clearly stronger"
    return (
        f"Against the weights in {path}, the new ones won {wins} of {decided} decided games: {wins / decided:.0%} "
        f"(95% interval {low:.0%} to {high:.0%}), with {games - decided} undecided. {verdict}."
    )


def fit(
    game: str, file: Path, games: int | None, hidden: int | None, seed: int, workers: int | None, force: bool
) -> None:
    plan, workers = plan_for(game, games, hidden, seed), workers or cores()
    check_target(file, force)
    rival = _rival(plan.game, file)
    say_if_uncompiled()
    end_on_sigterm()
    for generation in generations(plan, workers):
        print(f"{generation.games:>9,} games: Brier score {generation.error:.3f} on games not yet studied", flush=True)
    write_target(file, weights_text(plan.game, generation.weights), force)
    print(f"Wrote {file}.", flush=True)
    if rival:
        print(_against(plan, generation.weights, *rival, workers))
