"""Class features that a sheet can play: a sneak attack's extra damage, and healing such as a second wind."""

import re

from rules.abilities.fields import LONGEST_NAME
from tabletop.importers.creatures import actions
from tabletop.importers.creatures.abilities.lore import EXTRA_DAMAGE, Ability, Lore, title_of
from tabletop.importers.creatures.abilities.powers import uses_in
from tabletop.importers.creatures.abilities.wording import FEET, ROLLED, sentences, tight
from tabletop.importers.creatures.attacks import DICE
from tabletop.importers.creatures.stated import Passage, StatedCreature, StatedHealing

_LONGEST = 900
_NAMES = [re.compile(rf"{name}\b", re.IGNORECASE) for name in EXTRA_DAMAGE]
_LISTED = re.compile(rf"[a-z ]{{1,30}}\(?\+?{DICE}\)?", re.IGNORECASE)
_REGAINS = re.compile(rf"\b(?:regains?|heals?) {ROLLED}(?: hit points| hp| stamina|(?=\.|$))", re.IGNORECASE)
_OTHER = re.compile(r"\b(?:target|creature|ally)\b", re.IGNORECASE)
_NOT_PLAIN = re.compile(r"\b(?:when(?:ever)?|if|while|each|every|all|start of|end of|reaction)\b", re.IGNORECASE)
"""A trigger, or several patients."""
_WITHIN = re.compile(rf"\bwithin (\d{{1,3}}){FEET}")
_ABOUT_USES = re.compile(r"\b(?:rest|day)\b", re.IGNORECASE)


def read(lore: Lore, creature: StatedCreature) -> None:
    _extra_damage(lore, creature)
    for passage in lore.passages:
        _healing(passage, lore, creature)


def _extra_damage(lore: Lore, creature: StatedCreature) -> None:
    found = {}
    for name, pattern in zip(EXTRA_DAMAGE, _NAMES, strict=True):
        ability = lore.ability(pattern)
        words = f"{ability.item} {ability.passage or ''}"[:_LONGEST] if ability else ""
        if ability and (dice := re.search(DICE, words)):
            found[name.capitalize()] = tight(dice[0])
            # "Sneak attack +3d6 plus 3 bleed" is still named among the notes.
            lore.use(ability if _LISTED.fullmatch(ability.item) else Ability("", ability.passage, ability.lender))
    creature.extra_damage = found


def _healing(passage: Passage, lore: Lore, creature: StatedCreature) -> None:
    """Only healing that has a number of uses, which tells it from regeneration and the like."""
    name, text, section = title_of(passage)[:LONGEST_NAME].strip(), passage.text[:_LONGEST], passage.section.lower()
    regains, uses = _REGAINS.search(text), uses_in(f"{passage.name} {text}")
    if not (name and regains and uses) or "DC" in text or actions.ROLL.search(text):
        return
    before = text[: regains.start()]
    if _NOT_PLAIN.search(before) or section.startswith(("reaction", "legendary", "mythic")):
        return
    within, on_self = _WITHIN.search(before), not _OTHER.search(before)
    creature.healing.append(
        StatedHealing(
            name=name,
            healing=tight(regains[1] or regains[2]),
            uses=uses,
            on_self=on_self,
            range_ft=int(within[1]) if within and not on_self else None,
            bonus_action="bonus action" in f"{section} {passage.name} {text}".lower(),
        )
    )
    does_more = any(each.strip(" .") and not _ABOUT_USES.search(each) for each in sentences(text[regains.end() :]))
    if does_more:
        creature.assumed.append(f"{name} does more than heal, which is left to you: see its note.")
    lore.use(Ability("", passage), whole=not does_more)
