"""Full attacks in 3.5's shorthand: "Sword +9/+4 melee (1d8+3) and bite +2 melee (1d4); or 2 claws +7 melee (1d6)"."""

from collections.abc import Iterator, Sequence

from rules.abilities.attacks import MOST_FULL_ATTACKS, MOST_SWINGS
from tabletop.importers.creatures.armoury import Armoury
from tabletop.importers.creatures.attacks import Entry, key_of
from tabletop.importers.creatures.fields import title
from tabletop.importers.creatures.stated import StatedCreature, StatedSwing


def read(armoury: Armoury, creature: StatedCreature) -> None:
    places = {key_of(attack): place for place, attack in enumerate(creature.attacks)}
    lists = armoury.lists
    meanings = ["full_attack"] if lists.get("full_attack") else [each for each in lists if each != "full_attack"]
    for meaning in meanings:
        is_whole = all(key_of(entry.attack) in places for entry in lists[meaning])
        for routine in _alternatives(meaning, lists[meaning]):
            swings = [
                StatedSwing(attack=places[key_of(entry.attack)], bonus=bonus, damage=entry.attack.damage)
                for entry in routine
                if key_of(entry.attack) in places
                for bonus in entry.bonuses
                for _ in range(min(entry.count, MOST_SWINGS + 1))
            ]
            is_whole &= add(swings, creature)
        effects = any(each.left_over or each.touch or not (each.damage or each.grab) for each in creature.attacks)
        if is_whole and not effects:
            creature.converted.append(title(meaning))
    if meanings == ["full_attack"] and creature.converted[-1:] == [title("full_attack")]:
        creature.converted.append(title("attack"))


def add(swings: list[StatedSwing], creature: StatedCreature) -> bool:
    """Whether all of it fits. One swing is an ordinary attack."""
    if len(swings) < 2 or swings in creature.full_attacks:
        return True
    if len(creature.full_attacks) >= MOST_FULL_ATTACKS:
        cut = f"Only its first {MOST_FULL_ATTACKS} full attacks were read."
    else:
        creature.full_attacks.append(swings[:MOST_SWINGS])
        cut = f"A full attack stops at {MOST_SWINGS} swings." if len(swings) > MOST_SWINGS else ""
    if cut and cut not in creature.assumed:
        creature.assumed.append(cut)
    return not cut


def _alternatives(meaning: str, entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    # Under "Attacks", a comma may only list what a creature carries. "2 claws" shows that it lists a routine.
    commas_join = meaning in ("full_attack", "melee") or (
        meaning == "attack" and any(each.count > 1 for each in entries)
    )
    routine: list[Entry] = []
    for entry in entries:
        is_alike = routine and (meaning != "attack" or routine[-1].attack.ranged == entry.attack.ranged)
        if routine and ("or" in entry.joint or not ("and" in entry.joint or (commas_join and is_alike))):
            yield routine
            routine = []
        routine.append(entry)
    yield routine
