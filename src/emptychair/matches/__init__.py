"""One game being played: its history, undo, saves and the store. Internal."""
