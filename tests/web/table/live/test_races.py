"""An action that lands while a screen is being brought up to date."""

import pytest

from tabletop.table.display import log
from tests.support.markup import parse
from tests.support.people import Person


@pytest.fixture(autouse=True)
def _overtaken(monkeypatch, ann):
    """Bruna walks after the next reader has read the table, and before it reads the log."""
    entries, walk = log.entries, ann.button("walk", "Bruna")

    def late_entries(*args, **options):
        monkeypatch.setattr(log, "entries", entries)
        walk.press(to="4,4")
        return entries(*args, **options)

    monkeypatch.setattr(log, "entries", late_entries)


def shown(html):
    return "Bruna moves" in html, [
        each["data-x"] for each in parse(html).all(having="data-token") if "Bruna" in each.text
    ]


def test_a_socket_that_is_opening_gets_the_row_with_the_move_and_waits_for_no_heartbeat(yard, ann, connect):
    socket = connect(Person(yard, ann.client, {"since": yard.snapshot.version}))
    assert [shown(frame) for frame in socket.frames()] == [(False, []), (True, ["4"])]


def test_a_page_shows_the_row_only_with_the_move(ann):
    assert shown(ann.get().text) == (False, ["5"])
    assert shown(ann.get().text) == (True, ["4"])
