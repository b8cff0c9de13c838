"""What a file changes in a creature that the campaign already has, and how to tell the GM."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields

from rules import Size
from rules.abilities import Grab
from rules.ruleset import Ruleset
from rules.sheet import MODES, Sheet, Weapon
from tabletop import limits
from tabletop.campaigns.models import Creature
from tabletop.campaigns.names import comparable
from tabletop.campaigns.sheets import phrases, sheet_form, sheet_numbers
from tabletop.campaigns.sheets.layout import Number
from tabletop.importers import Unreadable
from tabletop.importers.conversion import convert
from tabletop.importers.creatures.armoury import NO_ATTACK
from tabletop.importers.creatures.stated import StatedCreature
from tabletop.importers.creatures.values import series, some

_IN_OWN_WORDS = ("weapons", "full_attacks", "extra_damage", "constrict", "swallow", "powers")


@dataclass(frozen=True)
class Update:
    pk: int
    sheet: Sheet
    side: str
    kind: str
    notes: str
    changes: list[str]
    assumed: list[str]


def update(creature: Creature, stated: StatedCreature) -> Update:
    """Saves nothing. Raises Unreadable if the result is out of a sheet's range."""
    ruleset = creature.campaign.ruleset
    try:
        before = creature.sheet()
    except ValueError:
        before = None
    conversion = convert(stated, ruleset, before)
    sheet = conversion.sheet
    side = stated.side if stated.side and comparable(stated.side) != comparable(creature.side) else creature.side
    notes = notes_of(stated, creature.notes)
    changes = ["Its sheet cannot be read, and is replaced."]
    assumed = [line for line in conversion.assumed if line != NO_ATTACK or not sheet.weapons]
    if before:
        changes = list(_differences(before, sheet, sheet_numbers(ruleset)))
        changes += _weapon_changes(before, sheet, sheet_form(ruleset).weapon)
        changes += _ability_changes(before, sheet, ruleset)
        listed = {attack.name.casefold() for attack in stated.attacks}
        listed |= {"rake"} if listed and stated.rake else set()
        rest = [each.name for each in before.weapons if listed.isdisjoint(_names_for(each))]
        if listed and rest:
            assumed.append(f"It keeps {series(rest)}, which the file does not list.")
    if side != creature.side:
        changes.append(f"Side: {creature.side} → {side}")
    kind = stated.kind or creature.kind
    if kind != creature.kind:
        changes.append(f"Kind: {creature.kind or 'blank'} → {kind}")
    old, new = (dict.fromkeys(text.split("\n")) for text in (creature.notes, notes))
    for what, one, other in (("Notes added", new, old), ("Notes replaced", old, new)):
        if lines := [line for line in one if line and line not in other]:
            changes.append(f"{what}: {some(lines, 3)}")
    return Update(creature.pk, sheet, side, kind, notes, changes, assumed)


def _names_for(weapon: Weapon) -> tuple[str, str]:
    """An attack's second weapon is told apart by a word in brackets."""
    return weapon.name.casefold(), weapon.name.casefold().partition(" (")[0]


def notes_of(stated: StatedCreature, before: str = "") -> str:
    """A line for each note. One with a title takes the place of an old line with that title, and the rest are added."""
    lines = before.split("\n") if before else []
    wanted = {str(note): note for note in stated.notes}
    old, stale = set(lines), {line.partition(": ")[0]: place for place, line in enumerate(lines) if line not in wanted}
    for line, note in wanted.items():
        if line in old:
            continue
        if note.name and (place := stale.pop(line.partition(": ")[0], None)) is not None:
            lines[place] = line
        else:
            lines.append(line)
    if len(notes := "\n".join(lines)) > limits.NOTES_CHARACTERS:
        raise Unreadable(f"With the file's, its notes would pass {limits.NOTES_CHARACTERS:,} characters. Shorten them.")
    return notes


def _differences(old: Sheet | Weapon, new: Sheet | Weapon, numbers: Sequence[Number]) -> Iterator[str]:
    known = {number.name: number for number in numbers}
    for each in fields(old):
        was, now = getattr(old, each.name), getattr(new, each.name)
        if was == now or each.name in _IN_OWN_WORDS:
            continue
        number = known.get(each.name) or Number(each.name, each.name.replace("_", " ").capitalize())
        yield f"{number.label}: {_shown(was, number)} → {_shown(now, number)}"


def _weapon_changes(old: Sheet, new: Sheet, numbers: Sequence[Number]) -> Iterator[str]:
    for weapon in new.weapons:
        if (was := old.weapon(weapon.name)) is None:
            yield f"New weapon: {weapon.name} ({'; '.join([weapon.damage, *phrases.riders(weapon)])})"
        else:
            yield from (f"{weapon.name}, {line[0].lower()}{line[1:]}" for line in _differences(was, weapon, numbers))


def _ability_changes(old: Sheet, new: Sheet, ruleset: Ruleset) -> Iterator[str]:
    was, now = (phrases.abilities(sheet, ruleset) for sheet in (old, new))
    for label, words in now.items():
        if was.get(label) != words:
            yield f"{label}: {was.get(label, 'none')} → {words}"


def _shown(value: object, number: Number) -> str:
    if isinstance(value, Grab):
        return phrases.grab(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Size):
        return value.label
    if isinstance(value, Mapping):
        return ", ".join(f"{mode} {value[mode]} ft" for mode in MODES if mode in value) or "none"
    if number.choices and isinstance(value, int):
        return number.choices.get(value, str(value))
    return "blank" if value in (None, "") else str(value)
