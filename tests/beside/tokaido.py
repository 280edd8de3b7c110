"""A real table of Tokaido Duo."""

import re

from tests.beside.model import Table, listed, reads

SEATS = {"your": 0, "Green": 0, "Green’s": 0, "the green": 0}
SEATS |= {"her": 1, "Automa’s": 1, "Purple": 1, "Purple’s": 1, "the purple": 1}
WHOSE = f"((?i:{'|'.join(SEATS)}))"
CHARACTERS = ("pilgrim", "merchant", "artist")
SIDES = dict(
    zip(("hasty", "tranquil", "crafty", "robust", "proficient", "inspired"), 2 * [0] + 2 * [1] + 2 * [2], strict=True)
)
WARES = {"kimono": "kimono", "pot": "pottery", "doll": "doll", "fan": "fan"}
TILE = r"the (\w+)’s Wave tile"


def seat_of(whose):
    return SEATS.get(whose, SEATS.get(whose.lower()))


class TokaidoTable(Table):
    NEWS = (
        r"This round is the last|The game is over|Her last move does not count|\w+ takes the \w+ die, but cannot move"
    )

    def __init__(self, checklist, printed):
        """`printed` has how each place is described, by its code; the ring's stations come first, in order."""
        self.landmarks, self.ring = printed
        words = " ".join(checklist)
        self.light, self.solo = "Deal a boutique" in words, "Automa" in words
        self.facts = {"spring": "board"} | {("wave", name): "board" for name in CHARACTERS}
        self.facts |= {("token", name): 0 for name in CHARACTERS if self.solo}
        starts = rf"Put {WHOSE} Merchant on (.+?), \1 Artist in (.+?), and \1 Pilgrim on (.+?)\."
        for whose, merchant, artist, pilgrim in re.findall(starts, words):
            seat, (_, count, town) = (
                seat_of(whose),
                re.fullmatch(r"(.+ (\d+) stations? clockwise from )?(.+)", pilgrim).groups(),
            )
            self.facts[seat, "pilgrim"] = (int(self._code(town)[1:]) + int(count or 0)) % self.ring
            self.facts |= {(seat, "merchant"): self._code(merchant), (seat, "artist"): self._code(artist)}
        self.boards = () if self.light else (0,) if self.solo else (0, 1)
        for seat in self.boards:
            self.facts |= {(seat, "temple"): 1, (seat, "garden"): 1}  # TOK-15
            self.facts |= {(seat, thing): 0 for thing in ("coins", "slabs", *WARES.values())}
        self.mover = self.taken = None

    def _code(self, landmark):
        [code] = [code for code, words in self.landmarks.items() if words == landmark]
        return code

    def notice(self, seat, verb, rest):
        if verb == "take":
            self.mover, self.taken = seat, rest

    def enter(self, seat, verb, rest, asked):
        facts = self.facts
        self.notice(seat, verb, rest)
        if verb == "move":
            facts[seat, self.taken] = int(rest.removeprefix("C")) if self.taken == "pilgrim" else rest
        elif verb == "wave":
            facts["wave", rest] = seat
        elif verb == "flip":
            facts["side", CHARACTERS[SIDES[rest]]] = rest
        elif verb == "deal":
            facts["boutique", rest.split()[0]] = rest.partition(" ")[2]
        elif verb in ("draw", "return"):
            facts[self.mover if seat is None else seat, rest] += 1 if verb == "draw" else -1
        elif verb == "reveal":
            facts[next((self.mover, n) for n in range(1, 13) if (self.mover, n) not in facts)] = rest
        elif verb == "repeat":
            facts["spring"] = "board"

    @reads(rf"Move {WHOSE} Pilgrim (back )?(\d+) stations?, to (.+)")
    def walk(self, whose, back, count, landmark):
        key = seat_of(whose), "pilgrim"
        self.facts[key] = station = (self.facts[key] + int(count) * (-1 if back else 1)) % self.ring
        assert landmark == self.landmarks.get(str(station), self.landmarks.get(f"C{station}"))

    @reads(rf"Put {WHOSE} (Merchant|Artist) [io]n (.+)")
    def travel(self, whose, character, landmark):
        self.facts[seat_of(whose), character.lower()] = self._code(landmark)

    @reads(r"(?:Advance|Move) her (\w+)’s token (back )?(\d+) spaces?")
    def advance(self, character, back, count):
        self.facts["token", character.lower()] += int(count) * (-1 if back else 1)

    @reads(rf"(?:Give (\w+)|Put) {TILE}( back on the board| on her card.+)?")
    def wave(self, who, character, where):
        self.facts["wave", character.lower()] = SEATS[who] if who else 1 if "her card" in where else "board"

    @reads(rf"Turn {TILE} to (\w+)")
    def side(self, character, side):
        self.facts["side", character.lower()] = side.lower()

    @reads(r"(?:Give (\w+)|Put) the Hot Spring token(?: back on the board)?")
    def spring(self, who):
        self.facts["spring"] = SEATS[who] if who else "board"

    @reads(r"Put the boutique for (\w+)s at (\d) coins? on (.+)")
    def boutique(self, ware, price, town):
        self.facts["boutique", self._code(town)] = f"{WARES[ware]} {price}"

    @reads(r"Take the boutique off (.+)")
    def back_boutique(self, town):
        del self.facts["boutique", self._code(town)]

    @reads(rf"Set {WHOSE} (Temple|Garden) count to (\d+)")
    def track(self, whose, track, count):
        self.facts[seat_of(whose), track.lower()] = int(count)

    @reads(rf"{WHOSE} Merchant now has (.+)")
    def goods(self, whose, totals):
        for count, *_, thing in (total.removesuffix("s").split() for total in listed(totals)):
            self.facts[seat_of(whose), WARES.get(thing, f"{thing}s")] = int(count)

    @reads(rf"Remove {WHOSE} painting (\d+)")
    def give(self, whose, slot):
        self.facts[seat_of(whose), int(slot)] = "given"

    @reads(rf"Lay {WHOSE} painting (\d+) face (?:down|up: (\w+))")
    def painting(self, whose, slot, symbol):
        self.facts[seat_of(whose), int(slot)] = symbol
        if not symbol:
            del self.facts[seat_of(whose), int(slot)]

    def lies(self):
        return self.facts

    def should_lie(self, position):
        facts = {"spring": position["spring"]}
        facts |= {("boutique", town): shop for town, shop in position.get("boutiques", {}).items() if shop}
        for name, tile in position["waves"].items():
            facts["wave", name] = tile["holder"]
            is_unchosen = position["options"]["choose_wave_side"] and (
                tile["holder"] == "board" or "pending" in position
            )
            if side := self.facts.get(("side", name)) if is_unchosen or not tile.get("side") else tile.get("side"):
                facts["side", name] = side
        for seat, player in enumerate(position["players"]):
            facts |= {(seat, name): player[name] for name in CHARACTERS}
            facts |= {("token", name): space for name, space in player.get("tokens", {}).items()}
            if seat in self.boards:
                facts |= {(seat, key): player[key] for key in ("temple", "garden", "coins", "slabs")}
                facts |= {(seat, ware): count for ware, count in player["wares"].items()}
                facts |= {(seat, n): face for n, face in enumerate(["given"] * player["given"] + player["face_up"], 1)}
        return facts
