"""Nothing that is sent to a socket, or put in its address, troubles the server."""

import gzip
import json
from urllib.parse import quote, urlencode

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from websockets.exceptions import InvalidStatus

from tabletop.table.forms.playing import SelectionForm
from tests.support.servers import PATIENCE

pytestmark = pytest.mark.slow

seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)
numbers = st.integers(-3, 20) | st.integers() | st.sampled_from([2**31, 2**63, 10**400])
values = numbers | st.floats() | st.booleans() | st.none() | st.text(st.characters(), max_size=5)
messages = st.lists(values | st.lists(values, max_size=2), max_size=5).map(json.dumps) | st.text() | st.binary()


@seeded
@given(sent=st.lists(messages, min_size=1, max_size=20))
@example(sent=["[" * 4000, "9" * 4000, "\0", '["\\ud800", 1]', "[true, true]", "[NaN, 1]", '{"type": "table.changed"}'])
def test_junk_messages_are_ignored(module_party, sent):
    with module_party.gm.socket(f"{module_party.base}socket/", max_queue=None) as socket:
        for message in (*sent, "[0, 11, 13, 11]"):
            socket.send(message)
        assert any("65 ft" in socket.recv(PATIENCE) for _ in range(50))
    assert "Traceback" not in module_party.server.output


@seeded
@given(picks=st.dictionaries(st.sampled_from(list(SelectionForm.base_fields)), values))
@example(picks={"task": "power:\0", "aim": "9999,-9999", "picked": "- - -", "dc": "9" * 900})
def test_junk_picks_get_some_buttons(module_party, picks):
    with module_party.gm.socket(f"{module_party.base}socket/", max_queue=None) as socket:
        for message in ("watch", "watch 1 1 " + "a&" * 1500, f"watch 2 -1 {urlencode(picks, errors='surrogatepass')}"):
            socket.send(message)
        frames = (socket.recv(PATIENCE) for _ in range(50))
        assert any(isinstance(each, bytes) and b"<form" in gzip.decompress(each) for each in frames)
    assert "Traceback" not in module_party.server.output


@seeded
@given(table=st.none() | st.integers(max_value=0) | st.integers(min_value=99), since=values, posing=values)
@example(table=2**63, since=0, posing="")
@example(table=None, since="²", posing="\0")
def test_a_junk_address_is_refused_or_served(module_party, table, since, posing):
    since, posing = (quote(str(each), errors="surrogatepass") for each in (since, posing))
    address = f"/table/{module_party.id if table is None else table}/socket/?since={since}&as={posing}"
    if table is None:
        with module_party.gm.socket(address) as socket:
            assert "data-version" in socket.recv(PATIENCE)
    else:
        with pytest.raises(InvalidStatus, match="403"), module_party.gm.socket(address):
            pass
    assert "Traceback" not in module_party.server.output
