"""Reads an export a record at a time, within bounds. Nothing is unpacked to disk, so no member's name is a path."""

import json
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError

from rules import codec
from tabletop import limits
from tabletop.archive.records import FORMAT, HEAD, CampaignRecord, picture_at
from tabletop.importers import Unreadable
from tabletop.importers.decoding import DEEPEST_JSON

MOST_MEMBERS = 20_000
MOST_BYTES = 2048 * 2**20
MOST_JSON_BYTES = 512 * 2**20
MOST_RECORD_BYTES = 8 * 2**20
MOST_RECORD_VALUES = 1_000_000
LARGEST_NUMBER = 1_000_000_000
"""Leaves a counter room to grow in PostgreSQL's integer."""

_DIRECTORY_BYTES = 128 * MOST_MEMBERS
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, OSError, OverflowError, RuntimeError, UnicodeDecodeError)
_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
_TOO_DEEP = f"It is nested more than {DEEPEST_JSON} levels deep."
_TOO_MANY = f"This zip holds more than {MOST_MEMBERS:,} files."
_NO_EXPORT = "This is not a campaign export, or it is cut off. Choose the .zip that Export gave you."

T = TypeVar("T")


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


@contextmanager
def faults_located(place: str) -> Iterator[None]:
    """Turns a fault inside into a sentence that says where it is."""
    try:
        yield
    except Unreadable:
        raise
    except (ValueError, ValidationError) as error:
        reason = " ".join(error.messages) if isinstance(error, ValidationError) else str(error)
        raise Unreadable(f"This export has a fault in {place}. {reason:.300}") from error


class Reader:
    """Everything here raises Unreadable for a file that is not an export, is damaged, or is past a bound."""

    def __init__(self, file: IO[bytes]) -> None:
        self._zip = _open(file)
        # Safari unpacks a download, and packing it again puts everything in a folder.
        heads = [name for name in self._zip.namelist() if name.rpartition("/")[2] == HEAD]
        if len(heads) != 1:
            raise Unreadable(_NO_EXPORT)
        self._folder = heads[0].removesuffix(HEAD)
        with faults_located(HEAD):
            head = _parse(self._whole(HEAD, limits.BODY_BYTES))
            _check_format(head)
            _check_sizes(self._zip)
            _check_values(head)
            self.campaign = codec.decode(CampaignRecord, head)

    def check(self, name: str, kind: type[T], check: Callable[[T], None]) -> None:
        """Hold each record of a member to the general bounds, and to ``check``, which raises ValueError."""
        for number, line in enumerate(self._lines(name), 1):
            with faults_located(f"{name}, line {number:,}"):
                data = _parse(line)
                _check_values(data)
                check(codec.decode(kind, data))

    def records(self, name: str, kind: type[T]) -> Iterator[T]:
        """For a member that has passed ``check``."""
        return (codec.decode(kind, json.loads(line)) for line in self._lines(name))

    def picture(self, number: int) -> bytes:
        return self._whole(picture_at(number), limits.UPLOAD_BYTES)

    def _lines(self, name: str) -> Iterator[bytes]:
        with self._member(name) as member:
            while line := member.readline(MOST_RECORD_BYTES + 1):
                if len(line) > MOST_RECORD_BYTES:
                    raise Unreadable(f"A line of {name} in this export is over {MOST_RECORD_BYTES // 2**20} MB.")
                yield line

    def _whole(self, name: str, most: int) -> bytes:
        with self._member(name) as member:
            if self._zip.getinfo(self._folder + name).file_size > most:
                raise Unreadable(f"{name} in this export is over {most // 2**20} MB.")
            return member.read(most)

    @contextmanager
    def _member(self, name: str) -> Iterator[IO[bytes]]:
        try:
            info = self._zip.getinfo(self._folder + name)
        except KeyError:
            raise Unreadable(f"This export has lost {name}. Export the campaign again.") from None
        # zipfile unpacks the other methods without a bound on one read.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Unreadable("This zip has been packed again in a way that Clinch does not read. Use the original.")
        try:
            with self._zip.open(info) as member:
                yield member
        except Unreadable:
            raise
        except (*_DAMAGE, ValueError) as error:
            raise Unreadable(f"{name} in this export is damaged. Export the campaign again.") from error


class _CappedFile:
    """A file that refuses long reads for a while. zipfile takes in a whole directory before it can be counted."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.listed = file, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if size > _DIRECTORY_BYTES and not self.listed:
            raise Unreadable(_TOO_MANY)
        return self._file.read(size)


def _open(file: IO[bytes]) -> ZipFile:
    capped = _CappedFile(file)
    try:
        opened = ZipFile(capped)
    except Unreadable:
        raise
    except (*_DAMAGE, ValueError) as error:
        raise Unreadable(_NO_EXPORT) from error
    capped.listed = True
    return opened


def _check_format(head: object) -> None:
    found = head.get("format") if isinstance(head, dict) else None
    if type(found) is not int or found < 1:
        raise Unreadable(_NO_EXPORT)
    if found > FORMAT:
        raise Unreadable(
            f"This export was made by a newer version of Clinch: its format is {found!s:.10}, "
            f"and this version reads up to {FORMAT}. Update Clinch, then import it again."
        )


def _check_sizes(opened: ZipFile) -> None:
    """The stated sizes can be trusted, because zipfile never gives more of a member than its entry states."""
    members = opened.infolist()
    if len(members) > MOST_MEMBERS:
        raise Unreadable(_TOO_MANY)
    if sum(each.file_size for each in members) > MOST_BYTES:
        raise Unreadable(f"This export unpacks to more than the limit of {MOST_BYTES // 2**20:,} MB.")
    if sum(each.file_size for each in members if each.filename.endswith(".jsonl")) > MOST_JSON_BYTES:
        raise Unreadable(f"This export's JSON unpacks to more than the limit of {MOST_JSON_BYTES // 2**20} MB.")


def _parse(text: bytes) -> Any:
    values = sum(text.count(mark) for mark in (b",", b"[", b"{"))
    require(values <= MOST_RECORD_VALUES, f"It holds more than {MOST_RECORD_VALUES:,} values.")
    try:
        return json.loads(text.decode())
    except RecursionError as error:
        raise ValueError(_TOO_DEEP) from error
    except ValueError as error:
        raise ValueError("It is not JSON.") from error


def _check_values(data: Any) -> None:
    """Refuses what a database cannot store, wherever in a record it is."""
    level = [data]
    for _ in range(DEEPEST_JSON):
        inner: list[Any] = []
        words = []
        for value in level:
            if type(value) is str:
                words.append(value)
            elif type(value) is dict:
                words += value
                inner += value.values()
            elif type(value) is list:
                inner += value
            elif value is not None and not -LARGEST_NUMBER <= value <= LARGEST_NUMBER:
                raise ValueError("A number is out of range.")
        require(not _UNSTORABLE.search("".join(words)), "Some text has a character that cannot be stored.")
        if not (level := inner):
            return
    raise ValueError(_TOO_DEEP)
