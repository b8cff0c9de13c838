"""How a game words and groups the numbers of its sheet. Types, ranges and defaults come from the sheet itself."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, get_args, get_type_hints

from django import forms
from django.core.exceptions import ImproperlyConfigured

from rules import Creature
from tabletop.campaigns.sheets.fields import dice


@dataclass(frozen=True)
class Number:
    name: str
    label: str
    hint: str = ""
    choices: Mapping[int, str] | None = None
    optional: bool = False
    """For a number that a released game gains: blank is its default, and a post that leaves it out keeps it."""

    def field(self, record: type[Any]) -> forms.Field:
        """The form field for this number of a sheet or weapon class."""
        declared = next((each for each in fields(record) if each.name == self.name and each.metadata), None)
        if declared is None:
            raise ImproperlyConfigured(f"{record!r} has no number “{self.name}” that is declared with between().")
        hint = get_type_hints(record)[self.name]
        kinds = get_args(hint) or (hint,)
        options: dict[str, Any] = {
            "label": self.label,
            "help_text": self.hint,
            "initial": declared.default,
            "required": type(None) not in kinds and not self.optional,
        }
        if self.choices:
            return forms.TypedChoiceField(choices=list(self.choices.items()), coerce=int, **options)
        kind = forms.FloatField if float in kinds else forms.IntegerField
        return kind(min_value=declared.metadata["low"], max_value=declared.metadata["high"], **options)


class Tick(Number):
    """Something that a sheet or weapon has or lacks, such as a feat."""

    def field(self, record: type[Any]) -> forms.Field:
        return forms.BooleanField(label=self.label, help_text=self.hint, required=False)


class Dice(Number):
    """Dice that may be left blank."""

    def field(self, record: type[Any]) -> forms.Field:
        return dice(self.label, self.hint)


@dataclass(frozen=True)
class Group:
    title: str
    numbers: tuple[Number, ...]
    hint: str = ""


Warnings = Callable[[Sequence[Creature], Sequence[Creature], Collection[str]], Iterable[str]]
"""What to tell the GM of an encounter, given its characters, its monsters and the house rules."""


@dataclass(frozen=True)
class SheetForm:
    groups: tuple[Group, ...]
    weapon: tuple[Number, ...]
    damage_hint: str
    tags: Mapping[str, str]
    """The weapon tags that matter in this game."""
    warnings: Warnings | None = None
    plays: frozenset[str] = frozenset()
    """Those of ``PLAYS`` and ``SPELLS`` that this game's rules act on, and that therefore have boxes."""


ABILITIES = Group(
    "Abilities",
    tuple(Number(name, name.title()) for name in ("strength", "dexterity", "constitution", "wisdom")),
    "Scores, not modifiers. Leave one blank if the creature has none.",
)
BODY = (
    Number("arms", "Arms", "Hands, claws or tentacles that can hold."),
    Number("space", "Space (ft)", "Blank follows its size."),
    Number("reach", "Reach (ft)", "Blank follows its size."),
)
PLAYS = frozenset({"reach", "extra_dice", "grab", "full_attacks", "extra_damage", "constrict", "swallow", "powers"})
"""The abilities that have boxes ready made, by their fields: three of a weapon, and the rest of a sheet."""
SPELLS = frozenset({"spell_level", "gestures", "touch"})
"""The fields of a power that only some games act on."""
RANGE = Number("range", "Range (ft)", "Blank for a melee weapon.")
TAGS = {"light": "Light", "two_handed": "Two-handed", "natural": "Natural (needs no hand)", "stowed": "Starts stowed"}
