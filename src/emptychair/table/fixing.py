"""Fix the table: the edits that a tap offers, and the fix that a request asks for."""

from xml.etree import ElementTree

from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.view import icon_svg
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, show
from emptychair.kit.edits import Edit
from emptychair.kit.manifest import manifest_of
from emptychair.matches.fixes import fix_by, read_fix
from emptychair.matches.match import Match
from emptychair.table import shapes
from emptychair.table.scene import question

REQUEST_KEYS = ("spot", "group", "label", "to", "fix")


def spot_titles(state: State) -> dict[str, str]:
    """The name of each spot in the picture, by its id."""
    pictures = (ElementTree.fromstring(panel.svg()) for panel in ruleset_of(state.game).panels(core_of(state)))
    return {
        spot.attrib["id"]: spot.attrib["data-spot"] for svg in pictures for spot in svg.iterfind(".//*[@data-spot]")
    }


def edits_of(state: State, spot: str) -> list[Edit]:
    return list(manifest_of(state.game).edits(core_of(state), spot))


def offered(state: State, spot: str) -> shapes.Edits:
    """The edits for a spot. The moves of one piece are one edit, with every spot that it may go `to`."""
    merged: dict[tuple[str, str], shapes.Edit] = {}
    for edit in edits_of(state, spot):
        face: shapes.Edit = {"group": edit.group, "label": edit.label, "icon": icon_svg(edit.icon), "to": []}
        merged.setdefault((edit.group, edit.label), face)["to"] += [edit.to] if edit.to else []
    return {"edits": list(merged.values())}


def _label(state: State, spot: str, edit: Edit) -> str:
    titles = spot_titles(state)
    label = ": ".join(filter(None, [titles.get(spot), edit.group, edit.label]))
    return f"{label} → {titles[edit.to]}" if edit.to in titles else label


def make_fix(match: Match, fields: dict[str, Field]) -> None:
    """Plays the edit that the request names, or the keys of the position that it gives as `fix`."""
    if fields["fix"].given:
        match.fix(read_fix(fields["fix"], fields["label"]))
    else:
        spot, group, to = (fields[key].text(default="") for key in ("spot", "group", "to"))
        wanted = group, fields["label"].text(), to
        edit = next((edit for edit in edits_of(match.state, spot) if (edit.group, edit.label, edit.to) == wanted), None)
        if edit is None:
            raise InputError(f"The table offers no fix {show(wanted[1])} there; look at its fixes again.")
        fix = fix_by(edit.change, match.state, _label(match.state, spot, edit))
        match.fix(fix, marks=[mark for mark in (spot, to) if mark])
    # A table that cannot be shown must fail before it is stored.
    spot_titles(match.state)
    question(match)
