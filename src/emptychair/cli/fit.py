"""`emptychair fit`."""

from pathlib import Path

from emptychair.cli.common import say_if_uncompiled
from emptychair.engine.files import writing
from emptychair.engine.processes import cores
from emptychair.lab.fitting.plan import plan_for
from emptychair.lab.fitting.training import fit as generations
from emptychair.lab.fitting.training import weights_text


def fit(game: str, file: Path, games: int | None, hidden: int | None, seed: int, workers: int | None) -> None:
    plan = plan_for(game, games, hidden, seed)
    say_if_uncompiled()
    with writing(file) as written:
        for generation in generations(plan, workers or cores()):
            print(f"{generation.games:>9,} games: Brier score {generation.error:.3f} on games not yet studied")
        written.write(weights_text(generation.weights))
    print(f"Wrote {file}.")
