"""The numbers that the sheets of d20r and 3.5 have in common."""

from typing import Any, NamedTuple

from rules.board.size import Size
from rules.sheet import Weapon, ability_modifier
from tabletop.importers.conversion import boxes, d20
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import Arm
from tabletop.importers.creatures.stated import StatedCreature, proficiency_at
from tabletop.importers.creatures.values import whole

PER_SIZE = 4
"""3.5's grapple modifier for each size category from Medium."""
_PATHFINDER_SIZES = dict(zip(sorted(Size), (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))
_HEALING = ("heal", "medicine")
_SAVES = {"fortitude": ("fort", "con"), "reflex": ("ref", "dex"), "will": ("will", "wis")}


class Training(NamedTuple):
    """What a printed grapple bonus holds besides an ability and a size."""

    bonus: int
    working: str


def fill(creature: StatedCreature, draft: Draft) -> None:
    fields = draft.fields
    dexterity = ability_modifier(fields["dexterity"])
    boxes.fill(creature, draft, whole, {"heal skill": "heal"})
    d20.armor_class(creature, draft)
    if creature.flat_ac is not None:
        fields["flat_ac"] = None if creature.flat_ac == fields["ac"] - max(0, dexterity) else creature.flat_ac
    if creature.grapple_defense is not None:
        fields["gd"] = creature.grapple_defense
    if creature.initiative is not None:
        fields["initiative"] = creature.initiative - dexterity
    _base_attack(creature, draft)
    if listed := [creature.skills[name] for name in _HEALING if name in creature.skills]:
        fields["heal"] = max(listed) - ability_modifier(fields["wisdom"])
    draft.take("stealth", creature.skills, "hide", "stealth")
    draft.take("perception", creature.skills, "spot", "perception")
    for name, keys in _SAVES.items():
        if listed := [creature.saves[key] for key in keys if key in creature.saves]:
            fields[name] = listed[0]


def weapon(arm: Arm, draft: Draft, **own: Any) -> Weapon:
    bonus = d20.to_hit(arm, draft, draft.fields["bab"], "its base attack bonus")
    critical = {"threat": arm.attack.threat, "multiplier": arm.attack.multiplier}
    return arm.weapon(draft.ruleset.weapon, attack=bonus, **critical, **own)


def grapple_training(creature: StatedCreature, draft: Draft) -> Training | None:
    size: Size = draft.fields["size"]
    if creature.grapple is not None:
        printed, source, ability, for_size = creature.grapple, "", "strength", PER_SIZE * size
    elif creature.cmb is not None:  # Pathfinder's smallest creatures wrestle with Dexterity.
        ability = "dexterity" if size <= Size.TINY else "strength"
        printed, source, for_size = creature.cmb, "CMB ", _PATHFINDER_SIZES[size]
    else:
        return None
    modifier = ability_modifier(draft.fields[ability])
    working = f"the printed {source}{printed:+}, less {ability[:3].title()} ({modifier:+}) and size ({for_size:+})"
    return Training(printed - modifier - for_size, working)


def _base_attack(creature: StatedCreature, draft: Draft) -> None:
    if creature.proficiency is not None:
        guess, source = creature.proficiency, ", its proficiency bonus"
    elif creature.challenge is not None:
        guess, source = proficiency_at(creature.challenge), ", the 5e proficiency bonus for its challenge rating"
    else:
        guess, source = 0, ""
    stated = creature.proficiency if draft.before and creature.bab is None else creature.bab
    draft.settle("bab", stated, guess, f"No base attack bonus is given: took {guess:+}{source}.")
