"""The words for playing an action tile, for taking and swapping, and for stopping early."""

from emptychair.engine.events import NOTABLE, Event
from emptychair.engine.view import Offer
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.rules import action_tiles, actions, constants, geometry
from emptychair.games.imhotep.rules.events import Events
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.phase import Phase, PhaseNarrator, Verb, button
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence

_TILE_RULES = {
    constants.TAKE: "IMH-20",
    constants.PLACE: "IMH-21",
    constants.PLACE_UNLOAD: "IMH-22",
    constants.SWAP: "IMH-24",
}
_UNPLAYABLE = {
    constants.NOT_NOW: "",
    constants.TILE_NOT_HELD: "You hold no such action tile.",
    constants.NO_SITE_TILE: "No boat carries a site tile to take.",
    constants.TOO_FEW_IN_HAND: "Place needs at least 2 meeples in hand.",
    constants.NO_USEFUL_SQUARE: "Place & unload needs a meeple in hand, and a boat to unload once it is placed.",
    constants.NO_BOAT_READY: "Swap ends by unloading a boat, and no boat has 2 meeples in its line.",
}


def _holding(state: ImhotepState, tile: int) -> str:
    return ids.holding_id(state.turn, tile)


def _offer_to_play(state: ImhotepState, tile: int) -> Offer:
    return Offer(f"Play {words.tile(tile)}", [[_holding(state, tile)]])


def _refusal_to_play(state: ImhotepState, tile: int) -> str:
    return _UNPLAYABLE[action_tiles.obstacle(state, tile)]


def _offer_to_take(state: ImhotepState, slot: int) -> Offer:
    return Offer(f"Take {words.tile(state.slots[slot])} from {words.slot(slot)}", [[ids.slot_id(slot)]])


def _needs(state: ImhotepState, tile: int) -> str:
    starting = state.stage == constants.TURN_START
    return f"That needs a {words.ACTION_TILES[tile]} tile to be played first." if starting else ""


def _refusal_to_take(state: ImhotepState, slot: int) -> str:
    return {
        constants.NOT_NOW: _needs(state, constants.TAKE),
        constants.BOAT_GONE: words.sailed(slot // 3),
        constants.NOT_A_SITE_TILE: "Take gets a site tile, never an action tile.",
    }[action_tiles.obstacle_to_taking(state, slot)]


def _slot_to_take(state: ImhotepState, slot: int) -> str:
    return ids.slot_id(slot) if state.stage == constants.TAKING else ""


def _offer_to_swap(state: ImhotepState, swap: int) -> Offer:
    slots = geometry.swapped_slots(swap)
    tiles = " with ".join(f"{words.tile(state.slots[slot])} ({words.ORDINALS[slot % 3]})" for slot in slots)
    taps = [ids.slot_id(slot) for slot in slots]
    return Offer(f"Swap {tiles} on {words.boat(swap // 3)}", [taps, taps[::-1]])


def _refusal_to_swap(state: ImhotepState, swap: int) -> str:
    return {
        constants.NOT_NOW: _needs(state, constants.SWAP),
        constants.BOAT_GONE: words.sailed(swap // 3),
    }[action_tiles.obstacle_to_swapping(state, swap)]


PHASE = Phase(
    {
        actions.DO_PLAY: Verb(_offer_to_play, _refusal_to_play, _holding),
        actions.DO_TAKE: Verb(_offer_to_take, _refusal_to_take, _slot_to_take),
        actions.DO_SWAP: Verb(_offer_to_swap, _refusal_to_swap),
        actions.DO_DONE: button("Stop here"),
    },
    {
        constants.TAKING: lambda state: "take a site tile from any boat",
        constants.SWAPPING: lambda state: "swap two tiles on one boat",
    },
)


class ActionTileNarrator(PhaseNarrator):
    def discard_order(self, seat: int, tile: int) -> str:
        return f"Discard {self.seat_names[seat]}’s {words.ACTION_TILES[tile]} tile."

    @tells(Events.played)
    def played(self, seat: int, tile: int) -> Event:
        deed = self.deed(seat, f"plays {words.tile(tile)}", _TILE_RULES[tile], ids.holding_id(seat, tile))
        deed = deed.weighing(NOTABLE)
        kept_for_now = tile == constants.PLACE_UNLOAD and self.state.is_bot(seat)
        return deed if kept_for_now else self.ordering(seat, deed, self.discard_order(seat, tile))

    @tells(Events.spent)
    def spent(self) -> Event:
        text = "The bot can unload, so its Place & unload tile is spent."
        return Event(text, "IMH-S26", order=self.discard_order(constants.BOT, constants.PLACE_UNLOAD))

    @tells(Events.took)
    def took(self, seat: int, slot: int, tile: int) -> Event:
        gist = f"takes {words.tile(tile)} from {words.boat(slot // 3)}"
        deed = self.deed(seat, gist, "IMH-20", ids.slot_id(slot), ids.holding_id(seat, tile)).weighing(NOTABLE)
        return self.ordering(seat, deed, f"Give {self.seat_names[seat]} {words.tile_in(slot)}: {words.tile(tile)}.")

    @tells(Events.swapped)
    def swapped(self, seat: int, swap: int, first: int, second: int) -> Event:
        gist = f"swaps {words.swap(first, second)}"
        marks = map(ids.slot_id, geometry.swapped_slots(swap))
        where = f" on {words.boat(swap // 3)}"
        deed = self.deed(seat, gist, "IMH-24", *marks, more=where)
        return self.ordering(seat, deed, f"Swap {words.pair(swap)}.")

    @tells(Events.stopped)
    def stopped(self, seat: int, stage: int) -> Event:
        if stage == constants.UNLOADING:
            return self.deed(seat, "has no boat to unload, and keeps the tile", "IMH-S25")
        what, rule = (
            ("places no third meeple", "IMH-21") if stage == constants.PLACING else ("unloads no second boat", "IMH-22")
        )
        return Event(sentence(f"{self.seat_names[seat]} {what}."), rule)
