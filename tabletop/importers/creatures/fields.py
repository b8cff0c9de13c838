"""Understands a record's text, whatever format it came from.

A name, size, score, AC or hit point total that cannot be read leaves the creature out. Anything else that cannot be
read is reported, and the creature comes in without it.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from rules.sheet import MODES
from tabletop.importers import Unreadable
from tabletop.importers.creatures import attacks, values
from tabletop.importers.creatures.stated import ABILITIES, Attack, Record, StatedCreature

LONGEST_VALUE = 4000
MOST_ATTACKS = 20

_Value = TypeVar("_Value")
_TITLES = ABILITIES | {
    "ac": "AC",
    "flat_ac": "Flat-footed AC",
    "hp": "Hit points",
    "bab": "Base attack",
    "bab_grapple": "Base attack/grapple",
    "space_reach": "Space/reach",
}
_LONGER_REACH = re.compile(r"(\d{1,3}) ?ft\.? with ([^,;)]{1,60})", re.IGNORECASE)


def interpret(record: Record) -> StatedCreature:
    """Raises Unreadable, with the cause, for a record that gives no creature to be trusted."""
    if record.fault:
        raise Unreadable(record.fault)
    name = values.printable(record.fields.get("name", "")[:LONGEST_VALUE])
    if not name:
        raise Unreadable("It has no name.")
    creature = StatedCreature(name=name, where=record.where, unread=list(record.unread))
    fields = _Fields(record, creature)
    if len(re.findall(r"\d ?hp\)", fields.text("hit_dice"))) > 1:
        raise Unreadable(
            "Several creatures side by side have run together. Copy the table again, so that tabs part its columns."
        )
    for step in (_size, _abilities, _defences, _training, _speeds, _space, _attacks):
        step(fields, creature)
    if creature.size is None and not creature.abilities and creature.ac is None and creature.hp is None:
        raise Unreadable("It has no size, ability scores, AC or hit points.")
    return creature


class _Fields:
    def __init__(self, record: Record, creature: StatedCreature) -> None:
        self.texts = {meaning: values.plain(text[:LONGEST_VALUE]) for meaning, text in record.fields.items()}
        self.actions = [(values.plain(name[:200]), values.plain(text[:LONGEST_VALUE])) for name, text in record.actions]
        self._unread = creature.unread
        for meaning, text in record.fields.items():
            if len(text) > LONGEST_VALUE:
                self._unread.append(f"{_title(meaning)} was read only as far as {LONGEST_VALUE:,} characters.")

    def text(self, meaning: str) -> str:
        text = self.texts.get(meaning, "")
        return "" if values.is_dash(text) else text

    def vital(self, meaning: str, reader: Callable[[str], _Value]) -> _Value | None:
        text = self.text(meaning)
        try:
            return reader(text) if text else None
        except Unreadable as error:
            raise Unreadable(f"{_title(meaning)} {quoted(text)} {str(error).rstrip('.')}.") from error

    def optional(self, meaning: str, reader: Callable[[str], _Value]) -> _Value | None:
        try:
            return self.vital(meaning, reader)
        except Unreadable as error:
            self._unread.append(str(error))
            return None

    def starting(self, prefix: str) -> dict[str, int]:
        """The bonuses that have columns of their own."""
        found = {key: self.optional(key, values.whole) for key in self.texts if key.startswith(prefix)}
        return {key.removeprefix(prefix): bonus for key, bonus in found.items() if bonus is not None}


def quoted(text: str) -> str:
    line = values.printable(text[:200])
    return f"“{line if len(line) <= 70 else line[:69] + '…'}”"


def _title(meaning: str) -> str:
    return _TITLES.get(meaning, meaning.rpartition(":")[2].replace("_", " ").capitalize())


def _first(*choices: _Value | None) -> _Value | None:
    return next((choice for choice in choices if choice is not None), None)


def _size(fields: _Fields, creature: StatedCreature) -> None:
    creature.size = fields.vital("size", values.size)
    if creature.size is None and re.match(rf"(?:{values.SIZES})\b", fields.text("type"), re.IGNORECASE):
        creature.size = fields.vital("type", values.size)
    if creature.size is not None and re.match(rf"\w+(?: or |/)(?:{values.SIZES})", fields.text("size"), re.IGNORECASE):
        creature.assumed.append(f"It comes in more than one size: took {creature.size.label}.")


def _abilities(fields: _Fields, creature: StatedCreature) -> None:
    creature.abilities, creature.saves = fields.vital("abilities", values.scores) or ({}, {})
    for key in ABILITIES:
        if fields.texts.get(key):
            creature.abilities[key] = fields.vital(key, values.score)


def _defences(fields: _Fields, creature: StatedCreature) -> None:
    creature.ac = fields.vital("ac", values.whole)
    flat = re.search(r"flat-? ?footed:? (\d{1,3})\b", fields.text("ac"), re.IGNORECASE)
    creature.flat_ac = _first(fields.optional("flat_ac", values.whole), int(flat[1]) if flat else None)

    creature.hp, creature.hit_dice = fields.vital("hp", values.hit_points) or (None, None)
    if not fields.text("hit_dice").isdigit():  # A bare number there counts dice, not hit points.
        hp, dice = fields.optional("hit_dice", _hit_dice) or (None, None)
        creature.hp, creature.hit_dice = _first(creature.hp, hp), creature.hit_dice or dice


def _hit_dice(text: str) -> tuple[int | None, str | None]:
    if not re.search(r"\d ?d\d|\d ?hp", text, re.IGNORECASE):
        raise Unreadable("gives no dice or hit points")
    return values.hit_points(text)


def _training(fields: _Fields, creature: StatedCreature) -> None:
    bab, grapple = fields.optional("bab_grapple", _bab_and_grapple) or (None, None)
    if "/" in fields.text("bab").partition("(")[0]:
        creature.unread.append(f"Base attack {quoted(fields.text('bab'))} was read only as far as the slash.")
    creature.bab = _first(fields.optional("bab", lambda text: values.whole(text.partition("/")[0].strip())), bab)
    creature.grapple = _first(fields.optional("grapple", values.whole), grapple)
    creature.initiative = fields.optional("initiative", values.whole)
    creature.challenge = fields.optional("challenge", values.challenge)
    beside = re.search(r"(?:PB|Proficiency Bonus) \+(\d{1,2})", fields.text("challenge"), re.IGNORECASE)
    creature.proficiency = _first(fields.optional("proficiency", values.whole), int(beside[1]) if beside else None)

    skills, unread_skills = values.bonuses(fields.text("skills"))
    saves, unread_saves = values.bonuses(fields.text("saves"))
    creature.skills = skills | fields.starting("skill:")
    creature.saves |= {_save(name): bonus for name, bonus in saves.items()} | fields.starting("save:")
    for title, parts in (("Skills", unread_skills), ("Saves", unread_saves)):
        if parts:
            creature.unread.append(f"{title}: {quoted(', '.join(parts))} is not a name and a bonus, such as Climb +5.")


def _save(name: str) -> str:
    return name[:4] if name.startswith(("fort", "will")) else name[:3]


def _bab_and_grapple(text: str) -> tuple[int | None, int | None]:
    found = re.match(r"([+-]? ?\d{1,3}|-{1,2}) ?/ ?([+-]? ?\d{1,3}(?![\w/.])|-{1,2}(?!\d))", text)
    if not found:
        raise Unreadable("is not two bonuses, such as +3/+12")
    bab, grapple = (None if values.is_dash(part) else values.whole(part.strip()) for part in found.groups())
    return bab, grapple


def _speeds(fields: _Fields, creature: StatedCreature) -> None:
    creature.speed_ft, passed = fields.optional("speed", values.speeds) or ({}, [])
    if passed:
        creature.assumed.append(f"Passed over the speed {quoted('; '.join(passed).rstrip('.'))}.")
    for mode in MODES:
        if (distance := fields.optional(mode, _speed_column)) is not None:
            creature.speed_ft[mode] = distance


def _speed_column(text: str) -> float:
    if text.startswith(("+", "-")):
        raise Unreadable("looks like a skill bonus, not a speed")
    return values.feet(text)


def _space(fields: _Fields, creature: StatedCreature) -> None:
    space, reach = fields.optional("space_reach", values.space_and_reach) or (None, None)
    creature.space_ft = _first(fields.optional("space", values.feet), space)
    creature.reach_ft = _first(fields.optional("reach", values.feet), reach)
    if "(tall)" in fields.text("space_reach") and reach is not None:
        creature.assumed.append(f"It has one reach when long and another when tall: took the first, {reach} ft.")


def _attacks(fields: _Fields, creature: StatedCreature) -> None:
    found: list[Attack] = []
    actions = list(fields.actions)
    # Some pages lose the line break between the grapple bonus and the attack.
    run_on = fields.text("bab_grapple").partition("Attack:")[2]
    for meaning in ("attack", "melee", "ranged", "full_attack"):
        text = fields.text(meaning) or (run_on if meaning == "attack" else "")
        if attacks.ROLL.search(text) and (described := attacks.actions_in(text)):
            actions += described
            continue
        listed, unread = attacks.listed(text, ranged=meaning == "ranged")
        found += listed
        if unread:
            creature.unread.append(
                f"{_title(meaning)} {quoted(', '.join(unread))} is not an attack such as Claw +5 melee (1d6+2)."
            )
    for name, text in actions:
        if attack := attacks.described(name, text):
            found.append(attack)
        elif attacks.ROLL.match(text):
            creature.unread.append(f"The action {quoted(name)} has no attack bonus.")

    longer = _LONGER_REACH.findall(fields.text("space_reach") + fields.text("reach"))
    distinct: dict[tuple[str, bool], Attack] = {}
    for attack in found:
        stem = attacks.singular(attack.name.lower())
        reach = next((int(feet) for feet, names in longer if stem in names.lower()), attack.reach_ft)
        earlier = distinct.get((stem, attack.ranged))
        if earlier is None or (attack.damage and not earlier.damage):
            distinct[stem, attack.ranged] = replace(attack, reach_ft=reach)
    creature.attacks = list(distinct.values())[:MOST_ATTACKS]
    if len(distinct) > MOST_ATTACKS:
        creature.unread.append(f"Only its first {MOST_ATTACKS} attacks were read.")
