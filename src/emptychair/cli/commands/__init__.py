"""The commands and their flags. Each imports its work only when it runs, so that --help is quick."""

import typer

from emptychair.cli.commands import advice, fitting, lab, matches, table

app = typer.Typer(
    help="An opponent for the empty chair at a board-game table. With no command, it opens the table.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(table.open_table_by_default)
for group in (table, matches, advice, lab, fitting):
    app.add_typer(group.app)
