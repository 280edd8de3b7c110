"""Games of Connect Four whose right judgement follows from the rules."""

# Each seat has three in a column. The first seat's seventh step passes up its win and lets the second seat win.
THROWN_AWAY = {"game": "connect4", "steps": [f"drop {column}" for column in (1, 7, 1, 7, 1, 7, 4, 7)]}
# The first seat is to move, and wins in column 1.
WIN_IN_ONE = THROWN_AWAY | {"steps": THROWN_AWAY["steps"][:6]}
