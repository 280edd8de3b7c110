"""JSON can spell half of a character, such as an emoji that was cut in two. UTF-8 cannot hold one."""

import json
import re
from typing import Any

_HALF = re.compile("[\ud800-\udfff]")


def without_halves(text: str) -> str:
    return _HALF.sub("\ufffd", text)


def with_whole_characters(document: Any) -> Any:
    """JSON data with the replacement character for each half of one, in keys and values alike."""
    text = json.dumps(document, ensure_ascii=False)
    return json.loads(without_halves(text)) if _HALF.search(text) else document
