import pytest


def first_then_slow(first, *others):
    """Parameters of which the quick run takes only the first."""
    return [first, *(pytest.param(each, marks=pytest.mark.slow) for each in others)]
