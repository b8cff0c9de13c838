"""Preparing a campaign of 3.5 or of fifth edition."""

import pytest

from rules import Size, srd5, srd35
from rules.abilities import Attack, Lasting, Power
from rules.games import games
from tabletop.campaigns.models import Campaign, Creature, Map
from tabletop.campaigns.sheets import phrases
from tabletop.campaigns.sheets.powers import effect_form, power_form
from tests.importers.abilities.monsters import third
from tests.importers.stat_blocks import BRUTE, LURKER, WRESTLER
from tests.support.admin_pages import fields, page, refusal, save
from tests.support.markup import parse
from tests.web.campaigns.test_importing import confirm, post, words


@pytest.fixture
def start(giants):
    return lambda game, **more: Campaign.objects.create(owner=giants.owner, name="New", game=game, **more)


def add(campaign, name, sheet, **more):
    creature = Creature(campaign=campaign, name=name, **more)
    creature.save_sheet(sheet)
    return creature


@pytest.mark.usefixtures("giants")
def test_a_new_campaign_offers_the_first_two_games_first_and_borrows_nothing(client):
    reply = client.get(page(Campaign, "add"))
    assert [key for key, _ in reply.context["adminform"].form.fields["game"].choices if key][:2] == [
        "d20r",
        "stormchaser",
    ]
    assert fields(client, page(Campaign, "add"))["game"] == "d20r"
    boxes = {each["value"]: each for each in parse(reply.text).all("input", having="data-games")}
    for ruleset in games().values():
        for rule in ruleset.borrowed:
            assert ruleset.house_rules[rule].startswith("Borrowed from")
            assert (boxes[rule]["data-usual"], "checked" in boxes[rule].attrs) == ("", False)


def test_feats_dice_and_rakes_are_saved_and_cleared(client, start):
    cat = add(start("srd35"), "Cat", srd35.Sheet(weapons=(srd35.Weapon(name="Claw", damage="1d4"),)))
    save(client, page(cat), improved_trip="on", unarmed="1d8", touch_ac=0, weapons__0__rakes=2, weapons__0__trips="on")
    save(client, page(cat))
    claw = srd35.Weapon(name="Claw", damage="1d4", rakes=2, trips=True)
    sheet = srd35.Sheet(improved_trip=True, unarmed="1d8", touch_ac=0, weapons=(claw,))
    assert Creature.objects.get(pk=cat.pk).sheet() == sheet
    save(client, page(cat), improved_trip=None, unarmed="", touch_ac="", weapons__0__rakes="", weapons__0__trips=None)
    assert Creature.objects.get(pk=cat.pk).sheet() == srd35.Sheet(weapons=(srd35.Weapon(name="Claw", damage="1d4"),))
    assert 'id="id_unarmed_error"' in refusal(client, page(cat), unarmed="fists")


def test_a_fifth_edition_sheet_is_saved(client, start):
    imp = add(start("srd5"), "Imp", srd5.Sheet())
    save(client, page(imp), nimble="on", charisma=14, cha_save=4, attacks=2)
    assert Creature.objects.get(pk=imp.pk).sheet() == srd5.Sheet(nimble=True, charisma=14, cha_save=4, attacks=2)


def test_a_post_that_leaves_out_d20rs_stealth_keeps_it(client, giants):
    pip = giants.creatures.get(name="Pip")
    save(client, page(pip), stealth=9, perception=0)
    save(client, page(pip), stealth=None, perception=None)
    sheet = giants.creatures.get(name="Pip").sheet()
    assert (sheet.stealth, sheet.perception) == (9, 0)


def test_only_35_has_boxes_for_spells():
    boxes = {"spell_level", "gestures", "touch"}
    having = {key: boxes & power_form(ruleset).base_fields.keys() for key, ruleset in games().items()}
    assert {key: found for key, found in having.items() if found} == {"srd35": boxes}
    ray = Power(name="Ray", spell_level=0, gestures=True, range=30, test=Attack(bonus=3, touch=True))
    kind = power_form(srd35.RULESET)
    form = kind(kind.values_of(ray))
    assert form.is_valid()
    assert form.power() == ray
    assert phrases.power(ray, srd35.RULESET) == "1 creature within 30 ft, touch attack +3, a level 0 spell"
    assert list(kind({"name": "Ray", "touch": "on"}).errors) == ["touch"]


