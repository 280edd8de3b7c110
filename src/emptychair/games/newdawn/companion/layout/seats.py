"""What lies beside the map: the focus rows, the dials, and the cards and tokens that each seat holds."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from emptychair.engine.bits import members
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import NATURALS, POWERS, RESOURCES, SEAT_NAMES
from emptychair.games.newdawn.rules import cards, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.layout import Difference, Facts, Instruction, grouped

EVENT_DIAL = "the event dial"


class Slot(NamedTuple):
    name: str
    type: str
    trade: int
    natural: int


def row_of(player: Player) -> tuple[Slot, ...]:
    return tuple(
        Slot(
            notation.card_name(player.card(slot), player.automa),
            notation.TYPES[player.type(slot)],
            player.trade(slot),
            player.natural(slot),
        )
        for slot in range(cards.SLOTS)
    )


def _holdings(player: Player) -> Iterator[str]:
    for power in members(player.powers):
        yield words.leader(power) if power in cards.LEADERS else f"the {POWERS[power]} card"
    yield from (f"the {POWERS[power]} token" for power in members(player.conquests))
    yield from (f"the {NATURALS[natural]} token" for natural in members(player.naturals))
    for pact in members(player.pacts):
        yield f"{SEAT_NAMES[pact // cards.PACT_KINDS]}’s {notation.PACTS[pact % cards.PACT_KINDS]}"


def _first_is_known(state: DawnState) -> bool:
    """The first player is drawn just before the victory cards."""
    return state.setup.first != NONE or bool(state.victory_cards) or state.frame.kind == frames.DRAW_VICTORY


def facts(state: DawnState) -> Facts:
    found: Facts = {("round",): state.round, ("stored",): sum(player.stored for player in state.players)}
    for seat, player in enumerate(state.players):
        if player.leader != NONE or state.setup.leaders[seat] is not None or state.victory_cards:
            found["row", seat] = row_of(player)
        found["dial", seat] = player.dial
        found |= {("resource", seat, kind): count for kind, count in enumerate(player.resources)}
        found |= {("holds", seat, thing): True for thing in _holdings(player)}
        found |= {("conquered", power): True for power in members(player.conquests)}
        found |= {("claim", seat, card): True for card in members(player.claims)}
    if _first_is_known(state):
        found["holds", state.first, EVENT_DIAL] = True
    found |= {("face up", wonder): True for wonder in state.face_up if wonder != NONE}
    return found | {("victory", card): True for card in members(state.victory_cards)}


def instructions(difference: Difference, setup: Setup) -> Iterator[Instruction]:
    yield from _hand_over(difference)
    yield from _lay_out(difference)
    for seat, name in enumerate(SEAT_NAMES[: setup.seats]):
        for _, _, dial in (change for change in difference.of("dial") if change[0] == seat):
            yield Instruction(f"Turn {name}’s tech dial to {dial}.", (ids.dial_id(seat),))
        if held := [f"{count} {RESOURCES[kind]}" for who, kind, _, count in difference.of("resource") if who == seat]:
            yield Instruction(f"{name} now has {join_words(held)}.")
        for _, old, new in (change for change in difference.of("row") if change[0] == seat):
            yield from _row(seat, old, new) if new else ()
    for _, count in difference.of("stored"):
        yield Instruction(f"Great Zimbabwe now has {count} trade.")
    for old, new in difference.of("round"):
        way = ("on" if new > old else "back") + (f" {abs(new - old)} steps" if abs(new - old) > 1 else "")
        event = notation.EVENTS[setup.events[(new - 1) % len(setup.events)]]
        yield Instruction(f"Turn the event dial {way}, to {event}.", (ids.EVENT_DIAL_ID,))


def _hand_over(difference: Difference) -> Iterator[Instruction]:
    losers = grouped((thing, seat) for seat, thing, _, holds in difference.of("holds") if not holds)
    gains = [(seat, thing) for seat, thing, _, holds in difference.of("holds") if holds]
    passed = [((seat, losers[thing].pop() if losers.get(thing) else None), thing) for seat, thing in gains]
    for seat, things in grouped((seat, thing) for thing, seats in losers.items() for seat in seats).items():
        yield Instruction(f"{SEAT_NAMES[seat]} puts back {join_words(things)}.")
    for (seat, loser), things in grouped(passed).items():
        source = "" if loser is None else f", from {SEAT_NAMES[loser]}"
        yield Instruction(f"Give {SEAT_NAMES[seat]} {join_words(things)}{source}.")


def _lay_out(difference: Difference) -> Iterator[Instruction]:
    given = {thing for _, thing, _, holds in difference.of("holds") if holds}
    for wonder, _, shows in sorted(difference.of("face up"), key=lambda change: bool(change[2])):
        marks = (ids.deck_id(wonder // cards.DECK_SIZE),)
        if shows:
            yield Instruction(f"Put {POWERS[wonder]} face up on its deck.", marks)
        elif f"the {POWERS[wonder]} card" not in given:
            yield Instruction(f"Put {POWERS[wonder]} {'back into its deck' if difference.back else 'away'}.", marks)
    for power, _, is_conquered in difference.of("conquered"):
        yield Instruction(f"{'Put away' if is_conquered else 'Lay out'} {POWERS[power]}’s cards.")
    for card, _, lies in difference.of("victory"):
        yield Instruction(f"{'Lay out' if lies else 'Put away'} the victory card {words.victory_card(card)}.")
    for seat, card, _, claims in difference.of("claim"):
        text = "Put a {} token on the victory card {}." if claims else "Take the {} token off the victory card {}."
        yield Instruction(text.format(SEAT_NAMES[seat], words.victory_card(card)), (ids.victory_id(card),))


def _label(row: Sequence[Slot], card: Slot) -> str:
    """Oxford University can give a row two cards of one type."""
    return card.type if sum(other.type == card.type for other in row) == 1 else card.name


def _successors(old: Sequence[Slot], new: Sequence[Slot]) -> list[Slot]:
    """For each card of the old row, that card in the new one, or what has replaced it."""
    found: dict[int, Slot] = {}
    for alike_in in (slice(0, 1), slice(1, 2), slice(0)):  # the name, else the type, else nothing
        for index, card in enumerate(old):
            free = [other for other in new if other not in found.values() and other[alike_in] == card[alike_in]]
            if free and index not in found:
                found[index] = free[0]
    return [found[index] for index in range(len(old))]


def _row(seat: int, old: Sequence[Slot] | None, new: Sequence[Slot]) -> Iterator[Instruction]:
    """Cards are replaced, then moved, and then their tokens are counted."""
    whose = f"{SEAT_NAMES[seat]}’s"
    mark = {card: (ids.slot_id(seat, slot),) for slot, card in enumerate(new)}
    pairs = list(zip(old, _successors(old, new), strict=True)) if old else []
    for was, card in pairs:
        if was.name != card.name:
            level_or_name = card.name.removeprefix(f"{was.type} ")
            yield Instruction(f"Replace {whose} {was.name} with {level_or_name}.", mark[card])
    order = [card for _, card in pairs]
    if [card for card in order if card != new[0]] != list(new[1:]):
        yield Instruction(f"Order {whose} row: {', '.join(_label(new, card) for card in new)}.", mark[new[0]])
    elif order[0] != new[0]:
        yield Instruction(f"Move {whose} {_label(new, new[0])} to slot 1.", mark[new[0]])
    if traded := [card for was, card in pairs if was.trade != card.trade]:
        totals = join_words(f"{card.trade} on {_label(new, card)}" for card in traded)
        yield Instruction(f"{whose} trade: now {totals}.", tuple(mark[card][0] for card in traded))
    for was, card in pairs:
        if was.natural not in (NONE, *(other.natural for other in new)):
            yield Instruction(f"Take {NATURALS[was.natural]} off {whose} {_label(new, card)} card.", mark[card])
        if card.natural not in (NONE, was.natural):
            yield Instruction(f"Put {NATURALS[card.natural]} on {whose} {_label(new, card)} card.", mark[card])
