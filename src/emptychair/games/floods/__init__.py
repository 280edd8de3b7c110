"""Floods (Déluges): peoples spread, quarry and build while the sea rises."""
