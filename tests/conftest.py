import pytest

from tabletop import limits


@pytest.fixture(autouse=True)
def _fresh_throttle():
    limits.forget_attempts()
