"""Small invented files, each of a kind that people report importers getting wrong."""

import json
from pathlib import Path

import pytest

from rules.games import games
from tabletop.importers.conversion import convert
from tabletop.importers.creatures import read_creatures

FOLDER = Path(__file__).parent / "reported"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def cut_to(found, expected):
    """Only the keys that are expected, of each creature and each of its attacks."""
    return [
        {key: cut_to(each[key], value) if key == "attacks" else each[key] for key, value in wanted.items()}
        for each, wanted in zip(found, expected, strict=True)
    ]


def test_every_file_has_its_values():
    assert {path.name for path in FOLDER.iterdir()} == {*EXPECTED, "expected.json"}


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"], ids=["LF", "CRLF"])
@pytest.mark.parametrize("name", EXPECTED)
def test_a_reported_file_reads_whole(name, line_end):
    reading = read_creatures(line_end.join((FOLDER / name).read_bytes().splitlines()))
    expected = EXPECTED[name]["creatures"]
    assert cut_to(reading.as_json()["creatures"], expected) == expected
    assert (reading.problems, reading.notes) == ([], [])
    for ruleset in games().values():
        assert [convert(each, ruleset).sheet.hp for each in reading.creatures] == [each["hp"] for each in expected]
