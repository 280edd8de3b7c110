"""Our automa (FLO-S1). Compiled; it gives its reasons while it decides."""
