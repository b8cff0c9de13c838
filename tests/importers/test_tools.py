"""Other programs' files."""

import json

import pytest

from tabletop.importers import Unreadable
from tabletop.importers.creatures import read_creatures, read_files
from tests.importers.test_json_shapes import DUMP, FEELER, FIRST
from tests.importers.tool_files import (
    FENCED,
    FILES,
    FIVETOOLS,
    GRAB,
    INITIATIVE,
    NATURAL,
    OLD_FEELER,
    SCORES,
    SLIPPERY,
    TETRA_CUBE,
    YAML,
    actor,
)


def saved(document):
    return (document if isinstance(document, str) else json.dumps(document)).encode()


def read(document):
    return read_creatures(saved(document))


@pytest.mark.parametrize("document", FILES.values(), ids=FILES)
def test_every_program_gives_the_same_creature(document):
    reading = read(document)
    (lurker,) = reading.creatures
    assert (reading.problems, reading.notes) == ([], [])
    assert (lurker.name, lurker.size.label, lurker.ac, lurker.hp) == ("Reef Lurker", "Large", 13, 45)
    assert (lurker.abilities, lurker.hit_dice, lurker.challenge) == (SCORES, "6d10+12", 2)
    assert (lurker.speed_ft, lurker.skills, lurker.saves) == ({"walk": 10, "swim": 40}, {"stealth": 5}, {"con": 4})
    assert [(each.name, each.bonus, each.damage, each.reach_ft, each.effect) for each in lurker.attacks] == [
        ("Feeler", 5, "2d6+3", 10, GRAB.rstrip("."))
    ]
    assert {"Condition immunities: grappled", f"Slippery: {SLIPPERY}"} < set(map(str, lurker.notes))


@pytest.mark.parametrize("document", [each for each in FILES.values() if "name" in each or "Name" in each])
def test_a_key_that_a_program_adds_is_kept_and_named(document):
    more = (
        document.replace("2\ntraits", "2\nzorb: wet\ntraits").replace("2\n> traits", "2\n> zorb: wet\n> traits")
        if isinstance(document, str)
        else document | {"zorb": "wet"}
    )
    reading = read(more)
    assert "Zorb: wet" in map(str, reading.creatures[0].notes)
    assert reading.notes == ["These keys are unknown to Clinch, and are kept in the creatures' notes: “zorb”."]


@pytest.mark.parametrize("group", ["attributes", "details", "traits"])
def test_a_key_deep_in_a_foundry_actor_is_kept_and_named(group):
    document = actor("system", NATURAL)
    document["system"][group]["zorb"] = "wet"
    reading = read(document)
    assert f"{group.title()}.zorb: wet" in map(str, reading.creatures[0].notes)
    assert f"“{group}.zorb”" in reading.notes[0]


def test_the_sentences_round_a_tetra_cube_section_are_kept_if_it_is_in_use():
    lair = TETRA_CUBE | {"isLair": True, "lairDescription": "The reef stirs."}
    assert "The reef stirs." not in map(str, read(lair).creatures[0].notes)
    in_use = lair | {"lairs": [{"name": "Tide", "desc": "It rises."}]}
    assert "The reef stirs." in map(str, read(in_use).creatures[0].notes)


def test_an_actions_unknown_key_is_kept():
    (lurker,) = read(FIRST | {"actions": [FEELER | {"attack_bonus": 5, "venom": "mild"}]}).creatures
    assert (lurker.attacks[0].name, lurker.notes[0].name) == ("Feeler", "Feeler (venom mild)")


def worn(kind, value, dex=None):
    return kind, "equipment", {"equipped": True, "type": {"value": kind}, "armor": {"value": value, "dex": dex}}


@pytest.mark.parametrize(
    ("method", "items", "ac"),
    [
        ("default", [], 11),
        ("default", [worn("light", 12), worn("shield", 2)], 15),
        ("default", [worn("medium", 14, dex=0)], 14),
        ("default", [worn("heavy", 18)], 18),
        ("unarmoredBarb", [], 13),
        ("custom", [], None),
    ],
)
def test_foundry_works_out_armor_class(method, items, ac):
    reading = read(actor("system", {"calc": method, "flat": None}, *items))
    assert (reading.creatures[0].ac, bool(reading.problems)) == (ac, ac is None)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"actionType": "rwak", "ability": "", "range": {"value": 80, "long": 320}}, (3, "2d6+1", None, 80)),
        ({"range": {"value": 20, "long": 60}}, (5, "2d6+3", 5, 20)),
        ({"attackBonus": "1", "proficient": 0, "magicalBonus": 2}, (6, "2d6+5", 10, None)),
        ({"attack": {"bonus": "9", "flat": True}}, (9, "2d6+3", 10, None)),
        ({"damage": {"parts": [["(@details.cr)d6", "cold"]]}}, (5, None, 10, None)),
    ],
)
def test_foundry_works_out_an_attack(changes, expected):
    (attack,) = read(actor("system", NATURAL, ("Feeler", "weapon", OLD_FEELER | changes))).creatures[0].attacks
    assert (attack.bonus, attack.damage, attack.reach_ft, attack.range_ft) == expected


def test_a_foundry_character_takes_hit_points_from_its_class_and_speed_from_its_race():
    gains = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 4, "4": "avg", "5": "avg"}}
    fighter = "Fighter", "class", {"levels": 5, "hitDice": "d10", "advancement": [gains]}
    character = actor("system", NATURAL, fighter, ("Elf", "race", {"movement": {"walk": 35}}))
    character["system"]["attributes"] |= {"hp": {"value": 7}, "movement": {"walk": None}, "init": {"bonus": "@prof"}}
    (elf,) = read(character).creatures
    assert (elf.hp, elf.speed_ft, elf.proficiency, elf.initiative) == (42, {"walk": 35}, 3, 4)


