"""A game with a design or bans, as the rest of the program sees it. Nearly all is answered by the game itself."""

import copy
import functools
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import legal_actions
from emptychair.engine.encoder import Encoder
from emptychair.engine.events import Narrates
from emptychair.engine.game import Game
from emptychair.engine.ruleset import ScoreRow
from emptychair.engine.view import Offer, Panel, Prompt, Token
from emptychair.inputs.errors import one_of
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.repairs import tidy
from emptychair.kit.cards import Card, Clause, Section
from emptychair.kit.edits import Edit
from emptychair.kit.encoding import Encoding
from emptychair.kit.forms import Screen
from emptychair.kit.guide import Tip
from emptychair.kit.layout import Difference, Facts, Instruction, Layout
from emptychair.kit.manifest import Designable, Manifest
from emptychair.kit.wording import sentence
from emptychair.kit.work import Costs
from emptychair.kit.workshop import card, checking, luck, python, reading, work
from emptychair.kit.workshop.bench import Workbench
from emptychair.kit.workshop.core import DO_LUCK, Plan, WorkshopCore, WorkshopEncoder, wrapped
from emptychair.kit.workshop.design import Design, Luck, compiled
from emptychair.kit.workshop.narration import DesignNarrator

_FACTS = (
    *("name", "title", "blurb", "minutes", "weight", "credits", "caveat", "revision", "OPTIONS", "automa_name"),
    *("bgg_id", "folder", "tuning", "options", "seats", "layers", "is_dealt", "is_fixable", "POSITION_KEYS"),
    "goal",
    "is_for_score",
    "has_card",
)
_NO_DESIGN = Design("", Luck())


