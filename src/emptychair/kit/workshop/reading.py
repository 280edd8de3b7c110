"""Reads the tables `design` and `ban` of a data file."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from emptychair.inputs.errors import one_of, suggestion
from emptychair.inputs.fields import Field, show
from emptychair.inputs.repairs import find_name, tidy
from emptychair.kit.workshop.bench import Measure, Workbench
from emptychair.kit.workshop.core import MOST_COPIES
from emptychair.kit.workshop.design import AS_PRINTED, Bounds, Design, Liking, Line, Luck

LONGEST_NAME = 30
MOST_RULES = 40
_MOST_ITEMS = 8
_MOST_SIDES = 20
_MOST_FACES = 12
_MOST_CARDS = 30
_HIGHEST_CARD = 999

_COMPARISON = re.compile(r"(?P<name>[^<>=≤≥]+?) ?(?P<sign><=|>=|==|[=<>≤≥]) ?(?P<number>[-+]?[0-9]{1,6})")
_JOINS = re.compile(r", (?:and |then )?| and | then ")
_MOST, _LEAST = ("most", "highest"), ("fewest", "least", "lowest", "not")


def _listed(field: Field, most: int = _MOST_ITEMS) -> list[Field]:
    """A list of one may be written without its brackets."""
    return field.items(most=most) if isinstance(field.value, list | tuple) or not field.given else [field]


def _card(field: Field) -> str:
    """A deck may be of numbered cards."""
    return str(field.integer(0, _HIGHEST_CARD)) if type(field.value) is int else field.text(LONGEST_NAME)


def read_luck(die: Field, deck: Field) -> Luck:
    cards = [_card(card) for card in deck.items(most=_MOST_CARDS)]
    if die.given and cards:
        deck.fail("is given beside die; an automa has a die or a deck, so leave one out.")
    if die.given:
        return Luck([str(face) for face in range(1, die.integer(2, _MOST_SIDES) + 1)])
    spellings = {tidy(card): " ".join(card.split()) for card in reversed(cards)}
    copies = Counter(spellings[tidy(card)] for card in cards)
    if cards and ("" in copies or not 2 <= len(copies) <= _MOST_FACES or max(copies.values()) > MOST_COPIES):
        deck.fail(f"needs from 2 to {_MOST_FACES} different cards, each with a name and at most {MOST_COPIES} copies.")
    return Luck(list(copies), list(copies.values()))


class _LineReader:
    def __init__(self, bench: Workbench, luck: Luck, is_light: bool, field: Field) -> None:
        self.bench, self.luck, self.is_light = bench, luck, is_light
        self.fields = field.record(["do", "on", "when", "prefer"])
        self.do = self._do(self.fields["do"])

    def line(self) -> Line:
        on, when, prefer = (self.fields[key] for key in ("on", "when", "prefer"))
        if _listed(on) and not self.luck.faces:
            on.fail("names a roll or a card, but the design has neither a die nor a deck.")
        faces = frozenset(item.choice(self.luck.faces) + 1 for item in _listed(on, _MOST_SIDES))
        return Line(self.do, faces, self._conditions(when), self._preferences(prefer))

    def _do(self, field: Field) -> list[str]:
        usable = [name for name in self.bench.names if any(kind.for_automa for kind in self.bench.named([name]))]
        names = [*usable, AS_PRINTED]
        if not _listed(field, len(names)):
            field.reject(f"a kind of action: {one_of(names, len(names))}")
        do = list(dict.fromkeys(names[item.choice(names)] for item in _listed(field, len(names))))
        if AS_PRINTED in do and len(do) > 1:
            field.fail(f"has {show(AS_PRINTED)} beside other kinds; give it a rule of its own.")
        unknown = [kind for kind in self.bench.named(do) if not kind.in_light_mode]
        if self.is_light and unknown:
            field.fail(f"is {show(unknown[0].name)}, for which light mode tracks too little; use {show(AS_PRINTED)}.")
        return do

    def _measure(self, item: Field, typed: str) -> Measure:
        measures = self.bench.measures
        names = [measure.name for measure in measures]
        index = find_name(typed, names)
        if index is None:
            fitting = [measure.name for measure in measures if self._fits(measure)]
            near = suggestion(typed, fitting)
            item.fail(f"names no measure: {show(typed)}. This rule can use {one_of(fitting, len(fitting))}.{near}")
        measure = measures[index]
        if not self._fits(measure):
            measured = one_of([kind.name for kind in self.bench.named(measure.kinds)])
            item.fail(f"uses {show(measure.name)}, which measures only {measured}; this rule does {one_of(self.do)}.")
        if self.is_light and not measure.in_light_mode:
            item.fail(f"uses {show(measure.name)}, which light mode does not track; play with full tracking.")
        return measure

    def _fits(self, measure: Measure) -> bool:
        kinds = [kind for kind in self.bench.named(self.do) if kind.for_automa]
        return not measure.kinds or (bool(kinds) and all(kind in self.bench.named(measure.kinds) for kind in kinds))

    def _one(self, item: Field) -> str:
        text = tidy(item.text())
        if len(parts := _JOINS.split(text)) > 1:
            item.fail(f"holds several at once; write them as a list: [{', '.join(map(show, parts[:_MOST_ITEMS]))}].")
        return text

    def _bounds(self, item: Field) -> Bounds:
        text = self._one(item)
        if not (found := _COMPARISON.fullmatch(text)):
            if re.search("[<>=≤≥!]", text):
                item.reject('a measure, then =, <, <=, > or >=, then a whole number, as in "round >= 3"')
            measure = self._measure(item, text.removeprefix("not "))
            if not measure.is_flag:
                item.fail(f"needs a number to compare with, as in {show(measure.name + ' >= 1')}.")
            return Bounds(measure, *[int(not text.startswith("not "))] * 2)
        if found["name"].endswith("!"):
            item.fail("uses !=, which a condition cannot; write one rule with < and another with >.")
        measure, number = self._measure(item, found["name"]), int(found["number"])
        low = {">": number + 1, "<": measure.low, "<=": measure.low, "≤": measure.low}.get(found["sign"], number)
        high = {"<": number - 1, ">": measure.high, ">=": measure.high, "≥": measure.high}.get(found["sign"], number)
        return Bounds(measure, max(low, measure.low), min(high, measure.high))

    def _conditions(self, field: Field) -> list[Bounds]:
        """Those on one measure become one, and one that always holds is left out."""
        found: dict[str, Bounds] = {}
        for item in _listed(field):
            new = self._bounds(item)
            measure, old = new.measure, found.get(new.measure.name, new)
            if new.low > new.high:
                span = f"from {measure.low} to {measure.high}"
                item.fail(f"can never hold, so the rule can never fire: {show(measure.name)} is {span}.")
            found[measure.name] = both = Bounds(measure, max(old.low, new.low), min(old.high, new.high))
            if both.low > both.high:
                item.fail(f"contradicts an earlier condition on {show(measure.name)}, so the rule can never fire.")
        return [each for each in found.values() if (each.low, each.high) != (each.measure.low, each.measure.high)]

    def _preferences(self, field: Field) -> list[Liking]:
        found: dict[str, Liking] = {}
        for item in _listed(field):
            if self.do == [AS_PRINTED]:
                field.fail(f"cannot go with {show(AS_PRINTED)}, which leaves the whole pick to the printed automa.")
            text = self._one(item)
            word, _, rest = text.partition(" ")
            is_whole = word not in (*_MOST, *_LEAST) or any(text == each.name for each in self.bench.measures)
            measure = self._measure(item, text if is_whole else rest)
            if is_whole and not measure.is_flag:
                item.reject(f"{show('most ' + measure.name)} or {show('least ' + measure.name)}")
            if not measure.kinds:
                item.fail(f"uses {show(measure.name)}, which is the same for every option; it belongs under when.")
            if measure.name in found:
                item.fail(f"repeats {show(measure.name)}, on which the options left are already level.")
            found[measure.name] = Liking(measure, is_whole or word in _MOST)
        return list(found.values())


def read_design(field: Field, bench: Workbench, is_light: bool, cites: str = "") -> Design:
    if field.peek("python").given:
        from emptychair.kit.workshop.python import design_named

        return design_named(field.record(["python"])["python"], is_light)
    fields = field.record(["name", "die", "deck", "rules"])
    name = " ".join(fields["name"].text(LONGEST_NAME).split())
    if not name:
        fields["name"].reject("the automa’s name, by which players will choose it")
    luck = read_luck(fields["die"], fields["deck"])
    if isinstance(fields["rules"].value, Mapping):
        fields["rules"].fail("must be a list; head each rule with [[design.rules]], in double brackets.")
    rules = fields["rules"].items(most=MOST_RULES)
    if not rules:
        field.fail("has no rules; add at least one, under the heading [[design.rules]].")
    return Design(name, luck, [_LineReader(bench, luck, is_light, rule).line() for rule in rules], cites=cites)


def read_bans(field: Field, bench: Workbench, seats: int) -> Sequence[set[str]]:
    """For each seat, the names of its banned kinds."""
    fields = field.record(["all", *map(str, range(seats))])
    names = {
        key: [bench.names[item.choice(bench.names)] for item in _listed(listed, len(bench.names))]
        for key, listed in fields.items()
    }
    return [{kind.name for kind in bench.named(names["all"] + names[str(seat)])} for seat in range(seats)]
