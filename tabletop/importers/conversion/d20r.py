"""The numbers of a d20r sheet. A sheet keeps skill bonuses apart from the abilities that a stat block adds in."""

from math import ceil
from typing import Any

from rules.board.size import Size
from rules.d20r.sheet import Weapon
from rules.sheet import ability_modifier
from tabletop.importers.conversion.weapons import Arm
from tabletop.importers.creatures.stated import StatedCreature

_PER_SIZE = 4
"""3.5's grapple modifier for each size category from Medium."""
_NIMBLE = ("acrobatics", "escape artist", "tumble")


def fields(creature: StatedCreature, arms: list[Arm], assumed: list[str]) -> dict[str, Any]:
    dexterity = ability_modifier(creature.abilities.get("dex"))
    ac = 10 + dexterity if creature.ac is None else creature.ac
    if creature.ac is None:
        assumed.append(f"No AC is given: took {ac}, which is 10 + its Dexterity modifier.")
    bab = _base_attack(creature, assumed)
    return {
        "ac": ac,
        "flat_ac": None if creature.flat_ac == ac - max(0, dexterity) else creature.flat_ac,
        "bab": bab,
        "grapple": _grapple(creature, bab, assumed),
        "acrobatics": _acrobatics(creature, dexterity, assumed),
        "initiative": 0 if creature.initiative is None else creature.initiative - dexterity,
        "weapons": tuple(_weapon(arm, bab, assumed) for arm in arms),
    }


def _base_attack(creature: StatedCreature, assumed: list[str]) -> int:
    if creature.bab is not None:
        return creature.bab
    if creature.proficiency is not None:
        bab, source = creature.proficiency, ", its proficiency bonus"
    elif creature.challenge is not None:
        bab, source = 1 + max(1, ceil(creature.challenge / 4)), ", the 5e proficiency bonus for its challenge rating"
    else:
        bab, source = 0, ""
    assumed.append(f"No base attack bonus is given: took {bab:+}{source}.")
    return bab


def _grapple(creature: StatedCreature, bab: int, assumed: list[str]) -> int:
    if creature.grapple is None:
        assumed.append(f"No grapple bonus is given: its Grapple skill is its base attack bonus, {bab:+}.")
        return bab
    strength = ability_modifier(creature.abilities.get("str"))
    size = _PER_SIZE * (creature.size or Size.MEDIUM)
    skill = creature.grapple - strength - size
    assumed.append(
        f"Grapple skill is {skill:+}: the printed {creature.grapple:+}, less Str ({strength:+}) and size ({size:+})."
    )
    return skill


def _acrobatics(creature: StatedCreature, dexterity: int, assumed: list[str]) -> int:
    listed = [(creature.skills[name], name) for name in _NIMBLE if name in creature.skills]
    if not listed:
        return 0
    total, name = max(listed)
    assumed.append(f"Acrobatics is {total - dexterity:+}: {name.title()} {total:+}, less Dex ({dexterity:+}).")
    return total - dexterity


def _weapon(arm: Arm, bab: int, assumed: list[str]) -> Weapon:
    attack = arm.attack
    if attack.bonus is None:
        assumed.append(f"No attack bonus is given for {arm.name}: took {bab:+}, its base attack bonus.")
    return Weapon(
        **arm.shared,
        attack=bab if attack.bonus is None else attack.bonus,
        threat=attack.threat or 20,
        multiplier=attack.multiplier or 2,
    )
