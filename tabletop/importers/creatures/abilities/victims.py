"""What happens to a creature that is held: it is constricted, or swallowed."""

import re
from collections.abc import Callable
from dataclasses import replace

from tabletop.importers.creatures import actions
from tabletop.importers.creatures.abilities.lore import CONSTRICT, SWALLOW, Ability, Lore, title_of
from tabletop.importers.creatures.abilities.names import Names
from tabletop.importers.creatures.abilities.wording import damage_in, largest, sentences
from tabletop.importers.creatures.stated import Passage, StatedConstrict, StatedCreature, StatedSwallow

_SHORT = 60
_ON_A_CHECK = re.compile(r"\b(?:with|on|after making) (?:a|each|every) successful grapple check", re.IGNORECASE)
_DEALS = re.compile(r"\b(?:deals?|dealing|inflicts?)\b")
_WEAPON_DAMAGE = re.compile(r"\b(?:deals?|dealing|inflicts?) (?:automatic |its |normal ){0,2}([a-z ]{1,40}) damage")
_AT_THE_START = re.compile(r"\bat the (?:start|beginning) of (?:each of )?[\w' -]{1,40} turns?\b", re.IGNORECASE)
_HELD = re.compile(
    r"until (?:this|the) grapple ends|while (?:it is |the target is )?grappled|grappled (?:target|creature)|"
    r"(?:target|creature)s? (?:that is )?grappled by|creatures? (?:that )?it is grappling",
    re.IGNORECASE,
)
_ALSO = re.compile(r"blinded|suffocat|poisoned|can't", re.IGNORECASE)
_HANGS_ON = re.compile(r"\bDC\b|saving throw|swallow|engulf|\b(?:can|may) (?:deal|choose)|^If\b", re.IGNORECASE)

_SWALLOWS = re.compile(
    r"(?<!n't )(?<!not )(?<!that )(?<!if it )\b(?:is|be|are)(?: also| then)? swallowed\b|"
    r"(?<!it )\bswallows (?:a|an|one|the|it)\b"
)
_IS_INSIDE = re.compile(r"while swallowed|swallowed (?:creature|target)|total cover", re.IGNORECASE)
_OF_SWALLOWING = re.compile(r"swallow|\binside\b")
_EACH_ROUND = re.compile(r"(?:per|each|every|a) round|each of [\w' -]{1,40} turns|each turn", re.IGNORECASE)
_WAY_OUT = re.compile(r"\bcut|way out|regurgitat|or more", re.IGNORECASE)
_CUT_OUT = re.compile(
    r"\b(?:deal|deals|dealing|inflicting) (?:at least |a total of )?(\d{1,4}) (?:or more )?"
    r"(?:points of )?(?:\w{1,12} )?damage|"
    r"\btakes (\d{1,4}) (?:damage or more|or more damage)"
)
_HIT_POINTS = re.compile(r"\b(\d{1,4}) (?:hp|hit points)\b|\bhp (\d{1,4})\b")
_AC = re.compile(r"\b(?:AC|Armor Class)(?: of| is)? (\d{1,2})\b")


def read_constrict(lore: Lore, creature: StatedCreature) -> None:
    """A fifth edition attack called Constrict is a weapon that grabs. Its damage is the weapon's, and no more."""
    ability = lore.ability(CONSTRICT)
    if ability and (ability.item or not _is_an_action(ability.text)):
        damage = _squeeze(ability, creature)
        each_turn = bool(_AT_THE_START.search(ability.text)) and not _ON_A_CHECK.search(ability.text)
        if damage or ability.is_ticked or _ON_A_CHECK.search(ability.text):
            creature.constrict = StatedConstrict(damage=damage, each_turn=each_turn)
            lore.use(ability, whole=len(sentences(ability.text)) < 2)
            return
    for passage in lore.passages:
        if constrict := _on_a_check(passage) or _each_turn(passage):
            creature.constrict = constrict
            _account_for(passage, creature, lambda each: _AT_THE_START.search(each) and not _ALSO.search(each))
            return


def _is_an_action(text: str) -> bool:
    return actions.looks_like_attack(text) or bool(actions.ROLL.search(text)) or "saving throw" in text[:300].lower()


