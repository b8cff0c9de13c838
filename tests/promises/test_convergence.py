"""Many hands make one history, and every screen comes to show it."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy

import pytest

from tests.promises.party import HTMX, Party, new_key, numbered_roll, query, start_as
from tests.promises.screen import by_id
from tests.support.markup import submission
from tests.support.servers import wait_for

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("forms", [40, pytest.param(2000, marks=pytest.mark.long)])
def test_eight_clients_with_repeats_make_one_history(stopped_server, forms):
    """Each form is sent twice at once, by two of the eight."""
    party = Party(start_as(stopped_server, "unreliable_layer"))
    players = [party.join(f"Player {number}") for number in range(4)]
    sent = []
    for number in range(1, forms // 2 + 1):
        sent.append((party.gm, "gm/hit-points/", party.wounding | {"key": new_key()}))
        sent.append((players[number % len(players)], "say/", numbered_roll(number)))

    def post(form):
        visitor, address, fields = form
        return wait_for(lambda: {party.send(copy(visitor), address, **fields).status} - {429}, "the throttle")

    with ExitStack() as stack, ThreadPoolExecutor(8) as pool:
        screens = [stack.enter_context(party.screen(each)) for each in (party.gm, party.tv(), *players)]
        assert set().union(*pool.map(post, [form for form in sent for _ in range(2)])) == {204}
        for screen in screens:
            screen.check_converges()
            assert len(screen.holders["log"]) == forms

    saved = party.saved()
    assert sorted(key for key, _ in saved["entries"]) == sorted(fields["key"] for *_, fields in sent)
    assert party.wounds() == saved["depth"] == forms // 2
    assert "Traceback" not in stopped_server.output


def press_something(party, visitor, chance):
    """Any button that this visitor's page offers, just as it is drawn."""
    forms = [(form["hx-post"], submission(form)) for form in party.page(visitor=visitor).all(having="hx-post")]
    answers = [form for form in forms if "choice" in form[1]]
    address, fields = chance.choice(answers or [form for form in forms if "/say/" not in form[0]] or forms)
    status = visitor.post(address, fields, HTMX).status
    assert status in {204, 422}, visitor.page.text
    return status


@pytest.mark.parametrize("rounds", [3, pytest.param(40, marks=pytest.mark.long)])
def test_screens_converge_through_a_fight_with_cut_sockets(stopped_server, rounds):
    party, chance = Party(start_as(stopped_server, "unreliable_layer")), random.Random(rounds)
    people = [party.gm, party.join("Ann", "Bruna"), party.join("Bo", "Pip")]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        screens = [stack.enter_context(party.screen(each)) for each in (*people, party.tv())]
        statuses = []
        for number in range(rounds):
            away = screens[number % len(screens)]
            away.cut()
            party.send(party.gm, "gm/conceal/", target=party.tokens["Ogre"], on="1" if number % 3 == 1 else "")
            statuses += pool.map(lambda each: press_something(party, each, chance), people * 4)
            away.connect()
            for screen in screens:
                screen.check_converges()
    assert statuses.count(204) >= rounds
    assert "Traceback" not in stopped_server.output


def test_a_screen_catches_up_after_a_restart(party):
    with party.screen(party.join("Ann", "Bruna")) as screen:
        party.wound()
        screen.check_converges()
        party.server.stop()
        screen.until_closed()
        party.server.start()
        party.do(party.gm, "undo/", **submission(by_id(party.page(), "undo-form")))
        party.do(party.gm, "gm/remove/", target=party.tokens["Ogre"])
        party.say(party.gm, "Where were we?")
        screen.connect()
        screen.check_converges()
        assert len(screen.holders["log"]) == 3


def test_a_screen_that_missed_a_long_stretch_starts_its_log_afresh(module_party):
    party = module_party
    with party.screen(party.tv()) as screen:
        screen.cut()
        for number in range(101):
            party.say(party.gm, f"Remark {number}")
        screen.connect()
        screen.check_converges()
        assert screen.shows("Remark 100")


def test_an_edit_by_a_command_arrives_by_the_heartbeat(module_party, tmp_path):
    party, file = module_party, tmp_path / "ogre.csv"
    file.write_text("name,size,hp\nOgre,Large,777\n")
    with party.screen(party.gm) as screen:
        done = party.server.manage("import_creatures", file, "--campaign", party.id, "--update")
        assert done.returncode == 0, done.stderr
        screen.until(lambda: screen.shows("of 777"))
        screen.check_converges()


def test_screens_follow_the_deletion_of_encounters_and_then_of_the_campaign(module_party):
    party = Party(module_party.server, module_party.gm, "Night raid")
    party.say(party.gm, "Soon forgotten")
    with party.screen(party.join("Ann")) as screen:
        for (encounter,) in query(party.server, "SELECT id FROM campaigns_encounter WHERE campaign_id = ?", party.id):
            party.gm.post(f"/admin/campaigns/encounter/{encounter}/delete/", {"post": "yes"})
            screen.check_converges()
        assert not screen.holders["log"]
        party.gm.post(f"/admin/campaigns/campaign/{party.id}/delete/", {"post": "yes"})
        assert screen.until_closed() == 4403
