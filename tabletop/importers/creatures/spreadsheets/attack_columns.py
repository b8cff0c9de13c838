"""Attacks spread over columns: "Attack 1" and "Attack 2", or "Weapon", "To hit" and "Damage"."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tabletop.importers.creatures.values import is_dash, plain

_WEAPON = r"(?:attack|atk|weapon|action)"
_HEADER = re.compile(
    rf"(?:{_WEAPON} ?#?(?P<first>\d?) ?)?"
    r"(?:(?P<bonus>to hit|hit bonus|(?<=[a-z\d] )bonus)|(?P<damage>damage|dmg)|name)? ?#?(?P<last>\d?)"
)
Columns = dict[str, int]
"""The place of one attack's "name", and perhaps of its "bonus" and "damage"."""


def spread_in(labels: Sequence[str]) -> list[Columns]:
    """Empty if the attacks have just one column, as most sheets give them."""
    attacks: defaultdict[str, Columns] = defaultdict(dict)
    for place, label in enumerate(labels):
        words = " ".join(label[:60].lower().replace("_", " ").replace("-", " ").split())
        found = _HEADER.fullmatch(words)
        if found and (found["bonus"] or found["damage"] or re.match(_WEAPON, words)):
            part = "bonus" if found["bonus"] else "damage" if found["damage"] else "name"
            columns = attacks[found["first"] or found["last"]]
            # Beside "Weapon" and "Damage", a column headed "Attack" holds the bonus.
            columns.setdefault("bonus" if part == "name" and "name" in columns else part, place)
    return [columns for number, columns in attacks.items() if "name" in columns and (number or "damage" in columns)]


def shorthand(columns: Columns, cells: Sequence[str]) -> str:
    """As one cell would hold it: "Greataxe +5 (1d12+3)"."""
    texts = {part: cells[place].strip() for part, place in columns.items() if place < len(cells)}
    name, bonus, damage = (
        "" if is_dash(plain(text := texts.get(part, ""))) else text for part in ("name", "bonus", "damage")
    )
    name, bonus = (f"+{text}" if text.isdigit() else text for text in (name, bonus))
    return " ".join(filter(None, (name, bonus, damage and f"({damage})")))
