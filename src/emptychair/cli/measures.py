"""The command `measures`: what a design can do and ask in a game."""

import textwrap

from emptychair.cli.common import print_json
from emptychair.engine.catalogue import load
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Json
from emptychair.kit.manifest import manifest_of
from emptychair.kit.wording import sentence
from emptychair.kit.workshop.bench import FAR, Measure, Workbench
from emptychair.kit.workshop.wording import counted

_WIDTH = 100
_UNTRACKED = " Not in light mode."


def _measured(bench: Workbench, measure: Measure) -> list[str]:
    return [kind.name for kind in bench.named(measure.kinds) if kind.for_automa]


def _described(bench: Workbench) -> Json:
    kinds = [
        {key: getattr(kind, key) for key in ("name", "words", "group", "for_automa", "in_light_mode")}
        for kind in bench.kinds
    ]
    measures = [
        {
            "name": measure.name,
            "words": counted(measure),
            "help": measure.help,
            "kinds": _measured(bench, measure),
            "flag": measure.is_flag,
            "low": None if measure.low == -FAR else measure.low,
            "high": None if measure.high == FAR else measure.high,
            "in_light_mode": measure.in_light_mode,
        }
        for measure in bench.measures
    ]
    return {"kinds": kinds, "groups": dict(bench.groups), "measures": measures, "order": bench.order}


def _print_table(heading: str, rows: list[tuple[str, str]]) -> None:
    print(f"\n{heading}")
    widest = max(len(name) for name, _ in rows)
    for name, text in rows:
        print(textwrap.fill(text, _WIDTH, initial_indent=f"  {name:{widest}}  ", subsequent_indent=" " * (widest + 4)))


def _in_words(measure: Measure) -> str:
    if measure.is_flag:
        return f"Yes for an option with {measure.words}." if measure.kinds else f"Yes with {measure.words}."
    span = f", from {measure.low} to {measure.high}" if measure.high < FAR else ""
    return sentence(f"{counted(measure)}{span}.")


def show_measures(name: str, as_json: bool) -> None:
    game = load(name)
    bench = manifest_of(game).workbench()
    if bench is None:
        raise InputError(f"{game.title} has no measures, so no automa can be designed for it in a data file.")
    if as_json:
        print_json({"game": game.name} | _described(bench))
        return
    untracked = _UNTRACKED if "light" in game.options else ""
    kinds = [
        (
            kind.name,
            sentence(f"{kind.words}.{' Only for bans.' * (not kind.for_automa)}{untracked * (not kind.in_light_mode)}"),
        )
        for kind in bench.kinds
    ]
    groups = [(group, f"Any of {join_words(kind.name for kind in bench.named([group]))}.") for group in bench.groups]
    print(game.title)
    _print_table("Kinds of action, for do and for bans", kinds + groups)
    by_kinds: dict[tuple[str, ...], list[tuple[str, str]]] = {}
    for measure in bench.measures:
        text = f"{_in_words(measure)} {measure.help}".strip() + untracked * (not measure.in_light_mode)
        by_kinds.setdefault(tuple(_measured(bench, measure)), []).append((measure.name, text))
    every = sum(kind.for_automa for kind in bench.kinds)
    for measured, rows in by_kinds.items():
        of = "any action" if len(measured) == every else join_words(measured)
        _print_table(f"Measures of {of}, for when and prefer" if measured else "Measures of the table, for when", rows)
    print(f"\nOf options that still tie, an automa takes {bench.order}.")
