"""The ranks of a Stormchaser sheet: whatever a stat block lists is trained."""

from dataclasses import replace

from rules.stormchaser.sheet import Weapon
from tabletop.importers.conversion import abilities, weapons
from tabletop.importers.conversion.draft import Draft
from tabletop.importers.conversion.weapons import dice_of
from tabletop.importers.creatures.stated import StatedCreature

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
    trained = [f"{rank.replace('_', ' ').capitalize()} (from {source})" for rank, source in sources.items()]
    trained += [arm.name for arm in arms if not arm.before]
    if not draft.before:
        assumed.append(f"Trained: {', '.join(trained) or 'nothing'}. The rest is untrained.")
    if creature.ac is not None:
        armour = draft.had("armour", 0)
        assumed.append(f"Armour is {armour}: it takes damage off a hit, so AC {creature.ac} does not carry over.")
    if (creature.grapple, creature.cmb, creature.grapple_defense) != (None, None, None):
        assumed.append("The game has no grapple bonus or Grapple Defense, so the file's do not carry over.")
    if any(dice_of(arm) != arm.damage for arm in arms):
        assumed.append("Weapons keep their dice and lose the printed bonus, because the game adds the ability's own.")
    draft.arm(arm.weapon(Weapon, damage=dice_of(arm), rank=None if arm.before else _TRAINED) for arm in arms)
    draft.fields |= {rank: max(_TRAINED, draft.had(rank, _TRAINED)) for rank in sources}
    abilities.fill(creature, arms, draft)
