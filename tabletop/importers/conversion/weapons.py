"""Attacks as weapons. A stat block does not say how many hands one takes, so that is judged from its name."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rules.abilities import Grab
from rules.sheet import Weapon
from tabletop.importers.conversion.draft import Draft, rolls, within
from tabletop.importers.creatures.stated import Attack, StatedCreature
from tabletop.importers.creatures.values import series

LONGEST_NAME = 60
USUAL_RANGE = 30
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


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
    place: int
    """Among the creature's attacks."""
    name: str
    damage: str
    range: int | None
    tags: frozenset[str]
    before: Any = None
    """The weapon of this name that the creature already has."""
    riders: Mapping[str, Any] = field(default_factory=dict)
    """Its reach, extra dice and grab, where the file states them."""

    @property
    def hands(self) -> int:
        return 0 if "natural" in self.tags else 2 if "two_handed" in self.tags else 1

    def weapon(self, kind: type[Weapon], **own: Any) -> Weapon:
        """As a game's weapon. Of its own fields, one that is None keeps its value or its default."""
        fields: dict[str, Any] = {"name": self.name, "damage": self.damage, "range": self.range, "tags": self.tags}
        fields |= {**self.riders, **{name: value for name, value in own.items() if value is not None}}
        return replace(self.before, **fields) if self.before else kind(**fields)


def arms(creature: StatedCreature, draft: Draft) -> list[Arm]:
    """The attacks that deal damage or grab."""
    found: dict[str, Arm] = {}
    assumed = draft.assumed
    had = {weapon.name.casefold(): weapon for weapon in draft.weapons}
    keeps_its_grab = creature.grab_is_guessed and any(weapon.grab for weapon in draft.weapons)
    for place, stated in (*enumerate(creature.attacks), *_weaker_blows(creature)):
        attack = replace(stated, grab=None) if keeps_its_grab else stated
        name = attack.name[:LONGEST_NAME].strip()
        if name in found:
            name += " (ranged)" if attack.ranged else " (melee)"
        if not rolls(attack.damage) and not attack.grab:
            assumed.append(f"{name} deals no damage that can be rolled, so it is left to you.")
            continue
        assumed += _remarks(name, attack)
        before, damage = (
            had.pop(name.casefold(), None),
            attack.damage if attack.damage and rolls(attack.damage) else "0",
        )
        riders = _riders(attack, before, draft)
        if before:
            feet = before.range if attack.ranged and before.range and not attack.range_ft else _range(attack, assumed)
            found[name] = Arm(attack, place, before.name, damage, feet, before.tags, before, riders)
        else:
            arm = Arm(attack, place, name, damage, _range(attack, assumed), _tags(attack.name), riders=riders)
            found.setdefault(name, arm)
    armed = _stowed(creature, list(found.values()), draft)
    for tag, words in (("natural", "Taken as natural, needing no hand"), ("stowed", "Stowed, to leave a hand free")):
        if names := [arm.name for arm in armed if tag in arm.tags and not arm.before]:
            is_free = tag == "natural" or not any(arm.hands for way in routines(creature, armed) for arm, _ in way)
            assumed.append(f"{words if is_free else 'Stowed'}: {series(names)}.")
    return armed


def routines(creature: StatedCreature, armed: Sequence[Arm]) -> list[list[tuple[Arm, int | None]]]:
    """Each full attack's weapons and bonuses, without the swings that have no weapon."""
    first = {arm.place: arm for arm in reversed(armed)}
    exact = {(arm.place, arm.attack.damage): arm for arm in armed}
    found = (
        [
            (exact.get((each.attack, each.damage), first[each.attack]), each.bonus)
            for each in way
            if each.attack in first
        ]
        for way in creature.full_attacks
    )
    return [way for way in found if len(way) > 1]


def dice_of(arm: Arm) -> str:
    """Its damage without the printed bonus."""
    return re.sub(r"[+-]\d+(?![\dd])", "", arm.damage)


