"""The rules, a chapter to a module. Each step of a turn is a `Stage`, which serves one kind of frame."""
