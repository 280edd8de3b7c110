"""Light mode: only what Automa's choices depend on is tracked (docs/light-mode.md)."""
