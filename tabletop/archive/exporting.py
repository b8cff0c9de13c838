"""Writes a campaign to one file. No link's token goes into it, and nothing about its GM."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.core.files.storage import default_storage
from django.db import connection
from django.utils import timezone
from django.utils.text import slugify

from tabletop import limits
from tabletop.archive import checks, pictures, records
from tabletop.archive.reader import Reader
from tabletop.campaigns.models import SHEET_ROWS, Campaign, Creature, Encounter, Map
from tabletop.importers import Unreadable
from tabletop.table.models import Entry, Fight, Table


@dataclass(frozen=True)
class Written:
    size: int
    warnings: list[str]
    """What the GM should know before they rely on the file."""


def filename(campaign: Campaign) -> str:
    return f"{slugify(campaign.name, allow_unicode=True) or 'campaign'}-{timezone.now():%Y-%m-%d}.clinch.zip"


def write(campaign_id: int, file: IO[bytes]) -> Written:
    """The file must be readable too: it is read back, so that a fault shows while the campaign still exists."""
    with ZipFile(file, "w") as archive, _read_transaction():
        writer = _Writer(archive, Campaign.objects.get(pk=campaign_id))
        writer.write()
    size, warnings = file.tell(), writer.warnings
    if size > limits.UPLOAD_BYTES:
        warnings.append(
            f"This export is {size / 2**20:,.1f} MB, and the admin takes uploads of {limits.UPLOAD_BYTES // 2**20} MB "
            "at most. Import it on the other server with the command: python manage.py import_campaign FILE"
        )
    try:
        export = Reader(file)
        pictures.measure(export, checks.check(export))
    except Unreadable as error:
        warnings.append(f"Clinch would refuse to import this file, so back up the data folder as well. {error}")
    return Written(size, warnings)


@contextmanager
def _read_transaction() -> Iterator[None]:
    """Every query inside sees the same state, while play goes on. ``atomic`` would take SQLite's write lock."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


class _Writer:
    def __init__(self, archive: ZipFile, campaign: Campaign) -> None:
        self._archive, self._campaign = archive, campaign
        self._seats = _places(campaign.seats.values_list("pk", flat=True))
        self._creatures = _places(campaign.creatures.order_by("pk").values_list("pk", flat=True))
        self._maps = _places(campaign.maps.order_by("pk").values_list("pk", flat=True))
        self._encounters = _places(campaign.encounters.values_list("pk", flat=True))
        self._pictures: dict[str, int] = {}
        self.warnings: list[str] = []

    def write(self) -> None:
        campaign = self._campaign
        self._lines(records.HEAD, [self._head()])
        for parts in (campaign.creatures, campaign.maps):
            for name, picture in parts.exclude(picture="").order_by("pk").values_list("name", "picture"):
                self._picture(name, picture)
        creatures = campaign.creatures.order_by("pk").prefetch_related(*SHEET_ROWS)
        self._lines(records.CREATURES, map(self._creature, creatures.iterator(500)))
        self._lines(records.MAPS, map(self._map, campaign.maps.order_by("pk").iterator(1)))
        self._lines(records.ENCOUNTERS, map(self._encounter, campaign.encounters.all()))
        for fight, encounter in Fight.objects.filter(encounter__campaign=campaign).values_list("pk", "encounter"):
            entries = Entry.objects.filter(fight=fight).order_by("version")
            self._lines(records.log_of(self._encounters[encounter]), map(_entry, entries.iterator(100)))

    def _lines(self, name: str, lines: Iterable[object]) -> None:
        with self._archive.open(_member(name, ZIP_DEFLATED), "w") as member:
            for record in lines:
                member.write(f"{_json(record)}\n".encode())

    def _picture(self, owner: str, name: str) -> None:
        if name in self._pictures:
            return
        try:
            with default_storage.open(name) as file:
                data = file.read()
        except FileNotFoundError:
            self.warnings.append(f"The picture of “{owner}” is missing from the data folder, so it is left out.")
        else:
            number = self._pictures[name] = len(self._pictures)
            self._archive.writestr(_member(records.picture_at(number), ZIP_STORED), data)

    def _head(self) -> records.CampaignRecord:
        campaign = self._campaign
        table = Table.objects.select_related("fight").filter(campaign=campaign).first() or Table()
        return records.CampaignRecord(
            format=records.FORMAT,
            name=campaign.name,
            game=campaign.game,
            house_rules=campaign.house_rules,
            typed_dice=campaign.typed_dice,
            party_lasts=campaign.party_lasts,
            players_odds=campaign.players_odds,
            own_characters=campaign.own_characters,
            sheets_locked=campaign.sheets_locked,
            seats=tuple(campaign.seats.values_list("name", flat=True)),
            table=records.TableRecord(
                encounter=self._encounters[table.fight.encounter_id] if table.fight else None,
                version=table.version,
                opened=table.opened,
                party=table.party or None,
            ),
        )

    def _creature(self, row: Creature) -> records.CreatureRecord:
        return records.CreatureRecord(
            key=row.key,
            name=row.name,
            side=row.side,
            playable=row.playable,
            seat=self._seats[row.seat_id] if row.seat_id else None,
            picture=self._pictures.get(str(row.picture)),
            sheet=row.encoded_sheet(),
            habits=row.habits,
            notes=row.notes,
            kind=row.kind,
            colour=row.colour,
        )

    def _map(self, row: Map) -> records.MapRecord:
        return records.MapRecord(
            name=row.name,
            columns=row.columns,
            rows=row.rows,
            picture=self._pictures.get(str(row.picture)),
            picture_box=row.picture_box,
            walls=row.walls,
            doors=row.doors,
            windows=row.windows,
            difficult=row.difficult,
            locked_doors=row.locked_doors,
            secret_doors=row.secret_doors,
            key=row.key,
        )

    def _encounter(self, row: Encounter) -> records.EncounterRecord:
        placements = tuple(
            records.PlacementRecord(
                each.key, self._creatures[each.creature_id], each.name, each.x, each.y, each.concealed
            )
            for each in row.placements.all()
        )
        fight = Fight.objects.filter(encounter=row).first()
        return records.EncounterRecord(
            name=row.name,
            map=self._maps[row.map_id],
            placements=placements,
            fight=records.FightRecord(_scene(fight.scene), fight.depth, fight.waiting, fight.asked) if fight else None,
            fog=row.fog,
            sight=row.sight,
            notes=row.notes,
        )


def _entry(row: Entry) -> records.EntryRecord:
    return records.EntryRecord(
        version=row.version,
        changed=row.changed,
        key=row.key,
        at=row.at.isoformat(),
        speaker=row.speaker,
        undone=row.undone,
        events=row.events,
        depth=row.depth,
        before=_scene(row.before) if row.before else None,
    )


def _scene(text: str) -> Any:
    """An unreadable one goes in as it is, and is reported when the export is read back."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def _places(keys: Iterable[int]) -> dict[int, int]:
    return {key: place for place, key in enumerate(keys)}


def _member(name: str, method: int) -> ZipInfo:
    info = ZipInfo(name, timezone.now().timetuple()[:6])
    info.compress_type = method
    return info


def _json(record: object) -> str:
    return json.dumps(record, default=vars, separators=(",", ":"))
