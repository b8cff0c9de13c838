"""Gathers a creature's attacks from its lists and its actions. Whatever says more than an attack holds is kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tabletop.importers.creatures import actions, attacks, values
from tabletop.importers.creatures.fields import Fields, title
from tabletop.importers.creatures.notes import says_more
from tabletop.importers.creatures.passages import choices_in, passages
from tabletop.importers.creatures.stated import Attack, Passage, StatedCreature
from tabletop.importers.creatures.values import LONGEST_VALUE, quoted

MOST_ATTACKS = 20
NO_ATTACK = "No attack was found."

_NUMBERS = re.compile(r"\d{0,4} ?\(")
_SAYS_MORE = re.compile(r"(?:^|[ ,;])\d{1,2} [a-z]|\d/[+-]\d| and |#(?: melee| ranged)?+ (?!or )\w", re.IGNORECASE)
"""Several blows, or words after the damage, in a list whose brackets are masked."""


@dataclass
class Armoury:
    """Where the attacks came from, which says how they go together and what else they do."""

    lists: dict[str, list[attacks.Entry]] = field(default_factory=dict)
    """By the meaning of their labels."""
    described: list[Passage] = field(default_factory=list)
    sources: dict[tuple[str, bool], Passage] = field(default_factory=dict)


def arm(fields: Fields, creature: StatedCreature) -> Armoury:
    armoury = Armoury()
    distinct: dict[tuple[str, bool], Attack] = {}
    for attack, source in _found(fields, creature, armoury):
        key = attacks.key_of(attack)
        earlier = distinct.get(key)
        if earlier is None or (attack.damage and not earlier.damage):
            distinct[key], armoury.sources[key] = attack, source
        differs = earlier and (earlier.bonus, earlier.damage) != (attack.bonus, attack.damage)
        if differs or attack.effect or attack.touch or not attack.damage or len(distinct) > MOST_ATTACKS:
            fields.kept.append(source)
    creature.attacks = list(distinct.values())[:MOST_ATTACKS]
    if len(distinct) > MOST_ATTACKS:
        creature.unread.append(f"Only its first {MOST_ATTACKS} attacks were read.")
    if not distinct:
        creature.assumed.append(NO_ATTACK)
    return armoury


def _found(fields: Fields, creature: StatedCreature, armoury: Armoury) -> Iterator[tuple[Attack, Passage]]:
    """Each attack, with the passage that states it."""
    described = list(fields.actions)
    for meaning in ("attack", "melee", "ranged", "full_attack"):
        text, written = fields.text(meaning), fields.written.get(meaning, "")[:LONGEST_VALUE]
        if not text and meaning == "attack":  # Some pages lose the break between the grapple bonus and the attack.
            text = written = fields.text("bab_grapple").partition("Attack:")[2].strip()
        if not text:
            continue
        if actions.ROLL.search(text) or actions.looks_like_attack(text):
            described += passages(map(values.printable, written.splitlines()))
            continue
        source = Passage(title(meaning), written)
        listed, unread = attacks.listed(text, ranged=meaning == "ranged")
        if unread:
            creature.unread.append(
                f"{source.name} {quoted(', '.join(unread))} is not an attack such as Claw +5 melee (1d6+2)."
            )
        if unread or _SAYS_MORE.search(values.masked(text)) or text.count("(") > len(listed):
            fields.kept.append(source)
        armoury.lists[meaning] = listed
        yield from ((entry.attack, source) for entry in listed)
    armoury.described = described
    for action in _each_choice(described, fields):
        text = values.plain(action.text[:LONGEST_VALUE])
        attack = actions.described(values.plain(action.name[:200]), text)
        if not attack and actions.looks_like_attack(text):
            creature.unread.append(f"The action {quoted(action.name or text)} has no attack bonus.")
        if attack and not attack.damage and _NUMBERS.match(attack.effect or ""):
            creature.unread.append(f"The damage of {quoted(attack.name)} is not dice such as 2d6 + 3.")
        if not attack or says_more(text) or "(" in action.name:
            fields.kept.append(action)
        if attack:
            yield attack, action


def _each_choice(described: list[Passage], fields: Fields) -> Iterator[Passage]:
    for action in described:
        has_several = len(actions.ROLL.findall(action.text[:LONGEST_VALUE])) > 1
        if choices := has_several and choices_in(replace(action, text=action.text[:LONGEST_VALUE])):
            fields.kept.append(action)
        yield from choices or [action]
