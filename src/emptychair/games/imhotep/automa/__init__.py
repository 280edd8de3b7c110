"""The solo bot. Compiled; it gives its reasons while it decides."""
