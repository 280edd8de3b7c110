"""What may be played, and what it does. Compiled, and free of words."""
