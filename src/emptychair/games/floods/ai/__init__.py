"""What computer players and learning programs know of the game."""
