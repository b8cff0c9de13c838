"""What a hit does beyond its damage: extra dice, and the grabs that an attack's own words give it."""

import re
from dataclasses import replace

from rules.board.size import Size
from tabletop.importers.creatures import values
from tabletop.importers.creatures.abilities.lore import Lore, title_of
from tabletop.importers.creatures.abilities.wording import (
    COUNT,
    FEET,
    OF_DAMAGE,
    ROLLED,
    damage_in,
    largest,
    sentences,
    tight,
)
from tabletop.importers.creatures.armoury import MOST_ATTACKS, NO_ATTACK, Armoury
from tabletop.importers.creatures.attacks import key_of
from tabletop.importers.creatures.stated import Attack, Passage, StatedCreature, StatedGrab

_AND = r"[ ,-]{0,3}(?:plus|and|\+|&) ?"
_ENDS = r"(?=$|[.;]|,? ?(?:plus|and|\+|&)|,(?! (?:if|unless|when|while|but only|DC|Fort|Ref|Will)\b))"
_CHOICE = r"(?: \([\w' ]{1,40} choice\))?"
_EXTRA = re.compile(rf"{_AND}(?:an (?:additional|extra) )?{ROLLED}({OF_DAMAGE}){_CHOICE}{_ENDS}", re.IGNORECASE)
_NAMED = re.compile(
    rf"(?:^|{_AND}|, )(?!(?:plus|and)\b)([a-z]{{1,20}}(?: (?!plus|and)[a-z]{{1,20}})?){_ENDS}", re.IGNORECASE
)
"""Such as "plus poison"."""
_OTHERWISE = re.compile(r"-?or \d[^.]{0,200}?[,-] ?(?=plus )")
"""The damage with two hands, after which "plus" is about both."""
_MOST_ITEMS = 8

_SEIZES = re.compile(
    r"(?<!that )(?<!which )(?<!who )(?<!n't )(?<!not )(?<!to )\b(?:"
    r"(?:is|are|be|becomes?)(?: also| then| automatically)?(?: [a-z]{1,12}(?: prone)? and)? grappled"
    r"(?! by (?![^.(]{1,40}\(escape))|"
    r"(?:ha(?:s|ve)|gains?|gives? it) the (?:\w{1,12},? (?:and )?){0,2}grappled(?:,? (?:and )?\w{1,12}){0,2} condition|"
    r"(?:grapples|(?:can|may)(?: choose to)? grapple) (?:the target|it|the creature)\b|and grappled \(escape)",
    re.IGNORECASE,
)
_CONDITION = re.compile(
    r"\b(?:if|while|until|unless|when|whenever|against|as long as)\b(?:[^,]{0,200},|[^,]{0,200}$)", re.IGNORECASE
)
_ESCAPE = re.compile(
    r"\bescape:? (?:DC|check DC):? ?(\d{1,2})\b|\bDC (\d{1,2}) to escape|grappled \(DC (\d{1,2})", re.IGNORECASE
)
_RESTRAINED = re.compile(r"(?<!not )(?<!n't )(?<!longer )\brestrained\b", re.IGNORECASE)
_SAVE_AGAINST_ONE = re.compile(
    r"(?:Strength|Dexterity|Constitution) Saving Throw: DC (\d{1,2}), one ([^:]{1,200})Failure:"
)
_WITHIN = re.compile(rf"\bwithin (\d{{1,2}}){FEET}")
_LONGEST_LIMB = 30
_OF_A_GRAB = re.compile(
    rf"(?:[ ,().]|\b(?:{values.SIZES}|{COUNT}|and|or|the|a|an|it|its|is|if|has|have|target|creature|smaller|size|also|"
    r"grappled?|escape|dc|until|this|ends|while|restrained|conditions?|from|of|each|which|can|only|all|both|on|another|"
    r"can't|use|other|already|isn't|doesn't|grappling|in|way)\b)++",
    re.IGNORECASE,
)


