"""A real table of Imhotep. In light mode nobody has said which tiles are on the boats, so they are all "?"."""

import re
from collections import Counter

from tests.beside.model import Table, reads

LINES = {"top row": "R1", "middle row": "R2", "bottom row": "R3"}
LINES |= {"left column": "C1", "middle column": "C2", "right column": "C3"}
# From the mooring outwards (IMH-4).
SQUARES = {"R1": (3, 2, 1), "R2": (6, 5, 4), "R3": (9, 8, 7), "C1": (7, 4, 1), "C2": (8, 5, 2), "C3": (9, 6, 3)}
SEATS = {"White": 0, "Akhenaten": 0, "Black": 1, "the bot": 1, "it": 1}
ACTIONS = {"Take": "TAKE", "Place": "PLACE", "Place & unload": "PLACE-UNLOAD", "Swap": "SWAP"}
TILES = {"an obelisk": "O", "a light pyramid stone": "L", "a dark pyramid stone": "D"}
TILES |= {f"a {n}-symbol temple": f"T{n}" for n in range(1, 5)} | {f"tomb {n}": f"G{n}" for n in range(1, 13)}
TILES |= {f"a {name} tile": code for name, code in ACTIONS.items()}
BOAT, WHO = rf"the ({'|'.join(LINES)})’s boat", f"({'|'.join(SEATS)})"
SHARE = r"(tile \d|tiles \d and \d|all three tiles)"


def slots_in(share):
    return [int(number) - 1 for number in re.findall(r"\d", share)] or [0, 1, 2]


class ImhotepTable(Table):
    NEWS = r"[\w ]+ starts|The game is over|The bot plays a Place & unload tile|[\w ]+ (?:passes|has no).*"

    def __init__(self, checklist, printed):
        words = " ".join(checklist)
        self.light, self.solo = "Put 3 tiles face up" in words, "are the bot’s" in words
        self.boats = {line: ["?" if self.light else None] * 3 for line in SQUARES}
        self.meeples, self.tiles, self.owed = {}, [Counter(), Counter()], {}

    def enter(self, seat, verb, rest, asked):
        line, *slots = rest.split() or [None]
        if verb == "place":
            self._place(seat, int(rest))
        elif verb == "unload":
            self._unload(rest)
        elif verb == "draw":
            boat = next(boat for boat in self.boats.values() if None in boat)
            boat[boat.index(None)] = rest
        elif verb == "play":
            self.tiles[seat][rest] -= 1
        elif verb == "gain":
            self.tiles[1][rest] += 1
        elif verb == "take":
            self._take(seat, line, int(slots[0]))
        elif verb == "swap":
            self._swap(line, *slots)

    def _place(self, seat, square):
        assert square not in self.meeples
        self.meeples[square] = seat

    def _unload(self, line):
        """IMH-13, IMH-14. The bot's tiles are put by until an instruction gives them."""
        claims = [self.meeples.pop(square) for square in SQUARES[line] if square in self.meeples]
        assert len(claims) >= 2
        for slot, tile in enumerate(self.boats[line]):
            seat = claims[slot] if slot < len(claims) else None
            if self.solo and seat != 0:
                self.owed[line, slot] = tile
            elif seat is not None:
                self.tiles[seat][tile] += 1
        self.boats[line], self.unloaded = ["?" if self.light else None] * 3, line

    def _take(self, seat, line, number):
        self.tiles[seat][self.boats[line][number - 1]] += 1
        self.boats[line][number - 1] = "?" if self.light else None

    def _swap(self, line, first, second):
        boat, first, second = self.boats[line], int(first) - 1, int(second) - 1
        boat[first], boat[second] = boat[second], boat[first]

    @reads(rf"Put {WHO}’s meeple on square (\d)")
    def place(self, who, square):
        self._place(SEATS[who], int(square))

    @reads(rf"Unload {BOAT}(?:: the bot gets {SHARE})?")
    def unload(self, line, share):
        self._unload(LINES[line])
        if share:
            self.hand_out(share, line)

    @reads(rf"Give the bot {SHARE} of {BOAT}")
    def hand_out(self, share, line):
        self.tiles[1].update(self.owed.pop((LINES[line], slot)) for slot in slots_in(share))

    @reads("Take that boat away")
    def sail(self):
        del self.boats[self.unloaded]

    @reads(rf"Discard {WHO}’s ([\w &]+) tile(?:\. (.+))?")
    def discard(self, who, tile, more):
        self.tiles[SEATS[who]][ACTIONS[tile]] -= 1
        if more:
            self.follow(f"{more}.")

    @reads(rf"Give {WHO} tile (\d) of {BOAT}(?:, and refill from the reserve|: (.+))")
    def take(self, who, number, line, tile):
        assert self.light or self.boats[LINES[line]][int(number) - 1] == TILES[tile]
        self._take(SEATS[who], LINES[line], int(number))

    @reads(rf"Swap tiles (\d) and (\d) of {BOAT}")
    def swap(self, first, second, line):
        self._swap(LINES[line], first, second)

    @reads(rf"Put (.+) in the (first|second|third) slot of {BOAT}")
    def last_kind_of_tile(self, tile, slot, line):
        self.boats[LINES[line]][("first", "second", "third").index(slot)] = TILES[tile]

    @reads(r"(\w+)’s only move: (.+)")
    def only_move(self, who, move):
        seat = SEATS[who]
        if found := re.fullmatch(r"Place a meeple on square (\d)", move):
            self._place(seat, int(found[1]))
        elif found := re.fullmatch(f"Unload {BOAT}", move):
            self._unload(LINES[found[1]])
        elif found := re.fullmatch(r"Play (?:the |your |a )?([\w &]+?)(?: tile)?", move):
            self.tiles[seat][ACTIONS[found[1]]] -= 1
        else:
            assert move.startswith("Pass"), move

    def _known(self, tiles):
        return (
            [{}, {code: n for code, n in tiles[1].items() if n and code != "?"}] if self.light else [*map(dict, tiles)]
        )

    def lies(self):
        assert not self.owed
        tiles = [Counter({code: count for code, count in held.items() if count}) for held in self.tiles]
        return {"meeples": self.meeples, "boats": self.boats, "tiles": self._known(tiles)}

    def should_lie(self, position):
        boats = position.get("boats") or {line: ["?"] * 3 for line in SQUARES if line not in position["gone"]}
        meeples = {square: seat for seat, squares in enumerate(position["meeples"]) for square in squares}
        return {"meeples": meeples, "boats": boats, "tiles": self._known([*map(Counter, position["tiles"])])}
