"""Session cookies: several servers on one host, cookies from the first release, and seats that last while in use."""

import shutil
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tabletop import limits
from tabletop.campaigns.models import Campaign, Seat
from tests.support.servers import PATIENCE

YEAR = timedelta(days=365)
PASSWORD = {"new_password1": "half nelson, full moon", "new_password2": "half nelson, full moon"}


def same_browser(visitor, server):
    """A browser sends a host's cookies to every port."""
    tab = server.visitor()
    tab.cookies = visitor.cookies
    return tab


def check_signed_in(gm, table):
    with gm.socket(f"{table}socket/") as socket:
        assert socket.recv(PATIENCE)
    upload = gm.post("/admin/password_change/", {"padding": "x" * 2 * limits.BODY_BYTES}, follow=False)
    assert upload.status == 200
    assert gm.get(table).status == 200


@pytest.mark.slow
def test_a_second_clinch_leaves_the_first_ones_people_and_forms_alone(server, new_server, first_use, tmp_path):
    second = new_server(shutil.copytree(first_use, tmp_path / "second")).start()
    gm, player = server.gm(), server.visitor()
    table, drawn = gm.page.path, {"X-CSRFToken": gm.headers()["X-CSRFToken"]}
    player.get(server.players_url)
    assert player.post(server.players_url, {"name": "Ann"}).path == table

    other_gm, other_player = same_browser(gm, second), same_browser(player, second)
    assert other_gm.get(table).status == 403
    other_gm.get(second.gm_url)
    other_player.get(second.players_url)
    assert other_player.post(second.players_url, {"name": "Ann"}).path == table
    check_signed_in(other_gm, table)
    check_signed_in(gm, table)
    assert (player.get(table).status, other_player.get(table).status) == (200, 200)

    other_gm.post("/admin/password_change/", PASSWORD)
    other_gm.post("/admin/logout/")
    assert other_gm.get(table).status == 403
    other_gm.post("/admin/login/", {"username": "gm", "password": PASSWORD["new_password1"]})
    assert other_gm.get(table).status == 200
    assert gm.post("/admin/password_change/", PASSWORD, drawn).path == "/admin/"


def test_a_cookie_of_the_first_release_signs_in_and_then_no_longer_matters(server):
    gm = server.gm()
    table = gm.page.path
    gm.cookies = {name: gm.cookies[name] for name in ("clinch_session", "clinch_csrf")}
    check_signed_in(gm, table)
    del gm.cookies["clinch_session"]  # As that release does, from another port.
    check_signed_in(gm, table)


@pytest.mark.slow
def test_a_copy_on_another_port_knows_its_people_and_then_parts_from_the_original(server, new_server, tmp_path):
    gm = server.gm()
    table = gm.page.path
    del gm.cookies["clinch_session"]
    server.stop()
    copy = new_server(shutil.copytree(server.data, tmp_path / "copy"))
    server.start()
    at_copy = same_browser(gm, copy.start())
    check_signed_in(at_copy, table)
    at_copy.post("/admin/logout/")
    assert at_copy.get(table).status == 403
    check_signed_in(gm, table)


@pytest.mark.django_db
@pytest.mark.parametrize("junk", ["", "short", r'"\000aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"', "a" * 32])
def test_a_cookie_that_is_not_ours_is_left_alone(client, junk):
    reply = client.get("/", headers={"Cookie": f"clinch_session={junk}; clinch_session_8443={junk}"})
    assert (reply.status_code, list(reply.cookies)) == (200, [])


@pytest.fixture
def seated(django_user_model):
    """A player's browser, and their table's address."""
    campaign = Campaign.objects.create(owner=django_user_model.objects.create_superuser("gm"), name="Mill")
    player = Client()
    return player, player.get(f"/seat/{Seat.objects.create(campaign=campaign, name='Ann').token}/").url


def test_a_seat_in_use_is_renewed_with_one_write_a_day(seated):
    player, table = seated
    Session.objects.update(expire_date=timezone.now() + timedelta(days=3))
    with CaptureQueriesContext(connection) as queries:
        first, *later = (player.get(table) for _ in range(3))
    assert sum(query["sql"].startswith('UPDATE "django_session"') for query in queries) == 1
    assert Session.objects.get().expire_date > timezone.now() + YEAR - timedelta(hours=1)
    assert first.cookies["clinch_session"]["max-age"] == YEAR.total_seconds()
    assert first.cookies["clinch_session"]["httponly"]
    assert [list(reply.cookies) for reply in later] == [["clinch_csrf"]] * 2


def test_a_seat_that_has_lapsed_is_not_renewed(seated):
    player, table = seated
    Session.objects.update(expire_date=timezone.now())
    assert player.get(table).status_code == 403


def test_a_renewal_that_cannot_be_saved_does_not_fail_the_page(seated):
    def full_disk(execute, sql, *arguments):
        if sql.startswith('UPDATE "django_session"'):
            refused.append(sql)
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    (player, table), refused = seated, []
    Session.objects.update(expire_date=timezone.now() + timedelta(days=3))
    with connection.execute_wrapper(full_disk):
        assert player.get(table).status_code == 200
    assert refused
