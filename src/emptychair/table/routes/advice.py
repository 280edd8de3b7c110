"""The routes of hints, reviews and a person's record."""

from fastapi import APIRouter

from emptychair.matches.store import Store
from emptychair.table.thinking import Thinking


def routes(store: Store, thinking: Thinking) -> APIRouter:
    return APIRouter()
