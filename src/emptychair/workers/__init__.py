"""The one way to run work in other processes. It knows no game, and can be imported where there are no processes."""
