"""What a tuning found: in words, as JSON, and as a data file."""

import shlex
import textwrap
from typing import Any

from emptychair.inputs.fields import Json
from emptychair.kit.wording import count_of
from emptychair.lab.handwork import handwork_in_words
from emptychair.lab.settings import as_typed, settings_of
from emptychair.lab.summary import cautions
from emptychair.lab.tuning.tuner import BETWEEN, ON_TARGET, OUT_OF_REACH, Tuner
from emptychair.matches.targets import write_target

_WIDTH = 110


def verdict(tuner: Tuner) -> str:
    assert tuner.confirmation
    rate, search, target = tuner.rate, tuner.search, f"{100 * tuner.aim.target:g}%"
    games = tuner.confirmation.done
    if not rate:
        return f"The target of {target} is not confirmed: no game on the fresh seeds was decided."
    wins = (
        f"{tuner.confirmation.batches[0].titles[0]} wins {rate.win_rate:.1%} (95% interval {rate.low:.1%} to "
        f"{rate.high:.1%}) of {games:,} game{'s' * (games != 1)} on fresh seeds"
    )
    if tuner.outcome == ON_TARGET:
        return f"On target for {target}: {wins}."
    more = "" if search.is_exhausted else ", or allow more --tries"
    if tuner.outcome == OUT_OF_REACH:
        side = "below" if tuner.aim.target < rate.win_rate else "above"
        among = (
            "these settings" if search.is_exhausted else f"the {count_of(len(search.candidates), 'candidate')} tried"
        )
        return (
            f"The target of {target} is out of reach: it is {side} what {among} can give. At the nearest, {wins}. "
            f"Vary more, or give wider values{more}."
        )
    if tuner.outcome == BETWEEN:
        return (
            f"The target of {target} was not reached: some candidates are above it and some below, but none is on it. "
            f"At the nearest, {wins}. Vary something finer as well{more}."
        )
    return f"The target of {target} is not confirmed: {wins}. More --games would make the search surer."


def _carried(tuner: Tuner) -> Json:
    """The options that were tuned."""
    now, before = tuner.game.options, tuner.given.options
    return {name: value for name, value in now.items() if name in tuner.settings or value != before[name]}


def command(tuner: Tuner) -> str:
    """The command that plays the confirmation again."""
    assert tuner.confirmation
    aim, batch = tuner.aim, tuner.confirmation.batches[0]
    if not tuner.out:
        return batch.batch_command("simulate", aim.players)
    chosen = [
        each
        for each in settings_of(tuner.game)
        if each.partition("=")[0] in tuner.game.options.keys() - _carried(tuner)
    ]
    words = ["--built-in", "--data", str(tuner.out), *(word for each in chosen for word in ("--set", each))]
    words += ["--players", ",".join(aim.players)] * bool(aim.players)
    return shlex.join(
        ["emptychair", "simulate", tuner.game.name, *words, "--games", str(aim.games), "--seed", str(aim.seed)]
    )


def _for_toml(value: Any) -> Any:
    """TOML has no null. A key without a value is left out, and in a list the word none stands for it."""
    if isinstance(value, dict):
        return {key: _for_toml(inner) for key, inner in value.items() if inner is not None}
    return [_for_toml(inner) for inner in value] if isinstance(value, list) else "none" if value is None else value


def data_file(tuner: Tuner) -> str:
    """All the data that the tuned game has, so that the file needs no other."""
    import tomlkit

    options = _for_toml(_carried(tuner))
    tables = ({"options": options} if options else {}) | _for_toml(tuner.game.data)
    said = [*textwrap.wrap(f"{tuner.game.title}, tuned. {verdict(tuner)}", _WIDTH), *command(tuner).splitlines()]
    return "".join(f"# {line}\n" for line in said) + "\n" + tomlkit.dumps(tables)


def write(tuner: Tuner) -> None:
    assert tuner.confirmation
    if tuner.out:
        write_target(tuner.out, data_file(tuner), tuner.arrangements.force)
    tuner.confirmation.write_report()


def summary(tuner: Tuner) -> Json:
    return tuner.figures() | {"verdict": verdict(tuner), "command": command(tuner)}


def ranges_in_words(tuner: Tuner) -> str:
    return "\n  ".join(["Varying:", *(f"{keys}: {words}" for keys, words in tuner.space.ranges().items())])


def in_words(tuner: Tuner) -> str:
    assert tuner.confirmation
    search, added = tuner.search, tuner.space.added
    tried = f"{count_of(len(search.candidates), 'candidate')} in {search.games:,} games"
    changes = tuner.space.changes({key: value for key, value in tuner.settings.items() if key not in added})
    found = [as_typed(key, value) for key, value in changes.items()] or [
        "Nothing needs to change." if tuner.outcome == ON_TARGET else "No change comes nearer."
    ]
    if added:
        found.insert(0, f"Level {added['level']} is new, and starts as a copy of level {tuner.given.options['level']}.")
    notes = [
        verdict(tuner),
        *handwork_in_words(tuner.confirmation.batches[0].game),
        *cautions(tuner.confirmation.totals[0]),
    ]
    if search.refused:
        notes.append(f"The game refused {count_of(search.refused, 'other candidate')}. The first: {search.refusal}")
    if search.error:
        notes.append(f"Candidates whose games raised an error were dropped. The first: {search.error}")
    again = f"{tuner.out} holds this. To play" if tuner.out else "To play"
    return "\n\n".join(
        [
            f"{tuner.game.title}: {tried}, {tuner.seconds:.1f} s",
            "\n".join(f"  {line}" for line in found),
            "\n".join(notes),
            f"{again} the fresh seeds again:\n  {command(tuner)}",
        ]
    )
