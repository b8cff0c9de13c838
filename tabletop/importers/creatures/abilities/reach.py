"""The limbs of a creature: how far each reaches, and how many there are."""

import re
from dataclasses import replace

from tabletop.importers.creatures.abilities.lore import Lore
from tabletop.importers.creatures.abilities.names import Names, words_in
from tabletop.importers.creatures.abilities.wording import COUNT, FEET, number
from tabletop.importers.creatures.armoury import Armoury
from tabletop.importers.creatures.attacks import key_of
from tabletop.importers.creatures.stated import StatedCreature

_WITH = re.compile(
    rf"(?P<feet>\d{{1,3}}){FEET} (?:with|for) (?P<names>(?:(?!\d{{1,3}}{FEET})[^;)]){{1,80}})", re.IGNORECASE
)
_NAME_FIRST = re.compile(rf"[(,;] ?(?P<names>[a-z][a-z ]{{1,40}}):? (?P<feet>\d{{1,3}}){FEET}(?! with)", re.IGNORECASE)
_HAS = re.compile(
    rf"\b(?:has|have up to|(one of)(?: its)?|(all)(?: of its)?) ({COUNT}) (?:[a-z]{{1,12}} )??([a-z]{{2,20}}s)\b",
    re.IGNORECASE,
)
_EACH = re.compile(
    r"\beach (?:of (?:which|them) |\w{1,20} )?can (?:grapple|hold)|\bthe same \w{1,20} on another", re.IGNORECASE
)
_AT_ONCE = re.compile(
    rf"(?:n't|not)(?: already)? have ({COUNT}) other \w{{1,12}} grappled|\bcan (?:grapple|hold) up to ({COUNT}) "
    r"(?:creatures|targets)",
    re.IGNORECASE,
)
_ARMS = frozenset(("arm", "tentacle"))
_USUAL_ARMS = 2


def read(text: str, creature: StatedCreature) -> None:
    """Reads "10 ft. (20 ft. with tentacle)"."""
    attacks = creature.attacks
    stated = [*_WITH.finditer(text), *_NAME_FIRST.finditer(text)]
    names = Names(attacks if stated else ())
    melee = [place for place, attack in enumerate(attacks) if not attack.ranged]
    for found in reversed(stated):
        # A plant's only attack is a slam, and its reach is "with vine".
        only = melee if len(melee) == len(stated) == 1 and found.re is _WITH else []
        for place in names.within(found["names"]) or only:
            if place in melee:
                attacks[place] = replace(attacks[place], reach_ft=int(found["feet"]))


def count_limbs(lore: Lore, armoury: Armoury, creature: StatedCreature) -> None:
    """A list counts limbs: "8 tentacles". A Multiattack counts only blows, so there it takes words to say so."""
    counts: dict[tuple[str, bool], int] = {}
    for entry in (entry for entries in armoury.lists.values() for entry in entries if not entry.attack.ranged):
        counts[key_of(entry.attack)] = max(entry.count, counts.get(key_of(entry.attack), 1))
    arms = {name: count for (name, _), count in counts.items() if not _ARMS.isdisjoint(words_in(name))}
    for place, attack in enumerate(creature.attacks):
        if not attack.grab:
            continue
        limbs, effect, own = counts.get(key_of(attack), 1), attack.effect or "", set(words_in(attack.name))
        for text in (effect, *(each.text for each in lore.passages)):
            for found in _HAS.finditer(text):
                limb, count = words_in(found[4])[0], number(found[3])
                if limb not in own and text is not effect:
                    continue
                if limb in _ARMS:
                    arms.setdefault(limb, count)
                if limbs == 1 and not found[2] and (found[1] or _EACH.search(effect)):
                    limbs = count
        if at_once := _AT_ONCE.search(effect):
            limbs = number(at_once[1] or at_once[2])
        creature.attacks[place] = replace(attack, limbs=limbs if limbs > 1 else None)
    if sum(arms.values()) > _USUAL_ARMS:
        creature.limbs = sum(arms.values())
