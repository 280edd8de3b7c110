"""The ids of the picture's elements."""


def column_id(column: int) -> str:
    return f"column-{column + 1}"
