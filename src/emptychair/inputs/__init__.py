"""Reads what people type and save, and says what is wrong with it. It knows no game. Internal."""
