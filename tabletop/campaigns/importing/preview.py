"""What to tell the GM of a plan, briefly enough to read when it holds hundreds of creatures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.sheet import Sheet
from tabletop.campaigns.importing.creatures import Plan, PlannedCreature
from tabletop.importers.creatures.stated import ABILITIES, StatedCreature

MOST_ALIKE = 3
MOST_NAMED = 12

_PARTICULARS = re.compile(r"^.*?\((?:row|line|entry) \d.*?\)|“.*”|\d+")
_OTHER_FIGURES = {
    "initiative": "initiative {:+}",
    "grapple": "grapple {:+}",
    "cmb": "CMB {:+}",
    "grapple_defense": "Grapple Defense {}",
    "flat_ac": "flat-footed AC {}",
    "proficiency": "proficiency {:+}",
    "arms": "arms {}",
    "side": "side {}",
}


@dataclass(frozen=True)
class Row:
    """A creature as it will be. For one that is already there, that is after the update."""

    arrival: PlannedCreature

    @property
    def sheet(self) -> Sheet:
        return (self.arrival.update or self.arrival).sheet

    @property
    def assumed(self) -> list[str]:
        return (self.arrival.update or self.arrival).assumed

    @property
    def scores(self) -> list[int | None]:
        stated = self.arrival.stated.abilities
        kept = self.arrival.update.sheet if self.arrival.update else None
        return [getattr(kept, name.lower(), stated.get(key)) for key, name in ABILITIES.items()]

    @property
    def ac(self) -> int | None:
        return self._kept("ac")

    @property
    def bab(self) -> int | None:
        return self._kept("bab")

    @property
    def other_figures(self) -> str:
        stated = ((getattr(self.arrival.stated, name), words) for name, words in _OTHER_FIGURES.items())
        return ", ".join(words.format(value) for value, words in stated if value is not None)

    @property
    def kept(self) -> str:
        return kept_in(self.arrival.stated)

    def _kept(self, name: str) -> int | None:
        stated: int | None = getattr(self.arrival.stated, name)
        return getattr(self.sheet, name, stated) if self.arrival.update else stated


def kept_in(creature: StatedCreature) -> str:
    """Names the notes that could matter in a fight."""
    titles = list(dict.fromkeys(note.title for note in creature.notes if not note.minor))
    more = f" and {len(titles) - MOST_NAMED} more" if len(titles) > MOST_NAMED else ""
    return f"Kept as notes: {', '.join(titles[:MOST_NAMED])}{more}." if titles else ""


def unread_in(plan: Plan) -> list[str]:
    return [f"{each.stated.title}: {line}" for each in plan.arrivals for line in each.stated.unread]


def unarmed_in(plan: Plan) -> list[str]:
    return [each.name for each in plan.arrivals if not Row(each).sheet.weapons]


def grouped(problems: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Each problem to show, with the others of its kind if they are many."""
    kinds: dict[str, list[str]] = {}
    for problem in problems:
        kinds.setdefault(_PARTICULARS.sub("", problem), []).append(problem)
    return [
        group
        for alike in kinds.values()
        for group in ([(alike[0], alike[1:])] if len(alike) > MOST_ALIKE else [(each, []) for each in alike])
    ]
