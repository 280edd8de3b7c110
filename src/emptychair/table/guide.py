"""A game's page of how to play, and the tips for a moment of a match (docs/playing.md)."""

import functools

from emptychair.engine.game import core_of
from emptychair.kit.guide import Tip
from emptychair.kit.manifest import manifest_class, manifest_of
from emptychair.matches.lessons import has_lessons
from emptychair.matches.match import Match
from emptychair.table import shapes

_THE_TABLE = Tip("The table", "A yellow outline marks what you can play. Tap anything else to read what it is.", "")


@functools.lru_cache(maxsize=32)
def how_to_play(name: str) -> shapes.HowToPlay:
    kind = manifest_class(name)
    sections: list[shapes.GuideSection] = [
        {"title": each.title, "svg": each.picture.svg(), "alt": each.picture.title, "paragraphs": list(each.paragraphs)}
        for each in kind.how_to_play()
    ]
    return {
        "game": kind.name,
        "title": kind.title,
        "goal": kind.goal,
        "sections": sections,
        "has_lessons": has_lessons(kind.folder),
    }


def _cited_since_last_entry(match: Match) -> set[str]:
    cited: set[str] = set()
    for entry in reversed(match.entries):
        cited |= {event.rule for event in entry.events}
        if entry.chosen:
            break
    return cited


def tips_of(match: Match) -> list[shapes.Tip]:
    """All that bear on what a person is asked, the most pressing first. Someone at the real box gets none.

    How to work the table comes second, or it would wait behind every tip of a game that has many.
    """
    if match.waiting != "person" or match.is_beside:
        return []
    tips = [*manifest_of(match.game).tips(core_of(match.state), _cited_since_last_entry(match))]
    once_each = dict.fromkeys([tips[0], _THE_TABLE, *tips] if tips else [])
    return [{"title": tip.title, "text": tip.text, "rule": tip.rule} for tip in once_each]
