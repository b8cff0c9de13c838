import json
import time

import pytest

from tabletop.importers.creatures import read_creatures
from tests.importers.abilities.monsters import fifth, grabs, melee, one, third

KEYS = ("shape", "length_ft", "range_ft", "save", "dc", "half", "damage", "uses", "recharge")
BLAST = "must make a DC 13 Dexterity saving throw, taking 14 (4d6) fire damage on a failure, or half as much otherwise."


def powers(text):
    return [tuple(each[key] for key in KEYS) for each in one(text)["powers"]]


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (
            f"Gout (Recharge 5–6). It fills a 15-foot cone. Each creature there {BLAST}",
            ("cone", 15, None, "dex", 13, True, "4d6", None, "Recharge 5-6"),
        ),
        (
            f"Gout (2/Day). It spits a line of tar that is 40 ft. long. Each creature there {BLAST}",
            ("line", 40, None, "dex", 13, True, "4d6", 2, None),
        ),
        (
            f"Gout. It picks a point it can see within 90 feet. Each creature within 10 feet of that point {BLAST}",
            ("burst", 10, 90, "dex", 13, True, "4d6", None, None),
        ),
        (
            (
                "Breaths (Recharge 6). It uses one of the following.\nTar Breath. It fills a 15-foot cone. Each "
                f"creature there {BLAST}\nDull Breath. Each creature in a 15-foot cone makes a DC 13 Wisdom saving "
                "throw or sleeps."
            ),
            ("cone", 15, None, "dex", 13, True, "4d6", None, "Recharge 6"),
        ),
        (
            (
                "Gout. Wisdom Saving Throw: DC 12, each creature in a 30-foot-long, 5-foot-wide\nLine. Failure: 7 "
                "(2d6) Psychic damage plus 2 (1d4) Cold damage."
            ),
            ("line", 30, None, "wis", 12, False, "2d6+1d4", None, None),
        ),
        (
            (
                "Gout. It bellows. Constitution\nSaving Throw: DC 12, each creature in a 20-foot Emanation. "
                "Failure: 7 (2d6) Thunder damage. Success: Half damage."
            ),
            ("burst", 20, None, "con", 12, True, "2d6", None, None),
        ),
    ],
)
def test_a_fifth_edition_power(action, expected):
    assert powers(fifth(melee("Bite"), action)) == [expected]


@pytest.mark.parametrize(
    ("special", "prose", "expected"),
    [
        (
            "Breath weapon",
            "Breath Weapon (Su): 30-foot cone, once every 1d4 rounds, damage 3d8 cold, Reflex half DC 14.",
            ("cone", 30, None, "ref", 14, True, "3d8", None, "once every 1d4 rounds"),
        ),
        (
            "Howl",
            (
                "Howl (Su): Once per day it deals 2d6 points of sonic damage in a 20-foot radius. A DC 15 Fortitude "
                "save negates it."
            ),
            ("burst", 20, None, "fort", 15, False, "2d6", 1, None),
        ),
        (
            "breath weapon (60-ft. line, DC 17, 6d6 acid), rend",
            "",
            ("line", 60, None, "ref", 17, True, "6d6", None, None),
        ),
    ],
)
def test_a_third_edition_power(special, prose, expected):
    assert powers(third(special=special, prose=prose)) == [expected]


@pytest.mark.parametrize(
    "action",
    [
        f"Dart. One creature within 30 feet {BLAST}",
        f"Fumes. Each creature that starts its turn in a 10-foot radius {BLAST}",
        (
            "Dust. Each creature in a 15-foot cone must succeed on a DC 12 Constitution saving throw or be poisoned. "
            "While poisoned, it takes 3 (1d6) poison damage at the start of each of its turns."
        ),
        "Wither (Su): 15-foot cone, damage 1d4 Con, Fortitude DC 12 negates.",
        "Daze (Su): 15-foot cone, dazed for 1d4 rounds, Will DC 12 negates.",
    ],
)
def test_what_is_no_plain_blast_stays_a_note(action):
    creature = one(fifth(melee("Bite"), action))
    assert creature["powers"] == []
    assert any(action[-25:] in note for note in creature["notes"])


