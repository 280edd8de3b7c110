"""Entering a map: its areas, their borders, where each colour starts, and when the sea rises."""

from emptychair.games.floods.companion.survey import window
from emptychair.games.floods.companion.survey.sketch import (
    MARKS,
    MOST_ON_THE_GAUGE,
    NAMES,
    ORES,
    SEA,
    Area,
    Entries,
    border,
)
from emptychair.games.floods.formats.maps import HIGHEST
from emptychair.games.floods.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.forms import Choice, Form
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.wording import count_of

_SEATS = range(2, len(words.COLOURS) + 1)
_ERASING = -1


def _usual_seats(form: Form) -> int:
    return form.option("seats", _SEATS[0], _SEATS[-1], _SEATS[0])


def _seats_key(form: Form) -> str:
    return f"seats in place of {_usual_seats(form)}"


def _entries(form: Form, copy: OwnersCopy) -> Entries:
    """Those for the chosen number of players. Any map that is changed and not yet used is the form's draft."""
    seats = form.count(_seats_key(form), _SEATS[0], _SEATS[-1], _usual_seats(form))
    entered = {one: Entries(form, copy, one) for one in _SEATS if one == seats or form.entries(f"map {one}")}
    if changed := [str(one) for one, entries in entered.items() if entries.sketch != entries.in_use]:
        form.draft = Choice(
            f"Your map for {join_words(changed)} players is not in use until you press “Use this map” in step 4. "
            "What you have entered stays in this browser."
        )
        form.onward = Choice("Done")
    return entered[seats]


def _offer_a_new_start(form: Form, entries: Entries) -> None:
    if entries.sketch == entries.in_use:
        return
    if form.count("dropping", 0, 1):
        drop = Choice("Yes, drop them", entries.cleared() | {"dropping": 0})
        form.buttons("Drop all your changes to this map?", [Choice("No, keep them", {"dropping": 0}), drop])
    else:
        form.buttons("", [Choice("Drop my changes…", {"dropping": 1})])


def _choose_a_map(form: Form, entries: Entries) -> None:
    form.section("Our maps are not the printed ones", wide=True)
    form.say("Enter the islands of your board, or skip this and play on ours.")
    form.buttons("Players", [Choice(str(one), {_seats_key(form): one}, one == entries.seats) for one in _SEATS])
    begun = entries.cleared() | {"west": 0, "north": 0, entries.key("begun"): 1}
    choices = [Choice("Enter my own islands", begun | {entries.key("afresh"): 1}, primary=True)]
    if entries.in_use.areas:
        form.buttons("", [*choices, Choice("Change this map", begun)])
        window.show(form, entries.sketch, lambda place: None)
    else:
        form.say(f"The map in use, {entries.name_in_use}, comes from your file. One entered here replaces it.")
        form.buttons("", choices)


def _brush(form: Form) -> Area | None:
    """What a tap puts on a hexagon."""
    ore, altitude = form.count("ore", _ERASING, ORES[-1], ORES[0]), form.count("altitude", 1, HIGHEST)
    kinds = {**{one: words.kind(one) for one in ORES}, SEA.ore: "Sea"}
    form.buttons("", [Choice(name, {"ore": one}, one == ore) for one, name in kinds.items()])
    heights = [Choice(str(one), {"altitude": one}, one == altitude and ore in ORES) for one in range(1, HIGHEST + 1)]
    form.buttons("Altitude", [*heights, Choice("Erase", {"ore": _ERASING}, ore == _ERASING)])
    return Area(ore, altitude) if ore in ORES else None if ore == _ERASING else SEA


def areas(form: Form, copy: OwnersCopy) -> None:
    entries = _entries(form, copy)
    if not form.count(entries.key("begun"), 0, 1):
        _choose_a_map(form, entries)
        return
    form.section("Tap one hexagon for each area", wide=True)
    mark = _brush(form)
    sketch = entries.sketch
    window.show(
        form, sketch, lambda place: Choice(sketch.describe(place), {entries.key("area", place): MARKS.index(mark)})
    )
    form.say("Put each about where it lies on your board, and leave hexagons empty round a large one.")
    form.say(f"Its altitude is the flood that drowns it; {HIGHEST} stays dry.", "FLO-57")
    form.say(_summary(entries), tone="soft")
    _offer_a_new_start(form, entries)
    if sketch == entries.in_use:
        form.buttons("", [Choice("Choose another map", entries.cleared())])


