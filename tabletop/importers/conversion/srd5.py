"""The numbers of a fifth edition sheet, which holds them as a fifth edition stat block prints them."""

from dataclasses import replace

from rules.sheet import ability_modifier
from rules.srd5.sheet import Sheet, Weapon
from tabletop.importers.conversion import abilities, boxes, d20
from tabletop.importers.conversion.draft import Draft, within
from tabletop.importers.conversion.weapons import LONGEST_NAME, Arm, arms
from tabletop.importers.creatures.abilities.talents import EXTRA_ATTACK, NIMBLE
from tabletop.importers.creatures.stated import ABILITIES, FIFTH, StatedCreature, proficiency_at
from tabletop.importers.creatures.values import whole

_SKILLS = {
    "athletics": ("athletics", "climb"),
    "acrobatics": ("acrobatics", "escape artist", "tumble"),
    "stealth": ("stealth", "hide"),
    "medicine": ("medicine", "heal"),
}
_THIRD_SAVES = {"con": "fort", "dex": "ref", "wis": "will"}
_THROWN = " (thrown)"


def fill(creature: StatedCreature, draft: Draft) -> None:
    armed = arms(_with_throws(creature), draft)
    boxes.fill(creature, draft, whole, boxes.alike("medicine"))
    boxes.fill(creature, draft, boxes.tick, boxes.alike("nimble"))
    d20.armor_class(creature, draft)
    _proficiency(creature, draft)
    if creature.initiative is not None:
        draft.fields["initiative"] = draft.fitted("initiative", creature.initiative)
    for name, keys in _SKILLS.items():
        draft.take(name, creature.skills, *keys)
    for key in ABILITIES:
        draft.take(f"{key}_save", creature.saves, key, _THIRD_SAVES.get(key, key))
    _talents(creature, draft)
    if (creature.grapple, creature.cmb) != (None, None):
        draft.assumed.append("Its grapple bonus does not carry over: the game grapples by Strength and proficiency.")
    usual = ability_modifier(draft.fields["strength"]) + draft.fields["proficiency"]
    draft.arm(
        arm.weapon(
            Weapon,
            attack=d20.to_hit(arm, draft, usual, "from its Strength and proficiency"),
            long_range=_long_range(arm, creature),
            threat=arm.attack.threat,
        )
        for arm in armed
    )
    abilities.full_attacks(creature, armed, draft, has_bonuses=True)
    abilities.fill(creature, armed, draft)


def _with_throws(creature: StatedCreature) -> StatedCreature:
    """A weapon is for melee or for range, so a "Melee or Ranged" attack comes in as two."""
    throws = [
        replace(each, name=each.name[: LONGEST_NAME - len(_THROWN)] + _THROWN, ranged=True, left_over=None)
        for each in creature.attacks
        if each.range_ft and not each.ranged
    ]
    kept = [each if each.ranged else replace(each, range_ft=None) for each in creature.attacks]
    return replace(creature, attacks=kept + throws)


def _proficiency(creature: StatedCreature, draft: Draft) -> None:
    bonus = creature.proficiency
    if bonus is None and creature.challenge is not None:
        bonus = within(Sheet, "proficiency", proficiency_at(creature.challenge))
    why = f"No proficiency bonus or challenge rating is given: took {Sheet.proficiency:+}."
    draft.settle("proficiency", bonus, Sheet.proficiency, why)


def _talents(creature: StatedCreature, draft: Draft) -> None:
    if traits := [each for each in creature.talents if each in NIMBLE]:
        draft.fields["nimble"] = True
        draft.assumed.append(f"{traits[0]} makes it nimble: it can Dash, Disengage or Hide as a bonus action.")
        draft.converted += traits
    if EXTRA_ATTACK in creature.talents and draft.had("attacks", 1) == 1:
        draft.fields["attacks"] = 2
        draft.assumed.append(f"{EXTRA_ATTACK} gives it two attacks in one Attack action.")


def _long_range(arm: Arm, creature: StatedCreature) -> int | None:
    """Where fifth edition prints one range, nothing goes beyond it."""
    far = arm.attack.long_range_ft or (arm.attack.range_ft if creature.edition == FIFTH else None)
    return within(Weapon, "long_range", max(int(far), arm.range)) if far and arm.range else None
