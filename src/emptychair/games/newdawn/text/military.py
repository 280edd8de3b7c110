"""The words for reinforcing, attacking, and what a victory wins."""

from collections.abc import Sequence

from emptychair.engine.events import MAJOR, MINOR, TURN_OWNER, Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import POWERS, SEAT_NAMES
from emptychair.games.newdawn.rules import actions, cards, cell, combat, frames, military
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import odds, words
from emptychair.games.newdawn.text.combat import forecast, prize, spending
from emptychair.games.newdawn.text.phase import (
    Phase,
    PhaseNarrator,
    Step,
    Verb,
    numbers_of,
    on_space,
    seats_among,
    space_in_question,
    space_verb,
    spend_label,
)
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _offer_conquer(state: DawnState, _: int) -> Offer:
    has_city = state.players[state.frame.seat].cities < cards.CITIES
    return Offer(f"Conquer it: {'your city' if has_city else 'a reinforced token'} goes there")


def _offer_spend(state: DawnState, number: int) -> Offer:
    slot, count = divmod(number, actions.PAIR)
    doubled = count and " " in notation.slot_name(state.players[state.frame.seat], slot)
    return Offer(f"{spend_label(number)}{f' from slot {slot + 1}' if doubled else ''}: {spending(state, count)}")


def _fight(state: DawnState) -> str:
    ways = [f"attack ({count_of(state.frame.left, 'attack')} left)"] if numbers_of(state, actions.ATTACK) else []
    if numbers_of(state, actions.REINFORCE):
        ways.append(f"reinforce a token ({military.reinforcements(state, state.frame)} left)")
    return ", or ".join(ways) or "there is nothing to attack or reinforce"


def _attack_spend(state: DawnState) -> str:
    attack, defence = odds.totals(state)
    return f"you have {attack} against {defence}, and may spend trade. A tie loses"


def _defence_spend(state: DawnState) -> str:
    attack, defence = odds.totals(state)
    attacker, space = SEAT_NAMES[state.turn], state.frame.space
    piece = "capital" if state.cells[space] & cell.CAPITAL else "city" if state.cells[space] & cell.CITY else "token"
    return (
        f"{attacker} attacks your {piece} on {space_in_question(state)}, with {attack} against your {defence}. "
        f"A win {prize(state, space)}. You may spend trade; a tie holds"
    )


def _roll(die: int, items: Sequence[tuple[int, int]]) -> str:
    named = [
        f"{amount} for {'the ' * (source >= cards.POWERS)}{words.COMBAT_ITEMS[source]}" for source, amount in items
    ]
    added = join_words(named or ["nothing"])
    return f"rolls {die} and adds {added}: {die + sum(amount for _, amount in items)}"


PHASE = Phase(
    {
        actions.ATTACK: Verb(
            lambda state, space: on_space(state, space, "Attack {holder}", forecast(state, space)),
            "Only a barbarian, a city-state, or a rival’s city or token can be attacked.",
        ),
        actions.REINFORCE: space_verb("Reinforce the token on {space}", "Only your own tokens can be reinforced."),
        actions.DIE: Verb(lambda state, die: Offer(f"Rolled {die}")),
        actions.CONQUER: Verb(_offer_conquer),
        actions.LIBERATE: Verb(lambda state, _: Offer("Liberate it: take its diplomacy card")),
    },
    {
        frames.FIGHT_OR_REINFORCE: Step(_fight, "Do nothing", verbs=[actions.ATTACK, actions.REINFORCE]),
        frames.ATTACK: Step(_fight, "Attack no more", verbs=[actions.ATTACK]),
        frames.REINFORCE: Step(_fight, "Reinforce no more"),
        frames.REINFORCE_REST: Step(_fight, "Reinforce no more"),
        frames.ATTACK_ROLL: Step("roll the attacker’s die"),
        frames.DEFENCE_ROLL: Step("roll the defender’s die"),
        frames.ATTACK_SPEND: Step(_attack_spend, offers={actions.SPEND: _offer_spend}),
        frames.DEFENCE_SPEND: Step(_defence_spend, offers={actions.SPEND: _offer_spend}),
        frames.CONQUER: Step(lambda state: f"conquer {space_in_question(state)}, or liberate it"),
    },
)


class MilitaryNarrator(PhaseNarrator):
    def __init__(self, state: DawnState, names: Sequence[str]) -> None:
        super().__init__(state, names)
        self._defence: list[tuple[int, int]] = []

    @tells(Events.reinforced)
    def reinforced(self, seat: int, space: int) -> Event:
        told = self.does(seat, f"reinforces the token on {self.at(space)}", "DAWN-70", space, gist="reinforces a token")
        return told.counted("reinforces {count} tokens")

    @tells(Events.attacked)
    def attacked(self, seat: int, space: int) -> Event:
        text, gist = f"attacks {self.target(space)}", f"attacks {self.target(space, brief=True)}"
        return self.does(seat, text, "DAWN-72", space, gist=gist).weighing(MINOR)

    @tells(Events.attack_rolled)
    def attack_rolled(self, space: int, die: int) -> Event:
        items: list[tuple[int, int]] = []
        combat.attack_value(self.state, space, items)
        return self.does(self.state.turn, _roll(die, items), "DAWN-78", space)

    @tells(Events.defence_item)
    def defence_item(self, source: int, amount: int) -> None:
        self._defence.append((source, amount))

    @tells(Events.defence_rolled)
    def defence_rolled(self, seat: int, die: int, space: int) -> Event:
        who = "the defender" if seat == NONE else self.seat_names[seat]
        items, self._defence = self._defence, []
        return self.say(f"{who} {_roll(die, items)}", "DAWN-83", space)

    @tells(Events.fought)
    def fought(self, space: int, attack: int, defence: int) -> Event:
        """A summary tells a win by what it gains, which outweighs any failure."""
        score = f"{attack} to {defence}"
        if attack > defence:
            told = self.say(f"the attack on {self.at(space)} wins, {score}", "DAWN-84", space).befalling(TURN_OWNER)
        else:
            target, defender = self.target(space, brief=True), self.state.owner(space)
            text, gist = f"the attack on {target} fails, {score}", f"fails {score} against {target}"
            told = self.say(text, "DAWN-84", space, gist=gist).befalling(TURN_OWNER, *seats_among(defender))
        order = f"The attack on {self.at(space)} {'wins' if attack > defence else 'fails'}, {attack} to {defence}."
        return told.with_order(order)

    @tells(Events.captured)
    def captured(self, seat: int, space: int, loser: int) -> Event:
        if loser == NONE:
            return self.does(seat, f"puts a city on {self.at(space)}", "DAWN-88", space)
        name, rival = words.landmark(self.state.board, space), self.seat_names[loser]
        gist = f"takes {name} from {rival}" if name else f"takes {rival}'s city on {self.briefly(space)}"
        told = self.does(seat, f"takes {rival}'s city on {self.at(space)}", "DAWN-91", space, gist=gist)
        return told.weighing(MAJOR).befalling(loser)

    @tells(Events.sacked)
    def sacked(self, seat: int, loser: int, space: int) -> Event:
        told = self.main_deed(seat, f"beats {self.seat_names[loser]}'s capital", "DAWN-94", space)
        return told.weighing(MAJOR).befalling(loser)

    @tells(Events.liberated)
    def liberated(self, seat: int, space: int) -> Event:
        told = self.main_deed(seat, f"liberates {POWERS[self.state.board.features[space]]}", "DAWN-92", space)
        return told.weighing(MAJOR)