def _squeeze(ability: Ability, creature: StatedCreature) -> str | None:
    """The list's figure is this creature's own, where the prose may be about a smaller sort."""
    if listed := damage_in(ability.item, bare=True):
        if re.match(r" or \d", ability.item[listed.end :]):
            creature.assumed.append(f"It constricts for more than one amount: took the first, {listed.dice}.")
        return listed.dice
    opening = ". ".join(sentences(ability.text)[:2])
    if stated := damage_in(opening, bare=len(opening) < _SHORT):
        return stated.dice
    found = _WEAPON_DAMAGE.search(opening)
    for place in Names(creature.attacks).within(found[1]) if found else ():
        attack = creature.attacks[place]
        return "+".join(filter(None, (attack.damage, attack.extra_dice))) or None
    return None


def _on_a_check(passage: Passage) -> StatedConstrict | None:
    """The same rule under another title, such as Crush."""
    first = next(iter(sentences(passage.text)), "")
    if not (_ON_A_CHECK.search(first) and _DEALS.search(first)) or _HANGS_ON.search(f"{first} {passage.name}"):
        return None
    damage = None if passage.name.lower().startswith(("rake", "rend", "blood")) else damage_in(first)
    return StatedConstrict(damage=damage.dice) if damage else None


def _each_turn(passage: Passage) -> StatedConstrict | None:
    is_held = False
    for sentence in sentences(passage.text) if "grappl" in passage.text.lower() else ():
        is_held = bool(_HELD.search(sentence)) or (is_held and sentence.startswith("In addition"))
        if is_held and _AT_THE_START.search(sentence) and not _HANGS_ON.search(sentence):
            verb = re.search(r"\b(?:takes|deals) ", sentence)
            if verb and (damage := damage_in(sentence[verb.end() :])):
                return StatedConstrict(damage=damage.dice, each_turn=True)
    return None


def read_swallow(lore: Lore, creature: StatedCreature) -> None:
    ability = lore.ability(SWALLOW)
    if ability and not (ability.item or len(ability.text) < _SHORT or "swallow" in ability.text.lower()):
        ability = None
    is_own_passage = ability is not None
    if not ability:
        told = (each for each in lore.passages if _SWALLOWS.search(each.text) and _IS_INSIDE.search(each.text))
        if not (passage := next(told, None)):
            return
        ability = Ability("", passage)
    parts = sentences(ability.text)
    brief = ability.item if "(" in ability.item or len(ability.text) >= _SHORT else f"{ability.item} {ability.text}"
    mentions = [place for place, each in enumerate(parts) if "swallow" in each.lower()]
    first = next((place for place in mentions if _SWALLOWS.search(parts[place])), mentions[0] if mentions else 0)
    # An attack's earlier sentences are about its grab, and later ones about how many fit inside.
    opening = parts[: first + 1] if is_own_passage else parts[first : first + 1]
    limits = (largest(each, creature.size) for each in (brief, *opening) if not re.search(r"\bcan hold\b", each))
    rounds = (
        each
        for each in parts[0 if is_own_passage else first :]
        if _EACH_ROUND.search(each) and not _WAY_OUT.search(each)
    )
    amounts = (damage_in(brief, bare=True), *map(damage_in, rounds))
    exits = ". ".join(filter(_WAY_OUT.search, parts))
    cut_out = _HIT_POINTS.search(brief) or _CUT_OUT.search(exits) or _HIT_POINTS.search(ability.text)
    ac = _AC.search(brief) or _AC.search(ability.text if is_own_passage else exits)
    creature.swallow = StatedSwallow(
        largest=next((limit for limit in limits if limit is not None), None),
        damage=next((amount.dice for amount in amounts if amount), None),
        cut_out=int(cut_out[1] or cut_out[2]) if cut_out else None,
        ac=int(ac[1]) if ac else None,
    )
    lore.use(ability, whole=is_own_passage and "DC" not in ability.text)
    if ability.passage:
        _account_for(ability.passage, creature, _OF_SWALLOWING.search)


def _account_for(passage: Passage, creature: StatedCreature, is_converted: Callable[[str], object]) -> None:
    """If the passage is an attack's, the GM must not be told that these sentences are left to them."""
    for place, attack in enumerate(creature.attacks):
        if attack.left_over and attack.name == title_of(passage):
            rest = ". ".join(each for each in sentences(attack.left_over) if not is_converted(each))
            creature.attacks[place] = replace(attack, left_over=rest or None)