@final
class Workshop(Manifest[WorkshopCore]):
    def __init__(
        self, inner: Designable[Any], bench: Workbench, design: Design | None, bans: Sequence[set[str]]
    ) -> None:
        vars(self).update({fact: getattr(inner, fact) for fact in _FACTS})
        self.inner, self.bench, self.design, self.bans = inner, bench, design or _NO_DESIGN, bans
        self.luck = self.design.luck
        self.automas = [index for index, seat in enumerate(inner.seats) if seat.automa]
        self.plan = self._plan()
        if self.luck.faces:
            self.POSITION_KEYS = (*inner.POSITION_KEYS, luck.KEY)
        if design and not design.cites:
            self.automa_name = design.name
            if len(self.automas) == 1:
                self.seats = [replace(seat, name=design.name) if seat.automa else seat for seat in inner.seats]

    def _plan(self) -> Plan:
        plan = Plan(sum(1 << seat for seat in self.automas), [self.bench.as_bits(kinds) for kinds in self.bans])
        plan.is_designed = self.design is not _NO_DESIGN
        plan.faces, plan.copies = len(self.luck.faces), vec[i64](list(self.luck.copies))
        return plan

    def seat_the_design(self, data: Json) -> None:
        design = self.design
        if design.code:
            unruled = copy.copy(self)
            unruled.plan = self._plan()
            self.plan.picker, self.code = python.PythonPicker(design, design.code, Game(unruled, data)), design.code
        elif design.is_python:
            self.missing = python.why_missing(design.name)
        elif design.lines:
            self.plan.picker = compiled(design, self.bench)

    # What a design or a ban adds.

    def new_core(self) -> WorkshopCore:
        return wrapped(self.plan, self.inner.new_core())

    def read_position(self, fields: dict[str, Field]) -> WorkshopCore:
        inner = self.inner.read_position({key: field for key, field in fields.items() if key != luck.KEY})
        return wrapped(self.plan, inner, *(luck.read(self.luck, fields[luck.KEY]) if self.luck.faces else ()))

    def write_position(self, core: WorkshopCore) -> Json:
        return self.inner.write_position(core.inner) | luck.write(self.luck, core)

    def action_name(self, core: WorkshopCore, action: int) -> str:
        if action > DO_LUCK:
            return self.luck.action_name(action - DO_LUCK)
        return self.inner.action_name(core.inner, action)

    def _banned(self, core: WorkshopCore) -> list[int]:
        """The actions that only a ban keeps from the person to move."""
        if core.to_move < 0 or core.to_move in self.automas or not self.bans[core.to_move]:
            return []
        legal = legal_actions(core)
        return [action for action in legal_actions(core.inner) if action not in legal]

    def _ban_in_words(self, core: WorkshopCore, action: int) -> str:
        return f"It is banned in this game to {self.bench.kinds[core.kind_of(action)].words}."

    def why_not(self, core: WorkshopCore, name: str) -> str:
        if core.awaits_luck:
            return f"The next step is to {self.prompt(core).text}."
        banned = (action for action in self._banned(core) if tidy(self.action_name(core, action)) == name)
        return next((self._ban_in_words(core, action) for action in banned), "") or self.inner.why_not(core.inner, name)

    def prompt(self, core: WorkshopCore) -> Prompt:
        if core.awaits_luck:
            whose = f"{self.seats[core.inner.decider()].name}’s"
            return Prompt(f"draw from {whose} deck" if self.luck.is_deck else f"roll {whose} own die")
        prompt = self.inner.prompt(core.inner)
        if not (banned := self._banned(core)):
            return prompt
        ways = ((" ".join(taps), action) for action in banned for taps in self.offer(core, action).taps)
        refusals = {spots: self._ban_in_words(core, action) for spots, action in ways}
        return replace(prompt, refusals={**refusals, **prompt.refusals}, shortcuts=())

    def offer(self, core: WorkshopCore, action: int) -> Offer:
        if action > DO_LUCK:
            return Offer(luck.label(self.luck, action - DO_LUCK))
        return self.inner.offer(core.inner, action)

    def entry_pad(self, core: WorkshopCore) -> list[Token]:
        return luck.tokens(self.luck) if core.awaits_luck else self.inner.entry_pad(core.inner)

    def is_roll(self, core: WorkshopCore) -> bool:
        return core.awaits_luck or self.inner.is_roll(core.inner)

    def narrator(self, core: WorkshopCore) -> Narrates:
        seat = core.inner.decider()
        who, option = self.seats[seat].name if seat >= 0 else "", functools.partial(self.inner.option, core.inner)
        return DesignNarrator(self.design, self.bench, who, self.inner.narrator(core.inner), option)

    def card(self) -> Card[WorkshopCore] | None:
        printed = self.inner.card()
        if not printed:
            return None
        if self.design is _NO_DESIGN:
            own = replace(printed, fired=functools.partial(card.printed_fired, printed))
        else:
            own = card.card_of(self.design, self.bench, printed)
        return replace(own, sections=lambda seat: [*own.sections(seat), *self._bans_on_the_card(seat)])

    def _bans_on_the_card(self, automa: int) -> list[Section]:
        """Its own, and those of the people whom it plays against."""
        seats = [automa, *(seat for seat in range(len(self.seats)) if seat not in self.automas)]
        lines = [
            Clause(sentence(f"{'it' if seat == automa else self.seats[seat].name} may not {one_of(deeds)}."))
            for seat in seats
            if (deeds := [kind.words for kind in self.bench.named(self.bans[seat])])
        ]
        note = "A ban gives way where nothing else is left."
        if self.bans[automa] and (not self.design.lines or any(line.as_printed for line in self.design.lines)):
            note += " Where the printed automa’s pick is banned, it takes whatever is best for it of the rest."
        return [Section("Bans", lines, ["ban"], ordered=False, note=note)] if lines else []

    def costs(self) -> Costs:
        return work.costs_of(self.bench, self.inner.costs())

    def encoding(self) -> Encoding[WorkshopCore]:
        return _WorkshopEncoding(self)

    def layout(self) -> Layout[WorkshopCore]:
        return _WorkshopLayout(self.inner.layout())

    # The rest is the game's own.

    data_seating = staticmethod(Designable.data_seating)

    def workbench(self) -> Workbench:
        return self.bench

    def unchanged_since(self) -> int:
        return self.inner.unchanged_since()

    def screen_options(self) -> Json:
        return self.inner.screen_options()

    def tips(self, core: WorkshopCore, cited: Collection[str]) -> Iterable[Tip]:
        is_a_users = self.plan.is_designed and not self.design.cites
        tips = () if core.awaits_luck else self.inner.tips(core.inner, cited)
        return (tip for tip in tips if not (tip.of_printed and is_a_users))

    def score_sheet(self, core: WorkshopCore) -> list[ScoreRow]:
        return self.inner.score_sheet(core.inner)

    def progress(self, core: WorkshopCore, seat: int) -> dict[str, int]:
        return self.inner.progress(core.inner, seat)

    def keeps_score(self, core: WorkshopCore) -> bool:
        return self.inner.keeps_score(core.inner)

    def checklist(self) -> list[str]:
        return self.inner.checklist()

    def tie_break(self, core: WorkshopCore) -> str:
        return self.inner.tie_break(core.inner)

    def piece_counts(self, core: WorkshopCore) -> dict[str, int]:
        return self.inner.piece_counts(core.inner)

    def panels(self, core: WorkshopCore) -> list[Panel]:
        return self.inner.panels(core.inner)

    def diagram(self, core: WorkshopCore) -> str:
        return self.inner.diagram(core.inner)

    def cover(self) -> Panel | None:
        return self.inner.cover()

    def edits(self, core: WorkshopCore, spot: str) -> Iterable[Edit]:
        return self.inner.edits(core.inner, spot)

    @staticmethod
    def helpers() -> Sequence[Screen]:
        return ()

    @staticmethod
    def survey() -> Sequence[Screen]:
        return ()


