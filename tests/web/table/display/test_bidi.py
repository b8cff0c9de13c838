"""Right-to-left names, and direction marks, stay apart from the words round them."""

import re

import pytest
from django.test import Client

from tabletop.campaigns.bidi import bdi, isolated
from tabletop.campaigns.signals import announce
from tests.support.markup import Element, parse
from tests.support.people import refusal

HEBREW = "דוד"
OVERRIDE = "\u202e"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Ann <b>", "Ann &lt;b&gt;"),
        (f"{HEBREW} {HEBREW}: 12 <", f"<bdi>{HEBREW} {HEBREW}</bdi>: 12 &lt;"),
        (f"{HEBREW}, {HEBREW}'s", f"<bdi>{HEBREW}</bdi>, <bdi>{HEBREW}</bdi>&#x27;s"),
        (f"{OVERRIDE}Ann hits\u2069", "Ann hits"),
        ("Ann\u200f 5", "Ann<bdi>\u200f</bdi> 5"),
    ],
)
def test_each_run_is_set_apart(text, html):
    assert bdi(text) == html


def test_plain_text_uses_unicodes_own_isolates():
    assert isolated(f"{OVERRIDE}{HEBREW}: 5 ft") == f"\u2068{HEBREW}\u2069: 5 ft"


def loose_text(element):
    for child in element.children:
        if not isinstance(child, Element):
            yield re.sub("\u2068.*?\u2069", "", child)
        elif child.tag != "bdi":
            yield from loose_text(child)


def test_no_page_draws_a_name_loose(yard):
    name = OVERRIDE + HEBREW
    for rows in (yard.campaign.creatures, yard.campaign.encounters):
        for row in rows.all():
            rows.filter(pk=row.pk).update(name=f"{row.name} {name}")
    yard.campaign.name = name
    yard.campaign.save()
    announce(yard.campaign)
    bruna, ogre = f"Bruna {name}", f"Ogre {name}"
    player = yard.invitation()[0]
    player.client.post(yard.campaign.invitation_path, {"name": name, "character": yard[bruna].origin})
    Client().post(yard.campaign.invitation_path, {"name": name, "rejoin": "1"})
    player.talk().press(text=f"{name}!")
    yard.gm.start_combat(bruna)
    player.act("hold", bruna, ogre)
    pages = [each.get(path) for each in (player, yard.gm) for path in ("", "actions/", "sheet/")]
    pages += [yard.gm.get("tools/"), yard.tv().get(), Client().get(yard.campaign.invitation_path)]
    pages.append(yard.gm.change("place", ogre).send(to="5,4"))
    assert HEBREW in refusal(pages[-1])
    player.set_habits(bruna, own_dice=True)
    yard.gm.act("grapple", bruna, ogre)
    pages.append(yard.gm.get())

    for page in pages:
        assert HEBREW in page.text
        assert [text for text in loose_text(parse(page.text)) if HEBREW in text or OVERRIDE in text] == []
    assert OVERRIDE not in player.source("log.md")


def test_a_creature_cannot_be_renamed_to_nothing_but_a_mark(yard):
    assert "needs a name" in refusal(yard.gm.change("rename", "Ogre").send(name="\u200f"))
