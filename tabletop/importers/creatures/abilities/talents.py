"""Feats, traits, rakes and trips. Only some games have a place for these, so each stays a note too."""

import re
from dataclasses import replace

from tabletop.importers.creatures import values
from tabletop.importers.creatures.abilities.lore import Lore, title_of
from tabletop.importers.creatures.abilities.wording import COUNT, damage_in, number, sentences
from tabletop.importers.creatures.fields import Fields
from tabletop.importers.creatures.stated import Record, StatedCreature, StatedRake
from tabletop.importers.creatures.values import LONGEST_VALUE

FEATS = ("Improved Grapple", "Improved Trip", "Improved Bull Rush", "Improved Unarmed Strike")
FLURRY, STABILITY, EXTRA_ATTACK = "Flurry of Blows", "Stability", "Extra Attack"
NIMBLE = ("Nimble Escape", "Cunning Action")

_RAKE = re.compile(r"rakes?\b", re.IGNORECASE)
_TRIP = re.compile(r"trip\b", re.IGNORECASE)
_PLUS_TRIP = re.compile(r"\b(?:plus|and) trip\b", re.IGNORECASE)
_HOW_MANY = re.compile(rf"(?<![\w+-])({COUNT}) (?:\w{{1,12}} )?(?:claws|talons|rakes|attacks)\b", re.IGNORECASE)
_BONUS = re.compile(r"(?<![\w+-])(?<!\d )([+-]\d{1,3})\b")
_MORE_LEGS = re.compile(r"\d (?:vs\.?|against) trip", re.IGNORECASE)
"""Pathfinder prints a higher CMD against a trip."""


def read(record: Record, fields: Fields, lore: Lore, creature: StatedCreature) -> None:
    creature.talents = _talents(record, fields, lore)
    creature.rake = _rake(lore)
    _mark_trips(lore, creature)


def _talents(record: Record, fields: Fields, lore: Lore) -> list[str]:
    def noted(*labels: str) -> str:
        texts = (each.text[:LONGEST_VALUE] for each in record.notes if each.name.lower() in labels)
        return values.plain(" ".join(texts))

    # Adventures list the feats after the skills. A bonus feat has a B stuck to its name.
    feats = f"{noted('feats', 'epic feats')} {fields.text('skills')}".lower()
    traits = {values.unbracketed(each).lower() for each in lore.items}
    if not record.beside:  # Text under a table may be about another column.
        traits |= {title_of(each).lower() for each in (*record.notes, *record.actions) if len(each.name) < 80}
    if _MORE_LEGS.search(noted("cmd")):
        traits.add(STABILITY.lower())
    return [
        *(each for each in FEATS if each.lower() in feats),
        *(each for each in (FLURRY, STABILITY, EXTRA_ATTACK, *NIMBLE) if each.lower() in traits),
    ]


def _rake(lore: Lore) -> StatedRake | None:
    """A fifth edition action called Rake is an ordinary attack, and no list names it."""
    ability = lore.ability(_RAKE)
    if not ability or not ability.item:
        return None
    texts = (ability.item, ". ".join(sentences(ability.text)[:2]))
    listed, described = (damage_in(text, bare=True) for text in texts)
    # The list's figure is this creature's own. Prose with another is about a larger or smaller sort.
    is_its_own = not (listed and described) or listed.dice == described.dice
    words = " ".join(texts) if is_its_own else ability.item
    count, bonus, damage = _HOW_MANY.search(words), _BONUS.search(words), listed or described
    return StatedRake(
        attacks=number(count[1]) if count else None,
        bonus=int(bonus[1]) if bonus else None,
        damage=damage.dice if damage else None,
        titles=(ability.item, *([ability.passage.name] if ability.passage else ())),
    )


def _mark_trips(lore: Lore, creature: StatedCreature) -> None:
    attacks = creature.attacks
    places = [place for place, each in enumerate(attacks) if _PLUS_TRIP.search(each.effect or "")]
    if not places and any(map(_TRIP.match, lore.items)):
        places = [place for place, each in enumerate(attacks) if not each.ranged][:1]
    for place in places:
        attacks[place] = replace(attacks[place], trips=True)
