"""The ids of the picture's elements, by which actions are tapped and events are marked."""

from emptychair.games.floods.formats.maps import KINDS

GAUGE_ID = "gauge"


def cell_id(cell: int) -> str:
    return f"cell-{cell}"


def stock_id(seat: int, kind: int) -> str:
    return f"stock-{seat}-{KINDS[kind]}"


def supply_id(seat: int) -> str:
    return f"supply-{seat}"


def row_id(row: int) -> str:
    return f"chart-{row}"


def legacy_id(seat: int, tile: int) -> str:
    return f"legacy-{seat}-{tile}"


def is_legacy_of(seat: int, spot: str) -> bool:
    return spot.startswith(f"legacy-{seat}-")
