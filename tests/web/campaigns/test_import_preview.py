"""The preview shows what will be saved, and the GM picks which."""

from django.urls import reverse

from tabletop import limits
from tabletop.campaigns.models import Campaign
from tests.importers.stat_blocks import BRUTE
from tests.web.campaigns.test_importing import campaign, confirm, post, words

__all__ = ["campaign"]

THREE = 'Name,HP\n"Eel, Giant",9\nImp,4\n"Eel, Lesser",2'


def stormy(other):
    return Campaign.objects.create(owner=other.owner, name="Storm", game="stormchaser")


def test_only_the_ticked_come_in(client, campaign):
    preview = post(client, campaign, text=THREE)
    assert "Eel, Giant; Imp; Eel, Lesser will have no weapon" in words(preview)
    assert preview.text.count('form="confirm" checked') == 3
    confirm(client, campaign, preview, only_chosen="True")
    assert not campaign.creatures.exists()
    refused = confirm(client, campaign, preview, only_chosen="True", chosen=["2"], side="")
    assert 'name="chosen" value="2"' in refused.text
    confirm(client, campaign, preview, only_chosen="True", chosen=["2", "77", "x"])
    assert [each.name for each in campaign.creatures.all()] == ["Eel, Lesser"]


def test_a_post_has_room_for_every_tick(settings):
    assert settings.DATA_UPLOAD_MAX_NUMBER_FIELDS > limits.IMPORT_CREATURES + 10


def test_stormchaser_shows_its_own_numbers_and_what_is_lost(client, campaign):
    preview = post(client, stormy(campaign), text=BRUTE)
    [row] = preview.context["rows"]
    assert list(preview.context["columns"]) == ["Str", "Dex", "Con", "Wis", "Armour", "Stamina"]
    assert row.weapons.startswith("Greatclub Trained (2d8)")
    assert "Athletics Trained" in row.numbers
    assert "no more dice than a goblin" in words(preview)


def test_the_template_has_the_games_columns(client, campaign):
    address = reverse("import-template", args=["csv"])
    assert f"{address}?game=stormchaser" in client.get(reverse("import-creatures", args=[stormy(campaign).pk])).text
    assert "Str defence" in client.get(f"{address}?game=stormchaser").text
    assert "BAB" in client.get(address).text
