"""What games are built from, beyond the engine itself. Internal."""
