"""The figures of hints and reviews in words, the same in the terminal, in the report and on the page."""

import math

from emptychair.advice.analysis import FAULTS, LEAST_LOSS, ONE_SIDED
from emptychair.advice.results import JudgedChoice, JudgedTurn, Play, Review
from emptychair.kit.wording import count_of, signed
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
    "unjudged": "Not judged",
}
NO_FAULT = "Search found no fault that it is sure of."
MISSED = "missed a win in one"
MISSED_POINTS = "Missed points"
_MOST_MISSED = 10
# The least swing in winning chances that earns each word.
_SIZES = {0.5: " a lot", 0.2: "", 0.05: " a little"}
_PARTS = {
    "luck": "Luck",
    "own_faults": "Own faults",
    "others_faults": "Others’ faults",
    "fixes": "Fixes of the table",
}


def percent(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def points(swing: float) -> str:
    return signed(round(100 * swing))


def lead(margin: float) -> str:
    return signed(round(margin, 1))


def short_lead(margin: float) -> str:
    """It must fit a square of the board."""
    return lead(round(margin) if abs(margin) >= 10 else margin)


def cost(choice: JudgedChoice, unit: str = "") -> str:
    """A fault's loss, with its noise. A slip's is of the final lead, or else the chances before it and after."""
    if choice["points"]:
        noise = round(choice["points_margin"], 1)
        return f"lead {lead(-choice['points'])}" + (f" ± {noise:g}" if noise else "")
    if choice["verdict"] == "slip" and (left := choice["left"]) is not None:
        return f"{left + choice['loss']:.1%} → {left:.1%}"
    loss = points(-choice["loss"]) + unit
    return loss if choice["exact"] else f"{loss} ± {max(1, round(100 * choice['margin']))}"


def turn_cost(turn: JudgedTurn) -> str:
    """What the choices of a turn's own seat lost, if anything."""
    slipped = sum(choice["points"] for choice in turn["choices"] if choice["seat"] == turn["seat"])
    return points(-turn["loss"]) if round(100 * turn["loss"]) else f"lead {lead(-slipped)}" if slipped else ""


def standing(review: Review, turn: JudgedTurn) -> str:
    seat = viewer(review)
    lucky = f", with luck of {points(turn['luck'][seat])}" if round(100 * turn["luck"][seat]) else ""
    return f"{review['seats'][seat]['name']} has {percent(turn['chances'][seat])} after this turn{lucky}."


def verdict(turn: JudgedTurn) -> str:
    """A turn's verdict, and whether it could have won the game."""
    missed = any(choice["missed"] for choice in turn["choices"] if choice["seat"] == turn["seat"])
    return VERDICTS[turn["verdict"]] + (f", {MISSED}" if missed else "")


def viewer(review: Review) -> int:
    """The seat from whose side a review is told: the first person's, or failing that the first."""
    return next((index for index, seat in enumerate(review["seats"]) if seat["player"] == PERSON), 0)


def is_one_sided(review: Review) -> bool:
    """Whether it is a duel that search thought all but decided from the start."""
    return len(review["seats"]) == 2 and any(seat["chances"]["start"] > 1 - ONE_SIDED for seat in review["seats"])


def costliest(review: Review) -> list[JudgedChoice]:
    """The faults and then the choices that only missed points, with people's before a computer's."""
    richer = [choice for turn in review["turns"] for choice in turn["choices"] if choice["richer"]]
    choices = review["costliest"] + sorted(richer, key=lambda choice: -choice["points"])
    return sorted(choices, key=lambda choice: review["seats"][choice["seat"]]["player"] != PERSON)


def lines(choice: JudgedChoice) -> dict[str, Play]:
    """What was played and what was better, if anything was."""
    better = choice["better"] or choice["richer"]
    return {"played": choice["played"]} | ({"better": better} if better else {})


def charge(choice: JudgedChoice) -> str:
    """What is said of a choice that cost something."""
    return f"{MISSED_POINTS if choice['richer'] else VERDICTS[choice['verdict']]}, {cost(choice)}"


def whose(review: Review, turn: JudgedTurn | JudgedChoice) -> str:
    """The heading of a turn, or of a choice."""
    if turn["seat"] is None:
        return f"Round {turn['round']}" if turn.get("start") else "Set-up"
    return f"Round {turn['round']}: {review['seats'][turn['seat']]['name']}"


def _effect(swing: float) -> str:
    """In words, since chances that are lost, won back and lost again add up to more than anybody had."""
    size = next((size for least, size in _SIZES.items() if abs(swing) >= least), None)
    return "–" if size is None else ("Helped" if swing > 0 else "Hurt") + size


def _weightiest(chances: dict[str, float]) -> str:
    """Of the parts that pulled the way that the game went, the largest."""
    way = math.copysign(1, chances["end"] - chances["start"])
    part = max(_PARTS, key=lambda part: way * chances[part])
    return _PARTS[part] if min(way * chances[part], abs(chances["end"] - chances["start"])) >= min(_SIZES) else "–"


def _costliest_of(review: Review, seat: int) -> str:
    loss = max((choice["loss"] for choice in review["costliest"] if choice["seat"] == seat), default=0)
    return points(-loss) if round(100 * loss) else "–"


def _lead_lost(review: Review) -> list[list[str]]:
    """A row, if any slip was judged by the margin."""
    lost = [
        sum(choice["points"] for choice in review["costliest"] if choice["seat"] == seat)
        for seat in range(len(review["seats"]))
    ]
    return [["Lead lost by slips", *(lead(-each) if each else "–" for each in lost)]] if any(lost) else []


def overview(review: Review) -> list[list[str]]:
    """Rows of a label and a cell for each seat: what moved its winning chances, and how many faults it made."""
    seats = review["seats"]
    parts = [part for part in _PARTS if part != "fixes" or any(seat["chances"][part] for seat in seats)]
    return [
        ["At the start", *(percent(seat["chances"]["start"]) for seat in seats)],
        *([_PARTS[part], *(_effect(seat["chances"][part]) for seat in seats)] for part in parts),
        ["At the end" if review["over"] else "Now", *(percent(seat["chances"]["end"]) for seat in seats)],
        ["Mostly through", *(_weightiest(seat["chances"]) for seat in seats)],
        ["Costliest fault", *(_costliest_of(review, seat) for seat in range(len(seats)))],
        *_lead_lost(review),
        *(
            [label, *(str(seat["verdicts"][fault]) if seat["player"] else "–" for seat in seats)]
            for fault, label in zip(FAULTS, ("Blunders", "Mistakes", "Inaccuracies", "Slips"), strict=True)
        ),
    ]


def missed_wins(review: Review) -> list[str]:
    missed = [(choice, line) for turn in review["turns"] for choice in turn["choices"] if (line := choice["missed"])]
    return [f"{whose(review, choice)} {MISSED}: {'; '.join(line['labels'])}." for choice, line in missed[:_MOST_MISSED]]


def notes(review: Review) -> list[str]:
    """How to read the figures, and what they rest on."""
    search = review["search"]
    told = [
        "The figures are winning chances and their changes, as search estimates them for good play. Luck is what "
        "draws and rolls gave beyond their average. A little is at least 5 points of winning chance in all, and a "
        "lot is at least 50.",
        f"Search looked at {count_of(search['positions'], 'position')}, then measured "
        f"{count_of(search['second_looks'], 'doubtful choice')} again. A fault is a loss of "
        f"{100 * min(LEAST_LOSS.values()):.0f} points or more that exceeds its margin of noise (±); a proved loss "
        "has none. A slip loses less, in a one-sided game, but costs points of the final lead, or a third of the "
        "odds of winning.",
    ]
    if is_one_sided(review):
        told.append("With good play this game is one-sided from the start, so the graph stretches its two ends.")
    if search["depth"] < 1:
        told.append(f"The game is long, so each position had {percent(search['depth'])} of the usual search.")
    if search["unjudged"]:
        told.append("It is too long to judge whole, so only stretches of it were, from its start to its end.")
    if review["first"]:
        told.append(f"The first {count_of(review['first'], 'step')} cannot be replayed, and went unjudged.")
    return told
