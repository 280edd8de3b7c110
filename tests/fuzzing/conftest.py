import faulthandler
import sys

import pytest

from tests.fuzzing.harm import EXAMPLES


@pytest.fixture(autouse=True)
def no_hang():
    """A loop in compiled code ignores signals, so a hang ends the process, with the place where it hung."""
    faulthandler.dump_traceback_later(300 + 2 * EXAMPLES, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()
