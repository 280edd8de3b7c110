"""What many tests share."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import emptychair
from emptychair import CHANCE, OVER


def play(state, *names):
    """Plays the steps in order, and returns all their events."""
    return [event for name in names for event in state.play(name)]


def walk(state, seed, player="random"):
    """Plays a state to the end, yielding it before each step with the name of that step."""
    chooser = emptychair.player(player, seed)
    while state.to_move != OVER:
        name = chooser.choose(state)
        yield state, name
        state.play(name)


def play_to_end(state, seed, player="random"):
    for _ in walk(state, seed, player):
        pass
    return state


def wait_until(condition):
    """Asks again and again, and returns the first answer that is true."""
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def thought_through(work):
    """The answer of `Thoughtful` work, with its jobs done here."""
    try:
        thought = next(work)
        while True:
            thought = work.send([job() for job in thought.jobs])
    except StopIteration as end:
        return end.value


def skip_chance(state):
    """Answers chance with its first outcome until a seat is to move."""
    while state.to_move == CHANCE:
        state.play(state.actions()[0])
    return state


def awaited(coroutine):
    """As `asyncio.run`, but in a thread: after a browser test, Playwright's loop is running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
