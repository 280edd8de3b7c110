"""Writes the page's types.js from the routes and the types of their replies: `python -m tools.page_types`."""

import json
import tempfile
import textwrap
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from emptychair.matches.store import Store
from emptychair.table.reply import Reply
from emptychair.table.routes import Route, routes
from emptychair.table.shapes import Refused

TARGET = Path(__file__).parents[1] / "src/emptychair/table/static/js/transport/types.js"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


def all_routes() -> list[Route]:
    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home))) as store:
        return routes(store, lambda id: None)


def reply_type(route: Route) -> Any:
    kind = get_type_hints(route.answer)["return"]
    return get_args(kind)[2] if get_origin(kind) is Generator else kind


class _Writer:
    def __init__(self) -> None:
        self.typedefs: dict[Any, str] = {}

    def written(self, kind: Any) -> str:
        origin, inner = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            keys = (
                f"{key}{'?' * (key in kind.__optional_keys__)}:\0{self.written(value)}"
                for key, value in get_type_hints(kind).items()
            )
            self.typedefs[kind] = f"@typedef {{{{{', '.join(keys)}}}}}\0{kind.__name__}"
            return str(kind.__name__)
        if origin is Literal:
            return " | ".join(map(json.dumps, inner))
        if origin in (Union, UnionType):
            return " | ".join(map(self.written, inner))
        if origin in (list, Sequence):
            item = self.written(inner[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        return f"Record<string, {self.written(inner[1])}>" if origin is dict else _PLAIN[kind]


def types_js() -> str:
    writer, replies, files = _Writer(), [], []
    for route in all_routes():
        if (kind := reply_type(route)) is Reply:
            files.append(f'  | "{route.name}"')
        else:
            replies.append(f'  "{route.name}": {writer.written(kind)},')
    writer.written(Refused)
    # A NUL holds the place of a space at which no line may break.
    typedefs = (textwrap.wrap(text, 117, subsequent_indent="  ") for text in writer.typedefs.values())
    lines = [
        "What the server sends. Do not edit: `python -m tools.page_types` writes this from the Python types.",
        "",
        *(line.replace("\0", " ") for typedef in typedefs for line in typedef),
        "",
        *("@typedef {{", *replies, "}} Replies The JSON that each route sends."),
        "",
        *("@typedef {(", *files, ")} FileRoute"),
    ]
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */", "", "export {};", ""])


if __name__ == "__main__":
    TARGET.write_text(types_js(), encoding="utf-8", newline="\n")
