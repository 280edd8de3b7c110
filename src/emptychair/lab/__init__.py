"""Batches of simulated games: their workers, statistics and reports. Internal, but for what `emptychair` exports."""