@pytest.mark.parametrize("game", games())
def test_advantage_is_offered_only_where_there_is_such_a_thing(game):
    form = effect_form(games()[game])({"name": "Luck", "save": "Advantage"})
    assert form.is_valid() == ("advantage" in form.fields["save"].help_text) == (game == "srd5")


def test_advantage_is_put_in_words():
    luck = Lasting(name="Luck", attack="advantage", damage="+2", grapple="disadvantage")
    assert phrases.effect(luck) == "advantage on attacks, +2 to damage, disadvantage on grapple checks"


@pytest.mark.parametrize(
    ("game", "rider", "strength", "expected"),
    [
        ("srd35", {"climbing": 7}, 20, []),
        ("srd35", {"climbing": 6}, 20, ["No character can climb Host: the DC is 27, and Rider rolls 26 at best"]),
        ("srd5", {"acrobatics": 2}, 30, []),
        (
            "srd5",
            {"athletics": 1},
            30,
            [
                "No character can climb Host: the DC is 22, and Rider rolls 21 at best",
                "No character can stay on when Host shakes: the DC is 22, and Rider rolls 21 at best",
            ],
        ),
    ],
)
def test_an_encounter_warns_of_an_unclimbable_monster_once_riding_is_borrowed(
    client, start, game, rider, strength, expected
):
    campaign = start(game)
    add(campaign, "Rider", campaign.ruleset.sheet(**rider), playable=True)
    host = add(campaign, "Host", campaign.ruleset.sheet(size=Size.HUGE, strength=strength))
    encounter = campaign.encounters.create(name="Climb", map=Map.objects.create(campaign=campaign, name="Field"))
    encounter.placements.create(creature=host, x=0, y=0)
    assert client.get(page(encounter)).context["warnings"] == []
    save(client, page(campaign), house_rules=["hanging_on"])
    assert [each.split(". ")[0] for each in client.get(page(encounter)).context["warnings"]] == expected


@pytest.mark.parametrize(
    ("game", "foreign"),
    [
        ("d20r", ["3.5", "fifth edition", "Pathfinder"]),
        ("stormchaser", ["3.5", "fifth edition", "Pathfinder"]),
        ("srd35", ["fifth edition", "Pathfinder"]),
        ("srd5", ["3.5", "Pathfinder"]),
    ],
)
def test_the_preview_names_the_editions_that_are_not_the_campaigns(client, start, game, foreign):
    campaign = start(game)
    preview = post(client, campaign, text=f"{BRUTE}\n\n{LURKER}\n\n{WRESTLER}")
    assert [heading for heading, _ in preview.context["cautions"]] == [f"Written for {each}: 1" for each in foreign]
    assert f"game is {campaign.ruleset.name}, so check the converted numbers of Pit Wrestler." in words(preview)
    confirm(client, campaign, preview)
    assert {each.name: each.sheet() for each in campaign.creatures.all()} == {
        row.arrival.name: row.sheet for row in preview.context["rows"]
    }


def test_a_rake_is_on_the_sheet_in_35_and_a_note_elsewhere(client, start):
    text, campaign = third(special="Pounce, rake 1d6+1"), start("srd35")
    assert post(client, start("d20r"), text=text).context["rows"][0].kept.endswith("(Pounce, rake 1d6+1).")
    preview = post(client, campaign, text=text)
    [row] = preview.context["rows"]
    assert row.kept == "Kept as notes: Special Attacks (Pounce)."
    assert ("Rake", "2 attacks in a grapple, at +5 for 1d6+1") in row.abilities
    confirm(client, campaign, preview)
    again = post(
        client, campaign, text=text.replace("1d6+1", "1d8").replace("Abilities:", "Feats:\tImproved Trip\nAbilities:")
    )
    update = again.context["rows"][0].arrival.update
    assert update.changes[:2] == ["Improved Trip: no → yes", "Rake, damage: 1d6+1 → 1d8"]
    assert not any(line.startswith("It keeps") for line in update.assumed)
