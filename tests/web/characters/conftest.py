"""The table's fixtures, and a player who has a seat and no character."""

import pytest

from tests.web.table.conftest import ann, dice, open_table, raid, yard  # noqa: F401


@pytest.fixture
def cy(yard):  # noqa: F811
    return yard.join("Cy")
