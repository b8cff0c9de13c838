"""Emblems and colours: from the admin and imports to what a player is sent."""

import re

import pytest

from rules import Size
from tabletop.campaigns.importing import creatures as importing
from tabletop.campaigns.looks import UNKNOWN, Colour, Kind, likely_kind
from tabletop.campaigns.models import Creature
from tabletop.campaigns.signals import announce, editing
from tabletop.importers.creatures import read_creatures
from tests.support import admin_pages as admin
from tests.support.markup import parse


def token(person, name):
    [found] = [each for each in parse(person.get().text).all("g", having="data-token") if each["data-token"] == name]
    return found


def emblem(person, name):
    return token(person, name).all("use")[0]["href"].partition("emblems.svg#")[2]


def colours(table):
    announce(table.campaign)
    picked = table.snapshot.campaign_state.colours
    return {each.name: picked[each.key] for each in table.campaign.creatures.filter(playable=True)}


def create(table, name, **fields):
    creature = Creature(campaign=table.campaign, name=name, **fields)
    with editing(table.campaign):
        creature.save_sheet(table.campaign.ruleset.sheet())
    return creature


def test_the_sprite_has_every_emblem_and_the_styles_every_colour(settings):
    folder = settings.BASE_DIR / "static/table/map"
    assert re.findall(r'id="(\w+)"', (folder / "emblems.svg").read_text()) == [*Kind.values, UNKNOWN]
    assert set(Colour.values) <= set(re.findall(r"\.(\w+) \{ --side", (folder / "map.css").read_text()))


@pytest.mark.parametrize(
    ("name", "size", "kind"),
    [
        ("Giant rat 2", Size.SMALL, "beast"),
        ("Hill giant", Size.HUGE, "giant"),
        ("Hell hound", Size.MEDIUM, "fiend"),
        ("Minotaur skeleton", Size.LARGE, "undead"),
        ("Pirate", Size.MEDIUM, "humanoid"),
        ("Nibbles", Size.TINY, "beast"),
        ("Оно", Size.HUGE, UNKNOWN),
    ],
)
def test_a_kind_is_guessed(name, size, kind):
    assert likely_kind(name, size) == kind


def test_a_guess_is_not_stored_and_does_not_see_through_a_false_name(yard, ann):
    vampire = create(yard, "Vampire")
    yard.gm.add("Vampire", to="11,8")
    assert emblem(ann, "Vampire") == "undead"
    yard.gm.change("rename", "Vampire").press(name="Old man")
    vampire.refresh_from_db()
    assert (emblem(ann, "Old man"), vampire.kind) == ("humanoid", "")


def test_a_picture_does_not_tell_the_kind(yard, ann):
    admin.save(yard.gm.client, admin.page(yard.campaign.creatures.get(name="Ogre")), kind="fiend")
    assert b"#fiend" not in ann.get().content


def test_namesakes_and_others_of_a_kind_are_lettered_apart(yard, ann):
    for name, at in (("Goblin", "11,8"), ("Guardsman", "3,8")):
        create(yard, name)
        yard.gm.add(name, count=2, to=at)
    names = ("Goblin 1", "Goblin 2", "Guardsman 1")
    assert [[each.text for each in token(ann, name).all("text")] for name in names] == [
        ["Go1", "Goblin 1"],
        ["Go2", "Goblin 2"],
        ["Gu1", "Guards…1"],
    ]


def test_the_admin_sets_both_and_a_post_without_them_keeps_them(yard, ann):
    bruna, gm = yard.campaign.creatures.get(name="Bruna"), yard.gm
    admin.save(gm.client, admin.page(bruna), kind="fey", colour="lime")
    posted = admin.fields(gm.client, admin.page(bruna))
    del posted["kind"], posted["colour"]
    assert gm.client.post(admin.page(bruna), posted | {"notes": "Owes Pip."}).status_code == 302
    gm.start_combat("Bruna", "Pip", "Ogre")
    assert emblem(ann, "Bruna") == "fey"
    assert re.findall(r'id="(\w+)-[^"]+" class="[^"]*\blime\b', ann.get().content.decode()) == ["slot", "token", "who"]


def test_an_import_sets_the_kind_and_an_update_that_states_none_keeps_it(yard):
    def kind_after(text):
        importing.save(yard.campaign, read_creatures(text).creatures, existing=importing.Existing.UPDATE)
        return yard.campaign.creatures.get(name="Moss").kind

    assert kind_after(b"Name,HP,Type\nMoss,9,plant") == "plant"
    assert kind_after(b"Name,HP\nMoss,12") == "plant"
    assert kind_after(b"Name,HP,Type\nMoss,12,ooze") == "ooze"


@pytest.mark.parametrize("change", ["joins", "is deleted", "retires", "is promoted", "chooses"])
def test_characters_differ_and_keep_their_colours_when_another(yard, change):
    yard.campaign.creatures.update(colour="")
    before = colours(yard)
    first, second, *_ = yard.campaign.creatures.filter(playable=True).order_by("pk")
    if change == "joins":
        create(yard, "Abe", playable=True)
    elif change == "is deleted":
        first.delete()
    elif change == "chooses":
        first.colour = before.pop(second.name)
        first.save()
    else:
        first.playable = False
        first.save()
        if change == "is promoted":
            yard.campaign.creatures.update(colour="")
            before, first.playable = colours(yard), True
            first.save()
    after = colours(yard)
    before.pop(first.name, None)
    assert before.items() <= after.items()
    assert len(set(after.values())) == len(after)
