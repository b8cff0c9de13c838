"""What the preview says, what an update keeps, and the notes that an import leaves on a creature."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tabletop import limits
from tests.importers.stat_blocks import LURKER
from tests.importers.test_conversion import HILDA
from tests.importers.test_tools import ACTIONS, CREATURES
from tests.support.admin_pages import act, page, refusal, save
from tests.web.campaigns.test_importing import campaign, command, confirm, post, words

__all__ = ["campaign"]


@pytest.fixture
def hilda(campaign):
    hilda = campaign.creatures.create(name="Hilda", side="party", notes="Owes the ferryman.\nFeats: Dodge")
    hilda.save_sheet(HILDA)
    return hilda


def test_an_update_shows_its_changes_and_keeps_the_rest(client, campaign, hilda):
    preview = post(client, campaign, text="Name,HP\nHilda,34\n")
    assert [row.arrival.update.changes for row in preview.context["rows"]] == [["Hit points: 28 → 34"]]
    assert "Hit points: 28 → 34" in words(preview)
    assert "No attack" not in words(preview)
    confirm(client, campaign, preview)
    saved = campaign.creatures.get()
    assert (saved.sheet(), saved.side, saved.notes) == (replace(HILDA, hp=34), "party", hilda.notes)


def test_an_update_of_weapons_side_and_notes(client, campaign, hilda):
    text = "Name,Side,Feats,Notes,Attacks\nHilda,rebels,Cleave,Limps.,Sword +7 (1d8+3) or mace +5 (1d6)\n"
    preview = post(client, campaign, text=text)
    assert preview.context["rows"][0].arrival.update.changes == [
        "Sword, attack bonus: 6 → 7",
        "New weapon: Mace (1d6)",
        "Side: party → rebels",
        "Notes added: “Feats: Cleave”, “Notes: Limps.”",
        "Notes replaced: “Feats: Dodge”",
    ]
    confirm(client, campaign, preview)
    saved = campaign.creatures.get()
    assert (saved.side, saved.notes) == ("rebels", "Owes the ferryman.\nFeats: Cleave\nNotes: Limps.")
    assert "Updating changes nothing." in words(post(client, campaign, text=text))


def test_an_edit_made_after_the_preview_is_kept(client, campaign, hilda):
    preview = post(client, campaign, text="Name,HP\nHilda,34\n")
    hilda.save_sheet(replace(HILDA, strength=20))
    confirm(client, campaign, preview)
    assert campaign.creatures.get().sheet() == replace(HILDA, strength=20, hp=34)


def test_an_update_that_no_longer_fits_saves_nothing(client, campaign, hilda):
    preview = post(client, campaign, text="Name,HP,Notes\nImp,3,\nHilda,34,Limps.\n")
    campaign.creatures.update(notes="x" * limits.NOTES_CHARACTERS)
    assert "Nothing was imported" in words(client.get(confirm(client, campaign, preview).url))
    assert campaign.creatures.get().sheet() == HILDA


def test_a_speed_alone_can_update_a_creature_but_not_make_one(client, campaign, hilda):
    preview = post(client, campaign, text="Name,Speed\nHilda,40\nNobody,40\n")
    assert "Nobody (row 3) was left out. It has no size" in words(preview)
    confirm(client, campaign, preview)
    assert campaign.creatures.get().sheet().speeds == {"walk": 40, "swim": 10}


def test_the_command_prints_what_it_updates(campaign, hilda, tmp_path):
    (tmp_path / "hp.csv").write_text("Name,HP\nHilda,34\n")
    assert "Hit points: 28 → 34" in command("import_creatures", tmp_path / "hp.csv", "--campaign", "Fens", "--update")
    assert campaign.creatures.get().sheet() == replace(HILDA, hp=34)


def test_a_side_in_the_file_outranks_the_form(client, campaign, hilda):
    preview = post(client, campaign, text="Name,HP,Side\nImp,3,\nPip,9,party\u200b\nRat,2,vermin\n")
    confirm(client, campaign, preview, side="bandits")
    assert [each.side for each in campaign.creatures.all()] == ["party", "bandits", "party", "vermin"]


def test_notes_are_named_saved_edited_and_duplicated(client, campaign):
    preview = post(
        client, campaign, text=LURKER.replace("Slippery.", "Immunities grappled\nIt is <script>wet.\nSlippery.")
    )
    assert "notes: Immunities (grappled); Slippery; Multiattack; Spine (Recharge 6); 1 more paragraph." in words(
        preview
    )
    assert "still let others grapple Reef Lurker." in words(preview)
    assert "It is &lt;script&gt;wet." in preview.text
    confirm(client, campaign, preview)
    lurker = campaign.creatures.get()
    assert "Multiattack: It makes two melee attacks, one with each limb" in lurker.notes.split("\n")
    assert "at most 50000" in refusal(client, page(lurker), notes="x" * (limits.NOTES_CHARACTERS + 1))
    save(client, page(lurker), notes="Shy.\r\nHungry.")
    act(client, "duplicate", lurker)
    assert [each.notes for each in campaign.creatures.all()] == ["Shy.\nHungry."] * 2


def test_hundreds_of_like_problems_are_grouped(client, campaign):
    rows = "".join(f"Rat {number},2,fast {number},\n" for number in range(300))
    preview = post(client, campaign, text=f"Name,HP,Speed,BAB\n{rows}Imp,3,,high\n")
    assert [(first, len(rest)) for first, rest in preview.context["unread"]] == [
        ("Rat 0 (row 2): Speed “fast 0” is not a speed in feet.", 299),
        ("Imp (row 302): Base attack “high” is not a whole number.", 0),
    ]
    assert "Rat 11 and 289 more will have no weapon" in words(preview)


def test_several_files_are_one_import(client, campaign, tmp_path):
    confirm(client, campaign, post(client, campaign, file=[SimpleUploadedFile(*each) for each in (CREATURES, ACTIONS)]))
    assert [weapon.name for weapon in campaign.creatures.get().sheet().weapons] == ["Feeler"]
    for name, data in (CREATURES, ACTIONS):
        (tmp_path / name).write_bytes(data)
    assert '"name": "Feeler"' in command("import_creatures", *tmp_path.glob("*.json"), "--dry-run", "--json")
