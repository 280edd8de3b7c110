"""What a person does unbidden: they put the piece where they tapped, and lay out what they drew."""

from collections import Counter

from emptychair.games.newdawn.companion.layout import seats, spaces
from emptychair.games.newdawn.formats.notation import WONDERS
from emptychair.games.newdawn.rules import actions, cell, frames, pieces
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.kit.layout import Facts


def enter(table: Facts, state: DawnState, action: int) -> None:
    verb, number = actions.split(action)
    frame = state.frame
    match verb:
        case actions.TRADE if number == actions.STORE:
            table["stored",] += 1
        case actions.TRADE | actions.PUT:
            row = list(table["row", frame.row_seat()])
            card = row[number]
            if verb == actions.TRADE:
                row[number] = card._replace(trade=card.trade + 1)
            else:
                row = [each._replace(natural=NONE) if each.natural == frame.natural else each for each in row]
                row[number] = card._replace(natural=frame.natural)
            table["row", frame.row_seat()] = tuple(row)
        case actions.DRAW:
            table["face up", number] = True
        case actions.VICTORY:
            table["victory", number] = True
        case actions.LEADER:
            table["holds", frame.seat, words.leader(number)] = True
        case actions.FIRST if frame.kind == frames.FIRST_PLAYER:
            table["holds", number, seats.EVENT_DIAL] = True
        case _ if actions.takes_space(verb):
            _enter_on_map(table, state, verb, number)


def _enter_on_map(table: Facts, state: DawnState, verb: int, space: int) -> None:
    frame, places = state.frame, state.board.places
    seat, place = frame.seat, places[space]
    match verb:
        case actions.PLACE:
            table["piece", place, spaces.piece(seat, spaces.TOKEN)] = True
        case actions.CITY:
            kind = spaces.CAPITAL if state.players[seat].capital == NONE else spaces.CITY
            table["piece", place, spaces.piece(seat, kind)] = True
        case actions.REINFORCE:
            del table["piece", place, spaces.piece(seat, spaces.TOKEN)]
            table["piece", place, spaces.piece(seat, spaces.REINFORCED)] = True
        case actions.HOUSE:
            table["marker", WONDERS[frame.wonder]] = place
        case actions.MOVE if frame.kind == frames.TRAVEL:
            start = state.players[seat].caravans[frame.caravan]
            table["caravans", seat] -= Counter([spaces.CARD if start == ON_CARD else places[start]])
            table["caravans", seat] += Counter([place])
        case actions.MOVE if frame.kind == frames.SHIFT_TOKEN:
            token = spaces.piece(
                seat, spaces.REINFORCED if state.cells[frame.space] & cell.REINFORCED else spaces.TOKEN
            )
            table["piece", place, token] = table.pop(("piece", places[frame.space], token))
        case actions.MOVE:
            table["barbarian", pieces.barbarian_at(state, frame.space)] = place
