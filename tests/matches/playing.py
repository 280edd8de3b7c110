import random

import emptychair
from emptychair.matches.match import Match


def solo(seed=1, **options):
    match = Match(emptychair.load("imhotep", solo=True, **options).new_state(), ["you"], seed)
    return until_asked(match)


def until_asked(match):
    while match.waiting == "program":
        match.advance()
    return match


def decide(match, decisions, seed=0):
    """Plays up to so many decisions for the person, at random."""
    chooser = random.Random(seed)
    for _ in range(decisions):
        if match.waiting:
            match.play([chooser.choice(match.state.actions())])
            until_asked(match)
    return match


def steps(match):
    return [entry.step for entry in match.entries]
