"""How well a seat stands, and the quick choices with which search finishes a turn."""
