"""The one palette and type scale of every game. A board keeps its colours on a light or a dark page."""

INK = "#2b2622"
SOFT_INK = "#5c5248"
PAPER = "#fbf5e6"
PARCHMENT = "#f0e4c8"
SAND = "#e6cf9c"
OCHRE = "#c99a4b"
GOLD = "#eab833"
CLAY = "#b5552f"
WOOD = "#8a5a35"
DARK_WOOD = "#583820"
STONE = "#b9b2a4"
SLATE = "#5f6670"
SHALLOWS = "#8fcfd1"
WATER = "#3f95ad"
DEEP_WATER = "#1f6485"
MEADOW = "#b3cd7c"
LEAF = "#5f9a4c"
FOREST = "#2f6b45"
BLOSSOM = "#eea9b4"
WHITE = "#ffffff"

# Players' colours. Each but YELLOW and IVORY carries white text at 4.5:1.
RED = "#c0392f"
BLUE = "#2767b5"
GREEN = "#2c7d46"
PURPLE = "#7a4aa5"
YELLOW = "#f0c030"
IVORY = "#fdfaf1"
EBONY = "#35302e"

# Type sizes, in the units of a panel that is PANEL_WIDTH wide. Nothing meant to be read is smaller than SMALL.
SMALL = 11
BODY = 13
HEADING = 16
LARGE = 22

PANEL_WIDTH = 360
COVER_HEIGHT = 200


def ink_on(colour: str) -> str:
    """The colour of text that can be read on this one."""
    red, green, blue = ((int(colour[start : start + 2], 16) / 255) ** 2.2 for start in (1, 3, 5))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 else WHITE


def blend(colour: str, other: str, share: float) -> str:
    """The colour with a share, from 0 to 1, of another mixed in."""
    pairs = ((int(colour[start : start + 2], 16), int(other[start : start + 2], 16)) for start in (1, 3, 5))
    return "#" + "".join(f"{round(first + (second - first) * share):02x}" for first, second in pairs)
