"""The names of actions."""


def action_name(column: int) -> str:
    return f"drop {column + 1}"
