"""The sample encounters as open tables, with loaded dice."""

import asyncio
from contextlib import ExitStack, closing
from itertools import count

import pytest

from tabletop.campaigns.models import Campaign, Encounter
from tabletop.campaigns.samples import SAMPLES, add_samples
from tabletop.campaigns.signals import editing
from tests.support.people import Table
from tests.support.sockets import Socket


class Dice:
    """Shows the faces that it is loaded with, and then 10, or the top face of a smaller die."""

    def __init__(self):
        self.loaded, self.rolled = [], []

    def load(self, *faces):
        self.loaded = list(faces)

    def __call__(self, sides):
        self.rolled.append(min(self.loaded.pop(0) if self.loaded else 10, sides))
        return self.rolled[-1]


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    dice = Dice()
    monkeypatch.setattr("tabletop.table.state.writer.system_dice", dice)
    monkeypatch.setattr("tabletop.table.forms.talk.system_dice", dice)
    return dice


@pytest.fixture
def open_table(db, django_user_model):
    """Each table has a GM, and samples, of its own."""
    numbers = count(1)

    def open_table(name):
        gm = django_user_model.objects.create_user(f"gm{next(numbers)}", is_staff=True)
        [sample] = [each for each in SAMPLES if name in (fight.name for fight in each.fights)]
        add_samples(gm, SAMPLES[:2] if sample in SAMPLES[:2] else [sample])
        encounter = Encounter.objects.get(campaign__owner=gm, name=name)
        table = Table(encounter.campaign)
        assert table.gm.client.get(encounter.get_absolute_url()).url == table.base
        return table

    return open_table


@pytest.fixture
def yard(open_table):
    """d20r. Bruna at 5,4 and Pip at 5,6; the Ogre, which is Large, at 6,3."""
    return open_table("The ogre by the wall")


@pytest.fixture
def fold(open_table):
    """d20r. Pip at 6,5 and Ash at 2,9; the Hill giant, which is Huge, at 7,3."""
    return open_table("Up the giant")


@pytest.fixture
def raid(open_table):
    """Stormchaser. Vex at 4,7 beside Guard 1; Tor, Guard 2, the Sentry, and the Captain, who is concealed."""
    return open_table("Night raid on the guard post")


@pytest.fixture
def brawl(open_table):
    """3.5. Hedda at 5,4 beside the Foreman at 6,4; Corvin at 5,6 beside Carter 1 at 6,6; Carter 2 at 7,5; and Ilse."""
    return open_table("Brawl at the mill")


@pytest.fixture
def toll(open_table):
    """Fifth edition. Dagna at 5,4 beside the Toll keeper at 6,4; Fen at 5,6, Sorrel at 3,5, and two ruffians."""
    return open_table("Toll at the mill")


@pytest.fixture
def no_lasting_party(yard):
    """Each of the yard's encounters has characters of its own, as in a campaign that was saved without the option."""
    with editing(yard.campaign):
        Campaign.objects.filter(pk=yard.campaign.pk).update(party_lasts=False)


@pytest.fixture
def ann(yard):
    return yard.join("Ann", "Bruna")


@pytest.fixture
def connect(transactional_db, monkeypatch):
    """Opens a person's socket. It reads on other threads, so the test's changes are really committed."""
    # A heartbeat would make the frames depend on the clock, and would cover for a notice that was never sent.
    monkeypatch.setattr("tabletop.table.live.feed.Feed.next_beat", lambda _: asyncio.Event().wait())
    with asyncio.Runner() as runner, ExitStack() as stack:
        yield lambda person: stack.enter_context(closing(Socket(runner, person)))
