"""A real table and light mode side by side. The full engine is the table, and the person reports on it truthfully.

Light mode is never shown the full bot's choice. Each of its own is compared with it, and a difference is an error.
"""

from collections import Counter

import emptychair
from emptychair import CHANCE, OVER
from emptychair.engine.game import core_of, named_actions, ruleset_of
from emptychair.engine.luck import Luck
from emptychair.games.imhotep.automa import choosing, contests
from emptychair.games.imhotep.companion.light.questions import ANY_SITE_TILE
from emptychair.games.imhotep.rules import constants
from emptychair.kit.layout import Difference, Instruction
from emptychair.kit.manifest import manifest_of
from emptychair.table.beside import paged

ACTION_TILES = ("TAKE", "PLACE", "PLACE-UNLOAD", "SWAP")
CHARACTERS = ("pilgrim", "merchant", "artist")


def taps_for(state, name):
    """What the page needs for a person's action: its taps or its button, one more to choose, and one to confirm."""
    ruleset, core = ruleset_of(state.game), core_of(state)
    offers = {each: ruleset.offer(core, action) for each, action in named_actions(state).items()}
    if len(offers) == 1:
        return 0
    offer = offers.pop(name)
    if not offer.taps:
        return 1 + bool(offer.detail)
    shared = any(offer.taps[0] in other.taps for other in offers.values())
    return len(offer.taps[0]) + shared + bool(offer.detail)


def own_core(state):
    """The game's own state, inside that of a design."""
    return getattr(core_of(state), "inner", core_of(state))


class Twins:
    def __init__(self, seed, person="random", data=None, **options):
        self.full = emptychair.load(self.GAME, data=data, solo=True, **options).new_state()
        self.light = emptychair.load(self.GAME, data=data, light=True, **options).new_state()
        self.person, self.dealer = emptychair.player(person, seed), emptychair.player("random", seed)
        self.luck = Luck(seed)
        self.taps = Counter()
        self.steps = []
        self.entries = []
        self.forms = []
        self.orders = []
        self.layout = manifest_of(self.light.game).layout()
        self.real = self.layout.facts(core_of(self.light))
        self.compared = 0

    def enter(self, name, kind):
        """Plays a step in light mode. `kind` is what its taps are counted under, or None if nobody enters it."""
        taps = taps_for(self.light, name) if kind else 0
        self.taps += Counter({kind: taps})
        if taps and kind != "rolls":
            self.taps += Counter({"a second page of orders": len(paged(self.instructions())) - 1})
            self.entries.append(name)
            self.orders, self.real = [], self.layout.facts(core_of(self.light))
            self.layout.enter(self.real, core_of(self.light), named_actions(self.light)[name])
        self.steps.append(name)
        self.orders += [Instruction(event.order) for event in self.light.play(name) if event.order]

    def instructions(self):
        return [*self.orders, *self.layout.instructions(Difference(self.real, self.layout.facts(core_of(self.light))))]

    def roll(self):
        """Light mode's chance step, as a match with the same seed would draw it."""
        core = core_of(self.light)
        name = ruleset_of(self.light.game).action_name(core, self.luck.draw(core))
        self.enter(name, "rolls")
        return name

    def compare(self):
        """The opponent is to move on the real table."""
        [name] = self.full.actions()
        assert (self.light.to_move, self.light.actions()) == (1, [name]), f"after {self.steps}"
        self.compared += 1
        self.enter(name, None)
        return name

    def play(self):
        while self.full.to_move != OVER:
            self.full.play(self.step())
        self.finish()
        assert self.light.to_move == OVER
        assert (self.light.scores(), self.light.winners()) == (self.full.scores(), self.full.winners())
        return self

    def fill_in(self, *names):
        self.forms.append(names)
        for name in names:
            self.enter(name, None)


