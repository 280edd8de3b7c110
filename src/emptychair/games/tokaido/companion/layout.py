"""What lies on a real table, and the instructions that change it."""

from collections.abc import Iterator

from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, rank_tracks
from emptychair.games.tokaido.rules.constants import BOARD, NONE
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.words import CHARACTERS, Words
from emptychair.inputs.errors import join_words
from emptychair.kit.layout import Difference, Facts, Instruction, Layout, grouped
from emptychair.kit.wording import count_of, sentence

_GIVEN = "given"
# The kind of fact that a person settles themselves by entering each verb. Light mode's own verbs settle none.
_ENTERED = {
    actions.DO_MOVE: "place",
    actions.DO_WAVE: "wave",
    actions.DO_FLIP: "side",
    actions.DO_DEAL: "boutique",
    actions.DO_DRAW: "ware",
    actions.DO_RETURN: "ware",
    actions.DO_REVEAL: "painting",
    actions.DO_REPEAT: "spring",
}


class TokaidoLayout(Layout[TokaidoState]):
    """The dice are left out: they are on the screen, or the person has just rolled them."""

    def __init__(self, names: Words, light: bool = False) -> None:
        self.names, self.setup, self.light = names, names.setup, light

    def facts(self, core: TokaidoState) -> Facts:
        facts: Facts = {("spring",): core.spring}
        for each in range(constants.CHARACTERS):
            facts |= {("place", seat, each): core.player(seat).place(each) for seat in (0, 1)}
            holder, token = part(core.holders, each), part(core.purple.tokens, each)
            facts["wave", each] = (
                holder,
                rank_tracks.tile_space(self.setup, each, token) if core.is_automa(holder) else 0,
            )
            if self.setup.solo:
                facts["token", each] = token
        if self.light:
            return facts
        facts |= {("boutique", town): core.boutiques[town] for town in self.setup.towns if core.boutiques[town] != NONE}
        for tile in range(constants.CHARACTERS):
            if (side := part(core.sides, tile)) < len(notation.SIDES) and not self._is_unchosen(core, tile):
                facts["side", tile] = side
        for seat in (0,) if self.setup.solo else (0, 1):
            player = core.player(seat)
            facts |= {("track", seat, "temple"): player.temple, ("track", seat, "garden"): player.garden}
            facts |= {("money", seat, "coins"): player.coins, ("money", seat, "slabs"): player.slabs}
            facts |= {("ware", seat, ware): part(player.wares, ware) for ware in range(len(notation.WARES))}
            shown = [notation.SYMBOLS[player.painting(index)] for index in range(player.shown)]
            facts |= {("painting", seat, slot): face for slot, face in enumerate([_GIVEN] * player.given + shown, 1)}
        return facts

    def _is_unchosen(self, core: TokaidoState, tile: int) -> bool:
        """Where whoever takes a tile chooses its side, it may lie either way until they have."""
        is_choosing = core.stage == constants.CHOOSING_SIDE and core.tile == tile
        return self.setup.choose_wave_side and (is_choosing or part(core.holders, tile) == BOARD)

    def enter(self, table: Facts, core: TokaidoState, action: int) -> None:
        after = core.clone()
        if kind := _ENTERED.get(actions.split(action)[0]):
            after.apply(action)
            table |= {key: value for key, value in self.facts(after).items() if key[0] == kind}

    def instructions(self, difference: Difference) -> Iterator[Instruction]:
        for town, _, boutique in difference.of("boutique"):
            where = self.names.landmark(town)
            text = f"Take the boutique off {where}." if boutique is None else ""
            text = text or f"Put the boutique for {words.boutique(boutique)} on {where}."
            yield Instruction(text, (ids.place_id(self.setup, town),))
        for seat, character, start, end in difference.of("place"):
            yield self._walk(seat, character, start, end, difference.back)
        for card, start, end in difference.of("token"):
            token, spaces = f"her {CHARACTERS[card]}’s token", count_of(abs(end - start), "space")
            text = f"Advance {token} {spaces}." if end > start else f"Move {token} back {spaces}."
            yield Instruction(text, (ids.card_id(card),))
        for tile, _, (holder, space) in difference.of("wave"):
            yield Instruction(self._wave(tile, holder, space), (ids.wave_id(tile),))
        for tile, _, side in difference.of("side"):
            if side is not None:
                yield Instruction(f"Turn {words.wave(tile)} to {words.side(side)}.", (ids.wave_id(tile),))
        for _, holder in difference.of("spring"):
            text = "Put the Hot Spring token back on the board." if holder == BOARD else ""
            yield Instruction(text or f"Give {self.names.seats[holder]} the Hot Spring token.", (ids.SPRING_ID,))
        yield from self._boards(difference)

    def _is_automa(self, seat: int) -> bool:
        return self.setup.solo and seat == constants.AUTOMA

    def _whose(self, seat: int) -> str:
        if self.setup.solo:
            return "her" if self._is_automa(seat) else "your"
        return f"{self.names.seats[seat]}’s"

    def _walk(self, seat: int, character: int, start: int, end: int, back: bool) -> Instruction:
        who, where = f"{self._whose(seat)} {CHARACTERS[character]}", self.names.landmark(end)
        if character == constants.PILGRIM:
            onward = (end - start) % self.setup.ring
            back = back or onward > self.setup.ring // 2
            distance = count_of(self.setup.ring - onward if back else onward, "station")
            text = f"Move {who} {'back ' * back}{distance}, to {where}."
        else:
            text = f"Put {who} {'in' if character == constants.ARTIST else 'on'} {where}."
        return Instruction(text, (ids.place_id(self.setup, end),))

    def _wave(self, tile: int, holder: int, space: int) -> str:
        if holder == BOARD:
            return f"Put {words.wave(tile)} back on the board."
        if not self._is_automa(holder):
            return f"Give {self.names.seats[holder]} {words.wave(tile)}."
        return f"Put {words.wave(tile)} on her card{', off the track' if space == NONE else '’s next Wave icon'}."

    def _boards(self, difference: Difference) -> Iterator[Instruction]:
        for seat, track, _, count in difference.of("track"):
            text = f"Set {self._whose(seat)} {track.title()} count to {count}."
            yield Instruction(text, (ids.board_id(seat, track),))
        held = [
            (seat, (words.wares(ware, count), ids.ware_id(seat, ware)))
            for seat, ware, _, count in difference.of("ware")
        ]
        for seat, money, _, count in difference.of("money"):
            held.append(
                (seat, (count_of(count, "coin" if money == "coins" else "gold slab"), ids.board_id(seat, money)))
            )
        for seat, goods in grouped(held).items():
            totals, marks = zip(*goods, strict=True)
            yield Instruction(sentence(f"{self._whose(seat)} Merchant now has {join_words(totals)}."), marks)
        for seat, slot, _, face in difference.of("painting"):
            painting = f"{self._whose(seat)} painting {slot}"
            texts = {None: f"Lay {painting} face down.", _GIVEN: f"Remove {painting}."}
            text = texts.get(face, f"Lay {painting} face up: {face}.")
            yield Instruction(text, (ids.board_id(seat, f"painting-{slot}"),))
