"""What people type, and what they import, is only ever shown as text."""

import csv

import pytest
from markdown_it import MarkdownIt

from tests.support.markup import parse

pytestmark = pytest.mark.slow

MARKUP = """"' bad=1><q bad>*a*[b](c)&lt;"""


def check_inert(html):
    page = parse(html)
    assert not page.all(having="bad")
    return page.text


def test_names_talk_and_imports_stay_text(module_party, tmp_path):
    party, server, gm = module_party, module_party.server, module_party.gm
    with (tmp_path / "creatures.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["name", "size", "hp"], [f"Import {MARKUP}", "Medium", 9]])
    assert server.manage("import_creatures", file.name, "--campaign", party.id).returncode == 0
    imported = server.python(f"""
from django.db.models import Value
from django.db.models.functions import Concat
from tabletop.campaigns.signals import announce

for model in (Campaign, Encounter, Map, Weapon):
    model.objects.update(name=Concat("name", Value({MARKUP!r})))
Creature.objects.filter(name__in=["Ash", "Ogre"]).update(name=Concat("name", Value({MARKUP!r})), side={MARKUP!r})
announce(Campaign.objects.get(pk={party.id}))
print(Creature.objects.get(name__startswith="Import").key)
""")
    player, tv = party.join(f"Ann {MARKUP}", "Bruna"), party.tv()
    with party.screen(gm) as gms, party.screen(player) as players, party.screen(tv) as tvs:
        party.do(gm, "gm/add/", creature=imported, count=1)
        party.do(gm, "gm/rename/", target=party.tokens["Bruna"], name=f"Bruna {MARKUP}")
        party.say(player, f"Talk {MARKUP} <https://example.org> ![x](y) `z`\n\n# Heading")
        party.do(player, "act/", **party.bruna_on_ogre("hold", follow="grapple"))
        players.socket.send("[1, 1]")
        for screen in (gms, players, tvs):
            screen.until(lambda: "pointer-" in "".join(screen.frames))  # noqa: B023
            screen.check_converges()
            text = "".join(map(check_inert, screen.frames))
            assert all(f"{kind} {MARKUP}" in text for kind in ("Import", "Bruna", "Talk", "Ann"))
        party.answer(gms)

    selection = f"?focus={party.tokens['Ogre']}&actor={party.tokens['Ogre']}&target={party.tokens['Bruna']}"
    pages = [(each, party.base + pane + selection) for each in (gm, player) for pane in ("", "actions/", "sheet/")]
    pages += [(tv, party.base), (gm, f"{party.base}tools/"), (server.visitor(), *party.links("join"))]
    for visitor, address in pages:
        assert MARKUP in check_inert(visitor.get(address).text), address
    refusal = party.send(gm, "act/", **party.bruna_on_ogre("hold", text=MARKUP) | {"target": party.tokens["Pip"]})
    assert refusal.status == 422
    check_inert(refusal.text)

    log = parse(MarkdownIt().enable(["strikethrough", "table"]).render(gm.get(f"{party.base}log.md").text))
    assert {each.tag for each in log.all()} == {"h1", "ul", "li", "strong"}
    assert all(f"{kind} {MARKUP}" in log.text for kind in ("Import", "Bruna", "Talk", "Ann"))
