"""The words for set-up, and for building the map."""

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import SEAT_NAMES
from emptychair.games.newdawn.rules import actions, frames
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, Verb, numbers_of
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence

_FIT = "it must touch 4 spaces, and the core if it can"


def _offer_tile(state: DawnState, face: int) -> Offer:
    return Offer(f"Tile {notation.FACES[face]}: {readings.tile_contents(state.setup, face)}", [[ids.face(face)]])


def _offer_turn(state: DawnState, turns: int) -> Offer:
    return Offer(f"Turn it {60 * turns}° clockwise" if turns else "Leave it unturned", [[ids.turn(turns)]])


def _offer_to_lay(state: DawnState, anchor: int) -> Offer:
    place, detail = notation.anchor(anchor), "The map shows how it would lie."
    return Offer(f"Lay the tile {words.bearing(*place)}", [[ids.place_id(place)]], detail)


def _refusal_to_lay(state: DawnState, place: str) -> str:
    return "A tile must lie off the map so far, and touch 4 spaces and, if it can, the core."


def _closed_faces(state: DawnState) -> dict[str, str]:
    faces = {2 * tile + side for tile in members(state.players[state.frame.seat].tiles) for side in (0, 1)}
    return {ids.face(face): f"This side fits nowhere: {_FIT}." for face in faces - {*numbers_of(state, actions.TILE)}}


def _closed_turns(state: DawnState) -> dict[str, str]:
    closed = {*range(6)} - {*numbers_of(state, actions.TURN)}
    return {ids.turn(turns): f"Turned so, it fits nowhere: {_FIT}." for turns in closed}


def _other_turns(state: DawnState) -> dict[str, str]:
    return {ids.turn(turns): "Undo to turn the tile another way." for turns in range(6)}


def chosen_turn(state: DawnState) -> list[str]:
    return [ids.turn(state.frame.turns)]


PHASE = Phase(
    {
        actions.LEADER: Verb(lambda state, leader: Offer(sentence(words.leader(leader)))),
        actions.VICTORY: Verb(lambda state, card: Offer(words.victory_card(card))),
        actions.FIRST: Verb(lambda state, seat: Offer(f"{SEAT_NAMES[seat]} starts")),
        actions.DEAL: Verb(lambda state, tile: Offer(f"Tile {tile + 1}")),
        actions.SIDE: Verb(lambda state, side: Offer(f"Side {'AB'[side]}")),
        actions.TILE: Verb(_offer_tile, f"The tile must be in your hand, and {_FIT}."),
        actions.TURN: Verb(_offer_turn, f"The tile must fit somewhere once it is turned: {_FIT}."),
        actions.LAY: Verb(_offer_to_lay, refusal=_refusal_to_lay),
    },
    {
        frames.DEAL_LEADER: Step(lambda state: f"deal {SEAT_NAMES[state.frame.seat]} a leader"),
        frames.DEAL_CAPITAL: Step(lambda state: f"deal {SEAT_NAMES[state.frame.seat]} a capital tile"),
        frames.CORE_SIDE: Step("roll for the side of the core’s tiles: A on 1 to 3, B on 4 to 6"),
        frames.CORE_TILE: Step("draw a tile for the core"),
        frames.DEAL_TILE: Step(lambda state: f"deal {SEAT_NAMES[state.frame.seat]} a tile"),
        frames.FIRST_BUILDER: Step("draw lots for who lays the first tile"),
        frames.PICK_TILE: Step("choose a tile to lay, and its side", refusals=_closed_faces),
        frames.TURN_TILE: Step("choose which way to turn the tile", refusals=_closed_turns),
        frames.LAY_TILE: Step("choose where the tile’s pinned space goes", refusals=_other_turns, marks=chosen_turn),
        frames.FIRST_PLAYER: Step("draw lots for the first player"),
        frames.DRAW_VICTORY: Step("turn up a victory card"),
    },
)


class OpeningNarrator(PhaseNarrator):
    @tells(Events.led)
    def led(self, seat: int, leader: int) -> Event:
        return self.does(seat, f"is led by {words.leader(leader)}", "DAWN-17")

    @tells(Events.dealt_tile)
    def dealt_tile(self, seat: int, tile: int, capital: bool) -> Event:
        order = f"Give {SEAT_NAMES[seat]} tile {tile + 1}."
        told = self.does(seat, f"is dealt {'capital ' * capital}tile {tile + 1}", "DAWN-245" if capital else "DAWN-246")
        return told.with_order(order)

    @tells(Events.core_side)
    def core_side(self, side: int) -> Event:
        order = f"Lay the core’s tiles on side {'AB'[side]}."
        return self.say(f"the core of the map is laid on side {'AB'[side]}", "DAWN-245").with_order(order)

    @tells(Events.core_tile)
    def core_tile(self, face: int) -> Event:
        order = f"Lay tile {notation.FACES[face]} as in the picture."
        return self.say(f"tile {notation.FACES[face]} joins the core", "DAWN-248").with_order(order)

    @tells(Events.goes_first)
    def goes_first(self, seat: int) -> Event:
        return self.does(seat, "is the first player", "DAWN-19")

    @tells(Events.builds_first)
    def builds_first(self, seat: int) -> Event:
        return self.say(f"the laying of tiles goes round from {self.seat_names[seat]}", "DAWN-246")

    @tells(Events.picked_tile)
    def picked_tile(self, seat: int, face: int) -> Event:
        return self.does(seat, f"picks tile {notation.FACES[face]}", "DAWN-246")

    @tells(Events.turned_tile)
    def turned_tile(self, seat: int, turns: int) -> Event:
        return self.does(
            seat, f"turns it {60 * turns} degrees clockwise" if turns else "leaves it unturned", "DAWN-212"
        )

    @tells(Events.laid)
    def laid(self, seat: int, face: int, space: int) -> Event:
        order = f"Lay tile {notation.FACES[face]} as in the picture."
        return self.main_deed(seat, f"lays tile {notation.FACES[face]}", "DAWN-247", space).with_order(order)

    @tells(Events.settled)
    def settled(self, seat: int, space: int) -> Event:
        # Grid references shift for as long as tiles are being laid.
        where = words.ground(self.state.board, space)
        return self.does(seat, f"has its capital on {where}", "DAWN-246", space)

    @tells(Events.victory_drawn)
    def victory_drawn(self, card: int) -> Event:
        return self.say(f"the victory card {words.victory_card(card)} is in play", "DAWN-21", ids.victory_id(card))
