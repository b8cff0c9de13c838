"""A full disk, one table's bad data, and a client that has stalled."""

from contextlib import closing, contextmanager

import psutil
import pytest

from rules.d20r import RULESET
from tests.promises.party import HTMX, Party, add_gm, contents, new_key, query
from tests.support.markup import parse, submission

pytestmark = pytest.mark.slow

BROWSER = {"Accept": "text/html"}
needs_rlimit = pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="Only Linux can limit another process")


@contextmanager
def disk_with(server, room):
    """The system fails any write of the server's that would take its journal `room` bytes further."""
    process, journal = psutil.Process(server.process.pid), server.data / "clinch.sqlite3-wal"
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    query(server, "PRAGMA wal_checkpoint(TRUNCATE)")
    assert not journal.exists() or not journal.stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


def try_with_more_and_more_room(server, attempt):
    """So that the write fails at each of its pages in turn. Returns the first reply that is not an apology."""
    before = contents(server)
    for room in range(0, 400_000, 4096):
        with disk_with(server, room):
            reply = attempt()
        if reply.status != 503:
            assert room, "The limit did not bite"
            return reply
        assert "disk may be full" in reply.text
        assert contents(server) == before
    pytest.fail("It never went through")


@needs_rlimit
def test_a_full_disk_is_explained_and_changes_nothing(server):
    party = Party(server)
    ann, visitor = server.visitor(), server.visitor()
    form = party.join_form(ann, "Ann", "Bruna")
    assert try_with_more_and_more_room(server, lambda: ann.post(*form, BROWSER, follow=False)).status == 302

    with party.screen(ann) as screen:
        hold = party.bruna_on_ogre("hold", key="the-same-form")
        assert try_with_more_and_more_room(server, lambda: party.send(ann, "act/", **hold)).status == 204
        screen.check_converges()
        assert len([piece for piece in screen.arrivals if piece["id"].startswith("log-")]) == 1

    for link in (*party.links("tv"), *party.links("seat")):
        assert try_with_more_and_more_room(server, lambda: visitor.get(link, follow=False)).status == 302  # noqa: B023
    assert visitor.get(party.base).status == 200
    assert query(server, "PRAGMA integrity_check") == [("ok",)]


@pytest.fixture
def table(module_party):
    """A campaign of its own on the shared server, two wounds into a fight."""
    party = Party(module_party.server, add_gm(module_party, new_key(), samples=True))
    for _ in range(2):
        party.do(party.gm, "gm/hit-points/", target=party.tokens["Ogre"], hp="-1")
    return party


def spoil(party, table, change, where="campaign_id = ?"):
    query(party.server, f"UPDATE {table} SET {change} WHERE {where}", party.id)


def spoil_fight(party, change):
    spoil(party, "table_fight", change, "id = (SELECT fight_id FROM table_table WHERE campaign_id = ?)")


def save_in_admin(party):
    fields = {"name": "Giants and grapplers", "game": "d20r", "house_rules": sorted(RULESET.usual_house_rules)}
    assert party.gm.post(f"/admin/campaigns/campaign/{party.id}/change/", fields, follow=False).status == 302


def press(party, name):
    """A button of the page that stands in for the table."""
    reply = party.gm.get(party.base)
    assert reply.status == 409
    form = next(each for each in parse(reply.text).all("form") if name in each.text)
    return party.gm.post(form["action"], submission(form), BROWSER)


def test_a_damaged_fight_stops_only_its_own_table_and_its_gm_has_ways_out(table, module_party):
    ann = table.join("Ann", "Bruna")
    for damage, way_out, shown in [
        ("""waiting = '{"kind": 7}'""", "Go back one action", "37 of 38"),
        ("scene = substr(scene, 1, 99)", "Reset this encounter", "38 of 38"),
        ("""scene = '{"format": 99}'""", "Send everyone to Up the giant", "Hill giant"),
    ]:
        with table.screen(ann) as screen, module_party.screen(module_party.gm) as elsewhere:
            spoil_fight(table, damage)
            save_in_admin(table)
            assert screen.until_closed() == 4403
            for reply in ann.get(table.base), table.send(ann, "act/", **table.bruna_on_ogre("hold")):
                assert "until the GM mends it" in reply.text
                assert not parse(reply.text).all("form")
            assert table.send(table.gm, "gm/start-combat/").status == 422
            module_party.wound()
            elsewhere.check_converges()
        page = press(table, way_out)
        assert (page.status, page.path, shown in page.text) == (200, table.base, True)


def test_a_damaged_sheet_is_named_and_play_goes_on(table):
    spoil(table, "campaigns_creature", """stats = '{"hp": "lots"}'""", "campaign_id = ? AND name IN ('Ogre', 'Ash')")
    spoil(table, "campaigns_creature", "habits = '[1]'")
    save_in_admin(table)
    assert "sheet cannot be read" in table.page("log/").text
    table.do(table.gm, "gm/hit-points/", target=table.tokens["Ogre"], hp="-1")
    assert "sheet cannot be read" in table.send(table.gm, "gm/reset/").text

    ((giant,),) = query(table.server, "SELECT max(id) FROM campaigns_encounter WHERE name = 'Up the giant'")
    table.do(table.gm, "gm/send-everyone/", encounter=giant)
    page = parse(table.gm.get(table.base).text)
    links = [each["href"] for each in page.all("a") if each.text.startswith("Delete")]
    assert len(links) == 2
    for link in links:
        assert table.gm.get(link).status == 200
        assert table.gm.post(link, {"post": "yes"}, follow=False).status == 302
    assert "Hill giant" in table.page().text


def test_a_damaged_map_is_named_and_the_fight_waits_for_it(table):
    before = table.saved()
    spoil(table, "campaigns_map", "walls = '[[1]]', revision = 'spoilt'", "campaign_id = ? AND name = 'Mill yard'")
    save_in_admin(table)
    page = parse(table.gm.get(table.base).text)
    assert "The map “Mill yard” cannot be read" in page.text
    assert table.send(table.gm, "gm/reset/").status == 422

    (editor,) = [each["href"] for each in page.all("a") if each.text == "Edit this encounter"]
    reply = table.gm.get(editor)
    assert reply.status == 200
    (form,) = parse(reply.text).with_id("encounter_form")
    assert table.gm.post(editor, submission(form, {"map": "Ruined sheepfold"}), follow=False).status == 302
    assert "36 of 38" in table.page().text
    assert table.saved() == before


def test_a_damaged_log_row_spoils_only_itself(table):
    party = table
    party.do(party.gm, "say/", text="Lost", key="the-damaged-row")
    query(party.server, """UPDATE table_entry SET events = '[{"text": 7}]' WHERE key = 'the-damaged-row'""")
    party.say(party.gm, "Kept")
    assert "Kept" in party.page().text
    assert "Kept" in party.gm.get(f"{party.base}log.md").text


def test_stalled_clients_hold_up_nobody(module_party):
    """One has sent half of a form, and the other has stopped reading its socket."""
    party = module_party
    slow = party.join("Slow")
    with (
        closing(slow.connect()) as posting,
        slow.socket(f"{party.base}socket/", max_queue=1, close_timeout=0),
        party.screen(party.gm) as screen,
    ):
        posting.request("POST", f"{party.base}say/", "text=Wait", slow.headers() | HTMX | {"Content-Length": "99"})
        for _ in range(30):
            party.wound()
        screen.check_converges()
