"""Small helps for writing sentences."""


def count_of(count: int, thing: str, things: str = "") -> str:
    """`1 meeple`, `2 meeples`."""
    return f"{count} {thing if abs(count) == 1 else things or thing + 's'}"


def signed(number: float) -> str:
    """A number with its sign, and with a real minus."""
    return f"{round(number, 2):+g}".replace("-", "−") if round(number, 2) else "0"


def sentence(text: str) -> str:
    """The text with a capital first letter."""
    return text[:1].upper() + text[1:]
