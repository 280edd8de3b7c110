"""Fits a game's evaluator by self-play and temporal differences. Internal, but for `fit`."""
