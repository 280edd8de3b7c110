"""What a setting changes, in plain words and as JSON."""

from collections.abc import Callable, Sequence

from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Json
from emptychair.kit.wording import count_of
from emptychair.lab.differences import Differences
from emptychair.lab.statistics import (
    FEWEST_PAIRS,
    Difference,
)
from emptychair.lab.totals import Rate, Totals


def with_sign(number: float, scale: int = 1) -> str:
    """One decimal, or up to four if fewer would hide it."""
    number *= scale
    decimals = next((count for count in (1, 2, 3) if abs(number) >= 0.95 / 10**count), 4)
    return f"{number:+.{decimals}f}".replace("-", "−") if number else "0"


def figure(found: Difference, scale: int = 1) -> str:
    return "unknown" if found.difference is None else with_sign(found.difference, scale)


def span(found: Difference, scale: int = 1) -> str:
    if found.low is None or found.high is None:
        return "unknown"
    return f"{with_sign(found.low, scale)} to {with_sign(found.high, scale)}"


def _change(before: float, after: float, found: Difference) -> str:
    return f"from {before:.1%} to {after:.1%}, {figure(found, 100)} percentage points (95% interval {span(found, 100)})"


class Pairs(Differences):
    """The differences, with their verdicts."""

    def replaces(self, player: int) -> bool:
        """Whether another player has this one's place."""
        return self.baseline.batch.names[player] != self.other.batch.names[player]

    def _title(self, player: int) -> str:
        before = self.baseline.batch.titles[player]
        return f"{self.other.batch.names[player]} in place of {before}" if self.replaces(player) else before

    def _change_in(self, rate_of: Callable[[Totals], Rate | None], found: Difference) -> str:
        before, after = rate_of(self.baseline), rate_of(self.other)
        assert before
        assert after
        undecided = any(totals.decided < totals.games for totals in (self.baseline, self.other))
        return _change(before.win_rate, after.win_rate, found) + ", counting decided games only" * undecided

    def _on_player(self, player: int) -> str:
        found, name = self.wins(player), self._title(player)
        change = self._change_in(lambda totals: totals.player_rate(player), found)
        if found.is_evident:
            return f"{name} wins {'more' if found.direction > 0 else 'less'} often: {change}."
        return f"There is no evidence of a difference in who wins: {name} goes {change}."

    def _on_winning(self) -> list[str]:
        """Of each player about whom there is evidence, or else of the first."""
        if self.baseline.batch.is_for_score:
            return []
        if not (self.baseline.decided and self.other.decided):
            return ["There is no verdict on who wins: that needs decided games under both settings."]
        found = {player: self.wins(player) for player in self.players[: 1 if self._are_mirrored else None]}
        evident = [player for player in found if found[player].is_evident]
        if not evident and any(each.is_withheld for each in found.values()):
            return [self._no_verdict(["who wins"])]
        return [self._on_player(player) for player in evident or [0]]

    def _on_seat(self, seat: int) -> str:
        change = self._change_in(lambda totals: totals.seat_rate(seat), self.seat(seat))
        return f"The wins of seat {seat} go {change}."

    def _on_seats(self) -> list[str]:
        """Where one player always starts, the starter's wins would only repeat that player's."""
        said = [self._on_seat(seat) for seat in self.seats if self.seat(seat).is_evident]
        if len(self.baseline.starting_players()) > 1 and (found := self.starter()).is_evident:
            said.insert(0, f"The wins of whoever starts go {self._change_in(Totals.starter_rate, found)}.")
        return said

    def _on_capping(self) -> list[str]:
        if not (self.any_capped and (found := self.capped()).is_evident):
            return []
        before, after = (totals.capped / totals.finished for totals in (self.baseline, self.other))
        return [f"The games that reach the last round allowed go {_change(before, after, found)}."]

    def _on_scores_and_length(self) -> list[str]:
        measures = [(f"The mean score of {self._title(player)}", self.score(player), "") for player in self.players]
        measures.append(("The length of a game", self.rounds(), " rounds"))
        said = [
            f"{what} changes by {figure(found)}{unit} ({span(found)})."
            for what, found, unit in measures
            if found.is_evident
        ]
        if withheld := [what[0].lower() + what[1:] for what, found, _ in measures if found.is_withheld]:
            said.append(self._no_verdict(withheld))
        return said or ["The scores and the length of a game show no clear change."]

    def _no_verdict(self, subjects: Sequence[str]) -> str:
        games = count_of(self.baseline.failed + self.other.failed, "game")
        return (
            f"There is no verdict on {join_words(subjects, 'or')}: the {games} that raised an error could overturn it."
        )

    def verdict(self) -> list[str]:
        """What a designer wants to know, in a few sentences."""
        if not self.count:
            return ["No game was finished under both settings, so there is nothing to compare."]
        if not self.changed and not self.failed:
            why = "the two players chose alike" if self.replaces(0) else "this setting never came into play"
            said = [
                f"There is no evidence of a difference: each of the {count_of(self.count, 'game')} went exactly as "
                f"before, so {why}."
            ]
        elif self.distinct.count < FEWEST_PAIRS and not self.failed:
            games = count_of(self.distinct.count, "different game")
            said = [f"Play changed, but with only {games} there is no evidence of a difference in general."]
        else:
            said = [*self._on_winning(), *self._on_seats(), *self._on_capping(), *self._on_scores_and_length()]
            finished = " that were finished under both settings" * bool(self.failed)
            said.append(f"It changed {self.changed:,} of the {self.count:,} games{finished}.")
        if self.distinct.count < self.count:
            said.append(f"Identical games count once, so the sample is {self.distinct.count:,} and not {self.count:,}.")
        return said

    def _differences(self) -> Json:
        players = [
            {"name": name, "win_rate": self.wins(player).to_json(), "mean_score": self.score(player).to_json()}
            for player, name in zip(self.players, self.other.batch.names, strict=False)
        ]
        return {
            "players": players,
            "seats": [{"seat": seat, "win_rate": self.seat(seat).to_json()} for seat in self.seats],
            "mean_rounds": self.rounds().to_json(),
            "starter": self.starter().to_json(),
            "capped": self.capped().to_json(),
        }

    def summary(self) -> Json:
        """The other batch's summary, with the differences. The first player's in winning also stands at the top."""
        return (
            {"setting": self.other.batch.label}
            | self.other.summary()
            | {"pairs": self.count, "distinct_pairs": self.distinct.count, "changed": self.changed}
            | self.wins(0).to_json()
            | {"differences": self._differences() if self.count else None, "verdict": " ".join(self.verdict())}
        )
