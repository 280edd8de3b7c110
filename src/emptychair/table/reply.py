"""A reply's bytes."""

import json

from emptychair.inputs.characters import without_halves


def encoded(reply: object) -> bytes:
    """A path that is not UTF-8 comes to Python with halves of characters in it."""
    return without_halves(json.dumps(reply, ensure_ascii=False, allow_nan=False, separators=(",", ":"))).encode()
