"""An export's pictures: decoded and encoded again, and kept out of the data folder until the campaign is saved."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from tabletop.archive.checks import Pictures, Progress
from tabletop.archive.reader import Reader, faults_located, require
from tabletop.archive.records import picture_at
from tabletop.campaigns.pictures import LONGEST_TOKEN_SIDE, new_picture_name
from tabletop.importers import Unreadable
from tabletop.importers.maps import LONGEST_SIDE
from tabletop.importers.pictures import ONE_AT_A_TIME, read_picture
from tabletop.importers.pictures.headers import read_header

MOST_PIXELS = 4_000_000_000
"""Of all the pictures together. A blank one packs to almost nothing, and takes as long as any other."""

TOKENS, MAPS = "tokens", "maps"
_LONGEST_SIDES = {TOKENS: LONGEST_TOKEN_SIDE, MAPS: LONGEST_SIDE}


def measure(export: Reader, used: Pictures) -> None:
    """Refuses, from their headers alone, pictures that Clinch cannot have written."""
    pixels = 0
    for _, number in _listed(used):
        with faults_located(picture_at(number)), ONE_AT_A_TIME:
            width, height = _size(export.picture(number))
            require(max(width, height) <= LONGEST_SIDE, f"It is more than {LONGEST_SIDE:,} pixels across.")
            pixels += width * height
            require(pixels <= MOST_PIXELS, f"The pictures come to more than {MOST_PIXELS // 10**6:,} megapixels.")


class Staged:
    """Pictures that wait, one after another, in a temporary file."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._names: dict[tuple[str, int | None], str] = {}
        self._lengths: dict[str, int] = {}

    def add(self, folder: str, number: int, data: bytes) -> None:
        name = self._names[folder, number] = f"{folder}/{new_picture_name()}"
        self._lengths[name] = self._spool.write(data)

    def name(self, folder: str, number: int | None) -> str:
        return "" if number is None else self._names[folder, number]

    def store(self) -> None:
        self._spool.seek(0)
        for name, length in self._lengths.items():
            default_storage.save(name, ContentFile(self._spool.read(length)))

    def remove(self) -> None:
        for name in self._lengths:
            with suppress(OSError):
                default_storage.delete(name)


@contextmanager
def staging(export: Reader, used: Pictures, progress: Progress) -> Iterator[Staged]:
    """Any error inside removes whatever has been stored."""
    listed = _listed(used)
    with TemporaryFile() as spool:
        staged = Staged(spool)
        for place, (folder, number) in enumerate(listed, 1):
            progress(f"Reading picture {place:,} of {len(listed):,}")
            staged.add(folder, number, _encoded_again(export, number, _LONGEST_SIDES[folder]))
        try:
            yield staged
        except BaseException:
            staged.remove()
            raise


def _listed(used: Pictures) -> list[tuple[str, int]]:
    return [(TOKENS, number) for number in sorted(used.tokens)] + [(MAPS, number) for number in sorted(used.maps)]


def _encoded_again(export: Reader, number: int, longest_side: int) -> bytes:
    with ONE_AT_A_TIME:
        data = export.picture(number)
        try:
            return read_picture(data, longest_side=longest_side).data
        except Unreadable as error:
            raise Unreadable(f"{picture_at(number)} in this export is damaged. Export it again.") from error


def _size(data: bytes) -> tuple[int, int]:
    with suppress(ValueError):
        if (header := read_header(data)).kind == "WebP":
            return header.width, header.height
    raise ValueError("It is not a WebP picture that Clinch can read.")
