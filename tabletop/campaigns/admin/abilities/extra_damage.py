"""Extra damage as text, one kind a line: ``Sneak attack 3d6``. A colon may part the name from the dice."""

from collections.abc import Iterable
from contextlib import suppress

from rules.abilities import ExtraDamage
from rules.abilities.attacks import MOST_EXTRA_DAMAGE
from rules.abilities.fields import check_distinct
from rules.dice import parse
from tabletop.campaigns.bidi import isolated
from tabletop.campaigns.names import comparable


def read(text: str) -> tuple[ExtraDamage, ...]:
    """Raises ValueError, with a sentence."""
    lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    if len(lines) > MOST_EXTRA_DAMAGE:
        raise ValueError(f"A creature can have {MOST_EXTRA_DAMAGE} kinds of extra damage at most, one a line.")
    kinds = tuple(map(_kind, lines))
    check_distinct((comparable(each.name) for each in kinds), "kinds of extra damage")
    return kinds


def write(kinds: Iterable[ExtraDamage]) -> str:
    return "\n".join(map(_line, kinds))


def _kind(line: str) -> ExtraDamage:
    for place in (place for place, letter in enumerate(f" {line}") if letter in " :"):
        name, damage = line[:place].strip().removesuffix(":").strip(), line[place:].strip()
        if _is_dice(damage):
            if not comparable(name):
                break
            return ExtraDamage(name=name, damage=damage.removeprefix("+").strip())
    raise ValueError(f"Cannot read “{isolated(line[:80])}”. Write a name and then dice, such as “Sneak attack 3d6”.")


def _is_dice(text: str) -> bool:
    with suppress(ValueError):
        parse(text, keeps=False)
        return True
    return False


def _line(kind: ExtraDamage) -> str:
    name, damage = " ".join(kind.name.split()), " ".join(kind.damage.split())
    with suppress(ValueError):
        if _kind(plain := f"{name} {damage}").name == name:
            return plain
    return f"{name}: {damage}"
