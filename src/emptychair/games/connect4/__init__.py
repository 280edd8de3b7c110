"""Connect Four: the smallest game here, and the yardstick against other engines."""
