"""Abilities in the preview and in the database."""

from dataclasses import replace

from rules.abilities import Power
from tests.importers.abilities.monsters import HORROR, third
from tests.web.campaigns.test_importing import campaign, confirm, post, words

__all__ = ["campaign"]


def test_the_preview_shows_what_is_converted_and_names_the_rest(client, campaign):
    preview = post(client, campaign, text=HORROR)
    (row,) = preview.context["rows"]
    assert row.abilities == [
        ("Bite", "1d6 extra damage"),
        ("Tentacle", "reach 20 ft; grabs up to Large, holds 6, escape DC 15, restrains"),
        ("Full attack", "Bite +7, Tentacle +7 ×2"),
        ("Swallows", "up to Medium, 2d6 a round, 15 damage cuts a way out"),
        ("Power, Brine Jet", "30 ft cone, Fortitude DC 13 for half, 4d6 damage"),
    ]
    assert "grabs up to Large" in words(preview)
    assert row.kept == "Kept as notes: Slick; Bite; Brine Jet (Recharge 5-6)."
    confirm(client, campaign, preview)
    saved = campaign.creatures.get()
    assert saved.sheet() == row.sheet
    assert "Tentacle: Melee Weapon Attack" in saved.notes


def test_a_list_of_special_attacks_is_named_without_its_converted_items(client, campaign):
    preview = post(client, campaign, text=third(special="Improved grab, constrict 1d6, spit mud"))
    assert preview.context["rows"][0].kept == "Kept as notes: Special Attacks (spit mud)."


def test_an_update_lists_each_change_and_keeps_the_gms_power(client, campaign):
    confirm(client, campaign, post(client, campaign, text=HORROR))
    horror = campaign.creatures.get()
    mend = Power(name="Mend", healing="1d8")
    horror.save_sheet(replace(horror.sheet(), powers=(mend, *horror.sheet().powers)))
    text = HORROR.replace("DC 15", "DC 17").replace("(4d6)", "(5d6)").replace("two with", "three with")
    preview = post(client, campaign, text=text)
    assert preview.context["rows"][0].arrival.update.changes[:3] == [
        (
            "Tentacle, grab: grabs up to Large, holds 6, escape DC 15, restrains → "
            "grabs up to Large, holds 6, escape DC 17, restrains"
        ),
        "Full attack: Bite +7, Tentacle +7 ×2 → Bite +7, Tentacle +7 ×3",
        (
            "Power, Brine Jet: 30 ft cone, Fortitude DC 13 for half, 4d6 damage → "
            "30 ft cone, Fortitude DC 13 for half, 5d6 damage"
        ),
    ]
    confirm(client, campaign, preview)
    first, second = campaign.creatures.get().sheet().powers
    assert (first, second.damage) == (mend, "5d6")
