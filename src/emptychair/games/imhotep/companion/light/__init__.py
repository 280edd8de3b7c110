"""Light mode: only the meeples, the boats and the bot's action tiles are tracked (docs/light-mode.md)."""
