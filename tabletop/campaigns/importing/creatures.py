"""Plans an import of creatures, so that it can be shown first, and saves it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db import models

from rules.sheet import Sheet
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.importing.updates import Update, notes_of, update
from tabletop.campaigns.models import LONGEST_NAME, SHEET_ROWS, Campaign, Creature, Power, Weapon, stats_of, usual_side
from tabletop.campaigns.names import comparable, side_among
from tabletop.campaigns.signals import dry_run, editing
from tabletop.campaigns.words import counted
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures.stated import BARE, Reading, StatedCreature

_BATCH = 500


class Existing(models.TextChoices):
    """What to do with a creature whose name the campaign already has."""

    UPDATE = "update", "Update what the file states, and keep the rest"
    SKIP = "skip", "Leave them as they are"
    COPY = "copy", "Add these beside them, with numbered names"


@dataclass(frozen=True)
class PlannedCreature:
    stated: StatedCreature
    """Under the name that it will have."""
    sheet: Sheet
    """As a new creature."""
    assumed: list[str]
    update: Update | None
    """What it would do to the campaign's creature of that name."""

    @property
    def name(self) -> str:
        return self.stated.name

    @property
    def exists(self) -> bool:
        return self.update is not None


@dataclass(frozen=True)
class Plan:
    arrivals: list[PlannedCreature]
    left_out: list[str]


@dataclass(frozen=True)
class Outcome:
    added: int
    updated: int
    skipped: int

    def __str__(self) -> str:
        counts = (("added", self.added), ("updated", self.updated), ("left as before", self.skipped))
        parts = [f"{counted(count, 'creature')} {what}" for what, count in counts if count]
        return f"{', '.join(parts) or 'Nothing imported'}."


class _Names:
    """Hands out names that differ from all earlier ones, even to the eye."""

    def __init__(self, taken: Sequence[str] = ()) -> None:
        self._counts = Counter(comparable(name) for name in taken)

    def claim(self, wanted: str) -> str:
        name = wanted = wanted[:LONGEST_NAME].strip()
        while self._counts[comparable(name)]:
            self._counts[comparable(wanted)] += 1
            number = f" ({self._counts[comparable(wanted)]})"
            name = wanted[: LONGEST_NAME - len(number)] + number
        self._counts[comparable(name)] = 1
        return name


def plan(campaign: Campaign, reading: Reading) -> Plan:
    """Convert what was read to the campaign's game. Saves nothing."""
    present = _present(campaign)
    names, arrivals, left_out = _Names(), [], list(reading.left_out)
    for stated in reading.creatures:
        if not comparable(stated.name[:LONGEST_NAME]):
            left_out.append("A creature was left out, because its name is blank.")
            continue
        try:
            conversion = convert(stated, campaign.ruleset)
            name = names.claim(stated.name)
            creature = present.get(comparable(name))
            if stated.is_bare and not creature:
                raise Unreadable(BARE)
            change = update(creature, stated) if creature else None
        except Unreadable as error:
            left_out.append(f"{stated.title} was left out. {error}")
            continue
        assumed = conversion.assumed
        if name != stated.name:
            assumed = [f"Its name is too long, or comes twice in the file: called it “{isolated(name)}”.", *assumed]
        arrival = replace(stated, name=name, converted=conversion.converted)
        arrivals.append(PlannedCreature(arrival, conversion.sheet, assumed, change))
    return Plan(arrivals, left_out)


def harm_of_updating(campaign: Campaign, plan: Plan) -> list[str]:
    """What updating the creatures that are already there would do to the campaign's fights."""
    updates = [each.update for each in plan.arrivals if each.update]
    return dry_run(campaign, lambda: _write(campaign, [], updates)) if updates else []


def save(
    campaign: Campaign,
    creatures: Sequence[StatedCreature],
    *,
    existing: Existing,
    side: str = "",
    playable: bool = False,
) -> Outcome:
    """Save all of a plan's creatures, or none. An update starts from the creature as it is now.

    Raises Unreadable if one has been edited since the plan, so that the file's values no longer fit it.
    """
    sheets = [convert(stated, campaign.ruleset).sheet for stated in creatures]
    added: list[tuple[Creature, Sheet]] = []
    updates: list[Update] = []
    with editing(campaign):
        # The lock makes a second click on Import wait, and so find the creatures that the first one added.
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        present = _present(campaign)
        names = _Names(list(present))
        for stated, sheet in zip(creatures, sheets, strict=True):
            creature = present.get(comparable(stated.name))
            if creature is None or existing is Existing.COPY:
                new = Creature(campaign=campaign, name=names.claim(stated.name), playable=playable)
                new.side, new.notes = stated.side or side or usual_side(playable=playable), notes_of(stated)
                new.kind = stated.kind or ""
                added.append((new, sheet))
            elif existing is Existing.UPDATE:
                updates.append(update(creature, stated))
        _write(campaign, added, updates)
    return Outcome(len(added), len(updates), len(creatures) - len(added) - len(updates))


def _present(campaign: Campaign) -> dict[str, Creature]:
    return {comparable(each.name): each for each in campaign.creatures.order_by("-pk").prefetch_related(*SHEET_ROWS)}


def _write(campaign: Campaign, added: list[tuple[Creature, Sheet]], updates: list[Update]) -> None:
    updated = [(Creature(pk=each.pk, side=each.side, kind=each.kind, notes=each.notes), each.sheet) for each in updates]
    sides: defaultdict[str, list[str]] = defaultdict(list)
    for side in campaign.creatures.order_by("side").values_list("side", flat=True).distinct():
        sides[comparable(side)].append(side)
    for creature, sheet in added + updated:
        creature.stats = stats_of(sheet)
        alike = sides[comparable(creature.side)]
        creature.side = side_among(creature.side, alike)
        if not alike:
            alike.append(creature.side)
    Creature.objects.bulk_create([creature for creature, _ in added], batch_size=_BATCH)
    for start in range(0, len(updated), _BATCH):
        batch = [creature for creature, _ in updated[start : start + _BATCH]]
        Creature.objects.bulk_update(batch, ["stats", "side", "kind", "notes"])
        Weapon.objects.filter(creature__in=batch).delete()
        Power.objects.filter(creature__in=batch).delete()
    weapons = (Weapon.of(creature, weapon) for creature, sheet in added + updated for weapon in sheet.weapons)
    Weapon.objects.bulk_create(weapons, batch_size=_BATCH)
    powers = (Power.of(creature, power) for creature, sheet in added + updated for power in sheet.powers)
    Power.objects.bulk_create(powers, batch_size=_BATCH)
