"""What may be played, what it does and what it scores. Compiled, and free of words."""
