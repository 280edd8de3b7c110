"""The table as plain text."""

import itertools
from collections.abc import Sequence

from emptychair.engine.bits import members
from emptychair.games.newdawn.board.spaces import GROUND_LETTERS
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell, scoring
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words
from emptychair.kit.wording import sentence

_HALF = 3  # letters to half a space
_KEY = (
    "Each space shows its q,r over its ground: G grassland, H hills, F forest, D desert, M mountains, N natural\n"
    "wonder, ~ water. After a seat's initial: * capital, # city, o token, O reinforced. !A barbarian, cs city-state,\n"
    "ma me oi di resources, ^ wonder, & caravan."
)


def _space(state: DawnState, space: int) -> str:
    bits = state.cells[space]
    shown = GROUND_LETTERS[words.terrain(bits)].replace("W", "~")
    if letters := readings.letters_at(state, space):
        shown += f"!{letters[0]}"
    elif bits & cell.PIECE:
        marks = ((cell.CAPITAL, "*"), (cell.CITY, "#"), (cell.REINFORCED, "O"), (cell.TOKEN, "o"))
        shown += notation.SEAT_NAMES[state.owner(space)][0].lower() + next(mark for bit, mark in marks if bits & bit)
    elif bits & cell.CITY_STATE:
        shown += "cs"
    elif bits & cell.RESOURCE:
        shown += notation.RESOURCES[cell.resource_in(bits)][:2]
    return shown + "^" * bool(bits & cell.WONDER) + "&" * bool(bits & cell.CARAVAN)


def _map(state: DawnState) -> list[str]:
    places, lines = state.board.places, []
    left = min((2 * q + r for q, r in places), default=0)
    for _, row in itertools.groupby(enumerate(places), key=lambda space: space[1][1]):
        names = grounds = ""
        for space, (q, r) in row:
            column = (2 * q + r - left) * _HALF
            names = f"{names} ".ljust(column + 1) + notation.place_name((q, r))
            grounds = f"{grounds} ".ljust(column + 1) + _space(state, space)
        lines += [names, grounds]
    return lines


def _seat(state: DawnState, seat: int, name: str) -> list[str]:
    player = state.players[seat]
    leader = "" if player.leader == NONE else f", {words.leader(player.leader)}"
    row = (
        f"{slot + 1} {notation.CARD_CODES[player.card(slot)]}"
        + f" ({player.trade(slot)} trade)" * (player.trade(slot) > 0)
        for slot in range(cards.SLOTS)
    )
    held = [f"{count} {kind}" for kind, count in zip(notation.RESOURCES, player.resources, strict=True) if count]
    held += [notation.POWERS[power] for power in members(player.powers) if power != player.leader]
    held += [readings.pact(pact) for pact in members(player.pacts)]
    held += [notation.NATURALS[natural] for natural in members(player.naturals)]
    held += [f"{notation.POWERS[power]} (conquered)" for power in members(player.conquests)]
    held += [f"a caravan at {notation.space_name(state.board, space)}" for space in player.caravans if space >= 0]
    held += [f"tile {tile + 1}" for tile in members(player.tiles)]
    held += [f"{player.stored} stored trade"] if player.stored else []
    return [f"{sentence(name)}{leader}, tech {player.dial}: {', '.join(held) or '-'}", f"  {' | '.join(row)}"]


def _victory(state: DawnState, card: int) -> str:
    def standing(agenda: int) -> str:
        counts = "-".join(str(scoring.progress(state, seat, agenda)) for seat in range(state.seats))
        return f"{notation.AGENDAS[agenda]} {counts} of {state.setup.goals[agenda]}"

    claims = [notation.SEAT_NAMES[seat] for seat, player in enumerate(state.players) if player.claims >> card & 1]
    return f"Victory: {standing(2 * card)}, or {standing(2 * card + 1)}" + f"; claimed by {', '.join(claims)}" * bool(
        claims
    )


def diagram(state: DawnState, names: Sequence[str]) -> str:
    setup, board = state.setup, state.board
    landmarks = [words.space(board, space) for space in range(board.size) if board.features[space] != NONE]
    wonders = [
        f"{notation.WONDERS[wonder]} {setup.costs[wonder]} ({readings.accepted(setup, wonder)})"
        for wonder in state.face_up
        if wonder != NONE
    ]
    lines = [*_map(state), "", _KEY, ", ".join(landmarks), ""]
    lines.append(f"Round {state.round}. Next round: {words.EVENT_TEXTS[setup.events[state.round % len(setup.events)]]}")
    lines.append(f"Wonders: {', '.join(wonders) or '-'}")
    lines += [_victory(state, card) for card in members(state.victory_cards)]
    return "\n".join(lines + [line for seat, name in enumerate(names) for line in _seat(state, seat, name)])
