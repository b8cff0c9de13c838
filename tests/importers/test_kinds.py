"""A creature's kind, from the type that each format states."""

import json

import pytest

from tabletop.campaigns.looks import Kind
from tabletop.importers.creatures import read_creatures
from tabletop.importers.creatures.kinds import KINDS


def read(text):
    [creature] = read_creatures(text.encode()).as_json()["creatures"]
    return creature


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Large giant, chaotic evil", "giant"),
        ("Medium swarm of Tiny beasts, unaligned", "beast"),
        ("Small Vermin", "beast"),
        ("Large Animal (Aquatic)", "beast"),
        ("Large Magical Beast", "monstrosity"),
        ("Large Monstrous Humanoid", "monstrosity"),
        ("Medium Undead (Augmented Humanoid)", "undead"),
        ("CE Large humanoid (giant)", "giant"),
        ("Large Outsider (Evil, Fire)", "fiend"),
        ("Large Outsider (Angel, Extraplanar, Good)", "celestial"),
        ("Large Outsider (Air, Extraplanar)", "elemental"),
        ("Large Outsider (Augmented Animal)", "monstrosity"),
        ("Large plantigrade, unaligned", None),
    ],
)
def test_a_stat_block(line, kind):
    assert read(f"Dragon Hunter\n{line}\nArmor Class 12\nHit Points 30\nSpeed 30 ft.")["kind"] == kind


@pytest.mark.parametrize("header", ["Type", "Creature type", "Kind"])
def test_a_column_is_read_and_stays_in_the_notes(header):
    creature = read(f"Name,Size,HP,{header}\nMoss,Large,20,Plant")
    assert (creature["kind"], [note.partition(": ")[2] for note in creature["notes"]]) == ("plant", ["Plant"])


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        ({"type": {"type": "fiend", "tags": ["demon"]}}, "fiend"),
        ({"type": "creature", "creature_type": "Aberration"}, "aberration"),
        ({"type": "outsider", "subtype": "devil"}, "fiend"),
        ({"type": "outsider", "alignment": "Always lawful good"}, "celestial"),
        ({"type": 7}, None),
    ],
)
def test_json(keys, kind):
    assert read(json.dumps({"name": "It", "size": "Large", "ac": 12, "hp": 9} | keys))["kind"] == kind


def test_the_kinds_are_those_that_a_creature_can_be_saved_with():
    assert list(KINDS) == Kind.values
