"""One invented creature, as each program saves it."""

import json

SCORES = {"str": 17, "dex": 13, "con": 14, "int": 4, "wis": 10, "cha": 5}
GRAB = "The target is grappled."
SENTENCE = f"Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) cold damage. {GRAB}"
SLIPPERY = "It slips away."


def actor(key, ac, *items, **more):
    abilities = {name: {"value": score, "proficient": int(name == "con")} for name, score in SCORES.items()}
    attributes = {
        "ac": ac,
        "hp": {"value": 12, "max": 45, "formula": "6d10 + 12"},
        "movement": {"walk": 10, "swim": 40, "fly": 0, "climb": None, "units": "ft"},
    }
    body = {
        "abilities": abilities,
        "attributes": attributes,
        "details": {"cr": 2, "type": {"value": "monstrosity", "subtype": ""}},
        "traits": {"size": "lg", "ci": {"value": ["grappled"], "custom": ""}},
        "skills": {"ste": {"value": 2, "ability": "dex"}, "ath": {"value": 0, "ability": "str"}},
        "currency": {"gp": 0},
    }
    trait = {"name": "Slippery", "type": "feat", key: {"description": {"value": f"<p>{SLIPPERY}</p>"}}}
    listed = [trait, *({"name": name, "type": kind, key: item} for name, kind, item in items)]
    return {"_id": "a1", "name": "Reef Lurker", "type": "npc", "img": "a.png", key: body, "items": listed} | more


