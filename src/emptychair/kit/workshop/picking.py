"""Which of its allowed actions an automa picks, by the ordered rules of a design."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from emptychair.engine.bits import has
from emptychair.engine.core import Core, Moves
from emptychair.engine.notes import recorder
from emptychair.kit.contest import Contest
from emptychair.kit.workshop.reasons import DESIGN, UNASKED, DesignReasons

# In place of an action: the pick is left to the printed automa. A measure of the table is given it too.
AS_PRINTED: Final = -1
NO_LUCK: Final = 0


def why_of(core: Core) -> DesignReasons:
    return UNASKED if core.reasons is None else recorder(DesignReasons, core.reasons)


@final
class Condition:
    """That a measure lies within bounds."""

    def __init__(self, measure: i64, low: i64, high: i64) -> None:
        self.measure: i64 = measure
        self.low: i64 = low
        self.high: i64 = high

    def holds_for(self, value: i64) -> bool:
        return self.low <= value <= self.high


@final
class Preference:
    def __init__(self, measure: i64, sign: i64) -> None:
        self.measure: i64 = measure
        self.sign: i64 = sign  # 1 for the most, and -1 for the least


@final
class Rule:
    def __init__(self, kinds: i64, faces: i64, as_printed: bool) -> None:
        self.kinds: i64 = kinds  # as bits
        self.faces: i64 = faces  # of the die or the deck, as bits; 0 for any
        self.as_printed = as_printed
        self.of_table: list[Condition] = []
        self.of_actions: list[Condition] = []
        self.preferences: list[Preference] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Picker:
    def pick(self, core: Core, allowed: Moves, face: i64) -> i64:
        """One of several allowed actions, or `AS_PRINTED`. The same position always gives the same pick."""
        raise NotImplementedError


@final
class RulePicker(Picker):
    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules

    def pick(self, core: Core, allowed: Moves, face: i64) -> i64:
        """By the first rule that finds an option."""
        why, options = why_of(core), Moves()
        for number in range(i64(len(self.rules))):
            rule = self.rules[number]
            if finds_options(core, why, number, rule, allowed, face, options):
                why.applies(number)
                return i64(AS_PRINTED) if rule.as_printed else preferred(core, why, rule, options)
        raise AssertionError("A design that could be left with no move was let through.")


def finds_options(
    core: Core, why: DesignReasons, number: i64, rule: Rule, allowed: Moves, face: i64, options: Moves
) -> bool:
    """Fills `options` with the allowed actions that are of the rule's kinds and meet its conditions."""
    options.count = 0
    for index in range(allowed.count):
        if has(rule.kinds, core.kind_of(allowed.actions[index])):
            options.add(allowed.actions[index])
    if options.count == 0:
        why.not_on_offer(number)
        return False
    if rule.faces != 0 and not has(rule.faces, face):
        why.other_luck(number)
        return False
    for condition in rule.of_table:
        value = core.measure(condition.measure, AS_PRINTED)
        why.checked(number, condition.measure, value, condition.holds_for(value))
        if not condition.holds_for(value):
            return False
    for condition in rule.of_actions:
        if options.count != 0:
            sift(core, why, number, condition, options)
    return options.count != 0


def sift(core: Core, why: DesignReasons, number: i64, condition: Condition, options: Moves) -> None:
    count = options.count
    options.count = 0
    for index in range(count):
        action = options.actions[index]
        value = core.measure(condition.measure, action)
        if condition.holds_for(value):
            options.add(action)
        else:
            why.dropped(number, condition.measure, action, value)
    why.sifted(number, condition.measure, count, options.count)


def preferred(core: Core, why: DesignReasons, rule: Rule, options: Moves) -> i64:
    """Any tie still left goes by the order in which the game lists its actions."""
    contest = Contest(core.reasons, DESIGN, options)
    for preference in rule.preferences:
        if contest.is_open():
            for index in range(contest.begin()):
                action = contest.option(index)
                contest.enter(action, preference.sign * core.measure(preference.measure, action))
            contest.close(preference.measure)
    if contest.is_open():
        why.first_listed(contest.option(0))
    why.chose(contest.option(0))
    return contest.option(0)
