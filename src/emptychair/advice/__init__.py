"""Hints, reviews and a person's record (docs/advice.md). Internal, but for `hint` and `review`."""