def test_the_figures_of_a_foundry_saving_throw_are_kept():
    save = {"ability": ["dex"], "dc": {"calculation": "con"}}
    breath = {"type": "save", "save": save, "damage": {"parts": [{"number": 6, "denomination": 6, "types": ["fire"]}]}}
    (lurker,) = read(actor("system", NATURAL, ("Breath", "feat", {"activities": {"x": breath}}))).creatures
    assert "Breath: Dex Saving Throw: DC 12. Failure: 6d6 fire damage." in map(str, lurker.notes)


@pytest.mark.parametrize(("armor", "ac"), [("none", 13), ("studded", 15), ("half plate", 18), ("plate", 20)])
def test_tetra_cube_works_out_armor_class(armor, ac):
    assert read(TETRA_CUBE | {"armorName": armor, "shieldBonus": 2}).creatures[0].ac == ac


def test_improved_initiative_adds_dexterity_to_its_modifier():
    assert read(INITIATIVE | {"InitiativeModifier": 4}).creatures[0].initiative == 5


def test_what_5etools_cannot_give_is_named():
    copy = {"name": "Elder Lurker", "source": "Reef", "_copy": {"name": "Reef Lurker", "source": "Reef"}}
    reading = read({"monster": [FIVETOOLS, copy], "spell": [{"name": "Ink"}]})
    assert (
        "Elder Lurker (entry 2) was left out. It only lists its differences from “Reef Lurker”" in reading.problems[0]
    )
    assert reading.notes == ["These parts of the file were passed over: “spell”."]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("senses: sight: keen\n", "Its YAML is broken at line 28."),
        ("a: &a [x, x]\nb: [*a, *a]\n", "a value that starts with a star"),
        ("a: " + "[" * 50 + "]" * 50 + "\n", "nested more than 40 levels"),
    ],
    ids=["a colon", "an alias", "deep"],
)
def test_broken_yaml_spoils_only_its_own_block(damage, words):
    reading = read(f"{FENCED}\n# Notes\n\n```statblock\n{damage}{YAML}```\n")
    assert len(reading.creatures) == 1
    assert words in reading.problems[0]
    assert reading.notes == ["The text outside the stat blocks was passed over: “# Notes”."]


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (
            {"name": "shop", "version": "1.0", "scripts": {}},
            "unknown shape, with the keys “name”, “version”, “scripts”",
        ),
        ({"abilities": {"str": 18}, "attributes": {"hp": 4}, "traits": {"size": "Large"}}, "unknown shape"),
        ({"dev": {"port": 80}, "live": {"port": 443}}, "unknown shape"),
        ([{"name": "Shirt", "size": "Large", "colour": "red"}], "unknown shape"),
        ({"item": [{"name": "Chain Mail", "ac": 16}]}, "unknown shape, with the keys “item”"),
        ({"name": "Club", "type": "weapon", "system": {"hp": {"max": 0}}}, "a Foundry “weapon”"),
        (actor("system", NATURAL, _stats={"systemId": "pf2e"}), "a Foundry “npc” for the system “pf2e”"),
        (
            {"data": {"name": "Pip", "baseHitPoints": 9, "stats": [{"value": 8}], "race": {"id": 1}}},
            "a D&D Beyond character",
        ),
    ],
)
def test_json_of_another_shape_is_refused_by_name(document, words):
    with pytest.raises(Unreadable, match=words):
        read(document)


def test_the_first_open5e_dump_does_not_give_passive_perception_as_the_skill():
    fields = FIRST | {"skills": None, "skills_json": '{"perception": 2}', "perception": 12}
    assert read([{"model": "api.monster", "pk": "lurker", "fields": fields}]).creatures[0].skills == {"perception": 2}


CREATURES = "Creature.json", saved([{"model": "api_v2.creature", "pk": "lurker", "fields": DUMP | {"actions": None}}])
ACTIONS = (
    "CreatureAction.json",
    saved(
        [
            {"model": "api_v2.creatureaction", "pk": f"{parent}_feeler", "fields": FEELER | {"parent": parent}}
            for parent in ("lurker", "ogre")
        ]
    ),
)


@pytest.mark.parametrize(
    "files", [(CREATURES, ACTIONS), (ACTIONS, CREATURES)], ids=["creatures first", "actions first"]
)
def test_the_second_open5e_dump_takes_its_attacks_from_their_own_file(files):
    reading = read_files(files)
    assert ([each.damage for each in reading.creatures[0].attacks], reading.problems) == (["2d6+3"], [])
    assert reading.notes == [
        "Open5e keeps these creatures' traits in CreatureTrait.json. Choose the files together.",
        "Actions or traits were passed over, because their creatures are not here: “ogre”.",
    ]


def test_half_of_that_dump_asks_for_the_other():
    assert "attacks in CreatureAction.json" in read_files([CREATURES]).notes[0]
    with pytest.raises(Unreadable, match="together with its Creature"):
        read_files([ACTIONS])


def test_one_bad_file_among_several_is_named():
    reading = read_files([("a.md", saved(FENCED)), ("b.pdf", b"%PDF"), ("c.monster", saved(TETRA_CUBE))])
    assert [each.where for each in reading.creatures] == ["line 2 of “a.md”", "entry 1 of “c.monster”"]
    assert reading.problems[0].startswith("The file “b.pdf” was left out. Clinch does not read PDF")
