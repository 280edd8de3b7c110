"""Seeded games as learning agents meet them: chance, automas and opponents play between the agents' steps."""

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from emptychair.engine.core import CHANCE, MAX_SOURCES, OVER, Core, Moves
from emptychair.engine.encoder import ACTION_BITS, NO_ACTION, Encoder, action_with
from emptychair.engine.generator import Generator, derive
from emptychair.engine.luck import Luck
from emptychair.engine.tensor import Tensor
from emptychair.inputs.errors import InputError
from emptychair.players.chooser import Chooser

# A seed's streams below these are its sources of chance and its players'.
_EPISODE_STREAM: Final = MAX_SOURCES + 1
_SEAT_STREAM: Final = MAX_SOURCES + 2
_MOST_DEALS: Final = 100

# How an episode stands.
PLAYING: Final = 0
TERMINATED: Final = 1
TRUNCATED: Final = 2


def reward_of(core: Core, seat: i64) -> float:
    """1 for a sole winner, and 0 for all while nobody has won. Over several seats, automas' too, they add up to 0."""
    winners: i64 = 0
    for other in range(core.seats):
        winners += i64(core.is_winner(other))
    if winners == 0 or core.seats == 1:
        return float(winners)
    share = float(core.seats) / float(winners) if core.is_winner(seat) else 0.0
    return (share - 1.0) / float(core.seats - 1)


def lead_of(core: Core, seat: i64) -> i64:
    """The seat's score, less that of its best rival if it has one."""
    if core.seats == 1:
        return core.score(0)
    best = core.score(1 if seat == 0 else 0)
    for other in range(i64(2) if seat == 0 else i64(1), core.seats):
        if other != seat:
            best = max(best, core.score(other))
    return core.score(seat) - best


@final
class Terms:
    """What the episodes of one environment have in common."""

    def __init__(self, encoder: Encoder, most_steps: i64, seatings: list[int], by_margin: bool) -> None:
        self.encoder = encoder
        self.most_steps: i64 = most_steps
        # Sets of seats. The agents have one of them, drawn for each episode.
        self.seatings = vec[i64](seatings)
        self.by_margin = by_margin
        # For each seat, who plays it when no agent does.
        self.choosers: list[Chooser] = []
        self.generator = Generator(0)


@final
class Episode:
    """One game after another from the same start. A seed deals, and moves an opponent, as it does in a match."""

    def __init__(self, terms: Terms, start: Core, seed: i64) -> None:
        self.terms = terms
        self.start = start
        self.core = start
        self.luck = Luck(seed)
        self.steps: i64 = 0
        self.agents: i64 = 0
        # The agent's seat that is to move, or that moved last once the episode has ended.
        self.seat: i64 = 0
        self.standing: i64 = PLAYING
        self.choices = Moves()

    def next_seed(self) -> i64:
        return derive(self.luck.seed, _EPISODE_STREAM, 0)

    def seat_agents(self) -> None:
        seatings = self.terms.seatings
        self.agents = seatings[derive(self.luck.seed, _SEAT_STREAM, 0) % len(seatings) if len(seatings) > 1 else i64(0)]

    def deal(self, seed: i64) -> None:
        """Starts a game, which may end before any agent has moved."""
        self.core = self.start.clone()
        self.luck.restart(seed)
        self.steps = 0
        self.seat_agents()
        self.run_on()

    def take_up(self, core: Core, draws: list[int], steps: i64, seat: i64) -> None:
        """Goes on with a game of this seed that was pickled."""
        self.core, self.steps, self.seat = core, steps, seat
        self.luck.take_up(draws)
        self.seat_agents()
        self.run_on()

    def deal_a_decision(self, seed: i64) -> None:
        """As `deal`, but passes over games in which the agent has nothing to decide."""
        for _ in range(i64(_MOST_DEALS)):
            self.deal(seed)
            if self.standing == PLAYING:
                return
            seed = self.next_seed()
        raise InputError("From this position the game ends before the agent has a move; start from an earlier one.")

    def run_on(self) -> None:
        """Plays up to an agent's decision or the end."""
        core, terms = self.core, self.terms
        while core.to_move != OVER and self.steps < terms.most_steps:
            if core.to_move == CHANCE:
                core.apply(self.luck.draw(core))
            elif (self.agents >> core.to_move) & 1:
                self.seat, self.standing = core.to_move, PLAYING
                terms.encoder.list_choices(core, self.choices)
                return
            else:
                terms.generator.reseed(self.luck.player_seed(self.steps))
                core.apply(terms.choosers[core.to_move].decide(core, terms.generator))
            self.steps += 1
        self.choices.count = 0
        self.standing = i64(TERMINATED) if core.to_move == OVER and not core.capped else i64(TRUNCATED)

    def play(self, action: i64) -> None:
        self.core.apply(action)
        self.steps += 1
        self.run_on()

    def write_mask(self, masks: vec[u8], first: i64) -> None:
        listed = self.choices.actions
        for index in range(self.choices.count):
            masks[first + (listed[index] >> ACTION_BITS)] = 1


