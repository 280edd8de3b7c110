"""The command that fits an evaluator."""

import typer

app = typer.Typer()
