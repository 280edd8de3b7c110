"""The automa's rules by number. Each is the subject of a contest among its options."""

from typing import Final

# Movement.
SAIL: Final = 0
RESCUE: Final = 1
RAID: Final = 2
FLEE: Final = 3
CLAIM: Final = 4
STAFF: Final = 5
SETTLE: Final = 6
SPREAD: Final = 7
RELAY: Final = 8
# Building.
DEFEND: Final = 9
FOUND: Final = 10
EXPLORE: Final = 11
MUSTER: Final = 12
NURSE: Final = 13
SMELT: Final = 14
DIG: Final = 15
POLICE: Final = 16
RAISE_WONDER: Final = 17
RAISE_DOLMEN: Final = 18
OUTDO: Final = 19
HARBOUR: Final = 23
GARRISON: Final = 24
# What every level does.
LEFTOVER: Final = 20
BARTER: Final = 21
BREED: Final = 22

# The rounds of a rule's contest.
FIRST_MEASURE: Final = 0
SECOND_MEASURE: Final = 1
LISTED_ORDER: Final = 2
