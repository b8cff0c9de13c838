"""Full attacks, grabs, constricting, swallowing and powers, from a creature's lists and its prose.

Every format has become passages by now, so each wording is read once. A wording that is not known converts nothing,
and the passage is still a note.
"""

from tabletop.importers.creatures.abilities import (
    features,
    grabs,
    multiattack,
    powers,
    reach,
    riders,
    routines,
    talents,
    victims,
)
from tabletop.importers.creatures.abilities.lore import Lore
from tabletop.importers.creatures.armoury import Armoury
from tabletop.importers.creatures.fields import Fields
from tabletop.importers.creatures.stated import Record, StatedCreature


def read(record: Record, fields: Fields, armoury: Armoury, creature: StatedCreature) -> None:
    lore = Lore(record, armoury.described, creature)
    reach.read(f"{fields.text('space_reach')} {fields.text('reach')}", creature)
    riders.read(lore, armoury, creature)
    routines.read(armoury, creature)
    multiattack.read(lore, creature)
    victims.read_constrict(lore, creature)
    victims.read_swallow(lore, creature)
    grabs.read(lore, creature)
    reach.count_limbs(lore, armoury, creature)
    powers.read(lore, creature)
    features.read(lore, creature)
    talents.read(record, fields, lore, creature)
