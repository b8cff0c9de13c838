"""A player's own character in 3.5 and in fifth edition."""

from rules.games import games
from tabletop.characters.pasting import Pasted
from tabletop.importers.conversion import EXAMPLES
from tests.importers.stat_blocks import BRUTE, LURKER
from tests.web.characters.pages import NEW, PASTE, Page, editor, make
from tests.web.table.conftest import brawl, toll

__all__ = ["brawl", "toll"]


def test_a_35_character_with_a_feat_and_a_spell(brawl):
    cy = brawl.join("Cy")
    form = Page.open(cy, NEW)
    spell = form.with_row("powers", name="Jolt", spell_level=1, gestures="on", test="attack", touch="on")
    form.save(name="Moss", improved_grapple="on", unarmed="1d6", **spell)
    sheet = brawl["Moss"].sheet
    assert (sheet.improved_grapple, sheet.unarmed, sheet.weapons) == (True, "1d6", ())
    assert (sheet.powers[0].spell_level, sheet.powers[0].gestures, sheet.powers[0].test.touch) == (1, True, True)
    editor(cy, "Moss").save(improved_grapple=None)
    assert not brawl["Moss"].sheet.improved_grapple
    assert "Improved Grapple from ticked to unticked" in " ".join(brawl.gm.log())


def test_a_fifth_edition_character(toll):
    bow = {"weapons__0__name": "Bow", "weapons__0__damage": "1d6", "weapons__0__range": 80}
    make(toll.join("Cy"), "Moss", nimble="on", dex_save=5, weapons__0__long_range=320, **bow)
    sheet = toll["Moss"].sheet
    assert (sheet.nimble, sheet.dex_save, sheet.weapons[0].long_range) == (True, 5, 320)


def test_a_paste_shows_what_is_ticked_and_says_if_it_is_of_another_edition(brawl):
    page = Page.open(brawl.join("Cy"), PASTE)
    own = page.send(text=BRUTE.replace("Challenge", "Feats:\tImproved Trip\nChallenge"))
    assert "Improved Tripyes" in own.text_of("read")
    assert not any(words in own.text_of("read") for words in ("Monk", "Rake", "False", "written for"))
    assert "It is written for fifth edition" in page.send(text=LURKER).warnings


def test_the_example_for_a_game_without_stat_blocks_is_read_whole():
    pasted = Pasted.read(f"Osk\n{EXAMPLES['stormchaser']}", games()["stormchaser"])
    sheet = pasted.sheet
    assert (sheet.hp, sheet.armour, sheet.strength, sheet.unarmed, sheet.str_defence) == (30, 2, 16, 3, 2)