def _weaker_blows(creature: StatedCreature) -> Iterator[tuple[int, Attack]]:
    """A swing has no damage of its own, so a weapon that deals another amount in a full attack comes in twice.

    Players read a weapon's name in the log, so it must not hold the numbers of a secret sheet.
    """
    earlier = Counter[int]()
    swings = {(swing.attack, swing.damage): swing for way in reversed(creature.full_attacks) for swing in reversed(way)}
    for swing in reversed(swings.values()):
        attack = creature.attacks[swing.attack]
        if swing.damage != attack.damage and rolls(swing.damage):
            count = earlier[swing.attack]
            earlier[swing.attack] += 1
            which = _ORDINALS[count] if count < len(_ORDINALS) else f"no. {count + 2}"
            name = f"{attack.name[: LONGEST_NAME - 20].strip()} ({which})"
            yield swing.attack, replace(attack, name=name, bonus=swing.bonus, damage=swing.damage, left_over=None)


def _remarks(name: str, attack: Attack) -> Iterator[str]:
    if attack.left_over:
        yield f"{name} does more, which is left to you: “{attack.left_over[:200]}”."
    if attack.touch:
        yield f"{name} is a touch attack, but comes in as an ordinary one."
    if attack.save_dc:
        yield f"{name} is saved against, but comes in as an attack, because it takes a weapon to grab."


def _riders(attack: Attack, before: Weapon | None, draft: Draft) -> dict[str, Any]:
    riders: dict[str, Any] = {}
    if attack.reach_ft is not None and not attack.ranged:
        reach = within(Weapon, "reach", int(attack.reach_ft))
        riders["reach"] = None if reach == draft.reach else reach
        if reach != attack.reach_ft:
            draft.assumed.append(f"The reach of {attack.name}, {attack.reach_ft} ft, became {reach} ft.")
    if rolls(attack.extra_dice):
        riders["extra_dice"] = attack.extra_dice
    elif attack.extra_dice:
        draft.assumed.append(f"The extra dice of {attack.name} cannot be rolled, so they are left to you.")
    if grab := attack.grab:
        stated: dict[str, Any] = {
            "largest": grab.largest,
            "holds": attack.limbs and within(Grab, "holds", attack.limbs),
            "escape_dc": grab.escape_dc or None,
            "restrains": grab.restrains,
        }
        given = {name: value for name, value in stated.items() if value is not None}
        riders["grab"] = replace((before and before.grab) or Grab(), **given)
    return riders


def _stowed(creature: StatedCreature, armed: list[Arm], draft: Draft) -> list[Arm]:
    """The first full attack's weapons start in hand, or else a first one-handed one. Others leave a hand free."""
    in_hand = {each.name: each.hands for each in draft.weapons if each.hands and "stowed" not in each.tags}
    ways = [{arm.name: arm for arm, _ in way if arm.hands} for way in routines(creature, armed)]
    needed = max((sum(arm.hands for arm in way.values()) for way in ways), default=0)
    if needed > draft.fields["arms"] and creature.arms is None and not draft.before:
        draft.fields["arms"] = needed
        draft.assumed.append(f"It has {needed} arms, to hold the weapons of its full attack.")
    for way in ways:
        together = in_hand | {name: arm.hands for name, arm in way.items()}
        put_away = [name for name, arm in way.items() if arm.before and "stowed" in arm.tags]
        is_first = way is next(filter(None, ways), None)
        if put_away and is_first:
            draft.assumed.append(f"It still starts with {series(put_away)} stowed, which its full attack needs.")
        if sum(together.values()) <= draft.fields["arms"] - (not is_first) and not put_away:
            in_hand = together
    made = [arm for arm in armed if arm.hands]
    if made and not in_hand and made[0].hands == 1 and not any(each.hands for each in draft.weapons):
        in_hand = {made[0].name: 1}
    return [
        arm if arm.before or not arm.hands or arm.name in in_hand else replace(arm, tags=arm.tags | {"stowed"})
        for arm in armed
    ]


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
