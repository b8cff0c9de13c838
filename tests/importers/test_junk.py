"""Whatever a file holds, a reader gives a result that can be saved and shown, or a refusal that names its cause."""

import json
import re
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules import codec
from rules.games import games
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures, template
from tabletop.importers.maps import read_map
from tests.importers.map_files import picture, uvtt
from tests.importers.stat_blocks import BRUTE, LATER_BRUTE, LURKER, WISPS, WRESTLER
from tests.importers.test_json_shapes import BITS, DUMP, SECOND
from tests.importers.tool_files import FILES

pytestmark = pytest.mark.slow

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
scraps = st.binary(max_size=6) | st.text('0129d+-/(),;:."|\t\n ft²٣\u017fİ', max_size=6).map(str.encode)
edits = st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 12), scraps), min_size=1, max_size=6)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "y", "name", "walk"]), inner),
    max_leaves=6,
)
TEXTS = {
    "table": (BRUTE.encode(), [("Bog Brute", 29)]),
    "later books": (LATER_BRUTE.encode(), [("Bog Brute", 29)]),
    "5e": (LURKER.encode(), [("Reef Lurker", 45)]),
    "side by side": (WISPS.encode(), [("Marsh Wisp, Lesser", 3), ("Marsh Wisp, Elder", 1650)]),
    "Pathfinder": (WRESTLER.encode(), [("Pit Wrestler", 47)]),
    "csv": (template.as_csv(), [("Bridge troll", 45), ("Cutpurse", 14)]),
}
NOT_TEXT = "something other than text"
CREATURE_CAUSES = (
    f"{NOT_TEXT}|No creatures were found|no column of names|Two columns are headed|damaged|"
    "is a picture|does not read (PDF|RTF)|Office file"
)
MAP_CAUSES = (
    f"{NOT_TEXT}|damaged|is not a Universal VTT map|not a PNG, JPEG or WebP|origin is not a pair|A side must be|"
    "twice in one place|megapixels"
)
LEFT_OUT = re.compile(r".+ was left out\. \S+ \S+ .+\.")


def damaged(data, changes):
    for place, length, scrap in changes:
        start = place % (len(data) + 1)
        data = data[:start] + scrap + data[start + length :]
    return data


def checked_creatures(data):
    reading = read_creatures(data)
    assert reading.creatures or reading.left_out
    assert [line for line in reading.left_out if not LEFT_OUT.fullmatch(line)] == []
    json.dumps(reading.as_json(), allow_nan=False, ensure_ascii=False).encode()
    for creature in reading.creatures:
        for ruleset in games().values():
            if converted := unless_refused("must be|Cannot read “", convert, creature, ruleset):
                assert codec.decode(ruleset.sheet, codec.encode(converted.sheet)) == converted.sheet
    return reading


def checked_map(data):
    reading = read_map(data, "8x6")
    json.dumps(reading.as_json(), allow_nan=False)
    terrain = reading.terrain
    for x1, y1, x2, y2 in terrain.walls + terrain.doors + terrain.windows:
        assert 0 <= min(x1, x2) <= max(x1, x2) <= terrain.columns
        assert 0 <= min(y1, y2) <= max(y1, y2) <= terrain.rows
    return reading


def unless_refused(causes, read, *arguments):
    """The result, or None for a refusal that gives one of these causes."""
    try:
        return read(*arguments)
    except Unreadable as error:
        if not re.search(causes, str(error)):
            raise
        return None


def hit_points(reading):
    return [(creature.name, creature.hp) for creature in reading.creatures]


@pytest.mark.parametrize(("data", "expected"), TEXTS.values(), ids=TEXTS)
def test_damaged_text_often_keeps_its_creatures(data, expected):
    kept = Counter()

    @seeded
    @given(edits)
    def attempt(changes):
        reading = unless_refused(CREATURE_CAUSES, checked_creatures, damaged(data, changes))
        kept[reading is not None and hit_points(reading) == expected] += 1

    assert hit_points(checked_creatures(data)) == expected
    attempt()
    assert kept[True] >= 3, kept


@seeded
@given(edits)
def test_a_damaged_row_spoils_no_other(changes):
    header, troll, cutpurse = template.as_csv().splitlines(keepends=True)
    row = damaged(cutpurse, changes).decode(errors="ignore").replace("\0", "")
    reading = checked_creatures(header + troll + row.encode())
    assert reading.creatures[0] == read_creatures(header + troll).creatures[0]
    assert hit_points(reading)[0] == ("Bridge troll", 45)


