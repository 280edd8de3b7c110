import pytest

from tests.contract.samples import SAMPLES, load_sample


@pytest.fixture(params=SAMPLES)
def game(request):
    return load_sample(request.param)
