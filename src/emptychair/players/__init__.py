"""Computer players, for any game. Internal."""
