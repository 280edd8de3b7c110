"""One folder for each game, found through the entry-point group `emptychair.games`. Internal."""
