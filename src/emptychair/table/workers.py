"""The name under which `cli` imports the workers."""

from emptychair.workers.pool import Pool as Workers

__all__ = ["Workers"]