@seeded
@given(edits)
def test_a_damaged_workbook_is_refused_or_reads_as_before(changes):
    whole = template.as_xlsx()
    expected = checked_creatures(whole)
    assert hit_points(expected) == [("Bridge troll", 45), ("Cutpurse", 14)]
    reading = unless_refused(CREATURE_CAUSES, checked_creatures, damaged(whole, changes))
    assert reading in (None, expected)


@seeded
@given(st.sampled_from([BITS, SECOND, DUMP]), st.dictionaries(st.sampled_from(sorted(BITS | SECOND | DUMP)), anything))
def test_an_entry_with_wrong_types_is_accounted_for_and_spoils_no_other(entry, changes):
    reading = checked_creatures(json.dumps([entry | changes, entry]).encode())
    assert len(reading.creatures) + len(reading.left_out) == 2
    assert hit_points(reading)[-1] == ("Reef Lurker", 45)


def with_one_changed(value, choices, new):
    """Follows the choices down as far as they go, and puts `new` there."""
    if not (choices and value and isinstance(value, dict | list)):
        return new
    changed = value.copy()
    key = (list(value) if isinstance(value, dict) else range(len(value)))[choices[0] % len(value)]
    changed[key] = with_one_changed(value[key], choices[1:], new)
    return changed


@pytest.mark.parametrize("name", [name for name, document in FILES.items() if isinstance(document, dict)])
def test_a_wrong_type_anywhere_in_a_programs_file_spoils_no_other_creature(name):
    @seeded
    @given(st.lists(st.integers(0, 99), min_size=1, max_size=8), anything)
    def attempt(choices, new):
        reading = checked_creatures(json.dumps([with_one_changed(FILES[name], choices, new), BITS]).encode())
        assert hit_points(reading)[-1] == ("Reef Lurker", 45)

    attempt()


@pytest.mark.parametrize("kind", ["UVTT", "PNG", "JPEG", "WEBP"])
def test_damaged_map_files(kind):
    whole = uvtt(image="") if kind == "UVTT" else picture(kind=kind)

    @seeded
    @given(edits)
    def attempt(changes):
        reading = unless_refused(MAP_CAUSES, checked_map, damaged(whole, changes))
        if reading and kind != "UVTT":
            assert (reading.stated.grid, reading.picture.data[8:12]) == ((8, 6), b"WEBP")

    reading = checked_map(whole)
    assert (reading.stated.grid, len(reading.terrain.walls)) == ((8, 6), 2 if kind == "UVTT" else 0)
    attempt()


@seeded
@given(st.dictionaries(st.sampled_from(sorted(json.loads(uvtt()))), anything, max_size=2))
@example({"format": [None], "portals": [7]})
def test_wrong_types_in_one_part_of_a_map_spoil_no_other(changes):
    # Any list will do for walls and portals, since a bad one in it is only reported.
    lists = {key for key, value in changes.items() if type(value) is list} - {"resolution", "image"}
    harmless = changes.keys() <= {"format", *lists}
    reading = checked_map(uvtt(**changes)) if harmless else unless_refused(MAP_CAUSES, checked_map, uvtt(**changes))
    if reading and "line_of_sight" not in changes:
        assert reading.terrain.walls == ((0, 0, 3, 0), (3, 0, 3, 2))
    if reading and "portals" not in changes:
        assert reading.terrain.doors == ((3, 2, 3, 3),)


@pytest.mark.parametrize("unit", ["1", "(", " ", "a", "A ", "+1", "1d", ", ", '"', "_", "Str ", "1/", "Melee Attack:"])
def test_long_runs_in_every_value_come_to_an_end_and_spoil_no_other_creature(unit):
    run = unit * 20_000
    for text in (BRUTE.replace("\t", f"\t{run}"), BRUTE.replace("\n", f" {run}\n").replace(f"Brute {run}", "Brute")):
        reading = checked_creatures(f"{text}\n{LURKER}".encode())
        assert len(reading.creatures) + len(reading.left_out) == 2
        assert hit_points(reading)[-1] == ("Reef Lurker", 45)
    entry = BITS | dict.fromkeys(["skills", "speed", "attack", "hit_dice"], f"{run}x{run}x")
    reading = checked_creatures(json.dumps(entry).encode())
    assert hit_points(reading) == [("Reef Lurker", 45)]
    assert "Reef Lurker (entry 1): Speed was read only as far as 4,000 characters." in reading.problems
