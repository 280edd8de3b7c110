"""The games that the adapters are tried on: every sample, cut short where that leaves no rule out."""

from tests.contract.samples import SAMPLES

GAMES = {
    sample: (name, options | ({"max_rounds": min(options["max_rounds"], 8)} if "max_rounds" in options else {}))
    for sample, (name, options) in SAMPLES.items()
}
# Each game as it comes, and solo.
USUAL = {sample: game for sample, game in GAMES.items() if sample.endswith(("-0", "-1"))}
