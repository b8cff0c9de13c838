"""Whole bestiaries, against what their own data and a plain search say: pytest tests/importers --samples DIR -s."""

import csv
import json
import re

import pytest

from tabletop.importers.creatures import read_creatures


@pytest.fixture
def samples(pytestconfig):
    return pytestconfig.getoption("samples") or pytest.skip("Needs a folder of real files: give --samples DIR.")


def read(path):
    """For each kind of ability, the creatures that were given it."""
    creatures = read_creatures(path.read_bytes()).as_json()["creatures"]
    whole = {
        key: {each["name"] for each in creatures if each[key]}
        for key in ("full_attacks", "constrict", "swallow", "powers")
    }
    return whole | {
        key: {each["name"] for each in creatures if any(attack[key] for attack in each["attacks"])}
        for key in ("grab", "extra_dice")
    }


def compare(found, truth):
    for kind, names in truth.items():
        print(f"{kind}: {len(found[kind] & names)} of {len(names)}, missing {sorted(names - found[kind])}")
        assert found[kind] - names == set(), kind
    assert sum(len(found[kind]) for kind in truth) >= 0.95 * sum(map(len, truth.values()))


def test_fifth_edition(samples):
    path = samples / "5e" / "5e-bits-2014-monsters.json"
    monsters = json.loads(path.read_text(encoding="utf-8"))

    def having(test):
        sections = ("actions", "legendary_actions", "special_abilities")
        return {each["name"] for each in monsters for key in sections for part in each.get(key, ()) if test(part)}

    def is_blast(part):
        choices = [part, *part.get("options", {}).get("from", {}).get("options", ())]
        has_area = re.search(r"cone|line|radius|[Ee]ach .{0,20}creature within", part["desc"])
        return has_area and "attack_bonus" not in part and any("dc" in each and each.get("damage") for each in choices)

    truth = {
        "full_attacks": having(lambda part: part["name"] == "Multiattack"),
        "extra_dice": having(lambda part: "attack_bonus" in part and re.search(r"plus \d+ \(", part["desc"])),
        "grab": having(lambda part: "escape DC" in part["desc"]),
        "constrict": having(lambda part: re.search("escape DC.*t the start of each", part["desc"], re.DOTALL)),
        "swallow": having(lambda part: "swallowed" in part["desc"]),
        "powers": having(is_blast),
    }
    compare(read(path), truth)


def test_third_edition(samples):
    path = samples / "35" / "srd35-monsters-a.derived.csv"
    found = read(path)
    names = {each.name for each in read_creatures(path.read_bytes()).creatures}
    rows = [row for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()) if row["Name"] in names]

    def having(pattern, *columns):
        return {row["Name"] for row in rows if re.search(pattern, next(filter(None, map(row.get, columns)), ""))}

    several = r"\d/[+–-]\d|(?:^|or )(?:[2-9]|\d\d+) [A-Za-z]|(?:melee|ranged)(?:(?!\bor\b).)*(?:melee|ranged)"
    truth = {
        "full_attacks": having(several, "Full Attack", "Attack"),
        "extra_dice": having(r"\([^()]*(?:plus|and) \d+(?:d\d+)? (?!on )", "Full Attack", "Attack"),
        "grab": having("(?i)improved grab", "Special Attacks"),
        "constrict": having("(?i)constrict", "Special Attacks"),
        "swallow": having("(?i)swallow whole", "Special Attacks"),
    }
    compare(found, truth)
