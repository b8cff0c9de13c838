"""A refused form names each fault at its top, with a link to the box."""

from tabletop.campaigns.models import Creature
from tests.support import admin_pages
from tests.support.markup import parse
from tests.web.characters.pages import NEW, PASTE, Page


def links_in(reply):
    page = parse(reply.text)
    [faults] = page.with_id("faults")
    links = {each["href"][1:]: each.text for each in faults.all("a")}
    assert all(page.with_id(target)[0]["aria-invalid"] == "true" for target in links)
    return links


def test_a_players_form(cy):
    page = Page.open(cy, NEW)
    links = links_in(page.send(name="Wren", swim=-5, **page.with_row("powers", name="Spark", shape="cone")).reply)
    assert list(links) == ["id_swim", "id_powers-0-length"]
    assert links["id_powers-0-length"].endswith("Length (ft): Say how far the area reaches.")
    assert "Spark" in links["id_powers-0-length"]
    assert list(links_in(Page.open(cy, PASTE).send(text="").reply)) == ["id_text"]


def test_the_admins_creature_page(yard):
    client, address = yard.gm.client, admin_pages.page(Creature.objects.get(campaign=yard.campaign, name="Ogre"))
    reply = admin_pages.send(client, address, admin_pages.fields(client, address), hp="", weapons__0__damage="lots")
    assert list(links_in(reply)) == ["id_hp", "id_weapons-0-damage"]
