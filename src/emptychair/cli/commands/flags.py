"""The arguments and flags that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

GameName = Annotated[str, Argument(metavar="GAME", help="A name from `emptychair games`.")]
Settings = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Sets a game option; repeatable.")]
Data = Annotated[Path | None, Option(metavar="FILE", help="An owner's corrections to the components, as TOML.")]
AsJson = Annotated[bool, Option("--json", help="Prints one JSON value and nothing else.")]
Players = Annotated[str | None, Option(metavar="A,B", help="A player for each seat that is not an automa's.")]
BuiltIn = Annotated[bool, Option("--built-in", help="Leaves out the corrections that the table remembers.")]
Force = Annotated[bool, Option("--force", help="Replaces a file that is there.")]
