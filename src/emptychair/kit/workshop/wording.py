"""A design's rules in words, for its card and its reasons."""

from emptychair.inputs.errors import join_words
from emptychair.kit.wording import sentence
from emptychair.kit.workshop.bench import Measure, Workbench
from emptychair.kit.workshop.core import LEAD, ROUND
from emptychair.kit.workshop.design import Bounds, Liking, Line, Luck


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def counted(measure: Measure, plural: bool = True) -> str:
    return measure.words.replace("{s}", "s" * plural)


def _lead(value: int) -> str:
    return f"when {'ahead' if value > 0 else 'behind'} by {abs(value)}" if value else "when level"


def _lead_from(value: int, sign: int) -> str:
    """A lead of this or more, or with the sign -1 of this or less."""
    if not value:
        return f"when not {'behind' if sign > 0 else 'ahead'}"
    if value == sign:
        return _lead(value).removesuffix(" by 1")
    return (
        f"{_lead(value)} or more" if value * sign > 0 else f"{_lead(value - sign).replace('when', 'when not')} or more"
    )


def amount(measure: Measure, value: int) -> str:
    """`with 2 tiles for itself`, `without a new pair`."""
    if measure.is_flag:
        return f"{'with' if value else 'without'} {measure.words}"
    if measure.number in (ROUND, LEAD):
        return f"in round {value}" if measure.number == ROUND else _lead(value)
    return f"with {_number(value) if value else 'no'} {counted(measure, abs(value) != 1)}"


def within(bounds: Bounds) -> str:
    measure, low, high = bounds.measure, bounds.low, bounds.high
    if low == high:
        return amount(measure, low)
    if measure.number == ROUND:
        return f"from round {low} on" if high == measure.high else f"in rounds {low} to {high}"
    if measure.number == LEAD and (high == measure.high or low == measure.low):
        return _lead_from(low, 1) if high == measure.high else _lead_from(high, -1)
    if high == measure.high:
        return f"with {_number(low)} or more {counted(measure)}"
    span = f"{_number(high)} or fewer" if low == measure.low else f"{_number(low)} to {_number(high)}"
    return f"with {span} {counted(measure)}"


def liking(liked: Liking) -> str:
    if liked.measure.is_flag:
        return f"one {amount(liked.measure, liked.most)}"
    return f"the {'most' if liked.most else 'fewest'} {counted(liked.measure)}"


def luck_of(luck: Luck, faces: frozenset[int]) -> str:
    names = join_words((luck.faces[face - 1] for face in sorted(faces)), "or")
    return f"the card {names}" if luck.is_deck else f"a roll of {names}"


def deed(line: Line, bench: Workbench) -> str:
    """A rule but for its preferences, with no capital or full stop."""
    what = "do as the printed automa would" if line.as_printed else join_words(map(bench.words_of, line.do), "or")
    return f"{what} {join_words(within(each) for each in line.when if each.measure.kinds)}".strip()


def rule(line: Line, luck: Luck, bench: Workbench) -> str:
    on = [f"on {luck_of(luck, line.on)}"] if line.on else []
    occasion = join_words([*on, *(within(each) for each in line.when if not each.measure.kinds)])
    prefer = f" Prefer {', then '.join(map(liking, line.prefer))}." if line.prefer else ""
    return sentence(f"{occasion and occasion + ': '}{deed(line, bench)}.{prefer}")
