import subprocess
import sys
from unittest.mock import Mock

import pytest

from tabletop.importers import Unreadable
from tabletop.importers.creatures import read_creatures
from tabletop.importers.encoding_names import COMMON, codec_named
from tabletop.importers.maps import read_map
from tests.importers.map_files import uvtt

MARK = "\ufeff"


def sheet(name="Zoë’s Hound"):
    return f"Name,HP\n{name},9\n"


def read(data, encoding=""):
    reading = read_creatures(data, encoding=encoding)
    (creature,) = reading.creatures
    return creature.name, " ".join(reading.notes)


@pytest.mark.parametrize("name", ["Imp", "Zoë’s Hound", "Żółw", "Леший", "河童"])
@pytest.mark.parametrize("start", ["", MARK, MARK * 2], ids=["unmarked", "marked", "marked twice"])
def test_utf8_needs_no_note(start, name):
    assert read((start + sheet(name)).encode()) == (name, "")


@pytest.mark.parametrize(
    ("start", "encoding", "label"),
    [
        ("", "cp1252", "Western European (Windows-1252)"),
        (MARK, "utf-16-le", "UTF-16"),
        (MARK, "utf-16-be", "UTF-16 (big-endian)"),
        (MARK, "utf-32-le", "UTF-32-LE"),
        (MARK, "utf-32-be", "UTF-32-BE"),
    ],
)
def test_other_encodings_that_read_unaided_are_named(start, encoding, label):
    name, note = read((start + sheet()).encode(encoding))
    assert name == "Zoë’s Hound"
    assert f"was read as {label}." in note
    reading = read_map((start + uvtt(maker="?").decode().replace("?", "Zoë")).encode(encoding), "a")
    assert reading.terrain == read_map(uvtt(), "a").terrain
    assert f"was read as {label}." in reading.stated.notes[0]


@pytest.mark.parametrize(
    ("name", "encoding", "label"),
    [
        ("Zoë’s Hound", "macintosh", "Mac Roman"),
        ("Żółw", "Windows-1250", "Windows-1250"),
        ("Леший", "cp1251", "Cyrillic"),
        ("Леший", "koi8_r", "KOI8-R"),
        ("河童", "cp932", "Japanese"),
        ("Imp", "UTF-16LE", "UTF-16"),
    ],
)
def test_an_older_file_reads_in_its_named_encoding(name, encoding, label):
    found, note = read(sheet(name).encode(encoding), encoding)
    assert found == name
    assert label in note


@pytest.mark.parametrize(
    ("data", "named", "note"),
    [
        (sheet().encode("cp1252"), "utf8", "is not in UTF-8, and was read as Western European (Windows-1252)."),
        (sheet().encode(), "ascii", "is not in ASCII, and was read as UTF-8."),
        (sheet().encode("utf-8-sig"), "cp1251", "is not in Cyrillic (Windows-1251), and was read as UTF-8."),
        ((MARK + sheet()).encode("utf-16-be"), "utf-16", "The file was read as UTF-16 (big-endian)."),
    ],
    ids=["cannot read it", "cannot read UTF-8", "against the mark", "either byte order"],
)
def test_a_named_encoding_that_was_not_used_is_reported(data, named, note):
    name, notes = read(data, named)
    assert name == "Zoë’s Hound"
    assert note in notes


def test_a_named_encoding_that_makes_nonsense_is_named_in_the_refusal():
    with pytest.raises(Unreadable, match=r"No creatures were found.*read as UTF-16"):
        read(sheet("Imps").encode() * 2, "utf-16")
    with pytest.raises(Unreadable, match=r"not a Universal VTT map.*read as UTF-16"):
        read_map(uvtt() * 2, "a", encoding="utf-16")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_wide_text_without_its_mark_is_refused_with_the_cure(encoding):
    with pytest.raises(Unreadable, match=r"unmarked.*name its encoding"):
        read(sheet().encode(encoding))
    with pytest.raises(Unreadable, match=r"unmarked.*name its encoding"):
        read_map(uvtt().decode().encode(encoding), "a")


def test_wide_text_that_is_cut_off_is_refused():
    with pytest.raises(Unreadable, match="cut off"):
        read(sheet().encode("utf-16")[:-1])


@pytest.mark.parametrize("name", ["klingon", "base64", "undefined", "a\0b", "caf\udce9"], ids=ascii)
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(Unreadable, match="There is no encoding called"):
        read(sheet().encode(), name)


def test_the_listed_encodings_go_by_pythons_names():
    assert [codec_named(name) for name in COMMON] == list(COMMON)


def test_an_installed_detector_changes_nothing(monkeypatch):
    monkeypatch.setattr("bs4.dammit.chardet_module", Mock(detect=lambda _: {"encoding": "cp850"}))
    name, note = read(sheet("Müller").encode("cp850"))  # Windows-1252 has no letter for this ü.
    assert name == "Mller"
    assert "read as Western European (Latin-1)" in note


def test_beautiful_soup_is_not_loaded_until_a_file_is_read(pytestconfig):
    script = "import sys, tabletop.importers.creatures, tabletop.importers.maps; sys.exit('bs4' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=pytestconfig.rootpath)
