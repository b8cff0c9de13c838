"""3.5's Improved Grab and Pathfinder's grab, which stand apart from the attacks that they belong to."""

import re
from dataclasses import replace

from rules.board.size import Size
from tabletop.importers.creatures import values
from tabletop.importers.creatures.abilities.lore import GRAB, Ability, Lore
from tabletop.importers.creatures.abilities.names import Names, words_in
from tabletop.importers.creatures.abilities.riders import grab_in
from tabletop.importers.creatures.abilities.wording import largest, sentences
from tabletop.importers.creatures.stated import Attack, StatedCreature, StatedGrab

_HITS_WITH = re.compile(
    r"\b(?:hits?|strikes?|grabs?|grab ability|this ability)\b[^.]{0,100}?"
    r"\b(?:with|on|using) ((?:(?!, (?:it|the)\b)[^.;]){1,100})"
)
_WEAPON_FIRST = re.compile(r"\b(?:If|When|Whenever) ([^.,]{1,80}) (?:hits?|attack succeeds)\b")
_AFTERWARDS = re.compile(r"If it (?:wins|gets|establishes|succeeds)|Thereafter|Once\b|Each successful")
_ANY_ATTACK = re.compile(r"\b(?:any|a|one) (?:of its )?(?:melee|natural) (?:attack|weapon)")
_AT_ONCE = re.compile(
    r"\bautomatically (?:grapples|grabs) (?:any|a|an|each) \w{1,12} (?:that )?it hits with ([^.]{1,60})"
)
_ON_A_HIT = re.compile(
    r"(?:When|Whenever|If) (?:it|the [\w'-]{1,30}(?: [\w'-]{1,30})?) hits [\w ]{0,40}?with (?:its|an?) ([\w ]{1,40}),"
)
_SHORT = 60
_SIZE_ALONE = re.compile(rf"\b({values.SIZES})\b", re.IGNORECASE)
_GRASPING = ("tentacle", "arm", "tendril", "vine", "tongue", "pincer", "coil")
_NATURAL = ("bite", "claw", "talon", "slam", "tail", "pseudopod")


def read(lore: Lore, creature: StatedCreature) -> None:
    _read_unnamed(lore, creature)
    attacks = creature.attacks
    marked = [place for place, attack in enumerate(attacks) if attack.grab]
    ability = lore.ability(GRAB, is_claimed=bool(marked))
    if not ability or any(attack.name.lower() == "grab" for attack in attacks):
        return
    if not (ability.item or ability.passage):
        return
    melee = [place for place, attack in enumerate(attacks) if not attack.ranged]
    places = marked or _named(ability, attacks, melee)
    if not (_is_the_ability(ability) or (places and ("grappl" in ability.text or not ability.text.endswith(".")))):
        return
    if not places and not melee:
        creature.assumed.append("It grabs, but no melee attack was found to grab with.")
        return
    if not places:
        places = [_likeliest(melee, lore, creature)]
        if len(melee) > 1:
            creature.grab_is_guessed = True
            creature.assumed.append(f"Nothing says which attack grabs: took {attacks[places[0]].name}.")
    limit = _limit(ability, creature.size)
    for place in places:
        grab = attacks[place].grab or StatedGrab()
        attacks[place] = replace(
            attacks[place], grab=grab if grab.largest is not None else replace(grab, largest=limit)
        )
    needs_more = re.search(r"\bwith (?:both|all|at least|two|three)\b", ability.text)
    if needs_more:
        creature.assumed.append("Its grab takes more than one hit, but comes in as following any one.")
    lore.use(ability, whole=not needs_more and not re.search(r"damage|\bDC\b", ability.text))


def _is_the_ability(ability: Ability) -> bool:
    """A trait that is only called Grab may be anything."""
    title = ability.passage.name.lower() if ability.passage else ""
    return ability.is_ticked or title.startswith("improved") or "(ex" in title


def _named(ability: Ability, attacks: list[Attack], melee: list[int]) -> list[int]:
    names = Names(attacks)
    opening = [each for each in sentences(ability.text) if not _AFTERWARDS.match(each)]
    phrases = [
        found[1] for each in opening for found in (_WEAPON_FIRST.search(each) or _HITS_WITH.search(each),) if found
    ]
    phrases += [ability.item, ability.text if len(ability.text) < _SHORT else ""]
    places = list(dict.fromkeys(place for phrase in phrases for place in names.within(phrase)))
    in_melee = [place for place in places if place in melee]
    return in_melee or places or (melee if _ANY_ATTACK.search(" ".join(phrases)) else [])


def _limit(ability: Ability, own: Size | None) -> Size | None:
    for text in (ability.item, ability.text if len(ability.text) < _SHORT // 2 else ""):
        if found := _SIZE_ALONE.search(text):
            return Size[found[1].upper()]
    opening = (each for each in sentences(ability.text) if not _AFTERWARDS.match(each) and "swallow" not in each)
    limits = (largest(each, own) for each in (ability.item, *opening))
    return next((limit for limit in limits if limit is not None), None)


def _likeliest(melee: list[int], lore: Lore, creature: StatedCreature) -> int:
    """A limb made for it, or else a tail that squeezes, or a mouth that swallows or leaves the claws free to rake."""
    words = {place: words_in(creature.attacks[place].name) for place in melee}
    bites = creature.swallow or any(item.lower().startswith("rake") for item in lore.items)
    for wanted in (_GRASPING, ("tail",) if creature.constrict else (), ("bite",) if bites else (), _NATURAL):
        if places := [place for place in melee if not set(wanted).isdisjoint(words[place])]:
            return places[0]
    return melee[0]


def _read_unnamed(lore: Lore, creature: StatedCreature) -> None:
    """A grab in a trait of any title, as for a creature that is sticky."""
    attacks = creature.attacks
    for passage in lore.passages:
        grab: StatedGrab | None = StatedGrab()
        if not (found := _AT_ONCE.search(passage.text)) and (found := _ON_A_HIT.match(passage.text)):
            grab = grab_in(sentences(passage.text)[0], "", creature.size)
        for place in Names(attacks).within(found[1]) if found else ():
            attacks[place] = replace(attacks[place], grab=attacks[place].grab or grab)
