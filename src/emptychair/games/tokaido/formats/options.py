"""The options."""

from emptychair.engine.options import Option, Terms, light_option, solo_option, switch
from emptychair.games.tokaido.formats.notation import CHARACTERS

_LEVELS = [(1, "1, the easiest"), (2, "2, the usual"), (3, "3"), (4, "4"), (5, "5"), (6, "6, the hardest")]
_HARDEST = Terms(
    note="At this level she beats even our best computer player, and no misreading that we tried explains it. "
    "If you own the game, check her cards’ numbers and the Pilgrim’s starting counts against ours, under “Your box”."
)
_TERMS = {5: _HARDEST, 6: _HARDEST}

OPTIONS = (
    solo_option("Seat 1 is Automa."),
    light_option("For play beside the box: only the dice, the characters, her cards and the tokens are tracked."),
    Option(
        "level",
        2,
        "Automa’s level",
        "The level of her three cards (TOK-A3).",
        _LEVELS,
        solo_only=True,
        terms=_TERMS,
        levels_in="tracks",
    ),
    *(
        Option(
            f"{name}_level",
            None,
            f"Her {name.title()}’s level",
            "A level for this card alone, which shifts her priorities (TOK-A3).",
            [(None, "As her level"), *_LEVELS],
            advanced=True,
            solo_only=True,
            terms=_TERMS,
            part_of_level=True,
            levels_in="tracks",
        )
        for name in CHARACTERS
    ),
    switch(
        "waves_board_first",
        False,
        "Wave tiles come from the board first",
        "Another reading: you take the opponent’s tile only if the board has none (TOK-25).",
    ),
    switch(
        "choose_wave_side",
        False,
        "The taker chooses a Wave tile’s side",
        "Another reading: sides are not random and fixed, but picked on each taking (TOK-26).",
    ),
    switch(
        "inspired_departure",
        True,
        "Inspired counts the area left",
        "Two readings: if not, only the areas entered count (TOK-26).",
    ),
    switch(
        "merchants_share",
        True,
        "Merchants may share a Mountain town",
        "Two readings: if not, they may pass but not stop (TOK-28).",
    ),
    switch(
        "artists_share",
        True,
        "Artists may share an area",
        "Two readings: if not, they may pass but not stop. It binds Automa too (TOK-33).",
    ),
)
