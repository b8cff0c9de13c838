"""A game is a package under `rules` and a sheet form. `third_game` holds those two, and nothing else knows of it."""

from dataclasses import replace
from pathlib import Path

import pytest
from django.urls import reverse

from tabletop.campaigns.models import Campaign
from tests.support.added_games import add_game, new_campaign, prepare_bout
from tests.support.admin_pages import page, refusal, save
from tests.support.archives import upload
from tests.support.people import Table

GAME = Path(__file__).parent / "third_game"


@pytest.fixture
def ring(client, giants, monkeypatch):
    add_game(monkeypatch, GAME, "sumo")
    return new_campaign(client, "Ring", "sumo")


def test_its_form_changes_what_it_shows_and_keeps_the_rest(client, ring):
    troll = ring.creatures.get(name="Bridge troll")
    before = troll.sheet()
    claw, rock = before.weapons
    assert (before.hp, before.strength, before.poise, rock.range) == (45, 21, 3, 30)
    assert "works nothing out" in client.get(page(troll)).text
    save(client, page(troll), poise=7, weapons__1__heft=4)
    troll.refresh_from_db()
    assert troll.sheet() == replace(before, poise=7, weapons=(claw, replace(rock, heft=4)))


def test_its_own_checks_refuse_a_form(client, ring):
    assert "What cannot move has no poise" in refusal(client, page(ring.creatures.get(name="Cutpurse")), walk="")


def test_it_is_played_exported_and_imported(client, ring):
    prepare_bout(client, ring)
    table = Table(ring)
    ann = table.join("Ann", "Cutpurse")
    assert "Dagger" in ann.sheet("Cutpurse").text
    table.gm.start_combat("Cutpurse")
    ann.act("hug", "Cutpurse", "Bridge troll")
    assert "Cutpurse hugs Bridge troll." in ann.log()[-1]
    assert "It always works." in client.get(reverse("rule", args=["sumo", "hug"])).text

    upload(client, client.get(reverse("export-campaign", args=[ring.pk])).content)
    copy = Table(Campaign.objects.get(name="Ring (2)"))
    assert copy.grips == ["Cutpurse hugged Bridge troll"]
    copy.gm.undo()
    assert copy.grips == []
