"""What a person is asked, how each action is played on the picture, and why others cannot be."""

from emptychair.engine.view import Prompt
from emptychair.games.floods.maps import Map
from emptychair.games.floods.prompts.offers import offer
from emptychair.games.floods.prompts.refusals import refusals, why_not
from emptychair.games.floods.prompts.shortcuts import shortcuts
from emptychair.games.floods.prompts.tasks import task
from emptychair.games.floods.state import FloodsState

__all__ = ["offer", "prompt", "why_not"]


def prompt(state: FloodsState, world: Map) -> Prompt:
    return Prompt(task(state, world), refusals(state, world), shortcuts(state, world))
