"""The admin and the table write to the same rows. These matter on PostgreSQL, where transactions do not queue."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tabletop.campaigns.models import Campaign, Creature
from tabletop.table.state import writer
from tests.support.admin_pages import fields, page
from tests.support.servers import wait_for

pytestmark = pytest.mark.django_db(transaction=True)


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


@pytest.fixture
def during_play(client, giants):
    """Posts a form while the table is locked, and has that transaction write once the form is waiting for it."""

    def post(address, form):
        try:
            return client.post(address, form)
        finally:
            connection.close()

    def during_play(address, form, write):
        writer.read_snapshot(giants.pk)
        with ThreadPoolExecutor() as pool, writer.table_transaction(giants.pk):
            reply = pool.submit(post, address, form)
            if connection.vendor == "postgresql":
                wait_for(someone_waits_for_a_lock, "the admin to wait")
            write()
        assert reply.result().status_code == 302

    return during_play


def test_a_sheet_is_saved_while_its_character_is_claimed(client, giants, during_play):
    pip, seat = giants.creatures.get(name="Pip"), giants.seats.create(name="Sam")
    claim = Creature.objects.filter(pk=pip.pk)
    during_play(page(pip), fields(client, page(pip)) | {"hp": 77}, lambda: claim.update(seat=seat))
    assert (claim.get().seat, claim.get().sheet().hp) == (seat, 77)


def test_settings_are_saved_while_the_invitation_is_replaced(client, giants, during_play):
    row = Campaign.objects.filter(pk=giants.pk)
    during_play(page(giants), fields(client, page(giants)) | {"name": "Ogres"}, lambda: row.update(invitation="new"))
    assert (row.get().name, row.get().invitation) == ("Ogres", "new")


def test_a_character_is_deleted_while_it_is_claimed(giants, during_play):
    pip, seat = giants.creatures.get(name="Pip"), giants.seats.create(name="Sam")
    claim = Creature.objects.filter(pk=pip.pk)
    during_play(page(pip, "delete"), {"post": "yes"}, lambda: claim.update(seat=seat))
    assert not claim.exists()
