"""`tune`: the search for settings at which a player wins a given share (docs/tuning.md)."""
