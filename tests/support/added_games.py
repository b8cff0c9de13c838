"""Adds a sample game for one test, as if its two files had been copied into the project."""

import json
import re
from importlib import import_module

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rules.games import games
from tabletop.campaigns.models import Campaign, Encounter, Map
from tabletop.importers.creatures import template
from tests.support.admin_pages import page, save


def documented_names():
    """Those that docs/games.md offers a game, such as ``rules.needs.reach`` and ``play.check``."""
    text = (settings.BASE_DIR / "docs/games.md").read_text("utf-8")
    rows = re.findall(r"^\| `((?:rules|tabletop)[\w.]+)` \| (.*?) \|", text, re.MULTILINE)
    names = {f"{module}.{name}" for module, names in rows for name in re.findall(r"`(\w+)`", names)}
    return names | set(re.findall(r"`(play\.\w+)\(", text))


def add_game(monkeypatch, folder, key):
    known = games()
    for name, part in (("rules", "rules"), ("tabletop.campaigns.sheets", "sheets")):
        package = import_module(name)
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder / part)])
    monkeypatch.setitem(known, key, import_module(f"rules.{key}").RULESET)


def new_campaign(client, name, game):
    """With the template's two creatures imported."""
    save(client, page(Campaign, "add"), name=name, game=game)
    campaign = Campaign.objects.get(name=name)
    address = reverse("import-creatures", args=[campaign.pk])
    preview = client.post(address, {"file": SimpleUploadedFile("creatures.csv", template.as_csv())})
    client.post(address, {"sheets": preview.context["form"]["sheets"].value(), "existing": "update", "side": "foes"})
    return campaign


def prepare_bout(client, campaign):
    """The Large troll in the corner, and the cutpurse beside it as a player's character."""
    troll, cutpurse = campaign.creatures.all()
    save(client, page(cutpurse), playable="on", side="party")
    save(client, f"{page(Map, 'add')}?campaign={campaign.pk}", name="Clay")
    tokens = [{"creature": troll.pk, "x": 0, "y": 0}, {"creature": cutpurse.pk, "x": 2, "y": 0}]
    save(client, f"{page(Encounter, 'add')}?campaign={campaign.pk}", name="Bout", tokens=json.dumps(tokens))
