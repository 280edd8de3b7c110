import os
import time
from contextlib import closing

import psutil

from emptychair.engine import processes
from emptychair.engine.processes import ProcessPool, cores


def test_workers_share_the_cores_and_closing_ends_their_work(monkeypatch):
    monkeypatch.setattr(processes, "_share", 7)
    with closing(ProcessPool(2)) as pool:
        assert pool.submit(cores).result() == 3
        worker = pool.submit(os.getpid).result()
        pool.submit(time.sleep, 600)
    assert not psutil.pid_exists(worker)
