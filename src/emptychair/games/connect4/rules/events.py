"""Every kind of event. Each has its words in `text`."""

from typing import Final

from mypy_extensions import i64, mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Events:
    def dropped(self, seat: i64, column: i64, landing: i64) -> None: ...
    def connected(self, seat: i64) -> None: ...
    def grid_full(self) -> None: ...


UNHEARD: Final = Events()