def read(lore: Lore, armoury: Armoury, creature: StatedCreature) -> None:
    for place, attack in enumerate(creature.attacks):
        extra, is_listed, rest = _items(attack.effect or "")
        grab = StatedGrab() if is_listed else None
        source = armoury.sources[key_of(attack)]
        if (not is_listed and not attack.ranged) or "escape" in rest:
            whole = values.plain(source.text[: values.LONGEST_VALUE])
            aim = whole.partition("Hit:")[0] if "Hit:" in whole else ""
            grab = grab_in(rest, aim, creature.size) or _by_trait(rest, lore, creature.size) or grab
        rest = _beyond_a_grab(rest, attack, creature) if grab else rest
        extra = extra if attack.damage else ""
        creature.attacks[place] = replace(attack, extra_dice=extra or None, grab=grab, left_over=rest or None)
        if attack.effect and not rest and source.name == attack.name:
            creature.converted.append(source.name)
    # Pathfinder's "plus grab" can be in the full attack alone.
    listed = {
        key_of(each.attack)
        for entries in armoury.lists.values()
        for each in entries
        if _items(each.attack.effect or "")[1]
    }
    creature.attacks = [
        replace(each, grab=each.grab or StatedGrab()) if key_of(each) in listed else each for each in creature.attacks
    ]
    # A description runs on into the untitled paragraphs below it, which under the last action are the creature's story.
    firsts = {values.plain(each.name[:200]): each.text[: values.LONGEST_VALUE] for each in armoury.described}
    for passage in lore.passages:
        first = values.plain(firsts.get(passage.name, ""))
        is_whole = "Failure:" in first and passage.text.startswith(first)
        _add_saved_against(replace(passage, text=first) if is_whole else passage, creature)


def _items(effect: str) -> tuple[str, bool, str]:
    """The extra dice in "plus 1d6 fire plus grab", whether it names a grab, and the rest."""
    dice: list[str] = []
    rest, grabs = "", False
    place = 0
    if other := _OTHERWISE.match(effect):
        rest, place = other[0].rstrip(" ,-"), other.end()
    for _ in range(_MOST_ITEMS):
        if (found := _EXTRA.match(effect, place)) and (found[3] or "d" in (found[1] or found[2])):
            dice.append(tight(found[1] or found[2]))
        elif not (found := _NAMED.match(effect, place)):
            break
        elif found[1].lower() in ("grab", "improved grab"):
            grabs = True
        else:
            rest += found[0]
        place = found.end()
    return "+".join(dice), grabs, (rest + effect[place:]).strip(" ,.")


def grab_in(text: str, aim: str, size: Size | None) -> StatedGrab | None:
    """Fifth edition's. "If the target is grappled" only asks about a grapple, so conditions are left out first."""
    parts = sentences(text)
    first = next((place for place, each in enumerate(parts) if _SEIZES.search(_CONDITION.sub("", each))), None)
    if first is None:
        return None
    held = [each for each in parts[first:] if "grappl" in each.lower() and "swallow" not in each.lower()]
    escape = _ESCAPE.search(" ".join(parts[first:]))
    limit = largest(parts[first], size)
    return StatedGrab(
        largest=largest(aim, size) if limit is None else limit,
        escape_dc=int(next(filter(None, escape.groups()))) if escape else None,
        restrains=any(map(_RESTRAINED.search, held)) or None,
    )


def _by_trait(effect: str, lore: Lore, size: Size | None) -> StatedGrab | None:
    if "subjected to its " not in effect:
        return None
    named = (each for each in lore.passages if f"subjected to its {title_of(each)}" in effect)
    return next((grab_in(each.text, "", size) for each in named), None)


def _beyond_a_grab(text: str, attack: Attack, creature: StatedCreature) -> str:
    """The sentences that say more than a grab holds."""
    own = {word.removesuffix("s") for word in re.findall(r"[a-z]+", f"{attack.name} {creature.name}"[:300].lower())}

    def says_more(sentence: str) -> bool:
        return any(word.removesuffix("s") not in own for word in _OF_A_GRAB.sub(" ", sentence).lower().split())

    return ". ".join(filter(says_more, sentences(text)))


def _add_saved_against(passage: Passage, creature: StatedCreature) -> None:
    """The 2024 rules make a constrictor's attack a saving throw. Only a weapon can grab, so it becomes one."""
    save = _SAVE_AGAINST_ONE.match(passage.text)
    if not save or "grappled" in save[2].lower() or passage.section.lower().startswith(("legendary", "reaction")):
        return
    failure = passage.text[save.end() :].partition("Success:")[0].strip()
    grab, within = grab_in(failure, save[2], creature.size), _WITHIN.search(save[2])
    if not grab or (within and int(within[1]) > _LONGEST_LIMB) or len(creature.attacks) >= MOST_ATTACKS:
        return
    damage = damage_in(failure)
    damage = damage if damage and damage.start == 0 else None
    effect = failure[damage.end if damage else 0 :].strip(" ,.")
    attack = Attack(
        name=title_of(passage) or "Grab",
        damage=damage.dice if damage else None,
        effect=effect,
        reach_ft=int(within[1]) if within else None,
        grab=grab,
        save_dc=int(save[1]),
    )
    if all(key_of(each) != key_of(attack) for each in creature.attacks):
        creature.attacks.append(replace(attack, left_over=_beyond_a_grab(effect, attack, creature) or None))
        creature.assumed = [line for line in creature.assumed if line != NO_ATTACK]
