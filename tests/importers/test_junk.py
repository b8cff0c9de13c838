"""Whatever a file holds, a reader gives a result that can be saved and shown, or raises Unreadable."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import codec
from rules.games import games
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures, template
from tabletop.importers.maps import read_map
from tests.importers.map_files import picture, uvtt
from tests.importers.stat_blocks import BRUTE, LATER_BRUTE, LURKER, WISPS
from tests.importers.test_json_shapes import BITS, DUMP, SECOND

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
scraps = st.binary(max_size=6) | st.text('0129d+-/(),;:."|\t\n ft²٣\u017fİ', max_size=6).map(str.encode)
edits = st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 12), scraps), min_size=1, max_size=6)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "y", "name", "walk"]), inner),
    max_leaves=6,
)
CREATURE_FILES = [
    *(text.encode() for text in (BRUTE, LATER_BRUTE, LURKER, WISPS)),
    template.as_csv(),
    template.as_xlsx(),
]


def damaged(data, changes):
    for place, length, scrap in changes:
        start = place % (len(data) + 1)
        data = data[:start] + scrap + data[start + length :]
    return data


def check_creatures(data):
    with suppress(Unreadable):
        reading = read_creatures(data)
        json.dumps(reading.as_json(), allow_nan=False, ensure_ascii=False).encode()
        for creature in reading.creatures:
            for ruleset in games().values():
                sheet = convert(creature, ruleset).sheet
                assert codec.decode(ruleset.sheet, codec.encode(sheet)) == sheet


def check_map(data):
    with suppress(Unreadable):
        reading = read_map(data, "8x6")
        json.dumps(reading.as_json(), allow_nan=False)
        terrain = reading.terrain
        for x1, y1, x2, y2 in terrain.walls + terrain.doors + terrain.windows:
            assert 0 <= min(x1, x2) <= max(x1, x2) <= terrain.columns
            assert 0 <= min(y1, y2) <= max(y1, y2) <= terrain.rows


@pytest.mark.parametrize("number", range(len(CREATURE_FILES)))
@seeded
@given(edits)
def test_damaged_creature_files(number, changes):
    check_creatures(damaged(CREATURE_FILES[number], changes))


@seeded
@given(st.sampled_from([BITS, SECOND, DUMP]), st.dictionaries(st.sampled_from(sorted(BITS | SECOND | DUMP)), anything))
def test_creature_json_with_wrong_types(entry, changes):
    check_creatures(json.dumps([entry | changes]).encode())


@pytest.mark.parametrize("kind", ["UVTT", "PNG", "JPEG", "WEBP"])
@seeded
@given(edits)
def test_damaged_map_files(kind, changes):
    check_map(damaged(uvtt(image="") if kind == "UVTT" else picture(kind=kind), changes))


@seeded
@given(st.dictionaries(st.sampled_from(sorted(json.loads(uvtt()))), anything, max_size=2))
def test_map_json_with_wrong_types(changes):
    check_map(uvtt(**changes))


@pytest.mark.parametrize("unit", ["1", "(", " ", "a", "A ", "+1", "1d", ", ", '"', "_", "Str ", "1/", "Melee Attack:"])
def test_long_runs_in_every_value_come_to_an_end(unit):
    run = unit * 20_000
    check_creatures(BRUTE.replace("\t", f"\t{run}").encode())
    check_creatures(BRUTE.replace("\n", f" {run}\n").replace(f"Brute {run}", "Brute").encode())
    check_creatures(json.dumps(BITS | dict.fromkeys(["skills", "speed", "attack", "hit_dice"], run)).encode())
