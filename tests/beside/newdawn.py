"""A real table of New Dawn."""

import re
from collections import Counter
from typing import NamedTuple

from emptychair.games.newdawn.formats import notation
from tests.beside.model import Table, listed, reads

COLOURS = ("Red", "Blue", "Green", "Purple")
COLOUR = f"({'|'.join(COLOURS)})"
EVENTS = ("spawn", "blank", "move", "trade", "move")  # DAWN-181
TYPE_OF = {name: code.split()[0] for name, code in zip(notation.CARDS, notation.CARD_CODES, strict=True)}
TYPE_OF |= {code: code.split()[0] for code in notation.CARD_CODES}
FIRST_CARDS = {"culture": "Early Empire", "science": "Astrology", "economy": "Foreign Trade"}
FIRST_CARDS |= {"industry": "Pottery", "military": "Masonry"}
SPACES = r"([A-Z]+\d+(?:(?:, | and )[A-Z]+\d+)*)"


class Printed(NamedTuple):
    """The map's tiles. A space is known as in an action's name."""

    spaces: dict  # by grid reference
    resources: dict
    homes: dict
    landmarks: dict
    capitals: list  # those that the picture shows from the start
    automas: list


class DawnTable(Table):
    NEWS = r"The attack on .+|Lay .+ as in the picture|Lay the core’s tiles on side .|Give \w+ tile \d+"

    def __init__(self, checklist, printed):
        words = " ".join(checklist)
        self.colours = listed(re.search(r"clockwise: (.+?)\.", words)[1])
        assert "a tech dial at 0, and 1 caravan on its economy card" in words
        assert "Set the event dial to spawn" in words
        self.printed, self.pieces, self.barbarians, self.markers = Printed({}, {}, {}, {}, [], []), set(), {}, {}
        self.see(printed)
        self.pieces |= {(space, f"{self.colours[seat]} capital") for seat, space in enumerate(printed.capitals)}
        self.caravans = Counter((colour, "card") for colour in self.colours)
        self.rows = {
            colour: [[f"{type} I" if seat in printed.automas else name, 0, None] for type, name in FIRST_CARDS.items()]
            for seat, colour in enumerate(self.colours)
        }
        self.counts, self.cards, self.turns, self.chosen = Counter(), set(), 0, {}
        for line in checklist:
            if line.startswith(("Order", *(f"Give {colour}" for colour in self.colours))):
                self.follow(line)

    def see(self, printed):
        known = set(self.printed.spaces.values())
        self.pieces |= {(space, kind) for space, kind in printed.resources.items() if space not in known}
        self.barbarians |= {letter: space for letter, space in printed.homes.items() if space not in known}
        self.printed = printed

    def _spaces(self, references):
        return [self.printed.spaces[reference] for reference in listed(references)]

    def _card(self, colour, label):
        """By its name, by its type if the row has only one such, or by its type and slot."""
        row, (type, _, slot) = self.rows[colour], label.partition(" ")
        found = [card for card in row if card[0] == label] or [card for card in row if TYPE_OF[card[0]] == type]
        [card] = [row[int(slot) - 1]] if slot.isdigit() else found
        return card

    def _lift(self, space, *names):
        [name] = [name for name in names if (space, name) in self.pieces]
        self.pieces.remove((space, name))
        return name

    def _move_caravan(self, colour, start, end):
        if start:
            assert self.caravans[colour, start] > 0
            self.caravans[colour, start] -= 1
        if end:
            self.caravans[colour, end] += 1

    def notice(self, seat, verb, rest):
        if verb in ("caravan", "select"):
            self.chosen["piece"] = verb, rest
        elif verb == "wonder":
            self.chosen["wonder"] = rest
        elif verb == "attack":
            self.chosen["wonder"] = next((name for name, space in self.markers.items() if space == rest), None)

    def enter(self, seat, verb, rest, asked):
        colour = COLOURS[seat or 0]
        self.notice(seat, verb, rest)
        if verb == "place":
            self.pieces.add((rest, f"{colour} token"))
        elif verb == "city":
            homeless = [each for each in self.colours if not any(name == f"{each} capital" for _, name in self.pieces)]
            self.pieces.add((rest, f"{homeless[0]} capital" if seat is None else f"{colour} city"))
        elif verb == "reinforce":
            self._lift(rest, f"{colour} token")
            self.pieces.add((rest, f"{colour} reinforced token"))
        elif verb == "move":
            self._move(colour, *self.chosen["piece"], rest)
        elif verb == "house":
            self.markers[self.chosen["wonder"]] = rest
        elif verb == "put":
            seated = [card[2] for card in self.rows[colour]]
            held = (name for name in notation.NATURALS if (colour, f"the {name} token") in self.cards)
            [self._card(colour, rest)[2]] = [name for name in held if name not in seated]
        elif verb == "trade" and rest == "Great Zimbabwe":
            self.counts["stored"] += 1
        elif verb == "trade":
            self._card(colour, rest)[1] += 1
        elif verb in ("draw", "victory"):
            self.cards.add(("face up" if verb == "draw" else verb, rest))
        elif verb == "leader":
            led = [each for each, card in self.cards if card in notation.LEADERS]
            self.cards.add((next(each for each in self.colours if each not in led), rest))
        elif verb == "first" and asked == "victory":
            self.cards.add((COLOURS[int(rest)], "the event dial"))

    def _move(self, colour, how, start, end):
        if how == "caravan":
            self._move_caravan(colour, start, end)
        elif letters := [letter for letter, space in self.barbarians.items() if space == start]:
            self.barbarians[max(letters)] = end
        else:
            self.pieces.add((end, self._lift(start, f"{colour} token", f"{colour} reinforced token")))

    @reads(rf"Put (an? .+) on {SPACES}(?:, in place of (.+))?")
    def put(self, names, references, replaced):
        if replaced:
            self.take(replaced, references)
        self.pieces |= {(space, name.partition(" ")[2]) for space in self._spaces(references) for name in listed(names)}

    @reads(rf"Take (the (?!.* marker).+) off {SPACES}")
    def take(self, names, references):
        for space in self._spaces(references):
            for name in listed(names):
                self._lift(space, name.removeprefix("the "))

    @reads(rf"Turn the token on {SPACES} to its (reinforced|plain) side")
    def turn_over(self, references, side):
        was, now = ("token", "reinforced token") if side == "reinforced" else ("reinforced token", "token")
        for space in self._spaces(references):
            colour = self._lift(space, *(f"{colour} {was}" for colour in COLOURS)).split()[0]
            self.pieces.add((space, f"{colour} {now}"))

    @reads(r"Put barbarian (.+)")
    def barbarians_move(self, moves):
        self.barbarians |= {move[0]: self.printed.spaces[move.split()[-1]] for move in listed(moves)}

    @reads(r"Take barbarian (\w) off (\w+)")
    def barbarian_falls(self, letter, reference):
        assert self.barbarians.pop(letter) == self.printed.spaces[reference]

    def _stand(self, where):
        return "card" if where == "its card" else self.printed.spaces[where]

    @reads(rf"Move a {COLOUR} caravan from (.+) to (.+)")
    def caravan_moves(self, colour, start, end):
        self._move_caravan(colour, self._stand(start), self._stand(end))

    @reads(rf"(Add|Remove) a {COLOUR} caravan (?:to|from) (.+)")
    def caravan_joins(self, verb, colour, where):
        self._move_caravan(colour, *((None, self._stand(where)) if verb == "Add" else (self._stand(where), None)))

    @reads(r"(Put|Take) the (.+) marker o(?:n|ff) (\w+)")
    def marker(self, verb, wonder, reference):
        self.markers[wonder] = self.printed.spaces[reference]
        if verb == "Take":
            del self.markers[wonder]

    @staticmethod
    def _things(things):
        """A leader is known by its people."""
        named = "|".join(notation.LEADERS)
        return [found[1] if (found := re.search(f" of (?:the )?({named})", each)) else each for each in listed(things)]

    @reads(rf"Give {COLOUR} (?!tile)(.+?)(?:, from {COLOUR})?")
    def give(self, colour, things, loser):
        if loser:
            self.put_back(loser, things)
        for thing in self._things(things):
            self.cards.add((colour, thing))
            self.cards.discard(("face up", thing.removeprefix("the ").removesuffix(" card")))

    @reads(rf"{COLOUR} puts back (.+)")
    def put_back(self, colour, things):
        for thing in self._things(things):
            self.cards.remove((colour, thing))

    @reads(r"Put (.+) (face up on its deck|back into its deck|away)")
    def deck(self, wonder, where):
        (self.cards.add if "face up" in where else self.cards.remove)(("face up", wonder))

    @reads(r"(Lay out|Put away) (.+)’s cards")
    def city_state(self, verb, name):
        (self.cards.add if verb == "Put away" else self.cards.remove)(("away", name))

    @reads(r"(Lay out|Put away) the victory card (\w+) / .+")
    def victory(self, verb, card):
        (self.cards.add if verb == "Lay out" else self.cards.remove)(("victory", card))

    @reads(rf"(Put a|Take the) {COLOUR} token o(?:n|ff) the victory card (.+?) / .+")
    def claim(self, verb, colour, card):
        (self.cards.add if verb == "Put a" else self.cards.remove)((f"{colour} claims", card))

    @reads(rf"Turn {COLOUR}’s tech dial to (\d+)")
    def tech_dial(self, colour, number):
        self.counts[colour, "dial"] = int(number)

    @reads(rf"{COLOUR} now has (.+)")
    def resources(self, colour, totals):
        for count, kind in map(str.split, listed(totals)):
            self.counts[colour, kind] = int(count)

    @reads(r"Great Zimbabwe now has (\d) trade")
    def store(self, count):
        self.counts["stored"] = int(count)

    @reads(rf"Replace {COLOUR}’s (.+) with (.+)")
    def upgrade(self, colour, old, new):
        self._card(colour, old)[0] = f"{TYPE_OF[old]} {new}" if new in notation.LEVELS else new

    @reads(rf"Order {COLOUR}’s row: (.+)")
    def order(self, colour, labels):
        self.rows[colour] = [self._card(colour, label) for label in labels.split(", ")]

    @reads(rf"Move {COLOUR}’s (.+) to slot 1")
    def reset(self, colour, label):
        card = self._card(colour, label)
        self.rows[colour] = [card, *(other for other in self.rows[colour] if other is not card)]

    @reads(rf"{COLOUR}’s trade: now (.+)")
    def trade(self, colour, totals):
        for count, label in re.findall(r"(\d) on (.+?)(?=(?:, | and )\d|$)", totals):
            self._card(colour, label)[1] = int(count)

    @reads(rf"(Put|Take) (.+) o(?:n|ff) {COLOUR}’s (.+) card")
    def natural(self, verb, natural, colour, label):
        for card in self.rows[colour]:
            card[2] = None if card[2] == natural else card[2]
        if verb == "Put":
            self._card(colour, label)[2] = natural

    @reads(r"Turn the event dial (on|back)(?: (\d+) steps)?, to (\w+)")
    def event_dial(self, way, steps, event):
        self.turns += int(steps or 1) * (1 if way == "on" else -1)
        assert EVENTS[self.turns % len(EVENTS)] == event

    def lies(self):
        parts = ("pieces", "barbarians", "markers", "rows", "cards", "turns")
        return {part: getattr(self, part) for part in parts} | {"caravans": +self.caravans, "counts": +self.counts}

    def should_lie(self, position):
        pieces = {(space, self.printed.resources[space]) for space in position["resources"]}
        cards = {("face up", name) for name in position["face_up"]} | {
            ("victory", name) for name in position["victory"]
        }
        cards.add((COLOURS[position["first"]], "the event dial"))
        rows, caravans, counts = {}, Counter(), Counter()
        for colour, player in zip(self.colours, position["players"], strict=True):
            kinds = {"capital": [player["capital"]], "city": player["cities"], "token": player["tokens"]}
            kinds["reinforced token"] = player["reinforced"]
            held = {space: f"{colour} {kind}" for kind, spaces in kinds.items() for space in spaces}
            pieces |= set(held.items())
            things = [f"the {name} card" for name, space in position["wonders"].items() if space in held]
            things += [f"the {name} token" for space, name in self.printed.landmarks.items() if space in held]
            cards |= {("away", name) for name in notation.CITY_STATES if f"the {name} token" in things}
            for name in player["diplomacy"]:
                things.append(f"{COLOURS[int(name[-1])]}’s {name[:-2]}" if name[-1].isdigit() else f"the {name} card")
            cards |= {(colour, thing) for thing in (*things, player["leader"]) if thing != "none"}
            cards |= {(f"{colour} claims", card) for card in player["claims"]}
            naturals = {slot - 1: name for name, slot in player["on_cards"].items()}
            rows[colour] = [
                [name, player["trade"][slot], naturals.get(slot)] for slot, name in enumerate(player["row"])
            ]
            caravans.update((colour, space) for space in player["caravans"] if space)
            counts.update({(colour, kind): count for kind, count in player["resources"].items()})
            counts.update({(colour, "dial"): player["dial"], "stored": player["stored"]})
        return {
            "pieces": pieces,
            "barbarians": position["barbarians"],
            "markers": position["wonders"],
            "rows": rows,
            "cards": cards,
            "turns": position["round"] - 1,
            "caravans": caravans,
            "counts": +counts,
        }
