"""Fits a game's evaluator by self-play and temporal differences. Internal, but for the command `fit`."""