class _WorkshopEncoding(Encoding[WorkshopCore]):
    ruleset: Workshop

    def set_up(self) -> Encoder:
        self.inner = inner = self.ruleset.inner.encoding()
        self.width, self.bounds, self.is_flat = inner.width, inner.bounds, inner.is_flat
        self.decisions, self.automa_decisions = inner.decisions, inner.automa_decisions
        self.outcomes = [*inner.outcomes, *range(DO_LUCK + 1, DO_LUCK + len(self.ruleset.luck.faces) + 1)]
        self.most_steps = inner.most_steps * (2 if self.ruleset.luck.faces else 1)
        return WorkshopEncoder(inner.encoder)

    def label(self, action: int) -> str:
        return super().label(action) if action > DO_LUCK else self.inner.label(action)


class _WorkshopLayout(Layout[WorkshopCore]):
    def __init__(self, inner: Layout[Any]) -> None:
        self.inner = inner

    def facts(self, core: WorkshopCore) -> Facts:
        return self.inner.facts(core.inner)

    def enter(self, table: Facts, core: WorkshopCore, action: int) -> None:
        if action < DO_LUCK:
            self.inner.enter(table, core.inner, action)

    def instructions(self, difference: Difference) -> Iterable[Instruction]:
        return self.inner.instructions(difference)


def in_the_workshop(inner: Designable[Any], design: Field, ban: Field, data: Json, cites: str = "") -> Workshop:
    """`cites` is given for one of the game's own levels."""
    bench = inner.workbench()
    if ban.pairs() and inner.is_light:
        ban.fail("cannot be used in light mode, which does not track all that you do; play with full tracking.")
    bans, read = reading.read_bans(ban, bench, len(inner.seats)), None
    if design.given:
        played = [bans[index] for index, seat in enumerate(inner.seats) if seat.automa]
        if not played:
            design.fail("needs an automa’s seat to take; set the option solo to true, or leave it out.")
        read = reading.read_design(design, bench, inner.is_light, cites)
        if read.code and not python.plays(read.code, inner.name):
            design.fail(f"names {read.name}, which does not play {inner.title}.")
        if not read.is_python:
            checking.check(read, bench, design, played)
        inner.leave_the_picks_open()
    workshop = Workshop(inner, bench, read, bans)
    workshop.seat_the_design(data)
    return workshop
