"""Our games in other programs' terms. The modules `openspiel` and `pettingzoo` are public (docs/adapters.md)."""
