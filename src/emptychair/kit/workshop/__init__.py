"""Automas that users design, and bans on kinds of action (docs/designs.md)."""
