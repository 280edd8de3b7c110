"""Events in words."""

from collections.abc import Sequence

from emptychair.engine.bits import count_bits, members
from emptychair.engine.events import Event
from emptychair.games.newdawn import notation, words
from emptychair.games.newdawn.notation import LETTERS, NATURALS, POWERS, RESOURCES
from emptychair.games.newdawn.orders import Orders
from emptychair.games.newdawn.pieces import cards, cell, frames
from emptychair.games.newdawn.pieces.parts import NONE, ON_CARD
from emptychair.games.newdawn.rules import combat, ground
from emptychair.games.newdawn.state import DawnState
from emptychair.inputs.errors import join_words
from emptychair.kit import hexes
from emptychair.kit.narration import Narrator
from emptychair.kit.wording import count_of, sentence


def _type(card: int) -> str:
    return notation.TYPES[card // cards.LEVELS]


class EventNarrator(Narrator):
    def __init__(self, state: DawnState, names: Sequence[str]) -> None:
        super().__init__(names)
        self.state = state
        self.orders = Orders(state)
        self._defence: list[tuple[int, int]] = []

    def _at(self, space: int) -> str:
        return words.space(self.state.board, space)

    def _say(self, text: str, rule: int, *marks: int | str, gist: str = "") -> Event:
        """A mark is a space, or an element's id."""
        ids = tuple(mark if isinstance(mark, str) else words.space_id(self.state.board, mark) for mark in marks)
        return Event(sentence(f"{text}."), f"DAWN-{rule}", ids, gist)

    def _does(self, seat: int, text: str, rule: int, *marks: int | str, gist: str = "") -> Event:
        return self._say(f"{self.seat_names[seat]} {text}", rule, *marks, gist=gist)

    def _deed(self, seat: int, text: str, rule: int, *marks: int | str) -> Event:
        return self._does(seat, text, rule, *marks, gist=text)

    def _card(self, seat: int, card: int) -> str:
        return words.card_name(card, self.state.players[seat].automa)

    def _target(self, space: int) -> str:
        bits, owner = self.state.cells[space], self.state.owner(space)
        if owner == NONE:
            return f"the barbarian on {self._at(space)}" if bits & cell.BARBARIAN else self._at(space)
        piece = "capital" if bits & cell.CAPITAL else "city" if bits & cell.CITY else "token"
        return f"{self.seat_names[owner]}'s {piece} on {self._at(space)}"

    def _pact(self, pact: int) -> str:
        return f"{self.seat_names[pact // cards.PACT_KINDS]}'s {notation.PACTS[pact % cards.PACT_KINDS]}"

    # Set-up.

    def led(self, seat: int, leader: int) -> Event:
        return self._does(seat, f"is led by {words.leader(leader)}", 17)

    def dealt_tile(self, seat: int, tile: int, kind: int) -> Event:
        capital = kind == frames.DEAL_CAPITAL
        return self._does(seat, f"is dealt {'capital ' * capital}tile {tile + 1}", 245 if capital else 246)

    def core_side(self, side: int) -> Event:
        return self._say(f"the core of the map is laid on side {'AB'[side]}", 245)

    def core_tile(self, face: int) -> Event:
        return self._say(f"tile {notation.FACES[face]} joins the core", 248)

    def goes_first(self, seat: int, kind: int) -> Event:
        if kind == frames.FIRST_PLAYER:
            return self._does(seat, "is the first player", 19)
        return self._say(f"the laying of tiles goes round from {self.seat_names[seat]}", 246)

    def picked_tile(self, seat: int, face: int) -> Event:
        return self._does(seat, f"picks tile {notation.FACES[face]}", 246)

    def turned_tile(self, seat: int, turns: int) -> Event:
        return self._does(seat, f"turns it {60 * turns} degrees clockwise" if turns else "leaves it unturned", 212)

    def laid(self, seat: int, face: int, space: int) -> Event:
        where = notation.space_name(self.state.board, space)
        return self._deed(seat, f"lays tile {notation.FACES[face]} at {where}", 247, space)

    def entered(self, face: int, space: int) -> Event:
        return self._say(
            f"tile {notation.FACES[face]} lies at {notation.space_name(self.state.board, space)}", 18, space
        )

    def settled(self, seat: int, space: int) -> Event:
        return self._does(seat, f"has its capital on {self._at(space)}", 246, space)

    def victory_drawn(self, card: int) -> Event:
        return self._say(f"the victory card {words.victory_card(card)} is in play", 21, words.victory_id(card))

    def turned_up(self, wonder: int) -> Event:
        deck = wonder // cards.DECK_SIZE
        return self._say(f"the {notation.DECKS[deck]} deck shows {POWERS[wonder]}", 67, words.deck_id(deck))

    # The turn.

    def focused(self, seat: int, slot: int, card: int, strength: int) -> Event:
        automa = self.state.players[seat].automa
        gist = f"resolves {self._card(seat, card)}" + ("" if automa else f" ({_type(card)})")
        lifted = "" if strength == slot + 1 else f", as if in slot {strength}"
        text = sentence(f"{self.seat_names[seat]} {gist} from slot {slot + 1}{lifted}.")
        return Event(text, words.card_rule(card, automa), (words.slot_id(seat, slot),), gist)

    def was_reset(self, seat: int, slot: int, card: int) -> Event | None:
        text = f"resets the {_type(card)} card to slot 1"
        return self._does(seat, text, 22, words.slot_id(seat, 0)) if slot else None

    def used(self, seat: int, power: int) -> Event:
        gist = f"uses {POWERS[power]}"
        return Event(sentence(f"{self.seat_names[seat]} {gist}."), words.power_rule(power), gist=gist)

    def exchanged(self, seat: int, low: int, high: int, power: int) -> Event:
        marks = words.slot_id(seat, low), words.slot_id(seat, high)
        text = f"exchanges the cards in slots {low + 1} and {high + 1}"
        return self._does(seat, text, 126 if power == cards.AZTEC else 146, *marks)

    def drew_lot(self, seat: int, ties: int) -> Event:
        return self._does(seat, f"draws lots among {ties} equal choices", 255)

    def claimed(self, seat: int, agenda: int) -> Event:
        gist = f"claims a victory card as {notation.AGENDAS[agenda]}"
        return self._deed(seat, gist, 207, words.victory_id(agenda // 2))

    def tie_break(self) -> Event | None:
        """What decides among several players with every victory card."""
        state, names = self.state, self.seat_names
        wonders = {
            seat: count_bits(player.powers & cards.ALL_WONDERS)
            for seat, player in enumerate(state.players)
            if player.claims == state.victory_cards
        }
        if len(wonders) < 2:
            return None
        most = max(wonders.values())
        spaces = {
            seat: state.players[seat].cities + state.players[seat].tokens for seat in wonders if wonders[seat] == most
        }

        def listed(counts: dict[int, int]) -> str:
            return join_words(f"{names[seat]} has {count}" for seat, count in counts.items())

        text = f"among players with every victory card, most wonders wins: {listed(wonders)}"
        if len(spaces) > 1:
            text += f". That is a tie, so most spaces wins: {listed(spaces)}"
        if list(spaces.values()).count(max(spaces.values())) > 1:
            return self._say(f"{text}. That is a tie too, so the win is shared", 210)
        return self._say(text, 209)

    def won(self, seat: int) -> Event:
        return self._does(seat, "has claimed every victory card, and wins", 209)

    # Holdings.

    def gained_trade(self, seat: int, slot: int, card: int, kept: int, lost: int) -> Event:
        excess = f"; {lost} more is lost, since a card holds {cards.MOST_TRADE}" if lost else ""
        return self._does(seat, f"puts {kept} trade on the {_type(card)} card{excess}", 25, words.slot_id(seat, slot))

    def stored_trade(self, seat: int) -> Event:
        return self._does(seat, "stores 1 trade on Great Zimbabwe", 142)

    def trade_wasted(self, seat: int, count: int) -> Event:
        return self._does(seat, f"has no room for {count} trade", 25)

    def lost_trade(self, seat: int, slot: int, card: int, chooser: int) -> Event:
        text = f"loses 1 trade from the {_type(card)} card"
        return self._does(seat, text, 191 if chooser == seat else 94, words.slot_id(seat, slot))

    def spent_trade(self, seat: int, slot: int, card: int, count: int) -> Event:
        return self._does(seat, f"spends {count} trade from the {_type(card)} card", 26, words.slot_id(seat, slot))

    def spent_vassal(self, seat: int, power: int) -> Event:
        return self._does(seat, f"uses conquered {POWERS[power]} as 1 trade", 90)

    def spent_natural(self, seat: int, natural: int) -> Event:
        return self._does(seat, f"draws on {NATURALS[natural]}, and keeps it", 13)

    def spent_resource(self, seat: int, kind: int) -> Event:
        return self._does(seat, f"spends 1 {RESOURCES[kind]}", 13)

    def gained_resource(self, seat: int, kind: int) -> Event:
        return self._does(seat, f"takes 1 {RESOURCES[kind]} from the supply", 3)

    def collected(self, seat: int, kind: int, space: int) -> Event:
        return self._deed(seat, f"collects {RESOURCES[kind]}", 34, space)

    def seated_natural(self, seat: int, slot: int, card: int, natural: int) -> Event:
        return self._does(seat, f"puts {NATURALS[natural]} on the {_type(card)} card", 125, words.slot_id(seat, slot))

    def natural_passed(self, space: int, loser: int, seat: int) -> Event:
        name = NATURALS[self.state.board.features[space]]
        if seat == NONE:
            return self._does(loser, f"loses {name}, which goes back to its space", 14, space)
        return self._deed(
            seat, f"gains {name}" + ("" if loser == NONE else f" from {self.seat_names[loser]}"), 15, space
        )

    def wonder_passed(self, wonder: int, loser: int, seat: int, space: int) -> Event:
        if seat == NONE:
            return self._does(loser, f"loses {POWERS[wonder]}, which stays on the map", 195, space)
        source = "" if loser == NONE else f" from {self.seat_names[loser]}"
        return self._deed(seat, f"gains {POWERS[wonder]}{source}", 68, space)

    def city_state_passed(self, space: int, seat: int) -> Event:
        name = POWERS[self.state.board.features[space]]
        if seat == NONE:
            return self._say(f"{name} is free again, and its diplomacy cards can be taken", 201, space)
        return self._does(
            seat, f"conquers {name}, whose diplomacy cards go out of play", 88, space, gist=f"conquers {name}"
        )

    def terrain_changed(self, space: int, level: int, powers: int) -> Event:
        named, printed = members(powers), ground.printed_difficulty(self.state.cells[space])
        cause = join_words(POWERS[power] for power in named)
        text = f"With {cause}, the difficulty of {self._at(space)} is {level} instead of {printed}."
        return Event(text, words.power_rule(named[-1]), (words.space_id(self.state.board, space),))

    # Tokens.

    def occupied(self, seat: int, space: int, arrival: int, loser: int) -> Event:
        if arrival == frames.PLACED:
            return self._does(seat, f"places a token on {self._at(space)}", 30, space, gist="places a token")
        if arrival == frames.GARRISON:
            return self._does(seat, f"has no city left, and puts a reinforced token on {self._at(space)}", 98, space)
        whose = "a" if loser == NONE else f"{self.seat_names[loser]}'s"
        return self._does(
            seat, f"takes over {whose} token on {self._at(space)}", 87, space, gist=f"takes {whose} token"
        )

    def extra_tokens(self, seat: int, count: int) -> Event:
        return self._does(seat, f"may place {count_of(count, 'extra token')}, as France", 128)

    def tokens_to_trade(self, seat: int, count: int) -> Event:
        return self._does(seat, f"has no space for {count_of(count, 'token')}, and takes trade instead", 258)

    def lifted(self, seat: int, space: int) -> Event:
        return self._does(seat, f"has no token in stock, and takes one off {self._at(space)}", 36, space)

    def shifted_token(self, seat: int, start: int, end: int) -> Event:
        return self._does(seat, f"shifts a token from {self._at(start)} to {self._at(end)}", 105, start, end)

    def turned_over(self, seat: int, space: int, rule: int) -> Event:
        return self._say(f"{self.seat_names[seat]}'s token on {self._at(space)} is no longer reinforced", rule, space)

    def destroyed(self, seat: int, space: int, city: int, rule: int) -> Event:
        piece = f"{self.seat_names[seat]}'s {'city' if city else 'token'}"
        return self._say(f"{piece} on {self._at(space)} is destroyed", rule, space)

    def reinforced(self, seat: int, space: int) -> Event:
        return self._does(seat, f"reinforces the token on {self._at(space)}", 70, space, gist="reinforces a token")

    def named_tokens(self, seat: int, one: int, other: int) -> Event:
        return self._does(seat, f"names the tokens on {self._at(one)} and {self._at(other)}", 139, one, other)

    # Science.

    def advanced(self, seat: int, steps: int, dial: int) -> Event:
        return self._deed(seat, f"turns the tech dial {count_of(steps, 'step')} to {dial}", 37, words.dial_id(seat))

    def upgraded(self, seat: int, slot: int, old: int, new: int) -> Event:
        text = f"replaces {self._card(seat, old)} with {self._card(seat, new)}"
        return self._does(seat, text, 39, words.slot_id(seat, slot), gist=f"gains {self._card(seat, new)}")

    def struck(self, seat: int, space: int) -> Event:
        return self._deed(seat, f"strikes {self._at(space)}", 111, space)

    # Economy.

    def aimed(self, seat: int, space: int) -> Event:
        return self._does(seat, f"heads a caravan for {self._at(space)}", 261, space)

    def travelled(self, seat: int, start: int, end: int) -> Event:
        text = "sends a caravan out" if start == ON_CARD else f"moves a caravan from {self._at(start)}"
        return self._does(seat, f"{text} to {self._at(end)}", 42, end, gist="moves a caravan")

    def visited(self, seat: int, space: int, host: int) -> Event:
        board = self.state.board
        if host == NONE:
            name = POWERS[board.features[space]]
        elif board.cells[space] & cell.CITY_STATE_SITE:
            name = f"conquered {POWERS[board.features[space]]} as a city of {self.seat_names[host]}"
        else:
            name = f"a city of {self.seat_names[host]}"
        return self._does(seat, f"visits {name}, and the caravan goes home", 48, space, gist=f"visits {name}")

    def caravan_destroyed(self, seat: int, space: int) -> Event:
        return self._say(
            f"{self.seat_names[seat]}'s caravan on {self._at(space)} is destroyed, and goes home", 187, space
        )

    def caravan_evicted(self, seat: int, space: int) -> Event:
        return self._say(
            f"{self.seat_names[seat]}'s caravan cannot stay on {self._at(space)}, and goes home", 55, space
        )

    def disbanded(self, seat: int) -> Event:
        return self._does(seat, "gives up a caravan", 162)

    def took_envoy(self, seat: int, power: int) -> Event:
        return self._does(seat, f"takes {POWERS[power]}'s diplomacy card", 51)

    def returned_envoy(self, seat: int, power: int) -> Event:
        return self._does(seat, f"hands back {POWERS[power]}'s diplomacy card", 100)

    def took_pact(self, seat: int, pact: int) -> Event:
        return self._does(seat, f"takes {self._pact(pact)}", 52)

    def returned_pact(self, seat: int, pact: int) -> Event:
        return self._does(seat, f"hands back {self._pact(pact)}", 163)

    def embassy(self, seat: int, host: int) -> Event:
        return self._say(
            f"the Embassy gives {self.seat_names[host]} 1 trade, and {self.seat_names[seat]} a resource", 175
        )

    # Industry.

    def founded(self, seat: int, space: int) -> Event:
        return self._deed(seat, f"builds a city on {self._at(space)}", 57, space)

    def began_wonder(self, seat: int, wonder: int, cost: int, production: int) -> Event:
        text = f"starts on {POWERS[wonder]}, at a cost of {cost}; the card gives {production} production"
        return self._does(seat, text, 64, words.deck_id(wonder // cards.DECK_SIZE))

    def built(self, seat: int, wonder: int, space: int) -> Event:
        gist = f"builds {POWERS[wonder]}"
        return self._does(seat, f"{gist} in the city on {self._at(space)}", 66, space, gist=gist)

    def built_nothing(self, seat: int) -> Event:
        return self._does(seat, "has built nothing, so its industry card goes up a level", 262)

    # Military.

    def attacked(self, seat: int, space: int) -> Event:
        return self._deed(seat, f"attacks {self._target(space)}", 72, space)

    def attack_rolled(self, space: int, die: int) -> Event:
        items: list[tuple[int, int]] = []
        combat.attack_value(self.state, space, items)
        return self._does(self.state.turn, _roll(die, items), 78, space)

    def defence_item(self, source: int, amount: int) -> None:
        self._defence.append((source, amount))

    def defence_rolled(self, seat: int, die: int, space: int) -> Event:
        who = "the defender" if seat == NONE else self.seat_names[seat]
        items, self._defence = self._defence, []
        return self._say(f"{who} {_roll(die, items)}", 83, space)

    def fought(self, space: int, attack: int, defence: int) -> Event:
        result = "wins" if attack > defence else "fails"
        text = f"the attack {result}, with {attack} against {defence}"
        return self._say(text, 84, space, gist=f"{result} {attack} to {defence}")

    def captured(self, seat: int, space: int, loser: int) -> Event:
        if loser == NONE:
            return self._does(seat, f"puts a city on {self._at(space)}", 88, space)
        return self._deed(seat, f"takes {self._at(space)} from {self.seat_names[loser]} with a city", 91, space)

    def sacked(self, seat: int, loser: int, space: int) -> Event:
        return self._deed(seat, f"beats {self.seat_names[loser]}'s capital", 94, space)

    def carried_off(self, seat: int, wonder: int, start: int, end: int) -> Event:
        return self._deed(seat, f"carries {POWERS[wonder]} off to the city on {self._at(end)}", 96, start, end)

    def liberated(self, seat: int, space: int) -> Event:
        return self._deed(seat, f"liberates {POWERS[self.state.board.features[space]]}", 92, space)

    # Events and barbarians.

    def event(self, round: int, event: int) -> Event:
        text = f"round {round}: the event dial shows {notation.EVENTS[event]}. {words.EVENT_TEXTS[event][:-1]}"
        return self._say(text, 181, words.EVENT_DIAL_ID)

    def spawned(self, letter: int, home: int, blocked: int) -> Event:
        if blocked:
            return self._say(f"barbarian {LETTERS[letter]} cannot return: {self._at(home)} is not empty", 198, home)
        return self._say(f"barbarian {LETTERS[letter]} returns to {self._at(home)}", 197, home)

    def barbarians_rolled(self, die: int) -> Event:
        return self._say(f"the die shows {die}: the barbarians head {hexes.DIRECTION_NAMES[die - 1]}", 183)

    def stack_rolled(self, letter: int, space: int, die: int) -> Event:
        heads = f"{LETTERS[letter]} heads {hexes.DIRECTION_NAMES[die - 1]}"
        return self._say(f"barbarians share {self._at(space)}. The die shows {die}: {heads}", 193, space)

    def marched(self, letter: int, start: int, end: int, turned: int, falls_back: int) -> Event:
        who = f"barbarian {LETTERS[letter]}"
        if start == end:
            return self._say(f"{who} is turned away, and stays on {self._at(start)}", 199, start)
        who += " turns about and" if turned else ""
        if falls_back:
            struck = "the capital" if falls_back & cell.CAPITAL else "the reinforced token"
            return self._say(f"{who} strikes {struck} on {self._at(end)}, then falls back", 192, start, end)
        return self._say(f"{who} moves to {self._at(end)}", 186 if turned else 184, start, end)

    def shifted_barbarian(self, seat: int, letter: int, start: int, end: int) -> Event:
        return self._does(seat, f"shifts barbarian {LETTERS[letter]} to {self._at(end)}", 167, start, end)

    def barbarian_removed(self, letter: int, space: int, rule: int) -> Event:
        text = f"barbarian {LETTERS[letter]} is removed from {self._at(space)}"
        return self._say(text, rule, space, gist=f"removes barbarian {LETTERS[letter]}")


def _roll(die: int, items: Sequence[tuple[int, int]]) -> str:
    named = [
        f"{amount} for {'the ' * (source >= cards.POWERS)}{words.COMBAT_ITEMS[source]}" for source, amount in items
    ]
    added = join_words(named or ["nothing"])
    return f"rolls {die} and adds {added}: {die + sum(amount for _, amount in items)}"
