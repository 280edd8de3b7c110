"""Ways to damage a document, and to retype it as a person might. FUZZ_EXAMPLES and FUZZ_SEED set the effort."""

import json
import os

from hypothesis import HealthCheck, Phase, given, note, seed, settings
from hypothesis import strategies as st

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "25"))
SEED = int(os.environ.get("FUZZ_SEED", "0"))

_ODD = [None, True, False, "", " ", "x", "<b>", "\ud800", "\x00", "²", "٣", [], {}, [[]], [None], {"": 0}]
_ODD_NUMBERS = [0.5, -0.0, 1e308, float("inf"), float("nan"), 99, 255, 999, 9999, 2**31, 2**62, 2**63, -(2**63), 10**40]
ANY_JSON = st.recursive(
    st.sampled_from(_ODD + _ODD_NUMBERS) | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


def fuzzed(share=1.0, **strategies):
    """Runs a test on seeded examples. Its `dice` pick evenly, where Hypothesis would favour a document's start."""

    def decorate(test):
        effort = settings(
            max_examples=max(1, round(EXAMPLES * share)),
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        return seed(SEED)(effort(given(dice=st.randoms(use_true_random=True), **strategies)(test)))

    return decorate


def copied(document):
    return json.loads(json.dumps(document))


def places(value):
    """Every container in a document, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def _any_place(dice, document):
    """Half of the time by a walk from the top, so that a long list does not hide the few keys beside it."""
    if dice.random() < 0.5:
        return dice.choice(list(places(document)))
    container = document
    while True:
        key = dice.choice(list(container) if isinstance(container, dict) else range(len(container)))
        if not (isinstance(container[key], dict | list) and container[key]) or dice.random() < 0.2:
            return container, key
        container = container[key]


def _harm(dice, document, odd, donor):
    container, key = _any_place(dice, document)
    old, found = container[key], [(at, other[at]) for other, at in places(donor)]
    namesakes = [value for at, value in found if at == key]
    alike = [value for _, value in found if type(value) is type(old)]
    match dice.choice(["remove", "repeat", "odd", "number", "namesake", "namesake", "alike", "alike"]):
        case "remove" if len(container) > 1 or container is not document:
            del container[key]
        case "repeat" if isinstance(container, list):
            container[key:key] = copied([old] * dice.choice([1, 1, 2, 30]))
        case "repeat":
            container.update(copied(dice.choice([value for _, value in found if type(value) is dict] or [{}])))
        case "number":
            near = [old - 1, old + 1] * 4 if type(old) is int else []
            container[key] = dice.choice([*near, *range(-2, 13), *_ODD_NUMBERS])
        case "namesake" if namesakes:
            container[key] = copied(dice.choice(namesakes))
        case "alike" if alike:
            container[key] = copied(dice.choice(alike))
        case _:
            container[key] = copied(odd)


def damaged(dice, document, odd, donor=None):
    """A copy with up to three values removed, repeated, or replaced: by `odd`, a number, or one of `donor`'s."""
    harmed = copied(document)
    for _ in range(dice.choice([1, 1, 2, 3])):
        _harm(dice, harmed, odd, donor or document)
    note(json.dumps({key: value for key, value in harmed.items() if value != document.get(key)})[:6000])
    return harmed


def garbled(dice, raw, noise):
    """Bytes with a stretch cut off, removed, repeated or replaced by noise."""
    start = dice.randrange(len(raw))
    end = start + dice.choice([0, 1, 1, 5, 100])
    marks = dice.choice("{}[]\",:=.'\\#\n“”‘’").encode()
    middle = dice.choice([b"", noise, marks, marks * 50, raw[start:end] * 2])
    return raw[:start] + middle + raw[end:] * (dice.random() < 0.9)


def retyped(dice, value):
    """The same document with other letter case, stray spaces, and numbers and flags in quotes."""
    if isinstance(value, dict):
        return {retyped(dice, key): retyped(dice, inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [retyped(dice, inner) for inner in value]
    if isinstance(value, str):
        return dice.choice(["{}", " {}", "{} "]).format(dice.choice([str.upper, str.lower, str.title])(value))
    if isinstance(value, int):
        return dice.choice([value, str(value), f" {value} "])
    return value
