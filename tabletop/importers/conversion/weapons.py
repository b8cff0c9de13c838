"""Attacks as weapons. A stat block does not say how many hands one takes, so that is judged from its name."""

import re
from dataclasses import dataclass, replace
from typing import Any

from rules.dice import parse
from rules.sheet import Weapon
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.creatures.stated import Attack, StatedCreature

LONGEST_NAME = 60
USUAL_RANGE = 30


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{words.replace(', ', '|')})(?:s|es)?\b", re.IGNORECASE)


_MADE = _any_of(
    r"sword, ax, axe, bow, club, mace, hammer, spear, staff, flail, pick, blade, knife, knives, dagger, dart, "
    r"javelin, sling, morningstar, scimitar, rapier, falchion, glaive, halberd, guisarme, ranseur, \bpike, lance, "
    r"trident, maul, scythe, sickle, whip, chain, \bnet, \bsap, kukri, \bkama, nunchaku, shuriken, fork, harpoon, "
    r"blowgun, pistol, musket, rifle, katana, cutlass, saber, sabre, hatchet, cleaver, cudgel, \brod, \brock, boulder"
)
_BODY_PART = _any_of(r"\btail, \bclaw, \bbite, \bslam, tentacle, \bsting, \bwing")
_TAGS = {
    "two_handed": _any_of(
        r"great ?(?:sword|axe|club), (?<!hand cross)bow, glaive, halberd, guisarme, ranseur, \bpike, maul, scythe, "
        r"falchion, longspear, spiked chain, heavy flail, musket, rifle"
    ),
    "light": _any_of(
        r"dagger, knife, short ?sword, hand ?axe, light (?:hammer|mace|pick), sickle, kukri, \bsap, \bkama"
    ),
    "finesse": _any_of(r"dagger, knife, short ?sword, rapier, scimitar, whip"),
    "concealed": _any_of(r"dagger, knife"),
}
_RANGES = {
    "hand crossbow": 30,
    "heavy crossbow": 120,
    "crossbow": 80,
    "composite longbow": 110,
    "longbow": 100,
    "composite shortbow": 70,
    "shortbow": 60,
    "sling": 50,
    "javelin": 30,
    "dart": 20,
    "spear": 20,
    "dagger": 10,
    "axe": 10,
}


@dataclass(frozen=True)
class Arm:
    """An attack, with what every game's weapon needs."""

    attack: Attack
    name: str
    damage: str
    range: int | None
    tags: frozenset[str]
    before: Any = None
    """The weapon of this name that the creature already has."""

    def weapon(self, kind: type[Weapon], **own: Any) -> Weapon:
        """As a game's weapon. Of its own fields, one that is None keeps its value or its default."""
        fields: dict[str, Any] = {"name": self.name, "damage": self.damage, "range": self.range, "tags": self.tags}
        fields |= {name: value for name, value in own.items() if value is not None}
        return replace(self.before, **fields) if self.before else kind(**fields)


def arms(creature: StatedCreature, draft: Draft) -> list[Arm]:
    """The attacks that deal damage, with a hand left free so that the creature can grapple at once."""
    found: dict[str, Arm] = {}
    assumed = draft.assumed
    had = {weapon.name.casefold(): weapon for weapon in draft.weapons}
    for attack in creature.attacks:
        name = attack.name[:LONGEST_NAME].strip()
        if name in found:
            name += " (ranged)" if attack.ranged else " (melee)"
        if not attack.damage or not _rolls(attack.damage):
            assumed.append(f"{name} deals no damage that can be rolled, so it is left to you.")
            continue
        if attack.effect:
            assumed.append(f"{name} does more, which is left to you: “{attack.effect[:200]}”.")
        if attack.touch:
            assumed.append(f"{name} is a touch attack, but comes in as an ordinary one.")
        if before := had.pop(name.casefold(), None):
            feet = before.range if attack.ranged and before.range and not attack.range_ft else _range(attack, assumed)
            found[name] = Arm(attack, before.name, attack.damage, feet, before.tags, before)
            continue
        arm = Arm(attack, name, attack.damage, _range(attack, assumed), _tags(attack.name))
        others = [each.tags for each in found.values()] + [each.tags for each in draft.weapons]
        in_hand = "two_handed" not in arm.tags and all("natural" in tags for tags in others)
        found.setdefault(name, arm if in_hand or "natural" in arm.tags else replace(arm, tags=arm.tags | {"stowed"}))
    for tag, words in (("natural", "Taken as natural, needing no hand"), ("stowed", "Stowed, to leave a hand free")):
        if names := [arm.name for arm in found.values() if tag in arm.tags and not arm.before]:
            assumed.append(f"{words}: {', '.join(names)}.")
    return list(found.values())


def _rolls(damage: str) -> bool:
    try:
        parse(damage)
    except ValueError:
        return False
    return damage != "0"


def _tags(name: str) -> frozenset[str]:
    if not _MADE.search(name) or _BODY_PART.search(name):
        return frozenset({"natural"})
    return frozenset(tag for tag, names in _TAGS.items() if names.search(name))


def _range(attack: Attack, assumed: list[str]) -> int | None:
    if not attack.ranged:
        if attack.range_ft:
            assumed.append(f"{attack.name} can also be thrown, but comes in as a melee weapon.")
        return None
    if attack.range_ft:
        return int(attack.range_ft)
    feet = next((feet for name, feet in _RANGES.items() if name in attack.name.lower()), USUAL_RANGE)
    assumed.append(f"No range is given for {attack.name}: took {feet} ft.")
    return feet