def masks_of(episodes: list[Episode], ids: i64) -> vec[u8]:
    masks = vec[u8]([0] * (len(episodes) * ids))
    for row in range(i64(len(episodes))):
        episodes[row].write_mask(masks, row * ids)
    return masks


def random_ids(episodes: list[Episode], seed: i64) -> vec[i64]:
    """A legal id for each episode, and 0 for one that has ended."""
    ids, generator = vec[i64]([0] * len(episodes)), Generator(seed)
    for row in range(len(ids)):
        choices = episodes[row].choices
        if choices.count:
            ids[row] = choices.actions[generator.below(choices.count)] >> ACTION_BITS
    return ids


@final
class Report:
    """How many episodes stand, a row for each, in new memory that NumPy then views."""

    def __init__(self, episodes: list[Episode], size: i64, width: i64, ids: i64) -> None:
        self.episodes = episodes
        self.size: i64 = size
        self.ids: i64 = ids
        self.observations = Tensor(len(episodes) * size, width)
        self.masks = vec[u8]([0] * (len(episodes) * ids))
        self.seats = vec[i64]([0] * len(episodes))

    def write(self, row: i64, episode: Episode) -> None:
        out, core = self.observations, episode.core
        out.begin(row * self.size, episode.seat, core.seats)
        episode.terms.encoder.describe(core, out)
        episode.write_mask(self.masks, row * self.ids)
        self.seats[row] = episode.seat

    def write_all(self) -> None:
        for row in range(len(self.seats)):
            self.write(row, self.episodes[row])


@final
class Step:
    """One step of a report's episodes, each of which is written as soon as it has moved, while it is in the cache."""

    def __init__(self, report: Report, ids: Iterable[i64], replaces: bool) -> None:
        """`ids` is best an array of int64. If it `replaces`, an episode that ends is dealt anew at once."""
        self.report = report
        self.episodes = report.episodes
        self.actions = vec[i64](ids)
        self.replaces = replaces
        self.seats: i64 = self.episodes[0].core.seats
        self.terminated = vec[u8]([0] * len(self.actions))
        self.truncated = vec[u8]([0] * len(self.actions))
        self.rewards = vec[float]([0.0] * len(self.actions))
        self.every_reward = vec[float]([0.0] * (len(self.actions) * self.seats))
        # Of each episode that was replaced: its last state, and the seat that moved last.
        self.last_cores: list[Core] = []
        self.last_seats = vec[i64]([0] * len(self.actions))

    def first_illegal(self) -> i64:
        """Turns ids into actions, up to the first row whose episode is on and cannot take its id. -1 if none is."""
        actions = self.actions
        for row in range(len(actions)):
            episode = self.episodes[row]
            actions[row] = action_with(episode.choices, actions[row])
            if actions[row] == NO_ACTION and episode.standing == PLAYING:
                return row
        return -1

    def play(self, first: i64, stop: i64) -> None:
        """For a run of rows. An episode that had ended ignores its id, and is followed by the next."""
        report, by_margin = self.report, self.episodes[0].terms.by_margin
        for row in range(first, stop):
            episode = self.episodes[row]
            if episode.standing != PLAYING:
                episode.deal_a_decision(episode.next_seed())
            else:
                mover = episode.seat
                if by_margin:
                    self.pay(row, episode, mover)
                episode.play(self.actions[row])
                if by_margin or episode.standing != PLAYING:
                    self.pay(row, episode, mover)
                if episode.standing != PLAYING:
                    self.end(row, episode)
            report.write(row, episode)

    def pay(self, row: i64, episode: Episode, mover: i64) -> None:
        """Each seat's worth now, less what this noted if it was also called before the move."""
        core, at = episode.core, row * self.seats
        for seat in range(self.seats):
            worth = float(lead_of(core, seat)) if episode.terms.by_margin else reward_of(core, seat)
            self.every_reward[at + seat] = worth - self.every_reward[at + seat]
        self.rewards[row] = self.every_reward[at + mover]

    def end(self, row: i64, episode: Episode) -> None:
        (self.terminated if episode.standing == TERMINATED else self.truncated)[row] = 1
        if self.replaces:
            self.last_cores.append(episode.core)
            self.last_seats[row] = episode.seat
            episode.deal_a_decision(episode.next_seed())

    def last_observations(self, width: i64) -> Tensor:
        """A row for each episode that was replaced."""
        size, encoder = self.report.size, self.episodes[0].terms.encoder
        out = Tensor(len(self.last_cores) * size, width)
        done: i64 = 0
        for row in range(len(self.actions)):
            if self.terminated[row] | self.truncated[row]:
                out.begin(done * size, self.last_seats[row], self.seats)
                encoder.describe(self.last_cores[done], out)
                done += 1
        return out
