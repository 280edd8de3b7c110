"""The games that the adapters are tried on: every sample that needs no real table, and shorter forms of them."""

from tests.contract.samples import SAMPLES

WHOLE = [sample for sample, (_, options) in SAMPLES.items() if options.get("map") != "table"]
GAMES = {
    sample: (name, options | ({"max_rounds": min(options["max_rounds"], 8)} if "max_rounds" in options else {}))
    for sample, (name, options) in SAMPLES.items()
    if sample in WHOLE
}
# Each game as it comes, and solo.
USUAL = {sample: game for sample, game in GAMES.items() if sample.endswith(("-0", "-1"))}
