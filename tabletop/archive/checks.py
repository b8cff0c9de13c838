"""Holds an export to all that the admin's forms would, before anything is saved."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model

from rules import Habits, codec
from rules.games import games
from rules.questions import ASK
from tabletop import limits
from tabletop.archive import records
from tabletop.archive.fight_checks import FightCheck, check_key, check_sheet, check_square
from tabletop.archive.reader import Reader, faults_located, require
from tabletop.campaigns.models import Campaign, Creature, Encounter, Map, Placement, Power, Seat, Weapon
from tabletop.table.models import Entry
from tabletop.table.state.party import record as party_record

MOST_ROWS = 200_000
"""Of every kind together. They are saved in one transaction, and on SQLite every table waits for it."""

Progress = Callable[[str], None]


@dataclass
class Pictures:
    """The numbers of the pictures that records use."""

    tokens: set[int] = field(default_factory=set)
    maps: set[int] = field(default_factory=set)


def check(export: Reader, progress: Progress = lambda _: None) -> Pictures:
    """Raises Unreadable."""
    with faults_located(records.HEAD):
        _check_campaign(export.campaign)
    parts = _Parts(export, progress)
    progress("Checking creatures and maps")
    export.check(records.CREATURES, records.CreatureRecord, parts.creature)
    export.check(records.MAPS, records.MapRecord, parts.map)
    export.check(records.ENCOUNTERS, records.EncounterRecord, parts.encounter)
    with faults_located(records.HEAD):
        require(export.campaign.table.encounter in (None, *parts.fought), "The table is at a fight that is not here.")
    return parts.pictures


def _check_campaign(campaign: records.CampaignRecord) -> None:
    require(campaign.game in games(), f"This Clinch has no game called “{campaign.game:.40}”.")
    _fit(Campaign, name=campaign.name, players_odds=campaign.players_odds)
    require(set(campaign.house_rules) <= games()[campaign.game].house_rules.keys(), "A house rule is not its game's.")
    require(len(campaign.seats) <= limits.SEATS, f"A campaign can have {limits.SEATS} seats at most.")
    for name in campaign.seats:
        _fit(Seat, name=name)
    require(0 <= campaign.table.opened <= campaign.table.version, "The table's versions are out of order.")
    party = party_record.load(campaign.table.party or {}, games()[campaign.game])
    if party.spot:
        check_square(party.spot)


class _Parts:
    """Remembers just enough of the records so far to check those that name them."""

    def __init__(self, export: Reader, progress: Progress) -> None:
        self._export, self._progress = export, progress
        self._ruleset = games()[export.campaign.game]
        self._creatures: set[str] = set()
        self._maps = self._encounters = self._rows = 0
        self.fought: list[int] = []
        self.pictures = Pictures()

    def creature(self, creature: records.CreatureRecord) -> None:
        check_key(creature.key)
        require(creature.key not in self._creatures, "Two creatures have the same key.")
        _fit(Creature, name=creature.name, side=creature.side, notes=creature.notes)
        _fit(Creature, kind=creature.kind, colour=creature.colour)
        require(creature.seat is None or 0 <= creature.seat < len(self._export.campaign.seats), "It has no such seat.")
        sheet = codec.decode(self._ruleset.sheet, creature.sheet)
        check_sheet(sheet, self._ruleset)
        self._count(1 + len(sheet.weapons) + len(sheet.powers))
        for weapon in sheet.weapons:
            _fit(Weapon, name=weapon.name)
        for power in sheet.powers:
            _fit(Power, name=power.name)
        offered = {topic.key: (ASK, *topic.choices) for topic in self._ruleset.topics}
        answers = codec.decode(Habits, creature.habits).answers.items()
        require(all(answer in offered.get(topic, ()) for topic, answer in answers), "A standing answer is unknown.")
        self._creatures.add(creature.key)
        if creature.picture is not None:
            self.pictures.tokens.add(creature.picture)

    def map(self, ground: records.MapRecord) -> None:
        self._count(1)
        require(
            len(ground.walls) + len(ground.doors) + len(ground.windows) <= limits.WALL_SEGMENTS,
            f"A map can have {limits.WALL_SEGMENTS:,} walls, doors and windows at most.",
        )
        require(len(ground.difficult) <= limits.MAP_SQUARES**2, "It has more difficult ground than a map has squares.")
        for marked in (ground.locked_doors, ground.secret_doors):
            require(
                len(marked) <= len(ground.doors) and set(marked) <= set(ground.doors),
                "A locked or secret door is not one of the map's doors.",
            )
        _fit(Map, **codec.encode(ground, without=("picture",)))
        self._maps += 1
        if ground.picture is not None:
            self.pictures.maps.add(ground.picture)

    def encounter(self, encounter: records.EncounterRecord) -> None:
        placements = encounter.placements
        _fit(Encounter, name=encounter.name, sight=encounter.sight, notes=encounter.notes)
        require(0 <= encounter.map < self._maps, "Its map is not here.")
        require(len(placements) <= limits.TOKENS, f"An encounter can have {limits.TOKENS} tokens at most.")
        require(len({each.key for each in placements}) == len(placements), "Two tokens have the same key.")
        self._count(1 + len(placements))
        for placement in placements:
            check_key(placement.key)
            check_square((placement.x, placement.y))
            _fit(Placement, name=placement.name)
            require(0 <= placement.creature < len(self._creatures), "A token's creature is not here.")
        if encounter.fight:
            self._progress(f"Checking the fight in “{encounter.name}”")
            self._fight(encounter.fight)
            self.fought.append(self._encounters)
        self._encounters += 1

    def _fight(self, fight: records.FightRecord) -> None:
        history = FightCheck(fight, self._ruleset, self._export.campaign.table.version)

        def entry(entry: records.EntryRecord) -> None:
            self._count(1)
            _fit(Entry, key=entry.key, speaker=entry.speaker)
            history.entry(entry)

        self._export.check(records.log_of(self._encounters), records.EntryRecord, entry)
        history.finish()

    def _count(self, rows: int) -> None:
        self._rows += rows
        require(
            self._rows <= MOST_ROWS,
            f"An export can hold {MOST_ROWS:,} creatures, weapons, powers, maps, encounters, tokens "
            "and log rows in all.",
        )


def _fit(model: type[Model], **values: object) -> None:
    for name, value in values.items():
        column: Any = model._meta.get_field(name)
        try:
            column.clean(value, None)
        except ValidationError as error:
            raise ValueError(f"The {model._meta.verbose_name}'s {column.verbose_name}: {error.messages[0]}") from error
