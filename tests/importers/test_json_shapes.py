import json

import pytest

from tabletop.importers import Unreadable
from tabletop.importers.creatures import read_creatures

SCORES = {"strength": 17, "dexterity": 13}
FEELER = {"name": "Feeler", "desc": "Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 10 (2d6 + 3) cold damage."}
BASE = {"name": "Reef Lurker", "size": "Large", "armor_class": 13, "hit_points": 45, "actions": [FEELER]}
BITS = (
    BASE
    | SCORES
    | {
        "armor_class": [{"type": "natural", "value": 13}, {"type": "condition", "value": 11}],
        "speed": {"walk": "10 ft.", "fly": "40 ft.", "hover": True},
        "proficiencies": [
            {"value": 4, "proficiency": {"name": "Saving Throw: CON"}},
            {"value": 5, "proficiency": {"name": "Skill: Stealth"}},
        ],
    }
)
FIRST = BASE | SCORES | {"speed": {"walk": 10, "fly": 40}, "skills": {"stealth": 5}, "constitution_save": 4}
SECOND = BASE | {
    "size": {"key": "large", "name": "Large"},
    "ability_scores": SCORES,
    "speed": {"unit": "feet", "walk": 10, "fly": 40},
    "speed_all": {"walk": 10, "fly": 40, "swim": 5},
    "skill_bonuses": {"stealth": 5},
    "skill_bonuses_all": {"stealth": 5, "athletics": 3},
    "saving_throws": {"constitution": 4},
}
DUMP = BASE | {
    **{f"ability_score_{name}": score for name, score in SCORES.items()},
    "size": "large",
    "walk": 10.0,
    "fly": 40.0,
    "swim": None,
    "unit": None,
    "skill_bonus_stealth": 5,
    "skill_bonus_arcana": None,
    "saving_throw_constitution": 4,
}
SHAPES = {
    "5e-bits": [BITS],
    "Open5e 1, a page": {"count": 2503, "next": "http://localhost/?page=2", "results": [FIRST]},
    "Open5e 2, a bare object": SECOND,
    "Open5e 2, a dump": [{"model": "api_v2.creature", "pk": "lurker", "fields": DUMP}],
    "Open5e 1, a dump": [
        {
            "fields": BASE
            | SCORES
            | {"constitution_save": 4, "actions": None}
            | {f"{key}_json": json.dumps(FIRST[key]) for key in ("speed", "skills", "actions")}
        }
    ],
    "by name": {"Reef Lurker": {key: value for key, value in FIRST.items() if key != "name"}},
}


def read(document):
    return read_creatures(json.dumps(document).encode())


@pytest.mark.parametrize("document", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_creature(document):
    reading = read(document)
    (lurker,) = reading.creatures
    assert (lurker.name, lurker.size.label, lurker.ac, lurker.hp) == ("Reef Lurker", "Large", 13, 45)
    assert (lurker.abilities, lurker.speed_ft) == ({"str": 17, "dex": 13}, {"walk": 10, "fly": 40})
    assert (lurker.skills, lurker.saves) == ({"stealth": 5}, {"con": 4})
    assert [(attack.bonus, attack.damage, attack.reach_ft) for attack in lurker.attacks] == [(5, "2d6+3", 10)]
    assert reading.problems == []


def test_pathfinder_data_is_all_strings():
    entry = {"name": "Gloom", "type": "creature", "size": "Small", "strength": "-", "hp": "19 (3d8+6)"}
    (gloom,) = read(entry | {"base_attack": "+2", "cmd": "&mdash", "melee": "2 claws +4 (1d3)"}).creatures
    assert (gloom.abilities, gloom.hp, gloom.bab, gloom.attacks[0].name) == ({"str": None}, 19, 2, "Claw")


def test_bad_entries_are_named_among_good_ones():
    reading = read([7, BITS | {"hit_points": True}, SECOND | {"speed": {"unit": "meters", "walk": 9}}, FIRST])
    assert len(reading.creatures) == 1
    assert reading.problems == [
        "Entry 1 was left out. It is not an object with a name and statistics.",
        "Reef Lurker (entry 2) was left out. Hit points “True” is not a whole number.",
        "Reef Lurker (entry 3) was left out. Its distances are not in feet.",
    ]


def test_json_lines():
    assert len(read_creatures(f"{json.dumps(BITS)}\n{json.dumps(FIRST)}\n".encode()).creatures) == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps([BITS])[:-9], "cut off at line 1"),
        ("[" * 50 + "]" * 50, "nested"),
        ("[" * 100_000, "nested"),
        ("[" + "0," * 3_000_000 + "0]", "more than 3,000,000 values"),
        ('{"name": "Imp", "hp": 1, "hp": 2}', "twice"),
        ('{"resolution": {}}', "This is a map"),
    ],
    ids=range(6),
)
def test_json_that_is_refused_whole(text, words):
    with pytest.raises(Unreadable, match=words):
        read_creatures(text.encode())
