"""What search makes of a position, for hints and reviews."""

from dataclasses import dataclass

from emptychair.engine.core import CHANCE, OVER, Core
from emptychair.engine.generator import Generator
from emptychair.players.chooser import winning_chances
from emptychair.players.tree import Tree


@dataclass(frozen=True)
class Candidate:
    action: int
    win: float
    """The mover's chance of winning after it."""
    line: tuple[int, ...]
    """The action, then the mover's best further steps in this turn, up to the first chance step."""


@dataclass(frozen=True)
class Appraisal:
    chances: tuple[float, ...]
    """Each seat's chance of winning from here, with good play."""
    candidates: tuple[Candidate, ...]
    """At a decision, every legal action, best first."""


def appraise(core: Core, effort: float = 1.0, seed: int = 0) -> Appraisal:
    """Any state, finished or at chance too. An effort of 1 takes about a quarter of a second."""
    tree = Tree(core, Generator(seed), False)
    winning_chances(core, tree.chances)
    chances, found = [tree.chances[seat] for seat in range(core.seats)], []
    if core.to_move not in (CHANCE, OVER):
        tree.grow(max(300, int(2000 * effort)))
        child = tree.root.child
        while child:
            found.append(Candidate(child.action, child.total / float(child.visits), (child.action,)))
            child = child.sibling
        found.sort(key=lambda candidate: -candidate.win)
    return Appraisal(tuple(chances), tuple(found))