def _summary(entries: Entries) -> str:
    marks = list(entries.sketch.areas.values())
    seas = marks.count(SEA)
    return f"For {entries.seats} players: {count_of(len(marks) - seas, 'area')} of land, {seas} of sea."


def borders(form: Form, copy: OwnersCopy) -> None:
    form.section("Which areas touch?", wide=True)
    entries = _entries(form, copy)
    sketch, places = entries.sketch, sorted(entries.sketch.areas)
    if not places:
        form.say("First mark the areas, in step 1.")
        return
    here = min(places, key=lambda place: abs(place - form.count("area", 0, len(NAMES))))
    near = sketch.neighbours(here)
    form.say("Ticks show our guess at an area’s neighbours. The west and east edges join.", "FLO-5")
    edits = form.pick("edits", "", {False: "Tap to look", True: "Tap to tick or untick"})

    def looking(label: str, place: int) -> Choice:
        return Choice(label, {"area": place} | window.showing(form, place))

    def tap(place: int) -> Choice | None:
        if place not in sketch.areas:
            return None
        if edits and place != here:
            ticking = {"area": here, entries.key("border", *border(here, place)): int(place not in near)}
            return Choice(sketch.describe(place) + f", beside {NAMES[here]}" * (place in near), ticking)
        return Choice(sketch.describe(place), {"area": place}, place == here)

    window.show(form, sketch, tap, near)
    turns = {"Previous area": -1, "Next area": 1}
    form.buttons("", [looking(label, places[(places.index(here) + by) % len(places)]) for label, by in turns.items()])
    form.headline = f"{NAMES[here]} touches {join_words(NAMES[place] for place in near) or 'nothing'}."


def starts(form: Form, copy: OwnersCopy) -> None:
    form.section("Where does each colour start?", wide=True)
    entries = _entries(form, copy)
    sketch = entries.sketch
    form.say("Choose a colour, then tap its land.", "FLO-12")
    seat = form.pick("colour", "", dict(enumerate(words.COLOURS[: entries.seats])))

    def tap(place: int) -> Choice | None:
        """A colour that started there swaps places with this one."""
        if sketch.areas.get(place, SEA) == SEA:
            return None
        moved = [sketch.starts[seat] if start == place else start for start in sketch.starts]
        moved[seat] = place
        values = {entries.key("start", one): -1 if start is None else start for one, start in enumerate(moved)}
        return Choice(sketch.describe(place), values | {"colour": moved.index(None) if None in moved else seat})

    window.show(form, sketch, tap)
    form.headline = " · ".join(
        f"{words.COLOURS[one]} {'not placed' if start is None else NAMES[start]}"
        for one, start in enumerate(sketch.starts)
    )


def floods(form: Form, copy: OwnersCopy) -> None:
    form.section("When does the sea rise?", wide=True)
    entries = _entries(form, copy)
    sketch = entries.sketch
    form.say(
        "A flood comes once so many areas of land have no tree. Drowned land counts, and so does our melt.", "FLO-55"
    )
    for level, threshold in enumerate(sketch.gauge):
        least = max(sketch.gauge[:level], default=1)
        form.number(entries.key("gauge", level), f"Flood {level + 1}", least, MOST_ON_THE_GAUGE, threshold)
    form.say(_summary(entries))
    if apart := sketch.cut_off():
        form.say(f"Cut off from the rest: {join_words(NAMES[place] for place in apart)}. See step 2.", tone="warning")
    if sketch == entries.in_use:
        return
    if fault := sketch.fault():
        form.headline = f"This map cannot be used yet. {fault}"
    else:
        form.onward = Choice("Use this map", entries.cleared(), data=sketch.correction())
