"""Plans an import of creatures, so that it can be shown first, and saves it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import models

from rules.sheet import Sheet
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.models import LONGEST_NAME, Campaign, Creature, Weapon, stats_of, usual_side
from tabletop.campaigns.names import comparable
from tabletop.campaigns.signals import dry_run, editing
from tabletop.campaigns.words import counted
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures.stated import Reading, StatedCreature

_BATCH = 500


class Existing(models.TextChoices):
    """What to do with a creature whose name the campaign already has."""

    UPDATE = "update", "Update their numbers and weapons, keeping seat, picture and side"
    SKIP = "skip", "Leave them as they are"
    COPY = "copy", "Add these beside them, with numbered names"


@dataclass(frozen=True)
class PlannedCreature:
    name: str
    stated: StatedCreature
    sheet: Sheet
    assumed: list[str]
    exists: bool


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
    present = {comparable(name) for name in campaign.creatures.values_list("name", flat=True)}
    names, arrivals, left_out = _Names(), [], list(reading.left_out)
    for stated in reading.creatures:
        try:
            conversion = convert(stated, campaign.ruleset)
        except Unreadable as error:
            left_out.append(f"{stated.title} was left out. {error}")
            continue
        if not comparable(stated.name[:LONGEST_NAME]):
            left_out.append("A creature was left out, because its name is blank.")
            continue
        name = names.claim(stated.name)
        assumed = conversion.assumed
        if name != stated.name:
            assumed = [f"Its name is too long, or comes twice in the file: called it “{isolated(name)}”.", *assumed]
        arrivals.append(PlannedCreature(name, stated, conversion.sheet, assumed, comparable(name) in present))
    return Plan(arrivals, left_out)


def harm_of_updating(campaign: Campaign, plan: Plan) -> list[str]:
    """What updating the creatures that are already there would do to the campaign's fights."""
    sheets = {comparable(each.name): each.sheet for each in plan.arrivals if each.exists}

    def update() -> None:
        updated = [(creature, sheets[name]) for name, creature in _present(campaign).items() if name in sheets]
        _write([], updated)

    return dry_run(campaign, update) if sheets else []


def save(
    campaign: Campaign,
    sheets: Sequence[tuple[str, Sheet]],
    *,
    existing: Existing,
    side: str = "",
    playable: bool = False,
) -> Outcome:
    """Save all of the named sheets, or none."""
    added: list[tuple[Creature, Sheet]] = []
    updated: list[tuple[Creature, Sheet]] = []
    with editing(campaign):
        # The lock makes a second click on Import wait, and so find the creatures that the first one added.
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        present = _present(campaign)
        names = _Names(list(present))
        side = campaign.side_called(side or usual_side(playable=playable))
        for name, sheet in sheets:
            creature = present.get(comparable(name))
            if creature is None or existing is Existing.COPY:
                new = Creature(campaign=campaign, name=names.claim(name), side=side, playable=playable)
                added.append((new, sheet))
            elif existing is Existing.UPDATE:
                updated.append((creature, sheet))
        _write(added, updated)
    return Outcome(len(added), len(updated), len(sheets) - len(added) - len(updated))


def _present(campaign: Campaign) -> dict[str, Creature]:
    return {comparable(creature.name): creature for creature in campaign.creatures.order_by("-pk")}


def _write(added: list[tuple[Creature, Sheet]], updated: list[tuple[Creature, Sheet]]) -> None:
    for creature, sheet in added + updated:
        creature.stats = stats_of(sheet)
    Creature.objects.bulk_create([creature for creature, _ in added], batch_size=_BATCH)
    for start in range(0, len(updated), _BATCH):
        batch = [creature for creature, _ in updated[start : start + _BATCH]]
        Creature.objects.bulk_update(batch, ["stats"])
        Weapon.objects.filter(creature__in=batch).delete()
    weapons = (Weapon.of(creature, weapon) for creature, sheet in added + updated for weapon in sheet.weapons)
    Weapon.objects.bulk_create(weapons, batch_size=_BATCH)
