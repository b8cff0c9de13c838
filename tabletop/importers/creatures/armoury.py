"""Gathers a creature's attacks from its lists and its actions. Whatever says more than an attack holds is kept."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tabletop.importers.creatures import actions, attacks, values
from tabletop.importers.creatures.fields import Fields, title
from tabletop.importers.creatures.notes import says_more
from tabletop.importers.creatures.passages import choices_in, passages
from tabletop.importers.creatures.stated import Attack, Passage, StatedCreature
from tabletop.importers.creatures.values import LONGEST_VALUE, quoted

MOST_ATTACKS = 20
NO_ATTACK = "No attack was found."

_LONGER_REACH = re.compile(r"(\d{1,3}) ?ft\.? with ([^,;)]{1,60})", re.IGNORECASE)
_NUMBERS = re.compile(r"\d{0,4} ?\(")
_SAYS_MORE = re.compile(r"(?:^|[ ,;])\d{1,2} [a-z]|\d/[+-]\d| and |#(?: melee| ranged)?+ (?!or )\w", re.IGNORECASE)
"""Several blows, or words after the damage, in a list whose brackets are masked."""


def arm(fields: Fields, creature: StatedCreature) -> None:
    longer = _LONGER_REACH.findall(fields.text("space_reach") + fields.text("reach"))
    distinct: dict[tuple[str, bool], Attack] = {}
    for attack, source in _found(fields, creature):
        stem = attacks.singular(attack.name.lower())
        reach = next((int(feet) for feet, names in longer if stem in names.lower()), attack.reach_ft)
        earlier = distinct.get((stem, attack.ranged))
        if earlier is None or (attack.damage and not earlier.damage):
            distinct[stem, attack.ranged] = replace(attack, reach_ft=reach)
        differs = earlier and (earlier.bonus, earlier.damage) != (attack.bonus, attack.damage)
        if differs or attack.effect or attack.touch or not attack.damage or len(distinct) > MOST_ATTACKS:
            fields.kept.append(source)
    creature.attacks = list(distinct.values())[:MOST_ATTACKS]
    if len(distinct) > MOST_ATTACKS:
        creature.unread.append(f"Only its first {MOST_ATTACKS} attacks were read.")
    if not distinct:
        creature.assumed.append(NO_ATTACK)


def _found(fields: Fields, creature: StatedCreature) -> Iterator[tuple[Attack, Passage]]:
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
        yield from ((attack, source) for attack in listed)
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
