"""A review's figures in words, the same in the terminal, in the report and on the page."""

from emptychair.advice.judging import FAULTS, LEAST_LOSS
from emptychair.engine.events import count_of, signed
from emptychair.engine.fields import Json
from emptychair.matches.match import PERSON

VERDICTS = {
    "blunder": "Blunder",
    "mistake": "Mistake",
    "inaccuracy": "Inaccuracy",
    "slip": "Slip",
    "unclear": "Too close to call",
    "good": "Good",
    "best": "Best",
    "forced": "No choice",
    "automa": "By its rules",
    "chance": "Chance",
}
_ONE_SIDED = 0.9
NO_FAULT = "Search found no fault that it is sure of."
_PARTS = {
    "luck": "Luck",
    "own_faults": "Own faults",
    "others_faults": "Others’ faults",
    "fixes": "Fixes of the table",
    "rest": "The rest",
}


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def points(swing: float) -> str:
    return signed(round(100 * swing))


def cost(choice: Json) -> str:
    """A fault's loss, with its margin; for a slip, the chances that it could have had and those that it left."""
    if choice["verdict"] == "slip":
        return f"{choice['left'] + choice['loss']:.1%} → {choice['left']:.1%}"
    return f"{points(-choice['loss'])} ± {max(1, round(100 * choice['margin']))}"


def viewer(review: Json) -> int:
    """The seat from whose side a review is told: the first person's, or failing that the first."""
    return next((index for index, seat in enumerate(review["seats"]) if seat["player"] == PERSON), 0)


def is_one_sided(review: Json) -> bool:
    """Whether it is a duel that search thought all but decided from the start."""
    return len(review["seats"]) == 2 and any(seat["chances"]["start"] > _ONE_SIDED for seat in review["seats"])


def costliest(review: Json) -> list[Json]:
    """The faults, with people's before a computer's."""
    return sorted(review["costliest"], key=lambda choice: review["seats"][choice["seat"]]["player"] != PERSON)


def whose(review: Json, turn: Json) -> str:
    """The heading of a turn, or of a choice."""
    if turn["seat"] is None:
        return f"Round {turn['round']}" if turn["start"] else "Set-up"
    return f"Round {turn['round']}: {review['seats'][turn['seat']]['name']}"


def ledger(review: Json) -> list[list[str]]:
    """Rows of a label and a cell for each seat: where its winning chances went, and how many faults it made."""
    seats = review["seats"]
    parts = [part for part in _PARTS if part != "fixes" or any(seat["chances"][part] for seat in seats)]
    return [
        ["At the start", *(percent(seat["chances"]["start"]) for seat in seats)],
        *([_PARTS[part], *(points(seat["chances"][part]) for seat in seats)] for part in parts),
        ["At the end" if review["over"] else "Now", *(percent(seat["chances"]["end"]) for seat in seats)],
        *(
            [label, *(str(seat["verdicts"][fault]) if seat["player"] else "–" for seat in seats)]
            for fault, label in zip(FAULTS, ("Blunders", "Mistakes", "Inaccuracies", "Slips"), strict=True)
        ),
    ]


def notes(review: Json) -> list[str]:
    """How to read the figures, and what they rest on."""
    search = review["search"]
    told = [
        "The figures are winning chances and their changes, as search estimates them for good play. Luck is what "
        "draws and rolls gave beyond their average. The rest is slips too small to be sure of, and what search saw "
        "only later.",
        f"Search looked at {count_of(search['positions'], 'position')}, then measured "
        f"{count_of(search['second_looks'], 'doubtful choice')} again. A fault is a loss of "
        f"{100 * min(LEAST_LOSS.values()):.0f} points or more that exceeds its margin of noise (±). A slip loses "
        "less, in a one-sided game, but cuts the odds of winning by a third or more.",
    ]
    if is_one_sided(review):
        told.append("With good play this game is one-sided from the start, so the graph stretches its two ends.")
    if search["depth"] < 1:
        told.append(f"The game is long, so each position had {percent(search['depth'])} of the usual search.")
    if review["first"]:
        told.append(f"The first {count_of(review['first'], 'step')} cannot be replayed, and went unjudged.")
    return told
