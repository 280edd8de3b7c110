"""What a person is asked, how each action is played on the picture, and why others cannot be."""

from emptychair.engine.view import Prompt
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.pieces import frames
from emptychair.games.newdawn.prompts.offers import offer
from emptychair.games.newdawn.prompts.refusals import refusals, why_not
from emptychair.games.newdawn.prompts.shortcuts import shortcuts
from emptychair.games.newdawn.prompts.tasks import is_free_choice, task
from emptychair.games.newdawn.state import DawnState

__all__ = ["offer", "prompt", "why_not"]


def prompt(state: DawnState) -> Prompt:
    marks = [ids.turn(state.frame.left)] if state.frame.kind == frames.LAY_TILE else []
    if not is_free_choice(state):
        return Prompt(task(state), marks=marks)
    return Prompt(task(state), refusals(state), shortcuts(state), marks=marks)
