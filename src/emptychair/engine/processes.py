"""The names under which `lab` and `cli` import the workers."""

from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool as ProcessPool

__all__ = ["ProcessPool", "cores"]
