"""What all the states of one game share."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64


@final
class Plan:
    """One level of the automa: its rules in order of priority, and its numbers."""

    def __init__(self) -> None:
        self.movement = vec[i64]()
        self.building = vec[i64]()
        self.offers = False
        self.spares = False
        self.cutters: i64 = 0
        self.claims_from: i64 = 0
        self.boats: i64 = 0
        self.mines: i64 = 0
        self.warriors: i64 = 0
        self.defends_against: i64 = 0
        self.high_ground: i64 = 0
        self.unborn: i64 = 0
        self.outdoes_within: i64 = 0


@final
class Setup:
    """The options, map and numbers of one game, which its states share. formats/components.py fills it in."""

    def __init__(self) -> None:
        self.seats: i64 = 0
        self.advanced = True
        self.levels = vec[i64]()  # each seat's automa level, or 0
        self.plans: list[Plan] = []  # for levels 1 and up
        self.policy = Plan()  # by which computer players look ahead
        self.first: i64 = 0  # the first player of round 1

        self.cells: i64 = 0
        self.neighbours = vec[vec[i64]]()
        self.ore = vec[i64]()
        self.altitude = vec[i64]()  # 0 for sea
        self.lands = vec[i64]()  # the cells that begin as land
        self.waters = vec[i64]()  # the cells that are sea or can become it
        self.starts = vec[i64]()

        self.start_workers: i64 = 0
        self.supply = vec[i64]()  # by piece
        self.full_supply = vec[i64]()  # likewise, as tallies
        self.trees: i64 = 0
        self.quarry_places: i64 = 0
        self.mine_places: i64 = 0
        self.fanatics_per_warrior: i64 = 0
        self.needs_contact = True
        self.offers: i64 = 0
        self.most_units: i64 = 0
        self.prices = vec[i64]()  # units of each kind, at the number of kinds less 1
        self.boat_price: i64 = 0
        self.port_price: i64 = 0
        self.dolmen_limit: i64 = 0
        self.pawns_per_birth: i64 = 0
        self.granary_pawns_per_birth: i64 = 0
        self.first_melt: i64 = 0
        self.melt: i64 = 0
        self.thresholds = vec[i64]()  # the gauge that leaves each level behind
        self.points = vec[i64]()  # by thing
        self.majority_points: i64 = 0

    def plan_of(self, seat: i64) -> Plan:
        level = self.levels[seat]
        return self.plans[level - 1] if level else self.policy
