"""A GM with the first two samples, signed in. They are a plain staff user, with no permissions."""

import pytest

from tabletop.campaigns.models import Creature
from tabletop.campaigns.samples import SAMPLES, add_samples
from tabletop.campaigns.signals import edited


@pytest.fixture
def giants(client, django_user_model):
    gm = django_user_model.objects.create_user("gm", is_staff=True)
    add_samples(gm, SAMPLES[:2])
    client.force_login(gm)
    return gm.campaigns.get(game="d20r")


@pytest.fixture
def announced():
    """For each announcement: the campaign's id, and its creatures' sheets as a listener finds them."""
    heard = []

    def listen(campaign_id, **_):
        heard.append((campaign_id, {each.name: each.sheet() for each in Creature.objects.filter(campaign=campaign_id)}))

    edited.connect(listen)
    yield heard
    edited.disconnect(listen)
