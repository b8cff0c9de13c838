"""What to tell the GM of a plan, briefly enough to read when it holds hundreds of creatures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules.ruleset import Ruleset
from rules.sheet import Sheet, Weapon
from tabletop.campaigns.importing.creatures import Plan, PlannedCreature
from tabletop.campaigns.sheets import phrases, sheet_form, sheet_numbers
from tabletop.campaigns.sheets.layout import Number
from tabletop.campaigns.words import counted
from tabletop.importers.conversion import CAVEATS, other_edition
from tabletop.importers.creatures.abilities.lore import is_list, items_in
from tabletop.importers.creatures.notes import IMMUNE
from tabletop.importers.creatures.stated import ABILITIES, Passage, StatedCreature
from tabletop.importers.creatures.values import LONGEST_VALUE, plain, series, some

MOST_ALIKE = 3
MOST_NAMED = 12
MOST_ABILITIES = 40
LONGEST_SHOWN = 80
LONGEST_LIST = 400

_PARTICULARS = re.compile(r"^.*?\((?:row|line|entry) \d.*?\)|“.*”|\d+")
_COLUMNS = {name.lower(): key.title() for key, name in ABILITIES.items()} | {
    "ac": "AC",
    "armour": "",
    "hp": "",
    "bab": "BAB",
}
"""A blank heading is the sheet's own label."""
_OTHER_FIGURES = {
    "ac": "AC {}",
    "bab": "base attack {:+}",
    "initiative": "initiative {:+}",
    "grapple": "grapple {:+}",
    "cmb": "CMB {:+}",
    "grapple_defense": "Grapple Defense {}",
    "touch_ac": "touch AC {}",
    "flat_ac": "flat-footed AC {}",
    "proficiency": "proficiency {:+}",
    "arms": "arms {}",
    "limbs": "{} arms or tentacles",
    "side": "side {}",
    "kind": "{}",
}


@dataclass(frozen=True)
class Row:
    """A creature as it will be. For one that is already there, that is after the update."""

    arrival: PlannedCreature
    ruleset: Ruleset
    place: int
    """In the plan."""

    @property
    def sheet(self) -> Sheet:
        return (self.arrival.update or self.arrival).sheet

    @property
    def reach(self) -> int:
        return self.ruleset.conventions.reach(self.sheet.size) if self.sheet.reach is None else self.sheet.reach

    @cached_property
    def abilities(self) -> list[tuple[str, str]]:
        return phrases.summary(self.sheet, self.ruleset)

    @property
    def assumed(self) -> list[str]:
        return (self.arrival.update or self.arrival).assumed

    @property
    def figures(self) -> list[int | None]:
        """Under ``columns_of``."""
        return [getattr(self.sheet, name) for name in columns_of(self.ruleset)]

    @property
    def numbers(self) -> str:
        """The rest of its sheet, where that differs from a blank one."""
        shown, blank = columns_of(self.ruleset), type(self.sheet)
        rest = [each for each in sheet_numbers(self.ruleset) if each.name not in (*shown, "space", "reach")]
        values = ((each, getattr(self.sheet, each.name)) for each in rest)
        return ", ".join(_worded(each, value) for each, value in values if value != getattr(blank, each.name, None))

    @property
    def weapons(self) -> str:
        return series([f"{each.name}{_skill_with(each, self.ruleset)} ({each.damage})" for each in self.sheet.weapons])

    @property
    def other_figures(self) -> str:
        stated = ((getattr(self.arrival.stated, name), words) for name, words in _OTHER_FIGURES.items())
        figures = (words.format(value) for value, words in stated if value is not None)
        return ", ".join([*figures, *self.arrival.stated.talents])

    @cached_property
    def kept(self) -> str:
        return kept_in(self.arrival.stated)


def columns_of(ruleset: Ruleset) -> dict[str, str]:
    """The numbers that this game's sheet has among the usual ones, each with its heading."""
    labels = {number.name: number.label for number in sheet_numbers(ruleset)}
    return {name: heading or labels[name] for name, heading in _COLUMNS.items() if name in labels}


def _worded(number: Number, value: Any) -> str:
    return number.label if value is True else f"{number.label} {(number.choices or {}).get(value, value)}"


def _skill_with(weapon: Weapon, ruleset: Ruleset) -> str:
    """Its attack bonus, or its rank."""
    for number in sheet_form(ruleset).weapon:
        value = getattr(weapon, number.name)
        if number.choices:
            return f" {number.choices.get(value, value)}"
        if number.name == "attack" and value is not None:
            return f" {value:+}"
    return ""


def kept_in(creature: StatedCreature) -> str:
    """Names the notes that could matter in a fight, and that the sheet does not hold."""
    converted = set(creature.converted)
    notes = [left for note in creature.notes if not note.minor and (left := _unconverted(note, converted))]
    named = [note for note in notes if note.name or not note.text.endswith(".")][:MOST_ABILITIES]
    titles = [f"{note.name} ({note.text})" if _is_list(note) else note.title for note in named]
    if rest := len(notes) - len(named):
        titles.append(counted(rest, "more paragraph" if named else "paragraph"))
    return f"Kept as notes: {'; '.join(titles)}." if titles else ""


def _unconverted(note: Passage, converted: set[str]) -> Passage | None:
    if is_list(note):
        items = items_in(plain(note.text[:LONGEST_VALUE]))
        rest = [item for item in items if item not in converted]
        return note if rest == items else replace(note, text=", ".join(rest)) if rest else None
    return None if plain(note.name) in converted else note


def _is_list(note: Passage) -> bool:
    """Such as special attacks, whose label alone would say little."""
    if is_list(note):
        return len(note.text) <= LONGEST_LIST
    return bool(note.name) and 0 < len(note.text) <= LONGEST_SHOWN and not note.section and not note.text.endswith(".")


def unread_in(plan: Plan) -> list[str]:
    return [f"{each.stated.title}: {line}" for each in plan.arrivals for line in each.stated.unread]


def rows_of(plan: Plan, ruleset: Ruleset) -> list[Row]:
    """Changes to creatures that are already there come first, where they will be seen."""
    return sorted(
        (Row(each, ruleset, place) for place, each in enumerate(plan.arrivals)),
        key=lambda row: not (row.arrival.update and row.arrival.update.changes),
    )


def cautions(plan: Plan, ruleset: Ruleset) -> list[tuple[str, str]]:
    """A heading and a sentence for each thing that would surprise a GM in a fight."""
    unarmed = [each.name for each in plan.arrivals if not (each.update or each).sheet.weapons]
    immune = [each.name for each in plan.arrivals if any(line.startswith(IMMUNE) for line in each.stated.assumed)]
    foreign: dict[str, list[str]] = {}
    for each in plan.arrivals:
        if edition := other_edition(each.stated, ruleset):
            foreign.setdefault(edition, []).append(each.name)
    converting = f"This campaign's game is {ruleset.name}, so check the converted numbers of {{}}."
    converting = " ".join(filter(None, (CAVEATS.get(ruleset.key), converting)))
    return [
        (f"{heading}: {len(names):,}", sentence.format(some(names, MOST_NAMED, shown=str)))
        for heading, names, sentence in (
            *((f"Written for {edition}", names, converting) for edition, names in foreign.items()),
            ("No attack", unarmed, "{} will have no weapon until you add one."),
            ("Immune to grappling", immune, "Clinch will still let others grapple {}."),
        )
        if names
    ]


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
