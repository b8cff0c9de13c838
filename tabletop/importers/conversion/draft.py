"""A sheet as it is being worked out. What a file leaves out is guessed for a new creature, and kept for an old one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from rules.dice import parse
from rules.ruleset import Ruleset
from rules.sheet import Sheet, Weapon


def rolls(damage: str | None) -> bool:
    try:
        parse(damage or "", keeps=False)
    except ValueError:
        return False
    return damage != "0"


def within(kind: Any, name: str, value: int) -> int:
    """The nearest value that a dataclass's field can take."""
    limits = next(each.metadata for each in fields(kind) if each.name == name)
    return int(min(limits["high"], max(limits["low"], value)))


@dataclass
class Draft:
    ruleset: Ruleset
    before: Sheet | None
    """The sheet that is being updated."""
    assumed: list[str]
    fields: dict[str, Any] = field(default_factory=dict)
    converted: list[str] = field(default_factory=list)
    """The titles of notes that this game's sheet holds, and others do not."""
    given: dict[str, Any] = field(default_factory=dict)
    """Fields that the file states under the sheet's own labels. They outrank whatever is worked out."""

    @property
    def weapons(self) -> tuple[Weapon, ...]:
        return self.before.weapons if self.before else ()

    def had(self, name: str, otherwise: Any) -> Any:
        return getattr(self.before, name) if self.before else otherwise

    def settle(self, name: str, stated: Any, guess: Any, why: str) -> None:
        """Take the stated value. Failing that keep the old one, or else guess and say so."""
        if stated is None and not self.before and name not in self.given:
            self.assumed.append(why)
        self.fields[name] = self.had(name, guess) if stated is None else stated

    def take(self, name: str, stated: Mapping[str, int], *keys: str) -> None:
        """Take a total from the first of these skills or saves that is stated, if any is."""
        if (total := next((stated[key] for key in keys if key in stated), None)) is not None:
            self.fields[name] = self.fitted(name, total)

    def fitted(self, name: str, total: int) -> int:
        nearest = within(self.ruleset.sheet, name, total)
        if nearest != total:
            self.assumed.append(f"Its {name.replace('_', ' ')} of {total:+} became {nearest:+}.")
        return nearest

    def arm(self, weapons: Iterable[Weapon]) -> None:
        """A weapon replaces the one of its name. Those that the file does not list stay."""
        self.fields["weapons"] = tuple({weapon.name: weapon for weapon in (*self.weapons, *weapons)}.values())

    @property
    def reach(self) -> int:
        """Of the creature, once its body is filled in."""
        stated: int | None = self.fields["reach"]
        return self.ruleset.conventions.reach(self.fields["size"]) if stated is None else stated

    def sheet(self) -> Sheet:
        values = self.fields | self.given
        return replace(self.before, **values) if self.before else self.ruleset.sheet(**values)
