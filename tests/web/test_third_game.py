"""A game is a package under `rules` and a sheet form. `third_game` holds those two, and nothing else knows of it."""

import json
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rules.games import games
from tabletop.campaigns.models import Campaign, Encounter, Map
from tabletop.importers.creatures import template
from tests.web.admin_pages import page, refusal, save
from tests.web.archives import upload
from tests.web.table.people import Table

GAME = Path(__file__).parent / "third_game"


@pytest.fixture
def ring(client, giants, monkeypatch):
    """A campaign of the game, with the template's two creatures imported."""
    known = games()
    for name, folder in (("rules", "rules"), ("tabletop.campaigns.sheets", "sheets")):
        package = import_module(name)
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(GAME / folder)])
    monkeypatch.setitem(known, "sumo", import_module("rules.sumo").RULESET)

    save(client, page(Campaign, "add"), name="Ring", game="sumo")
    ring = Campaign.objects.get(name="Ring")
    address = reverse("import-creatures", args=[ring.pk])
    preview = client.post(address, {"file": SimpleUploadedFile("creatures.csv", template.as_csv())})
    client.post(address, {"sheets": preview.context["form"]["sheets"].value(), "existing": "update", "side": "foes"})
    return ring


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
    troll, cutpurse = ring.creatures.all()
    save(client, page(cutpurse), playable="on", side="party")
    save(client, f"{page(Map, 'add')}?campaign={ring.pk}", name="Clay")
    tokens = [{"creature": troll.pk, "x": 0, "y": 0}, {"creature": cutpurse.pk, "x": 2, "y": 0}]
    save(client, f"{page(Encounter, 'add')}?campaign={ring.pk}", name="Bout", tokens=json.dumps(tokens))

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
