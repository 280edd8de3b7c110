"""`card` for Python (docs/cards.md)."""

import os
from pathlib import Path

from emptychair.engine.catalogue import load
from emptychair.engine.game import Game
from emptychair.inputs.fields import Field
from emptychair.matches.targets import write_target
from emptychair.table.printing.sheets import printed_card
from emptychair.table.printing.text import cards_in_words


class ShownCard:
    """Printing it gives the command's text, and a notebook shows the card itself."""

    def __init__(self, game: Game) -> None:
        self._printed, self._text = printed_card(game), cards_in_words(game)

    @property
    def html(self) -> str:
        """A whole document, to print."""
        return self._printed["document"]

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return f"<style>{self._printed['style']}</style>{self._printed['sheets']}"


def card(game: Game | str | type, html: str | os.PathLike[str] | None = None, *, force: bool = False) -> ShownCard:
    """The card of a game's automa. With `html`, it is also written to that file, as one page to print."""
    shown = ShownCard(game if isinstance(game, Game) else load(game))
    if html is not None:
        if not isinstance(html, str | os.PathLike):
            Field(html, ("html",)).reject("a path")
        write_target(Path(html), shown.html, Field(force, ("force",)).flag())
    return shown
