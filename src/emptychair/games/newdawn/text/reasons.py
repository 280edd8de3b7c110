"""The Automated Player's reasons in words."""

from collections.abc import Sequence
from dataclasses import replace

from emptychair.engine.events import Event
from emptychair.games.newdawn.automa import choices
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import actions, cards, frames
from emptychair.games.newdawn.rules.constants import FAR, ON_CARD
from emptychair.games.newdawn.rules.events import Reasons
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text.phase import PhaseNarrator
from emptychair.inputs.errors import join_words
from emptychair.kit.contest import ContestReasons, Measured, leaders_of, losers_of
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of

_LISTED = 3

# For each kind of frame: what it chooses among, and the rule for that choice. DAWN-255 leaves it to luck.
SUBJECTS = {
    frames.PLACE: ("legal space", "DAWN-259"),
    frames.PLACE_BESIDE_FRIEND: ("legal space", "DAWN-259"),
    frames.RAISE: ("card", "DAWN-260"),
    frames.UPGRADE: ("card", "DAWN-260"),
    frames.CARAVANS: ("caravan", "DAWN-312"),
    frames.AIM: ("goal", "DAWN-261"),
    frames.TRAVEL: ("space", "DAWN-261"),
    frames.BUILD_WONDER: ("affordable wonder", "DAWN-262"),
    frames.BUILD_CITY: ("city site", "DAWN-262"),
    frames.HOUSE: ("free city", "DAWN-262"),
    frames.PAY: ("means of payment", "DAWN-264"),
    frames.ATTACK: ("target", "DAWN-263"),
    frames.REINFORCE_REST: ("unreinforced token", "DAWN-263"),
    frames.GAIN_TRADE: ("card with room", "DAWN-264"),
    frames.OCCUPY: ("token to lift", "DAWN-313"),
    frames.FREE_MARKER: ("token to lift", "DAWN-313"),
    frames.GAIN_RESOURCE: ("kind of resource", "DAWN-255"),
    frames.LOSE_TRADE: ("card with trade", "DAWN-255"),
    frames.PACT: ("diplomacy card", "DAWN-313"),
    frames.ENVOY: ("diplomacy card", "DAWN-313"),
    frames.PICK_TILE: ("tile side", "DAWN-264"),
    frames.TURN_TILE: ("way to turn the tile", "DAWN-264"),
    frames.LAY_TILE: ("legal place", "DAWN-264"),
}

_PLURALS = {
    "kind of resource": "kinds of resource",
    "card with trade": "cards with trade",
    "free city": "free cities",
    "means of payment": "means of payment",
    "card with room": "cards with room",
    "token to lift": "tokens to lift",
    "way to turn the tile": "ways to turn the tile",
}

# What each preference asks for and, unless it is a yes or a no, how its measure reads.
WANTS = {
    choices.NATURAL_WONDER: ("a natural wonder", ""),
    choices.RESOURCE: ("a resource", ""),
    choices.BARBARIAN_HOME: ("a barbarian's home", ""),
    choices.BESIDE_A_PRIZE: ("a space beside a natural wonder, a resource or an open barbarian home", ""),
    choices.BESIDE_MOST_CITIES: ("the space beside most of its cities", "beside {} of them"),
    choices.NEAREST_MATURITY: ("a space beside the city that is nearest maturity", "that city lacks {}"),
    choices.BESIDE_A_RIVAL: ("a space beside a rival", ""),
    choices.HIGHEST_DIFFICULTY: ("the most difficult terrain", "difficulty {}"),
    choices.BEST_DEFENCE: ("the best defence", "defence {}"),
    choices.BESIDE_MOST_PRIZES: ("the site beside most resources and natural wonders", "beside {} of them"),
    choices.BESIDE_A_WONDER: ("a token beside a city with a wonder", ""),
    choices.BESIDE_A_CITY: ("a token beside a city", ""),
    choices.HOLDS_NOTHING: ("a token that holds no wonder and no city-state", ""),
    choices.BESIDE_FEWEST_CITIES: ("the token beside fewest of its cities", "beside {} of them"),
    choices.NEW_CITY_STATE: ("a city-state whose card it lacks", ""),
    choices.RIVAL_CITY: ("a rival city", ""),
    choices.NEAREST_GOAL: ("the nearest goal", "distance {}"),
    choices.BARBARIAN: ("a barbarian", ""),
    choices.WEAK_CITY: ("a rival city that it outmatches", ""),
    choices.CITY_STATE: ("a city-state", ""),
    choices.NEAREST_TARGET: ("the nearest target", "distance {}"),
    choices.WEAKEST: ("the weakest target", "defence {}"),
    choices.CLOSEST_TO_GOAL: ("the space closest to the caravan's goal", "{} to go"),
    choices.LOWEST_LEVEL: ("the card of the lowest level", "level {}"),
    choices.HIGHEST_SLOT: ("the card in the highest slot", "slot {}"),
    choices.LEAST_TRADE: ("the card with least trade", "{} trade"),
    choices.AGENDA: ("the wonder that best advances an agenda", "{} towards an agenda"),
    choices.CHEAPEST: ("the cheapest wonder", "cost {}"),
    choices.PAY_NATURAL_WONDER: ("to pay with a natural wonder", ""),
    choices.PAY_TRADE: ("to pay with trade", ""),
    choices.FIRST_CARAVAN: ("to move its caravans in order", "number {}"),
}
_FROM_ONE = (choices.HIGHEST_SLOT, choices.FIRST_CARAVAN)


