"""The ranks of a Stormchaser sheet: those that a file states, and trained for whatever else it lists."""

from dataclasses import replace

from rules.stormchaser.sheet import Weapon
from tabletop.importers.conversion import abilities, boxes, weapons
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import dice_of
from tabletop.importers.creatures.boxes import ARMOUR, DEFENCES, SKILLS
from tabletop.importers.creatures.stated import StatedCreature
from tabletop.importers.creatures.values import series, whole

CAVEAT = (
    "Bonuses and AC do not carry over: whatever a stat block lists becomes Trained, the rest Untrained, and Armour 0. "
    "A giant therefore rolls no more dice than a goblin until you raise its ranks."
)
_LOWEST_AC = 10
_TRAINED = 2
_SKILLS = {
    "unarmed": ("unarmed",),
    "athletics": ("athletics", "climb", "jump", "swim"),
    "stealth": ("stealth", "hide", "move silently"),
    "perception": ("perception", "spot", "listen"),
    "medicine": ("medicine", "heal"),
}
_SAVES = {
    "str_defence": ("str",),
    "dex_defence": ("dex", "ref"),
    "con_defence": ("con", "fort"),
    "wis_defence": ("wis", "will"),
}


def fill(creature: StatedCreature, draft: Draft) -> None:
    assumed = draft.assumed
    boxes.fill(creature, draft, boxes.rank, boxes.alike(*SKILLS, *DEFENCES))
    boxes.fill(creature, draft, whole, boxes.alike(ARMOUR))
    if creature.full_attacks:
        assumed.append("The game has no full attack, because a turn's three actions can each be an attack.")
    arms = weapons.arms(replace(creature, full_attacks=[]), draft)
    sources = {
        rank: listed[0].title() + kind
        for table, stated, kind in ((_SKILLS, creature.skills, ""), (_SAVES, creature.saves, " save"))
        for rank, names in table.items()
        if (listed := [name for name in names if name in stated])
    }
    if natural := [arm.name for arm in arms if "natural" in arm.tags and arm.range is None]:
        sources.setdefault("unarmed", natural[0])
    sources = {rank: source for rank, source in sources.items() if rank not in draft.given}
    trained = [f"{rank.replace('_', ' ').capitalize()} (from {source})" for rank, source in sources.items()]
    trained += [arm.name for arm in arms if not arm.before and not arm.attack.rank]
    if not draft.before and draft.given.keys() <= {ARMOUR}:
        assumed.append(f"Trained: {series(trained) or 'nothing'}. The rest is untrained.")
    elif not draft.before:
        assumed.append(
            f"Where no rank is given, took Untrained{f', but Trained for {series(trained)}' * bool(trained)}."
        )
    _armour(creature, draft)
    if (creature.grapple, creature.cmb, creature.grapple_defense) != (None, None, None):
        assumed.append("The game has no grapple bonus or Grapple Defense, so the file's do not carry over.")
    if any(dice_of(arm) != arm.damage for arm in arms):
        assumed.append("Weapons keep their dice and lose the printed bonus, because the game adds the ability's own.")
    draft.arm(
        arm.weapon(Weapon, damage=dice_of(arm), rank=arm.attack.rank or (None if arm.before else _TRAINED))
        for arm in arms
    )
    draft.fields |= {rank: max(_TRAINED, draft.had(rank, _TRAINED)) for rank in sources}
    abilities.fill(creature, arms, draft)


def _armour(creature: StatedCreature, draft: Draft) -> None:
    armour = draft.given.get(ARMOUR, draft.had(ARMOUR, 0))
    if creature.ac is not None:
        draft.assumed.append(f"Armour is {armour}: it takes damage off a hit, so AC {creature.ac} does not carry over.")
    elif draft.given.get(ARMOUR, 0) >= _LOWEST_AC:
        draft.assumed.append(f"Armour {armour} is taken off each hit. Lower it if that number is an AC.")
    elif ARMOUR not in draft.given and not draft.before:
        draft.assumed.append("No number is given for Armour: took 0.")
