"""The elements that the page acts on: spots, which are tapped and marked, and pieces, which travel."""

from emptychair.drawing.svg import Content, Svg, at, circle, group, markup, path, rect


def spot(id: str, title: str, outline: Svg, *contents: Content, about: str = "", x: float = 0, y: float = 0) -> Svg:
    """Something that can be tapped, marked and read. Spots do not nest.

    `title` names it and `about` is its full text. `outline`, from a function below, is the area that takes the
    tap; the page lights it up when the spot is legal, chosen or marked. All of it is drawn about (x, y).
    """
    return at(x, y, *contents, outline, id=id, data_spot=title, data_about=about or None)


def box_outline(width: float, height: float, radius: float = 6) -> Svg:
    return rect(-width / 2, -height / 2, width, height, "none", radius, class_="outline", pointer_events="all")


def round_outline(radius: float) -> Svg:
    return circle(0, 0, radius, "none", class_="outline", pointer_events="all")


def path_outline(commands: str) -> Svg:
    return path(commands, "none", class_="outline", pointer_events="all")


def piece(kind: str, place: str, *contents: Content, home: str | None = None) -> Svg:
    """Something that travels. `kind` is the same for pieces that look alike, and `place` is where it is now.

    When one of a kind leaves a place and one arrives at another, the page flies it across, between panels too.
    One with no such partner comes from, or goes to, the element whose id is `home`; failing that, it fades.
    """
    return group(*contents, id=f"{kind}-at-{place}", data_piece=kind, data_home=home, pointer_events="none")


def preview(*contents: Content) -> Svg:
    """Inside a spot: what a tap there would do, shown while the spot is pointed at or chosen."""
    return group(*contents, class_="preview", display="none", pointer_events="none")


def layer(id: str, *contents: Content, shown: bool = False, names: str | None = None) -> Svg:
    """What a person can show and hide; the ruleset lists it in `layers`.

    One that `names` a spot, by its id, is also shown while that spot is marked.
    """
    return group(*contents, data_layer=id, data_names=names, display=None if shown else "none", pointer_events="none")


def label(x: float, y: float, *contents: Content, grows: float = 2) -> Svg:
    """Text that matters even on a small picture, with its plate, drawn about (x, y).

    The page shows no text under 11 pixels. It enlarges a label up to `grows` times, and plain text only a little;
    what would still be too small is left out until the person zooms in.
    """
    return at(x, y, group(*contents, data_grows=grows))


def near_or_far(scale: float, near: Content, far: Content) -> Svg:
    """Two drawings of one thing: in full from `scale` pixels a unit upwards, and a bolder one for below that."""
    return markup(group(near, data_near=scale), group(far, data_far=scale, visibility="hidden") if far else None)
