import re

import pytest
from django.urls import reverse

from tabletop.campaigns.models import Campaign, Creature, Encounter, Map
from tabletop.campaigns.qr import qr_svg
from tests.support.admin_pages import act, fields, page, refusal, save

pytestmark = pytest.mark.usefixtures("giants")


def test_the_front_page_leads_to_everything(client, giants):
    html = client.get("/admin/").text
    invitation = f"http://testserver{giants.invitation_path}"
    links = [giants.get_absolute_url(), invitation, reverse("set-password"), reverse("import-campaign")]
    links += [each.get_absolute_url() for each in giants.encounters.all()]
    links += [reverse(name, args=[giants.pk]) for name in ("import-creatures", "import-map", "export-campaign")]
    assert [link for link in links if f'href="{link}"' not in html] == []
    assert qr_svg(invitation) in html


def test_a_campaign_whose_game_is_gone_is_named_and_shuts_nothing_else(client, giants):
    Campaign.objects.filter(pk=giants.pk).update(game="sumo")
    assert "“Giants and grapplers” is kept, but cannot be opened" in client.get("/admin/").text
    assert "Vex" in client.get(page(Creature, "changelist")).text


def test_a_new_campaign_belongs_to_its_maker(client, giants):
    save(client, page(Campaign, "add"), name="Heist", game="stormchaser", house_rules=["full_breath"], typed_dice=None)
    made = Campaign.objects.get(name="Heist")
    assert (made.owner, made.house_rules, made.typed_dice) == (giants.owner, ["full_breath"], False)


def test_the_usual_house_rules_are_on_in_new_campaigns_and_samples_only(client, giants):
    assert set(fields(client, page(Campaign, "add"))["house_rules"]) == giants.ruleset.usual_house_rules
    assert ["secret_turns" in each.house_rules for each in Campaign.objects.all()] == [True, True]
    save(client, page(giants), house_rules=None)
    save(client, page(giants), name="Ogres")
    assert Campaign.objects.get(name="Ogres").house_rules == []


def test_house_rules_are_those_of_the_game(client, giants, announced):
    assert "Tick only the house rules of d20r" in refusal(
        client, page(Campaign, "add"), name="Heist", house_rules=["full_breath"]
    )
    html = client.get(page(giants)).text
    assert ("gentle_shake" in html, "full_breath" in html) == (True, False)
    save(client, page(giants), house_rules=["gentle_shake"])
    assert fields(client, page(giants))["house_rules"] == ["gentle_shake"]
    assert len(announced) == 1


@pytest.mark.parametrize(
    ("emptied", "game"),
    [((), "d20r"), ((Creature,), "d20r"), ((Encounter,), "d20r"), ((Creature, Encounter), "stormchaser")],
)
def test_the_game_changes_only_while_the_campaign_is_empty(client, giants, emptied, game):
    for model in emptied:
        model.objects.all().delete()
    save(client, page(giants), game="stormchaser")
    giants.refresh_from_db()
    assert giants.game == game


def test_deleting_a_creature_is_explained_and_announced(client, giants, announced):
    pip = giants.creatures.get(name="Pip")
    explanation = "Its tokens leave “The ogre by the wall”, “Up the giant”, “Under the mill” and any fight in progress"
    assert explanation in client.get(page(pip, "delete")).text
    client.post(page(pip, "delete"), {"post": "yes"})
    ((_, sheets),) = announced
    assert "Pip" not in sheets


def test_edits_reach_a_fight_in_progress(client, giants):
    def on_the_table():
        html = client.get(giants.get_absolute_url()).text
        return set(re.findall(r'data-token="([^"]+)"', html))

    client.get(giants.encounters.first().get_absolute_url())
    assert on_the_table() == {"Bruna", "Pip", "Ogre"}
    save(client, page(giants.creatures.get(name="Ogre")), name="Grub")
    client.post(page(giants.creatures.get(name="Pip"), "delete"), {"post": "yes"})
    assert on_the_table() == {"Bruna", "Grub"}


def test_a_bulk_delete_is_announced_once_for_each_campaign(client, announced):
    doomed = list(Creature.objects.filter(name__in=["Pip", "Ogre", "Vex"]))
    assert "“Vex” will be deleted" in act(client, "delete_selected", *doomed).text
    act(client, "delete_selected", *doomed, post="yes")
    assert sorted(len(sheets) for _, sheets in announced) == [5, 10]


def test_a_map_in_use_is_kept(client, giants):
    yard = giants.maps.get(name="Mill yard")
    for reply in (client.post(page(yard, "delete"), {"post": "yes"}), act(client, "delete_selected", yard, post="yes")):
        assert "is the map of “The ogre by the wall”" in reply.text
    client.post(page(yard.encounters.get(), "delete"), {"post": "yes"})
    client.post(page(yard, "delete"), {"post": "yes"})
    assert not Map.objects.filter(pk=yard.pk).exists()


def test_a_campaign_that_has_been_played_is_deleted_whole(client, giants):
    client.get(giants.encounters.first().get_absolute_url())
    assert "with its 12 creatures, 4 maps and 4 encounters" in client.get(page(giants, "delete")).text
    client.post(page(giants, "delete"), {"post": "yes"})
    assert [each.name for each in Campaign.objects.all()] == ["Night raid"]