NATURAL = {"calc": "natural", "flat": 13}
OLD_FEELER = {
    "description": {"value": f"<p>{GRAB}</p>"},
    "actionType": "mwak",
    "ability": "str",
    "range": {"value": 10, "units": "ft"},
    "damage": {"parts": [["2d6 + @mod", "cold"]]},
}
NEW_FEELER = {
    "description": {
        "value": "<p>[[/attack extended]]. [[/damage extended]].</p><p>The target is &amp;Reference[grappled].</p>"
    },
    "range": {"value": None, "reach": 10, "units": "ft"},
    "damage": {"base": {"number": 2, "denomination": 6, "bonus": "", "types": ["cold"]}},
    "activities": {
        "x": {"type": "attack", "attack": {"ability": "", "type": {"value": "melee"}}, "damage": {"parts": []}}
    },
}
FIVETOOLS = SCORES | {
    "name": "Reef Lurker",
    "source": "Reef",
    "page": 3,
    "size": ["L"],
    "type": {"type": "monstrosity", "tags": ["aquatic"]},
    "alignment": ["U"],
    "ac": [{"ac": 13, "from": ["{@item hide armor|phb|hide}"]}],
    "hp": {"average": 45, "formula": "6d10 + 12"},
    "speed": {"walk": 10, "swim": {"number": 40, "condition": "(in salt water)"}},
    "save": {"con": "+4"},
    "skill": {"stealth": "+5"},
    "conditionImmune": ["grappled"],
    "cr": {"cr": "2", "lair": "3"},
    "trait": [{"name": "Slippery", "entries": [SLIPPERY]}],
    "action": [
        {
            "name": "Feeler {@recharge 5}",
            "entries": [
                "{@atkr m} {@hit 5}, reach 10 ft. {@h}10 ({@damage 2d6 + 3}) cold damage.",
                "The target is {@condition grappled|XPHB}.",
            ],
        }
    ],
    "damageTags": ["C"],
    "hasToken": True,
}
TETRA_CUBE = {f"{name}Points": score for name, score in SCORES.items()} | {
    "name": "Reef Lurker",
    "size": "large",
    "hitDice": 6,
    "armorName": "natural armor",
    "natArmorBonus": 2,
    "shieldBonus": 0,
    "otherArmorDesc": "99 (stale)",
    "customHP": False,
    "hpText": "4 (1d8)",
    "speed": 10,
    "swimSpeed": "40",
    "flySpeed": "0",
    "speedDesc": "30 ft.",
    "cr": "2",
    "sthrows": [{"name": "con", "order": 2}],
    "skills": [{"name": "stealth", "stat": "dex", "note": " (ex)"}],
    "conditions": [{"name": "grappled"}],
    "abilities": [{"name": "Slippery", "desc": SLIPPERY}],
    "actions": [
        {
            "name": "Feeler",
            "desc": f"_Melee Weapon Attack:_ [STR ATK] to hit, reach 10 ft. _Hit:_ [STR 2D6] cold damage. {GRAB}",
        }
    ],
    "doubleColumns": False,
}
INITIATIVE = {
    "Id": "x1",
    "Name": "Reef Lurker",
    "Type": "Large monstrosity, unaligned",
    "HP": {"Value": 45, "Notes": "(6d10+12)"},
    "AC": {"Value": 13, "Notes": "(natural armor)"},
    "InitiativeModifier": 0,
    "InitiativeAdvantage": False,
    "Speed": ["10 ft.", "swim 40 ft."],
    "Abilities": {name.title(): score for name, score in SCORES.items()},
    "Saves": [{"Name": "Con", "Modifier": 4}],
    "Skills": [{"Name": "Stealth", "Modifier": 5}],
    "ConditionImmunities": ["grappled"],
    "Challenge": "2",
    "Traits": [{"Name": "Slippery", "Content": SLIPPERY, "Usage": ""}],
    "Actions": [{"Name": "Feeler", "Content": SENTENCE, "Usage": ""}],
    "LegendaryActions": [],
    "Version": "3.9.0",
}
YAML = f"""\
layout: Basic 5e Layout
image: [[lurker.png]]
name: Reef Lurker
size: Large
ac: 13
hp: 45
hit_dice: 6d10 + 12
speed: 10 ft., swim 40 ft.
stats: [17, 13, 14, 4, 10, 5]
saves:
  - constitution: 4
skillsaves:
  - name: "[[Skills#Stealth|Stealth]]"
    desc: +5
condition_immunities: grappled
cr: 2
traits:
  - [Slippery, {SLIPPERY}]
actions:
  - name: Feeler
    desc: "*{SENTENCE}*"
"""
FENCED = f"```statblock\n{YAML}```\n"
FILES = {
    "Foundry 9": actor("data", {"value": 13}, ("Feeler", "weapon", OLD_FEELER)),
    "Foundry 10": actor("system", NATURAL, ("Feeler", "weapon", OLD_FEELER), _stats={"systemId": "dnd5e"}),
    "Foundry, activities": actor("system", NATURAL, ("Feeler", "weapon", NEW_FEELER)),
    "Foundry, a printed attack": actor("system", NATURAL, ("Feeler", "feat", {"description": {"value": SENTENCE}})),
    "5etools": {"_meta": {"sources": []}, "monster": [FIVETOOLS]},
    "5etools, one creature": FIVETOOLS,
    "Tetra-cube": TETRA_CUBE,
    "Improved Initiative": INITIATIVE,
    "Improved Initiative, a library": {"Creatures": ["x1"], "Creatures.x1": INITIATIVE},
    "Improved Initiative, an old library": {"ImprovedInitiative.Creatures.x1": json.dumps(INITIATIVE)},
    "Statblocks": FENCED,
    "Statblocks, in a callout": "".join(f"> {line}\n" for line in FENCED.splitlines()),
    "Statblocks, as properties": f"---\nstatblock: true\n{YAML}---\n",
    "Statblocks, shown from its properties": f"---\n{YAML}---\n```statblock\ncreature: Reef Lurker\n```\n",
    "Statblocks, bare": YAML,
    "Statblocks, with tabs": FENCED.replace("  ", "\t"),
    "Statblocks, from a web page": FENCED.replace(" ", "\N{NO-BREAK SPACE}"),
}
