"""Makes a new campaign from an export: all of it, or nothing."""

import json
import logging
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain, count, islice
from typing import IO, TypeVar

from django.contrib.auth.models import User
from django.db import DatabaseError, transaction

from rules import codec
from tabletop.archive import checks, pictures, records
from tabletop.archive.reader import Reader
from tabletop.campaigns.models import SHEET_ROWS, Campaign, Creature, Encounter, Map, Placement, Power, Seat, Weapon
from tabletop.campaigns.words import counted, free_name
from tabletop.importers import Unreadable
from tabletop.table.models import Entry, Fight, Table
from tabletop.table.state import writer

logger = logging.getLogger(__name__)
T = TypeVar("T")

_BATCH = 20
"""Small, because one record may be megabytes."""


def read(file: IO[bytes], owner: User, progress: checks.Progress = lambda _: None) -> Campaign:
    """Raises Unreadable. The slow work comes first, so that the transaction keeps other tables waiting least."""
    export = Reader(file)
    used = checks.check(export, progress)
    pictures.measure(export, used)
    try:
        with pictures.staging(export, used, progress) as staged, transaction.atomic():
            progress("Saving")
            campaign = _save(export, owner, staged)
            staged.store()
    except (OSError, DatabaseError) as error:
        logger.exception("Could not save an imported campaign")
        raise Unreadable("The server could not save this campaign. Its disk may be full.") from error
    return campaign


def summary(campaign: Campaign) -> str:
    counts = {
        "creature": campaign.creatures.count(),
        "map": campaign.maps.count(),
        "encounter": campaign.encounters.count(),
        "log row": Entry.objects.filter(fight__encounter__campaign=campaign).count(),
    }
    listed = ", ".join(counted(number, what) for what, number in counts.items())
    text = f"Imported “{campaign}”: {listed}. Its invitation and TV link are new."
    if campaign.seats.exists():
        text += " Players keep their seats: open the table, and give each the new link to theirs."
    return text


def _save(export: Reader, owner: User, staged: pictures.Staged) -> Campaign:
    head = export.campaign
    campaign = Campaign.objects.create(
        owner=owner,
        name=_free_name(owner, head.name),
        game=head.game,
        house_rules=sorted(set(head.house_rules)),
        typed_dice=head.typed_dice,
        party_lasts=head.party_lasts,
        players_odds=head.players_odds,
        own_characters=head.own_characters,
        sheets_locked=head.sheets_locked,
    )
    creatures = list(_save_creatures(export, campaign, staged))
    maps = [
        Map.objects.create(
            campaign=campaign,
            picture=staged.name(pictures.MAPS, record.picture),
            **codec.encode(record, without=("picture",)),
        ).pk
        for record in export.records(records.MAPS, records.MapRecord)
    ]
    table = Table(campaign=campaign, version=head.table.version, opened=head.table.opened, party=head.table.party or {})
    for place, record in enumerate(export.records(records.ENCOUNTERS, records.EncounterRecord)):
        encounter = Encounter.objects.create(
            campaign=campaign,
            name=record.name,
            map_id=maps[record.map],
            fog=record.fog,
            sight=record.sight,
            notes=record.notes,
        )
        Placement.objects.bulk_create(
            Placement(
                encounter=encounter, creature_id=creatures[each.creature], **codec.encode(each, without=("creature",))
            )
            for each in record.placements
        )
        if record.fight:
            fight = _save_fight(encounter, record.fight, export.records(records.log_of(place), records.EntryRecord))
            if place == head.table.encounter:
                table.fight = fight
    table.save()
    with writer.table_transaction(campaign.pk):
        pass  # A transaction ends by bringing the scene into line with the sheets and the map.
    return campaign


def _free_name(owner: User, name: str) -> str:
    endings = chain([""], (f" ({number})" for number in count(2)))
    return free_name(name, endings, owner.campaigns.values_list("name", flat=True))


def _save_creatures(export: Reader, campaign: Campaign, staged: pictures.Staged) -> Iterator[int]:
    """Yields their primary keys."""
    seats = Seat.objects.bulk_create(Seat(campaign=campaign, name=name) for name in export.campaign.seats)
    for batch in _batches(export.records(records.CREATURES, records.CreatureRecord)):
        rows = Creature.objects.bulk_create(
            Creature(
                campaign=campaign,
                key=record.key,
                name=record.name,
                side=record.side,
                playable=record.playable,
                seat=None if record.seat is None else seats[record.seat],
                picture=staged.name(pictures.TOKENS, record.picture),
                stats=_without(record.sheet, *SHEET_ROWS),
                habits=record.habits,
                notes=record.notes,
                kind=record.kind,
                colour=record.colour,
            )
            for record in batch
        )
        Weapon.objects.bulk_create(
            Weapon(creature=row, name=weapon["name"], stats=_without(weapon, "name"))
            for row, record in zip(rows, batch, strict=True)
            for weapon in record.sheet.get("weapons", ())
        )
        Power.objects.bulk_create(
            Power(creature=row, name=power["name"], stats=_without(power, "name"))
            for row, record in zip(rows, batch, strict=True)
            for power in record.sheet.get("powers", ())
        )
        yield from (row.pk for row in rows)


def _save_fight(encounter: Encounter, record: records.FightRecord, log: Iterable[records.EntryRecord]) -> Fight:
    fight = Fight.objects.create(
        encounter=encounter, scene=_text(record.scene), depth=record.depth, waiting=record.waiting, asked=record.asked
    )
    entries = (
        Entry(
            fight=fight,
            version=entry.version,
            changed=entry.changed,
            key=entry.key,
            at=datetime.fromisoformat(entry.at),
            speaker=entry.speaker,
            public=not all(event.get("gm_only") for event in entry.events),
            undone=entry.undone,
            depth=entry.depth,
            events=list(entry.events),
            before=_text(entry.before) if entry.before else "",
        )
        for entry in log
    )
    for batch in _batches(entries):
        Entry.objects.bulk_create(batch)
    return fight


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


def _without(saved: records.Saved, *names: str) -> records.Saved:
    return {key: value for key, value in saved.items() if key not in names}


def _text(scene: records.Saved) -> str:
    return json.dumps(scene, separators=(",", ":"))