class ImhotepTwins(Twins):
    GAME = "imhotep"

    def held(self, core):
        return Counter({code: core.held(1, tile) for tile, code in enumerate(ACTION_TILES, constants.TAKE)})

    def report_gains(self):
        for code in (self.held(own_core(self.full)) - self.held(own_core(self.light).full)).elements():
            self.enter(f"gain {code}", "the bot got an action tile")
        if "no" in self.light.actions() and not own_core(self.light).question:
            self.enter("no", "the bot got none")

    def worth(self, subject, option):
        """What the question's words tell the person to compare, read off the real tiles."""
        core = own_core(self.full)
        if subject == contests.WHICH_TILE:
            return [choosing.rating(core, option)]
        after = choosing.after_option(core, subject, option)
        measures = {
            contests.ACTION_TILES: sum(after.held(1, tile) for tile in range(constants.TAKE, constants.TILE_KINDS)),
            contests.GAIN: after.score(1),
            contests.ADVANTAGE: after.score(1) - after.score(0),
        }
        return [measures[measure] for measure in choosing.measures_of(core.setup, subject)]

    def answer(self, question):
        names = self.light.actions()
        boats = self.full.position()["boats"]
        afloat = [code for line in ("R1", "R2", "R3", "C1", "C2", "C3") for code in boats.get(line, [None] * 3)]
        if question.subject == ANY_SITE_TILE:
            return "yes" if set(afloat) - {None, *ACTION_TILES} else "no"
        options = dict(zip(names, question.candidates, strict=True))
        if question.subject == contests.WHICH_SLOT:
            names = [name for name in names if afloat[options[name]] not in ACTION_TILES]
        return max(names, key=lambda name: self.worth(question.subject, options[name]))

    def step(self):
        full = self.full
        if full.to_move == CHANCE and (name := self.dealer.choose(full)).startswith("draw"):
            return name
        if full.at_turn_start:
            self.report_gains()
        # After Take the light game asks at once, but the person first finishes their turn on the real table.
        while full.to_move != 0 and self.light.to_move == 0 and (question := own_core(self.light).question):
            self.enter(self.answer(question), "questions")
        if full.to_move != 0:
            return self.roll() if full.to_move == CHANCE else self.compare()
        name = self.person.choose(full)
        if not name.startswith(("take", "swap")):
            self.enter(name, "your turn")
        return name

    def finish(self):
        end, sides = self.full.position(), self.full.game.options["sides"]
        points = {row.label: row.points for row in ruleset_of(self.full.game).score_sheet(core_of(self.full))}
        lines = []
        for seat, tiles in enumerate(end["tiles"]):
            symbols = sum(int(code[1]) for code in tiles if code in ("T1", "T2", "T3", "T4"))
            lines += (
                f"obelisks {tiles.count('O')}",
                f"temple {symbols if sides[1] == 'A' else points['Temple'][seat]}",
                f"light {tiles.count('L')}",
                f"dark {tiles.count('D')}",
                f"tomb {points['Tomb'][seat]}",
                f"unplayed {sum(code in ACTION_TILES for code in tiles)}",
            )
        self.fill_in(*lines)
        if self.light.to_move != OVER:
            self.fill_in(f"first {end['first_five']}")


class TokaidoTwins(Twins):
    """The person says that they triggered the end only when next asked for a die, which is the hardest case."""

    GAME = "tokaido"

    def has_triggered(self):
        you, setup = core_of(self.full).green, core_of(self.full).setup
        counts = you.temple, you.garden, you.slabs, you.given
        lasts = setup.last_temple, setup.last_garden, setup.last_slab(), setup.last_gift()
        return any(count == last for count, last in zip(counts, lasts, strict=True))

    def step(self):
        full, light = self.full, self.light
        if full.to_move == 1:
            return self.compare()
        name = (self.dealer if full.to_move == CHANCE else self.person).choose(full)
        verb = name.partition(" ")[0]
        if verb == "take" and self.has_triggered() and "end" in light.actions():
            self.enter("end", "the end")
        if verb in ("lead", "roll") or (verb == "order" and light.to_move == CHANCE):
            return self.roll()
        if verb in ("take", "move", "wave"):
            self.enter(name, {"take": "the die", "move": "the destination", "wave": "a Wave tile"}[verb])
        elif verb in ("repeat", "done"):
            self.enter(name, "the Hot Spring")
        return name

    def finish(self):
        while self.light.to_move in (CHANCE, 1):
            if self.light.to_move == CHANCE:
                self.roll()
            else:
                self.enter(self.light.actions()[0], None)
        if "end earlier" in self.light.actions():
            self.enter("end earlier", "the end")
        assert self.light.round == self.full.round
        rows = ruleset_of(self.full.game).score_sheet(core_of(self.full))
        self.fill_in(*(f"{name} {row.points[0]}" for name, row in zip(CHARACTERS, rows, strict=True)))
        if self.light.to_move != OVER:
            self.fill_in(f"coins {min(core_of(self.full).green.coins, 1)}")


TWINS = {"imhotep": ImhotepTwins, "tokaido": TokaidoTwins}

# Options and corrections that between them reach every rule of the two opponents.
SETTINGS = {
    "imhotep": [
        {},
        {"sides": "B", "first": 0},
        {"sides": "BABA", "swap_boat": "best", "keep_place_unload": True, "place_two": True, "first": "random"},
        {"sides": "ABAB", "die_map": [9, 8, 7, 6, 5, 4, 3, 2, 1]},
        {
            "data": {
                "tiles": {"O": 3, "TAKE": 6, "SWAP": 6, "PLACE": 6},
                "bot": {
                    "priorities": ["unload", "play", "place"],
                    "unload_by": ["closeness"],
                    "take_by": ["advantage"],
                    "swap_by": ["gain"],
                    "line_order": ["C3", "R2", "C1", "R3", "R1", "C2"],
                    "tile_order": ["PLACE", "SWAP", "TAKE", "PLACE-UNLOAD"],
                },
            }
        },
    ],
    "tokaido": [
        {},
        {"level": 1, "waves_board_first": True, "merchants_share": False},
        {"level": 6, "merchant_level": 1, "choose_wave_side": True, "artists_share": False},
        {"level": 4, "inspired_departure": False, "pilgrim_level": 3, "artist_level": 5},
        {
            "level": 1,
            "data": {
                "boards": {"temple": [1, 4], "garden": [1, 3]},
                "automa": {"marked_towns": ["C4", "C23"], "artist_loop": ["NW", "SW", "S", "N"]},
            },
        },
    ],
}


def table_number(game, number):
    """One of an endless row of tables: the settings take turns, and so do a random person and a greedy one."""
    settings = SETTINGS[game]
    person = ("random", "greedy")[number // len(settings) % 2]
    return TWINS[game](number, person, **settings[number % len(settings)]).play()
