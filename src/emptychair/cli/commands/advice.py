"""The commands that give advice."""

import typer

app = typer.Typer()
