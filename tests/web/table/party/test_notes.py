"""The GM's private notes, at the table."""

import pytest

from tabletop import limits
from tabletop.campaigns.models import Creature, Encounter
from tests.support.people import refusal


@pytest.fixture(params=["encounter", "creature"])
def notes(request, yard):
    """The row, and a function that gives its form as it is now drawn."""
    if request.param == "encounter":
        return Encounter.objects.filter(pk=yard.snapshot.encounter_id), lambda: yard.gm.tool("notes")
    return Creature.objects.filter(key=yard["Bruna"].origin), lambda: yard.gm.change("notes", "Bruna")


def test_the_gm_alone_reads_and_edits_them(yard, ann, notes):
    row, form = notes
    assert form().forge(notes="</textarea>A werewolf\r\nby night").status_code == 204
    assert row.get().notes == "</textarea>A werewolf\nby night"
    assert form().element.all("textarea")[0].text == "</textarea>A werewolf by night"
    bruna = {"actor": yard.id("Bruna"), "focus": yard.id("Bruna")}
    for path in ("", "sheet/", "actions/", "tools/", "log/", "log.md"):
        for reply in (
            ann.get(path, **bruna),
            yard.tv().get(path, **bruna),
            yard.gm.get(path, **bruna, **{"as": "player"}),
        ):
            assert "werewolf" not in reply.text
    assert ann.client.post(f"{yard.base}gm/notes/", form().values | {"notes": "Mine"}).status_code == 403


def test_newer_notes_from_the_admin_are_kept_with_what_was_typed(notes):
    row, form = notes
    row.update(notes="A trap")
    opened = form()
    row.update(notes="A trap\nDC 15")
    for _ in range(2):
        opened.forge(notes="A trap\nSprung by Pip")
    lines = row.get().notes.splitlines()
    assert (lines[:2], lines[-1], len(lines)) == (["A trap", "DC 15"], "Sprung by Pip", 5)


def test_notes_that_are_too_long_are_refused(notes):
    assert "Notes hold 50,000 characters" in refusal(notes[1]().forge(notes="x" * (limits.NOTES_CHARACTERS + 1)))


def test_another_gms_notes_are_out_of_reach(yard, raid):
    assert "deleted" in refusal(yard.gm.tool("notes").forge(encounter=raid.snapshot.encounter_id, notes="Mine"))
