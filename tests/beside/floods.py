"""A real table of Floods."""

import re
from collections import Counter

from tests.beside.model import Table, listed, reads

COLOURS = ("Red", "Blue", "Green", "Yellow")
COLOUR = f"({'|'.join(COLOURS)})"
UNOWNED = {"mine": "Mines", "port": "Ports", "barracks": "Barracks", "granary": "Granaries"}


class FloodsTable(Table):
    def __init__(self, checklist, printed):
        """`printed` has each cell's altitude."""
        words = " ".join(checklist)
        self.trees = int(re.search(r"Put (\d+) trees? on every land cell", words)[1])
        self.altitudes = printed
        self.ground = {cell: "land" if altitude else "sea" for cell, altitude in printed.items()}
        self.cells = Counter({(cell, "Trees"): self.trees for cell, altitude in printed.items() if altitude})
        workers = int(re.search(r"Put (\d+) Workers? of each colour", words)[1])
        self.cells.update({(cell, f"{who} Workers"): workers for who, cell in re.findall(rf"{COLOUR} in (\w+)", words)})
        self.level, self.held, self.moving = int(re.search(r"sea is at level (\d)", words)[1]), Counter(), None

    def enter(self, seat, verb, rest, asked):
        colour = COLOURS[seat]
        if verb == "move":
            self.moving = rest.split()
        if verb == "count" or (verb == "move" and asked != "count"):
            pieces, source, target = self.moving
            count = int(rest) if verb == "count" else 1
            self.cells[source, f"{colour} {pieces.title()}"] -= count
            self.cells[target, f"{colour} {pieces.title()}"] += count
        elif verb == "build":
            thing, cell = rest.split()
            self.cells[cell, UNOWNED.get(thing) or f"{colour} {thing.title()}s"] += 1
        elif verb == "birth":
            self.cells[rest, f"{colour} Workers"] += 1

    @reads(r"(?:Raise|Lower) the sea to level (\d)")
    def sea(self, level):
        self.level = int(level)

    def _turn_into(self, cells, ground):
        self.ground |= dict.fromkeys(listed(cells), ground)
        self.cells = Counter({key: count for key, count in self.cells.items() if key[0] not in listed(cells)})

    @reads(r"Clear (.+): (the sea is there now|Lost)")
    def clear(self, cells, why):
        self._turn_into(cells, "lost" if why == "Lost" else "sea")

    @reads(r"Make (.+) land again")
    def back_to_land(self, cells):
        self.ground |= dict.fromkeys(listed(cells), "land")

    def _count(self, things, totals):
        for total in totals.split("; "):
            count, cells = total.split(" in ")
            for cell in listed(cells):
                self.cells[cell, things] = 0 if count == "none" else int(count)

    @reads(r"(\w+ (?:Workers|Warriors|Boats)): now (.+)")
    def pieces(self, things, totals):
        self._count(things, totals)

    @reads(r"(Trees|Fanatics): now (.+)")
    def nature(self, things, totals):
        self._count(things, totals)

    @reads(r"(\w+ (?:Dolmens|Monuments|Wonders)|Mines|Ports|Barracks|Granaries): now (.+)")
    def buildings(self, things, totals):
        self._count(things, totals)

    def _hold(self, colour, heap, totals):
        for count, thing in (total.split() for total in listed(totals)):
            self.held[colour, heap, thing.lower().removesuffix("s")] = int(count)

    @reads(rf"{COLOUR} now has (.+)")
    def stock(self, colour, totals):
        self._hold(colour, "stock", totals)

    @reads(rf"{COLOUR}’s (dead|ruins): now (.+)")
    def aside(self, colour, heap, totals):
        self._hold(colour, heap, totals)

    def lies(self):
        assert min(self.cells.values(), default=0) >= 0
        return {"level": self.level, "ground": self.ground, "cells": +self.cells, "held": +self.held}

    def should_lie(self, position):
        cells, ground = Counter(), {}
        for cell, altitude in self.altitudes.items():
            keys = position["cells"].get(cell, {})
            ground[cell] = "sea" if altitude <= position["level"] else "lost" if keys.get("lost") else "land"
            cells[cell, "Trees"] = keys.get("trees", self.trees) if ground[cell] == "land" else 0
            cells[cell, "Fanatics"] = keys.get("fanatics", 0)
            cells.update((cell, things) for key, things in UNOWNED.items() if key in keys)
            cells.update(
                (cell, f"{COLOURS[keys[key]]} {key.title()}s") for key in ("monument", "wonder") if key in keys
            )
            for key in ("workers", "warriors", "boats", "dolmens"):
                cells.update({(cell, f"{COLOURS[seat]} {key.title()}"): n for seat, n in enumerate(keys.get(key, ()))})
        held = {
            (COLOURS[seat], heap, thing.removesuffix("s")): count
            for heap in ("stock", "dead", "ruins")
            for seat, things in enumerate(position[heap])
            for thing, count in things.items()
        }
        return {"level": position["level"], "ground": ground, "cells": +cells, "held": held}
