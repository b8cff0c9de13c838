"""Whole bestiaries keep their printed numbers in their own game: pytest tests/importers --samples DIR -s.

What is printed is found by plain searches, and compared with the number that the game would play with.
"""

import csv
import json
import re
from collections import defaultdict

import pytest

from rules import Creature, srd5, srd35
from rules.d20.third import numbers as third
from rules.srd5 import numbers as fifth
from rules.srd35 import numbers
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures


@pytest.fixture
def samples(pytestconfig):
    return pytestconfig.getoption("samples") or pytest.skip("Needs a folder of real files: give --samples DIR.")


class Tally:
    def __init__(self):
        self.counts, self.missed = defaultdict(int), defaultdict(list)

    def add(self, what, name, printed, kept):
        if printed not in (None, [], set()):
            self.counts[what] += 1
            self.missed[what] += [(name, printed, kept)] * (printed != kept)

    def check(self):
        for what, count in self.counts.items():
            print(f"{what}: {count - len(self.missed[what])} of {count} {self.missed[what][:6] or ''}")
        assert [what for what, count in self.counts.items() if len(self.missed[what]) > 0.1 * count] == []


def played(path, ruleset, edition):
    stated = read_creatures(path.read_bytes()).creatures
    assert {each.edition for each in stated} == {edition}
    return {each.name: Creature("", "", convert(each, ruleset).sheet, (0, 0)) for each in stated}


def figure(pattern, text):
    found = re.search(pattern.replace("#", r"([+-]?\d+)"), re.sub("[–−]", "-", text))
    return found and int(found[1])


def test_third_edition(samples):
    path, tally = samples / "35" / "srd35-monsters-a.derived.csv", Tally()
    creatures = played(path, srd35.RULESET, "3.5")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    print(f"read: {len(creatures)} of {len(rows)}")
    for row in rows:
        if not (it := creatures.get(name := row["Name"])):
            continue
        sheet = it.sheet
        for what, column, pattern, kept in (
            ("AC", "Armor Class", "^#", third.armor_class(it).total),
            ("touch AC", "Armor Class", "touch #", numbers.touch_armor_class(it).total),
            ("flat-footed", "Armor Class", "footed #", third.armor_class(it, flat_footed="surprised").total),
            ("BAB", "Base Attack/Grapple", "^#", sheet.bab),
            ("grapple", "Base Attack/Grapple", "/ ?#", numbers.grapple_check(it).total),
            ("initiative", "Initiative", "^#", third.initiative(it).total),
            *((key, "Saves", f"{key[:3].title()}[a-z]* #", third.save(it, key).total) for key in third.SAVES),
            ("Escape Artist", "Skills", "Escape Artist #", numbers.escape_artist_check(it).total),
            ("Concentration", "Skills", "Concentration #", numbers.concentration_check(it).total),
            ("Climb", "Skills", "Climb #", sheet.climbing),
            ("Hide", "Skills", "Hide #", sheet.stealth),
            ("Spot", "Skills", "Spot #", sheet.perception),
        ):
            tally.add(what, name, figure(pattern, row[column]), kept)
        feats = re.findall("Improved (?:Grapple|Trip|Bull Rush|Unarmed Strike)", row["Feats"])
        tally.add("feats", name, feats, [each for each in feats if getattr(sheet, each.lower().replace(" ", "_"))])
        rakes = re.findall(r"\b[Rr]ake (\S+\d)", row["Special Attacks"])
        tally.add("rake", name, rakes, [each.damage for each in sheet.weapons if each.rakes])
        assert rakes or not any(each.rakes for each in sheet.weapons)
    tally.check()


def test_fifth_edition(samples):
    path, tally = samples / "5e" / "5e-bits-2014-monsters.json", Tally()
    creatures = played(path, srd5.RULESET, "fifth edition")
    for monster in json.loads(path.read_text(encoding="utf-8")):
        it = creatures[name := monster["name"]]
        sheet = it.sheet
        tally.add("AC", name, monster["armor_class"][0]["value"], fifth.armor_class(it).total)
        tally.add("scores", name, [monster[key] for key in fifth.SAVES], [getattr(sheet, key) for key in fifth.SAVES])
        tally.add("proficiency", name, monster["proficiency_bonus"], sheet.proficiency)
        listed = {each["proficiency"]["index"]: each["value"] for each in monster["proficiencies"]}
        saves = {f"saving-throw-{key[:3]}": fifth.save_bonus(it, key).total for key in fifth.SAVES}
        skills = {
            f"skill-{key}": fifth.skill(it, key).total for key in ("athletics", "acrobatics", "stealth", "medicine")
        }
        for what, kept in (("saves", saves), ("skills", skills)):
            keys = [key for key in kept if key in listed]
            tally.add(what, name, [listed[key] for key in keys], [kept[key] for key in keys])
        text = " ".join(each["desc"] for each in monster.get("actions", ()))
        grabs = [each.grab for each in sheet.weapons if each.grab]
        for what, pattern, kept in (
            (
                "attack and damage",
                r"([+-]\d+) to hit[^:]*Hit: \d+ \(([^)]+)\)",
                [f"{each.attack:+}{each.damage}" for each in sheet.weapons],
            ),
            ("range", r"range (\d+)/(\d+)", [f"{each.range}{each.long_range}" for each in sheet.weapons]),
            (
                "reach",
                r"reach (\d+)",
                [
                    str(next(feet for feet in (each.reach, sheet.reach, 5) if feet is not None))
                    for each in sheet.weapons
                ],
            ),
            ("escape DC", r"escape DC (\d+)", [str(each.escape_dc) for each in grabs]),
        ):
            printed = {"".join(each).replace(" ", "") for each in re.findall(pattern, text)}
            tally.add(what, name, printed, printed & set(kept))
        parts = [each for key in ("actions", "legendary_actions", "special_abilities") for each in monster.get(key, ())]
        powers = {each.name: (each.test.save[:3], each.test.dc) for each in sheet.powers if each.test}
        blasts = [each for each in parts if each["name"] in powers and "dc" in each]
        printed = [(each["dc"]["dc_type"]["index"], each["dc"]["dc_value"]) for each in blasts]
        tally.add("a power's save and DC", name, printed, [powers[each["name"]] for each in blasts])
    tally.check()
