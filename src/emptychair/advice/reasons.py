"""Why one line is better than another, in a sentence. It says only what search, trials or the rules have shown."""

from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.advice.forecast import Forecast, Prospect, gain, mean_and_error
from emptychair.advice.lines import after
from emptychair.advice.replies import Reply, prevented
from emptychair.advice.trials import END, NOW, SOON
from emptychair.engine.core import OVER
from emptychair.engine.game import State
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import signed

# Search cannot tell estimated chances apart that are nearer than this.
NOISE_OF_CHANCES = 0.02
# Margins are alike within two standard errors, but never beyond this share of the spread of final leads.
_WIDEST_TIE = 0.25
_LEAST_GAIN = 0.1
_FEWEST_TRIALS = 6
_MOST_ITEMS = 2
_WHEN = {END: "by the end", SOON: "within three more turns", NOW: "this turn"}


def stands_out(mean: float, error: float, trials: int) -> bool:
    """Many items and choices are tested, so it takes three standard errors, and more where trials are few."""
    return trials >= _FEWEST_TRIALS and abs(mean) >= max(_LEAST_GAIN, (3 + 8 / trials) * error)


def _item_gains(one: Prospect, other: Prospect, when: int) -> dict[str, float]:
    """The items in which the first does clearly better or worse: points, largest first, and then progress."""
    both = list(zip(one.trials, other.trials, strict=False))
    both += zip(one.glimpses, other.glimpses, strict=False) if when != END else ()
    pairs = [(own.items[when], theirs.items[when]) for own, theirs in both]
    gains: dict[str, float] = {}
    for label in pairs[0][0] if pairs else ():
        if all(label in own and label in theirs for own, theirs in pairs):
            mean, error = mean_and_error([own[label] - theirs[label] for own, theirs in pairs])
            gains |= {label: mean} if stands_out(mean, error, len(pairs)) else {}
    return dict(sorted(gains.items(), key=lambda item: -abs(item[1]) * (item[0] in one.trials[0].items[END])))


def _listed(gains: dict[str, float], way: int, most: int = _MOST_ITEMS) -> str:
    told = [f"{label} ({signed(round(mean, 1))})" for label, mean in gains.items() if mean * way > 0]
    return join_words(told[:most]) if told else ""


def items_in_words(gains: dict[int, dict[str, float]], way: int) -> str:
    """Where a line gains, or with a `way` of -1 loses, and what it gives or gets for that.

    It tells of the first of the times at which the items add up that way, since the others would argue against it.
    """
    times = [when for when in gains if _listed(gains[when], way)]
    if not times:
        return ""
    when = next((when for when in times if way * sum(gains[when].values()) > 0), times[0])
    verb, opposite = ("gains", "loses")[::way]
    told = f"{_WHEN[when]} it {verb} in {_listed(gains[when], way)}"
    if rest := _listed(gains[when], -way, 1):
        return f"{told}, though {'' if when == END else 'for now '}it {opposite} in {rest}"
    return told


def _reply_words(reply: Reply, way: int) -> str:
    deed = reply.deed + " and wins" * reply.wins
    return f"it {'prevents' if way > 0 else 'allows'} the {'' if reply.is_sure else 'likely '}reply in which {deed}"


@dataclass(frozen=True)
class Reasons:
    """Compares the prospects of one forecast."""

    state: State
    found: Forecast
    seed: int

    def margins_are_alike(self, one: Prospect, other: Prospect) -> bool:
        noise = 0 if one.solved and other.solved else min(2 * gain(one, other)[1], _WIDEST_TIE * self.found.spread)
        return not self.found.has_points or abs(one.margin - other.margin) < max(noise, _LEAST_GAIN)

    def are_alike(self, one: Prospect, other: Prospect) -> bool:
        """Whether nothing that is known tells them apart."""
        return not self._lead_in_chances(one, other) and self.margins_are_alike(one, other)

    def _lead_in_chances(self, better: Prospect, worse: Prospect) -> tuple[str, str] | None:
        """What can be said of the better and of the worse, with a place for the other's name."""
        if self.wins_at_once(better) and not self.wins_at_once(worse) and self.margins_are_alike(better, worse):
            return "wins at once, unlike {}", "passes up the win at once that {} gives"
        if better.exact and better.win == 1 > worse.win:
            return "is a proved win, unlike {}", "gives up the proved win of {}"
        if worse.exact and worse.win == 0 < better.win:
            return "avoids the sure loss of {}", "loses against best play, unlike {}"
        if better.holds_out > worse.holds_out:
            return "loses against best play, but holds out longer than {}", "loses sooner than {}"
        if better.win - worse.win > (0 if better.exact and worse.exact else NOISE_OF_CHANCES):
            return "wins more often than {}", "wins less often than {}"
        return None

    def wins_at_once(self, prospect: Prospect) -> bool:
        return prospect.exact and prospect.win == 1 and after(self.state, prospect.line).to_move == OVER

    def _claim(self, better: Prospect, worse: Prospect) -> tuple[str, str]:
        if in_chances := self._lead_in_chances(better, worse):
            return in_chances
        lead = round(round(better.margin, 1) - round(worse.margin, 1), 1)
        if lead <= 0:
            return "wins a little more often than {}", "wins a little less often than {}"
        ends = "ends" if better.solved and worse.solved else "should end"
        return f"{ends} {lead:g} ahead of {{}}", f"{ends} {lead:g} behind {{}}"

    def _times(self, one: Prospect, other: Prospect) -> Sequence[int]:
        """Trials that end otherwise than best play does cannot say where its points come from."""
        is_off = one.solved and other.solved and abs(gain(one, other)[0] - one.margin + other.margin) > 0.5
        return (NOW,) if is_off else (END, SOON, NOW)

    def _items(self, one: Prospect, other: Prospect, way: int) -> str:
        return items_in_words({when: _item_gains(one, other, when) for when in self._times(one, other)}, way)

    def _cause(self, better: Prospect, worse: Prospect, way: int, with_reply: bool) -> str:
        if self.wins_at_once(better) and not self.found.has_points and way > 0:
            return ""
        reply = prevented(self.state, better.line, worse.line, self.seed) if with_reply else None
        if reply and reply.wins:
            return ": " + _reply_words(reply, way)
        one, other = (better, worse)[::way]
        items = self._items(one, other, way)
        causes = [_reply_words(reply, way)] if reply and (reply.scores or not items) else []
        if causes := causes + [items] * bool(items):
            return ": " + ", and ".join(causes)
        is_tried = min(len(better.trials), len(worse.trials)) >= _FEWEST_TRIALS
        return ", though no one item of the score stands out" if is_tried else ""

    def ahead(self, better: Prospect, worse: Prospect, name: str) -> str:
        """What the better does, to follow "It". The name is the other's."""
        return self._claim(better, worse)[0].format(name) + self._cause(better, worse, 1, with_reply=True)

    def behind(self, worse: Prospect, better: Prospect, name: str, with_reply: bool) -> str:
        return self._claim(better, worse)[1].format(name) + self._cause(better, worse, -1, with_reply)

    def level(self, one: Prospect, other: Prospect, name: str) -> str:
        """Of two that are alike, with the different ways in which they get there."""
        is_proved = one.exact and other.exact and (not self.found.has_points or (one.solved and other.solved))
        items = self._items(one, other, 1) or self._items(one, other, -1)
        return f"is {'just' if is_proved else 'about'} as good as {name}" + (f": {items}" if items else "")
