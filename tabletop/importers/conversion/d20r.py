"""The numbers of a d20r sheet. A sheet keeps skill bonuses apart from the abilities that a stat block adds in."""

from rules.board.size import Size
from rules.d20r.sheet import Weapon
from rules.sheet import ability_modifier
from tabletop.importers.conversion import abilities
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import Arm, arms
from tabletop.importers.creatures.stated import StatedCreature, proficiency_at

_PER_SIZE = 4
"""3.5's grapple modifier for each size category from Medium."""
_PATHFINDER_SIZES = dict(zip(sorted(Size), (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))
_NIMBLE = ("acrobatics", "escape artist", "tumble")
_HEALING = ("heal", "medicine")
_SAVES = {"fortitude": ("fort", "con"), "reflex": ("ref", "dex"), "will": ("will", "wis")}
_DC_OVER_BONUS = 8
"""Fifth edition makes a save's DC and an attack's bonus of the same two numbers."""


def fill(creature: StatedCreature, draft: Draft) -> None:
    armed = arms(creature, draft)
    fields = draft.fields
    dexterity = ability_modifier(fields["dexterity"])
    unarmored = 10 + dexterity
    draft.settle(
        "ac", creature.ac, unarmored, f"No AC is given: took {unarmored}, which is 10 + its Dexterity modifier."
    )
    if creature.flat_ac is not None:
        fields["flat_ac"] = None if creature.flat_ac == fields["ac"] - max(0, dexterity) else creature.flat_ac
    if creature.grapple_defense is not None:
        fields["gd"] = creature.grapple_defense
    if creature.initiative is not None:
        fields["initiative"] = creature.initiative - dexterity
    bab = _base_attack(creature, draft)
    why = f"No grapple bonus is given: its Grapple skill is its base attack bonus, {bab:+}."
    draft.settle("grapple", _grapple(creature, draft), bab, why)
    if listed := [(creature.skills[name], name) for name in _NIMBLE if name in creature.skills]:
        total, name = max(listed)
        fields["acrobatics"] = total - dexterity
        draft.assumed.append(
            f"Acrobatics is {total - dexterity:+}: {name.title()} {total:+}, less Dex ({dexterity:+})."
        )
    draft.arm(
        arm.weapon(Weapon, attack=_to_hit(arm, bab, draft), threat=arm.attack.threat, multiplier=arm.attack.multiplier)
        for arm in armed
    )
    if listed := [(creature.skills[name], name) for name in _HEALING if name in creature.skills]:
        fields["heal"] = max(listed)[0] - ability_modifier(fields["wisdom"])
    _saves(creature, draft)
    abilities.full_attacks(creature, armed, draft, has_bonuses=True)
    abilities.fill(creature, armed, draft)


def _saves(creature: StatedCreature, draft: Draft) -> None:
    for name, (own, nearest) in _SAVES.items():
        if own in creature.saves:
            draft.fields[name] = creature.saves[own]
        elif nearest in creature.saves:
            draft.fields[name] = creature.saves[nearest]


def _base_attack(creature: StatedCreature, draft: Draft) -> int:
    if creature.proficiency is not None:
        guess, source = creature.proficiency, ", its proficiency bonus"
    elif creature.challenge is not None:
        guess, source = proficiency_at(creature.challenge), ", the 5e proficiency bonus for its challenge rating"
    else:
        guess, source = 0, ""
    stated = creature.proficiency if draft.before and creature.bab is None else creature.bab
    draft.settle("bab", stated, guess, f"No base attack bonus is given: took {guess:+}{source}.")
    bab: int = draft.fields["bab"]
    return bab


def _grapple(creature: StatedCreature, draft: Draft) -> int | None:
    size: Size = draft.fields["size"]
    if creature.grapple is not None:
        printed, source, ability, for_size = creature.grapple, "", "strength", _PER_SIZE * size
    elif creature.cmb is not None:  # Pathfinder's smallest creatures wrestle with Dexterity.
        ability = "dexterity" if size <= Size.TINY else "strength"
        printed, source, for_size = creature.cmb, "CMB ", _PATHFINDER_SIZES[size]
    else:
        return None
    modifier = ability_modifier(draft.fields[ability])
    skill = printed - modifier - for_size
    draft.assumed.append(
        f"Grapple skill is {skill:+}: the printed {source}{printed:+}, "
        f"less {ability[:3].title()} ({modifier:+}) and size ({for_size:+})."
    )
    return skill


def _to_hit(arm: Arm, bab: int, draft: Draft) -> int | None:
    if arm.attack.bonus is not None or arm.before:
        return arm.attack.bonus
    if dc := arm.attack.save_dc:
        draft.assumed.append(f"{arm.name} has no attack bonus: took {dc - _DC_OVER_BONUS:+}, its DC less 8.")
        return dc - _DC_OVER_BONUS
    draft.assumed.append(f"No attack bonus is given for {arm.name}: took {bab:+}, its base attack bonus.")
    return bab