def test_foundry_looks_its_figures_up():
    def item(name, text, activity, **more):
        system = {"description": {"value": text}, "activities": {"a1": {"_id": "a1", **activity}}, **more}
        return {"_id": f"id{name}", "name": name, "type": "feat", "system": system}

    damage = {"parts": [{"number": 3, "denomination": 6, "types": ["acid"]}], "onSave": "half"}
    save = {"ability": ["dex"], "dc": {"calculation": "con"}}
    spray = {"type": "save", "save": save, "damage": damage, "target": {"template": {"type": "cone", "size": "15"}}}
    items = [
        item("Multiattack", "It makes two [[/item .idClaw]] attacks.", {"type": "utility"}),
        item(
            "Claw",
            "[[/attack extended]]. [[/damage average extended]]. The target has the &amp;Reference[Grappled "
            "apply=false]"
            " condition (escape DC [[lookup @skills.ath.passive]]).",
            {"type": "attack", "damage": damage},
        ),
        item(
            "Spray",
            "Dexterity Saving Throw: DC [[lookup @save.dc.value activity=a1]], each creature in a [[lookup "
            "@target.template.size activity=a1]]-foot Cone. Failure: [[/damage average]] damage. Success: Half damage.",
            spray,
            uses={"recovery": [{"period": "recharge", "formula": "5"}]},
        ),
        item("Splash", "It splashes.", spray),
    ]
    abilities = {"str": {"value": 16}, "con": {"value": 14}}
    system = {"abilities": abilities, "attributes": {"hp": {"max": 20}}, "skills": {"ath": {"value": 1}}}
    text = json.dumps({"name": "Sump Crab", "type": "npc", "system": system, "items": items})
    assert (grabs(one(text)), len(one(text)["full_attacks"][0])) == ({"Claw": (None, 15, None)}, 2)
    assert powers(text) == [("cone", 15, None, "dex", 12, True, "3d6", None, each) for each in ("Recharge 5-6", None)]


@pytest.mark.parametrize("unit", ["if ", "hits grab ", "1d6 fire plus ", "claw or two ", "DC 1 cone ", ". A", "(", "9"])
def test_long_runs_in_an_abilitys_text_come_to_an_end(unit):
    openings = {
        "Multiattack": "It makes ",
        "Improved Grab (Ex)": "",
        "Swallow Whole (Ex)": "",
        "Special Attacks": "constrict ",
        "Breath": "DC 12 Dexterity, 15-foot cone, one of the following ",
        "Claw": "Melee Weapon Attack: +1 to hit. Hit: 1 (1d4) piercing damage ",
        "Hug": "Strength Saving Throw: DC 12, one creature. Failure: ",
    }
    actions = [{"name": name, "desc": opening + unit * 4000} for name, opening in openings.items()]
    data = json.dumps([{"name": f"It {number}", "ac": 1, "hp": 1, "actions": actions} for number in range(10)])
    start = time.process_time()
    assert len(read_creatures(data.encode()).creatures) == 10
    assert time.process_time() - start < 5


def test_5etools_tags():
    actions = {
        "Multiattack": "It makes two Claw attacks.",
        "Claw": "{@atkr m} {@hit 5}, reach 10 ft. {@h}6 ({@damage 1d6 + 3}) Slashing damage. If the target is a Small "
        "or smaller creature, it has the {@condition Grappled|XPHB} condition (escape {@dc 13}).",
        "Spray {@recharge 5}": "{@actSave dex} {@dc 12}, each creature in a 15-foot {@variantrule Cone [Area of "
        "Effect]|XPHB|Cone}. {@actSaveFail} 10 ({@damage 3d6}) Acid damage. {@actSaveSuccess} Half damage.",
    }
    listed = [{"name": name, "entries": [words]} for name, words in actions.items()]
    text = json.dumps({"name": "Sump Crab", "size": ["M"], "ac": [12], "action": listed})
    assert (grabs(one(text)), len(one(text)["full_attacks"][0])) == ({"Claw": ("Small", 13, None)}, 2)
    assert powers(text) == [("cone", 15, None, "dex", 12, True, "3d6", None, "Recharge 5-6")]
