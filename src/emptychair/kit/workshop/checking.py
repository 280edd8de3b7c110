"""Refuses a design that has a rule which can never fire, or that could be left with no move."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product

from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Field, show
from emptychair.kit.workshop.bench import Kind, Measure, Workbench
from emptychair.kit.workshop.design import AS_PRINTED, Bounds, Design, Line


def _faces(design: Design, line: Line | None = None) -> Collection[int]:
    """Without luck, there is the one face 0."""
    return (line.on if line else ()) or range(1, len(design.luck.faces) + 1) or [0]


def _follows(wide: Bounds, conditions: Sequence[Bounds]) -> bool:
    return any(each.measure == wide.measure and wide.low <= each.low and each.high <= wide.high for each in conditions)


def _takes(line: Line, bench: Workbench, kind: Kind, face: int, given: Sequence[Bounds], banned: set[str]) -> bool:
    """Whether a rule is sure to fire when an action of this kind is allowed that meets the given conditions."""
    kinds = line.kinds(bench)
    if (line.on and face not in line.on) or not all(_follows(bounds, given) for bounds in line.when):
        return False
    # A banned kind comes up only when the ban has given way, and then so has that of any kind beside it.
    beside = set(kind.beside) - (set() if kind.name in banned else banned)
    return kind.name in kinds or (bool(kinds & beside) and not any(each.measure.kinds for each in line.when))


def _first_to_take(
    lines: Sequence[Line], bench: Workbench, kind: Kind, face: int, given: Sequence[Bounds], banned: set[str]
) -> int | None:
    return next((at for at, line in enumerate(lines) if _takes(line, bench, kind, face, given, banned)), None)


def _cases(measure: Measure, lines: Sequence[Line], given: Sequence[Bounds]) -> list[Bounds]:
    """The values that a measure may have, cut wherever one of the rules draws a line."""
    whole = next((each for each in given if each.measure == measure), Bounds(measure, measure.low, measure.high))
    drawn = (each for line in lines for each in line.when if each.measure == measure)
    cuts = {cut for each in drawn for cut in (each.low, each.high + 1) if whole.low < cut <= whole.high}
    return [Bounds(measure, low, end - 1) for low, end in pairwise([whole.low, *sorted(cuts), whole.high + 1])]


def _takers(
    lines: Sequence[Line], bench: Workbench, kind: Kind, face: int, given: Sequence[Bounds], banned: set[str]
) -> set[int]:
    """The rules of which one is sure to fire: a single one, or several that share out the values of one measure."""
    if (first := _first_to_take(lines, bench, kind, face, given, banned)) is not None:
        return {first}
    lacking = {at: [each for each in line.when if not _follows(each, given)] for at, line in enumerate(lines)}
    near = [
        (at, unmet[0])
        for at, unmet in lacking.items()
        if len(unmet) == 1 and _takes(lines[at], bench, kind, face, lines[at].when, banned)
    ]
    for measure in {bounds.measure.name: bounds.measure for _, bounds in near}.values():
        found = {
            next((at for at, bounds in near if _follows(bounds, [case])), None)
            for case in _cases(measure, lines, given)
        }
        if None not in found:
            return {at for at in found if at is not None}
    return set()


def _rules_in_the_way(design: Design, bench: Workbench, index: int, bans: Sequence[set[str]]) -> set[int]:
    """There are none if the rule can fire. A ban may let it, but is never held against it."""
    line, earlier = design.lines[index], design.lines[:index]
    kinds = [kind for kind in bench.named(line.kinds(bench)) if kind.needs_rule or not line.as_printed]
    found: set[int] = set()
    for banned, kind, face in product([set(), *filter(None, bans)], kinds, _faces(design, line)):
        if kind.is_forced:
            continue
        if not (takers := _takers(earlier, bench, kind, face, line.when, banned)):
            return set()
        found |= takers
    return found


def _check_it_can_fire(design: Design, bench: Workbench, index: int, field: Field, bans: Sequence[set[str]]) -> None:
    line, never = design.lines[index], f"(rule {index + 1}) can never fire"
    if all(kind.is_forced for kind in bench.named(line.kinds(bench))):
        field.fail(f"{never}: the solo rules leave no choice when it must {bench.words_of(line.do[0])}. Leave it out.")
    if takers := _rules_in_the_way(design, bench, index, bans):
        numbers = sorted(taker + 1 for taker in takers)
        who = f"rules {join_words(numbers)} come" if len(numbers) > 1 else f"rule {numbers[0]} comes"
        field.fail(f"{never}: whenever it could, {who} first. Move it up, or give the earlier rule a condition.")


def _unsettled(lines: Sequence[Line], design: Design, bench: Workbench, banned: set[str]) -> dict[str, list[int]]:
    """The kinds among which these rules may fail to pick, each with the faces on which they may."""
    open_faces = {
        kind.name: [face for face in _faces(design) if not _takers(lines, bench, kind, face, (), banned)]
        for kind in bench.kinds
        if kind.for_automa and kind.needs_rule
    }
    return {name: faces for name, faces in open_faces.items() if faces}


def left_to_the_printed(design: Design, bench: Workbench) -> set[str]:
    """The kinds among which the printed automa may have to pick."""
    first = next((at for at, line in enumerate(design.lines) if line.as_printed), None)
    return set() if first is None else set(_unsettled(design.lines[:first], design, bench, set()))


def check(design: Design, bench: Workbench, field: Field, bans: Sequence[set[str]]) -> None:
    """`bans` are those of the seats that the design plays."""
    rules = field.peek("rules").items()
    for index, rule in enumerate(rules):
        _check_it_can_fire(design, bench, index, rule, bans)
    for banned in bans:
        for name, faces in _unsettled(design.lines, design, bench, banned).items():
            luck = [design.luck.faces[face - 1] for face in faces] if len(faces) < len(design.luck.faces) else []
            on = f" on {join_words(luck, 'or')}" if luck else ""
            rules[-1].fail(
                "is the last rule, and the automa could still be left with no move: no rule is sure to apply "
                f"when it must {bench.words_of(name)}{on}. "
                f"Add one with do = {show(name)} and no condition, or end with do = {show(AS_PRINTED)}."
            )
