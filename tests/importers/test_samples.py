"""Checks a folder of real files against its expected.json: pytest tests/importers --samples DIR."""

import json
from collections import Counter

import pytest

from rules.games import games
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures
from tabletop.importers.maps import read_map


def pytest_generate_tests(metafunc):
    folder = metafunc.config.getoption("samples")
    if folder is None:
        skip = pytest.mark.skip(reason="Needs a folder of real files: give --samples DIR.")
        metafunc.parametrize(("path", "facts"), [pytest.param(None, None, marks=skip, id="no samples")])
        return
    listed = json.loads((folder / "expected.json").read_text(encoding="utf-8"))["files"]
    assert any("grid" in facts or "creatures" in facts for facts in listed.values()), "expected.json checks no file."
    wanted = "grid" if "map" in metafunc.function.__name__ else "creatures"
    cases = [pytest.param(folder / name, facts, id=name) for name, facts in listed.items() if wanted in facts]
    metafunc.parametrize(("path", "facts"), cases)


def test_creatures(path, facts):
    reading = read_creatures(path.read_bytes())
    found = {creature["name"]: creature for creature in reading.as_json()["creatures"]}
    assert len(reading.creatures) == facts["records"]
    assert Counter(creature.size.label for creature in reading.creatures) == facts["by_size"]
    for key, names in facts.get("null_values", {}).items():
        assert [name for name, creature in found.items() if creature[key] is None] == names
    for expected in facts["creatures"]:
        creature = found[expected["name"]]
        shared = expected.keys() & creature.keys()
        assert shared > {"name"}, "expected.json gives no value to compare."
        assert {key: creature[key] for key in shared} == {key: expected[key] for key in shared}
        if "attack_reaches_ft" in expected:
            reaches = {attack["reach_ft"] for attack in creature["attacks"]} - {None}
            assert sorted(reaches) == expected["attack_reaches_ft"]
    for ruleset in games().values():
        for creature in reading.creatures:
            sheet = convert(creature, ruleset).sheet
            in_hand = sheet.starting_weapons()
            ways = [{swing.weapon for swing in way if sheet.weapon(swing.weapon).hands} for way in sheet.full_attacks]
            assert all(sum(sheet.weapon(name).hands for name in way) <= sheet.arms for way in ways)
            if any(ways):
                assert next(filter(None, ways)) <= in_hand
            else:
                assert sum(sheet.weapon(name).hands for name in in_hand) < sheet.arms


def test_map(path, facts):
    reading = read_map(path.read_bytes(), path.name)
    stated, terrain, picture = reading.stated, reading.terrain, reading.picture
    assert (list(stated.grid), stated.problems) == (facts["grid"], [])
    assert len(stated.walls) == facts["wall_segments"]
    assert (len(stated.doors), len(stated.windows)) == (facts["portals_closed_true"], facts["portals_closed_false"])
    portals = terrain.doors + terrain.windows
    assert len(portals) == facts["portals_on_map"]
    start, end = facts["first_portal_on_map_local"]
    assert pytest.approx((*start, *end), abs=1e-3) in portals
    assert (picture and [picture.original_width, picture.original_height]) == (facts["image"] and facts["image"]["px"])
    with_objects = read_map(path.read_bytes(), path.name, objects_block=True)
    assert len(with_objects.stated.walls) == facts["wall_segments"] + facts["object_segments"]