class ReasonNarrator(PhaseNarrator):
    def __init__(self, state: DawnState, names: Sequence[str]) -> None:
        super().__init__(state, names)
        self._subject, self._rule = SUBJECTS.get(state.frame.kind, ("choice", "DAWN-255"))
        if state.frame.kind == frames.GAIN_TRADE and state.card // cards.LEVELS == cards.SCIENCE:
            self._rule = "DAWN-260"
        self._explained = False

    def _reason(self, text: str, rule: str, verdict: str = "", options: Sequence[int] = ()) -> Event:
        return replace(
            self.say(text, rule, *(mark for action in options for mark in self._marks(action))), verdict=verdict
        )

    def _dictated(self, text: str, rule: str, options: Sequence[int] = ()) -> Event:
        self._explained = True
        return self._reason(text, rule, "chosen", options)

    def _marks(self, action: int) -> list[int | str]:
        verb, number = actions.split(action)
        if verb in (actions.FOCUS, actions.UPGRADE):
            return [ids.slot_id(self.state.frame.seat, number if verb == actions.FOCUS else number // actions.PAIR)]
        if verb == actions.WONDER:
            return [ids.deck_id(number // cards.DECK_SIZE)]
        return [number] if actions.takes_space(verb) else []

    def _option(self, action: int) -> str:
        verb, number = actions.split(action)
        if actions.takes_space(verb):
            return self.target(number) if verb == actions.ATTACK else self.at(number)
        argument = notation.action_name(self.state, action).partition(" ")[2]
        if verb == actions.CARAVAN:
            on_card = self.state.players[self.state.frame.seat].caravans[number] == ON_CARD
            return "a caravan on the card" if on_card else f"the caravan at {argument}"
        if verb == actions.TURN:
            return f"a turn of {60 * number} degrees"
        if verb in (actions.PACT, actions.RETURN):
            return self.pact_name(number)
        forms = {actions.TILE: "tile {}", actions.LAY: "the place {}"}
        forms |= dict.fromkeys((actions.UPGRADE, actions.TRADE, actions.DISCARD), "the {} card")
        return forms.get(verb, "{}").format(argument)

    def _some(self, names: Sequence[str]) -> str:
        return join_words(names if len(names) <= _LISTED + 1 else [*names[:_LISTED], f"{len(names) - _LISTED} more"])

    @tells(Reasons.last_slot)
    def last_slot(self, card: int) -> Event:
        text = f"it always resolves the card in slot 5, which is {notation.card_name(card, True)}"
        return self._dictated(text, "DAWN-257", [actions.FOCUS + cards.LAST_SLOT])

    @tells(Reasons.always_conquers)
    def always_conquers(self) -> Event:
        return self._dictated("it always conquers, and never liberates", "DAWN-264")

    @tells(Reasons.spends_all)
    def spends_all(self, count: int) -> Event:
        return self._dictated(f"every trade turns the dial further, so it spends all {count}", "DAWN-264")

    @tells(Reasons.spends_on_steps)
    def spends_on_steps(self, short: int, held: int) -> Event:
        if not short:
            return self._dictated("no caravan falls short of its goal, so it spends no trade", "DAWN-312")
        text = f"a caravan is {count_of(short, 'step')} short of its goal, so it spends {min(short, held)} trade"
        return self._dictated(text, "DAWN-312")

    @tells(Reasons.outbids)
    def outbids(self, count: int, reply: int) -> Event:
        return self._dictated(
            f"it spends the least that wins even if the defender spends {reply}: {count} trade", "DAWN-315"
        )

    @tells(Reasons.spends_to_win)
    def spends_to_win(self, count: int, reply: int) -> Event:
        if not reply:
            return self._dictated(f"it spends the least that wins: {count} trade", "DAWN-264")
        spends = f"the least that takes the lead: {count} trade" if count else "nothing, since it leads"
        return self._dictated(f"it cannot outbid the defender's {reply} trade, so it spends {spends}", "DAWN-315")

    @tells(Reasons.spends_to_hold)
    def spends_to_hold(self, count: int) -> Event:
        return self._dictated(f"it spends the least that holds the space: {count} trade", "DAWN-264")

    @tells(Reasons.trade_is_surplus)
    def trade_is_surplus(self, missing: int) -> Event:
        return self._reason(
            f"its last trade would save no resource, with {missing} production missing", "DAWN-264", "lost"
        )

    @tells(Reasons.spares_city_state)
    def spares_city_state(self, space: int) -> Event:
        levels = join_words(notation.LEVELS[self.state.setup.city_states_from :], "or")
        text = f"it attacks a city-state such as {self.at(space)} only with a card of level {levels}"
        return self._reason(text, "DAWN-263", "lost", [actions.ATTACK + space])

    @tells(Reasons.city_too_strong)
    def city_too_strong(self, space: int, attack: int, defence: int) -> Event:
        text = f"{self.target(space)} is too strong, with a defence of {defence} against its attack of {attack}"
        return self._reason(text, "DAWN-263", "lost", [actions.ATTACK + space])

    @tells(Reasons.considered)
    def considered(self, first: int, count: int) -> Event:
        if count == 0:
            return self._dictated(f"it finds no {self._subject}, so it goes on", self._rule)
        if actions.split(first)[0] == actions.SPEND:
            return self._dictated("there is a legal space for another token, so it spends 1 trade", "DAWN-264")
        return self._reason(
            f"it looks at {count_of(count, self._subject, _PLURALS.get(self._subject, ''))}", self._rule
        )

    @tells(ContestReasons.narrowed)
    def narrowed(self, subject: int, measure: int, best: int, measured: Measured) -> list[Event]:
        wants, reading = WANTS[measure]
        kept, lost = leaders_of(best, measured), losers_of(best, measured)

        def read(value: int) -> str:
            if abs(value) == FAR or (measure == choices.NEAREST_MATURITY and value < -6):
                return " (none)"
            if measure == choices.LOWEST_LEVEL:
                return f" ({reading.format(notation.LEVELS[-value])})"
            return f" ({reading.format(abs(value) + (measure in _FROM_ONE))})" if reading else ""

        if not lost:
            finding = f"all are alike{read(best)}" if reading or best else "there is none"
            return [self._reason(f"it prefers {wants}, but {finding}", self._rule, "lost")]
        winners = self._some([self._option(action) for action in kept])
        losers = self._some([self._option(action) + read(value) for action, value in lost])
        return [
            self._reason(f"it prefers {wants}{read(best)}: {winners}", self._rule, "", kept),
            self._reason(f"that rules out {losers}", self._rule, "lost", [action for action, _ in lost]),
        ]

    @tells(Reasons.decided)
    def decided(self, action: int, ties: int) -> Event | None:
        if self._explained:
            return None
        if ties > 1:
            return self._reason(
                f"{ties} are left, and the lot falls on {self._option(action)}", "DAWN-255", "chosen", [action]
            )
        return self._reason(f"it chooses {self._option(action)}", self._rule, "chosen", [action])
