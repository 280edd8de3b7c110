"""A game's rulebook.md: the rules as we play them, under the ids that events and reasons cite.

A rule is a list item, `- **IMH-11** Its text. *[tag] why*`, whose tag says where it comes from.
"""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

RULE_ID = r"[A-Z][A-Z0-9]*-[A-Z]?\d+[a-z]?"
RULE = re.compile(rf"^- \*\*({RULE_ID})\*\* (.*(?:\n {{2,}}\S.*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Rulebook:
    markdown: str
    rules: dict[str, str]

    def is_ours(self, rule: str) -> bool:
        """Whether the rule is our own ruling or stand-in."""
        return "[ours]" in self.rules.get(rule, "")


@functools.cache
def read_rulebook(folder: Path) -> Rulebook:
    path = folder / "rulebook.md"
    markdown = path.read_text(encoding="utf-8") if path.exists() else ""
    return Rulebook(markdown, dict(RULE.findall(markdown)))
