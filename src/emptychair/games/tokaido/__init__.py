"""Tokaido Duo, with Automa."""
