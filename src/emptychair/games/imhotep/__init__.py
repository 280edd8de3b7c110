"""Imhotep: The Duel, with its solo bot."""
