"""Understands a record's text, whatever format it came from.

A name, size, score, AC or hit point total that cannot be read leaves the creature out. Anything else that cannot be
read is reported, and the creature comes in without it. A value that says more than its numbers is also kept as a note.
"""

import re
from dataclasses import replace
from typing import TypeVar

from rules.sheet import MODES
from tabletop import limits
from tabletop.importers import Unreadable
from tabletop.importers.creatures import abilities, boxes, editions, kinds, notes, scores, values
from tabletop.importers.creatures.armoury import arm
from tabletop.importers.creatures.fields import Fields, title
from tabletop.importers.creatures.labels import meaning_of
from tabletop.importers.creatures.stated import ABILITIES, BARE, Record, StatedCreature
from tabletop.importers.creatures.values import LONGEST_VALUE, quoted

_Value = TypeVar("_Value")
_SECOND_SCORE = re.compile(r"(?<![\d+-])(\d{1,3})(?: ?/ ?\d{1,3}| or \d{1,3}| ?\(\d{2,3}\b[^()]{0,40}\))(?![\w/])")
_FREE_TEXT = ("name", "side", "skills", "saves", "attack", "full_attack", "melee", "ranged")
_ALWAYS_KEPT = ("type", "challenge", "touch_ac")
"""Some sheets, or all, have no place for these."""
_SAVES = (*ABILITIES, "fort", "ref", "will")
_GRAPPLING = ("bab_grapple", "grapple", "cmb", "grapple_defense", "arms", "space_reach", "reach")


def interpret(record: Record) -> StatedCreature:
    """Raises Unreadable, with the cause, for a record that gives no creature to be trusted."""
    if record.fault:
        raise Unreadable(record.fault)
    name = values.printable(record.fields.get("name", "").strip()[:LONGEST_VALUE])
    if not name:
        raise Unreadable("It has no name.")
    creature = StatedCreature(name=name, where=record.where, unread=list(record.unread), assumed=list(record.assumed))
    record, creature.boxes = boxes.taken_from(record)
    fields = Fields(record, creature.unread)
    if len(re.findall(r"\d ?hp\)", fields.text("hit_dice"))) > 1:
        raise Unreadable(
            "Several creatures side by side have run together. Copy the table again, so that tabs part its columns."
        )
    for step in (_remarks, _size, _abilities, _defences, _training, _bonuses, _speeds, _space, _side):
        step(fields, creature)
    fields.kept += record.notes
    abilities.read(record, fields, arm(fields, creature), creature)
    # A row with nothing but a speed or a weapon can still update a creature.
    if creature.is_bare and replace(creature, unread=[], assumed=[]) == StatedCreature(name=name, where=record.where):
        raise Unreadable(BARE)
    creature.kind = _kind(record, fields)
    creature.edition = editions.edition_of(creature, fields) or record.edition
    notes.keep(creature, fields.kept)
    return creature


def _first(*choices: _Value | None) -> _Value | None:
    return next((choice for choice in choices if choice is not None), None)


def _remarks(fields: Fields, creature: StatedCreature) -> None:
    for meaning, text in fields.texts.items():
        if meaning in ("skills", "saves"):
            says_more: object = re.search(r"\d ?\(|;", text)
        else:
            has_another = re.search(r":|ft\.? ?/|\d, \d", text) and meaning not in ("abilities", "space_reach")
            says_more = meaning not in _FREE_TEXT and (meaning in _ALWAYS_KEPT or has_another or notes.says_more(text))
        if says_more:
            fields.keep(meaning, minor=meaning not in _GRAPPLING)


def _size(fields: Fields, creature: StatedCreature) -> None:
    creature.size = fields.vital("size", values.size)
    if creature.size is None and re.match(rf"(?:{values.SIZES})\b", fields.text("type"), re.IGNORECASE):
        creature.size = fields.vital("type", values.size)
    if creature.size is not None and re.match(rf"\w+(?: or |/)(?:{values.SIZES})", fields.text("size"), re.IGNORECASE):
        creature.assumed.append(f"It comes in more than one size: took {creature.size.label}.")


def _kind(record: Record, fields: Fields) -> str | None:
    """A file can have two keys for a type, and then the second is among its notes."""
    labelled = [(note.name.lower(), note.text[:LONGEST_VALUE]) for note in record.notes if note.name]
    types = [text for label, text in labelled if label == "kind" or meaning_of(label) == "type"]
    subtypes = " ".join(text for label, text in labelled if label.endswith("subtype"))
    alignment = next((text for label, text in labelled if label == "alignment"), "")
    stated = (fields.text("type"), fields.text("size"), *types)
    return next(filter(None, (kinds.kind_in(text, subtypes, alignment) for text in stated)), None)


def _abilities(fields: Fields, creature: StatedCreature) -> None:
    for key in ("abilities", *ABILITIES):
        text = fields.text(key)
        if _SECOND_SCORE.search(text) or scores.has_repeat(text):
            creature.assumed.append(f"{title(key)} {quoted(text)} gives two values for a score: took the first.")
            fields.keep(key)
            fields.texts[key] = _SECOND_SCORE.sub(r"\1", text)
    listed, creature.saves = fields.vital("abilities", scores.read) or ({}, {})
    if scores.has_stray(fields.text("abilities")):
        creature.unread.append(f"Abilities {quoted(fields.text('abilities'))} has a value that is no ability's score.")
        fields.keep("abilities")
    creature.abilities = listed | {key: fields.vital(key, values.score) for key in ABILITIES if fields.texts.get(key)}


def _defences(fields: Fields, creature: StatedCreature) -> None:
    creature.ac = fields.vital("ac", values.whole)
    touch = re.search(r"\btouch(?: AC)?:? (-?\d{1,3})\b", fields.text("ac"), re.IGNORECASE)
    creature.touch_ac = _first(fields.optional("touch_ac", values.whole), int(touch[1]) if touch else None)
    flat = re.search(r"flat-? ?footed:? (\d{1,3})\b", fields.text("ac"), re.IGNORECASE)
    creature.flat_ac = _first(fields.optional("flat_ac", values.whole), int(flat[1]) if flat else None)
    if not flat and re.search("flat-? ?footed", fields.text("ac"), re.IGNORECASE):
        creature.assumed.append(f"AC {quoted(fields.text('ac'))} gives no number for flat-footed.")
    creature.grapple_defense = fields.optional("grapple_defense", values.whole)

    creature.hp, creature.hit_dice = fields.vital("hp", values.hit_points) or (None, None)
    if fields.text("hit_dice").isdigit():  # A bare number there counts dice, not hit points.
        fields.keep("hit_dice")
    else:
        hp, dice = fields.optional("hit_dice", _hit_dice) or (None, None)
        creature.hp, creature.hit_dice = _first(creature.hp, hp), creature.hit_dice or dice


def _hit_dice(text: str) -> tuple[int | None, str | None]:
    if not re.search(r"\d ?d\d|\d ?hp", text, re.IGNORECASE):
        raise Unreadable("gives no dice or hit points")
    return values.hit_points(text)


def _training(fields: Fields, creature: StatedCreature) -> None:
    bab, grapple = fields.optional("bab_grapple", values.bab_and_grapple) or (None, None)
    if "/" in fields.text("bab").partition("(")[0]:
        creature.unread.append(f"Base attack {quoted(fields.text('bab'))} was read only as far as the slash.")
    creature.bab = _first(fields.optional("bab", lambda text: values.whole(text.partition("/")[0].strip())), bab)
    creature.grapple = _first(fields.optional("grapple", values.whole), grapple)
    creature.cmb = fields.optional("cmb", values.cmb)
    general = re.match(r"[+-]?\d+", fields.text("cmb"))
    if general and creature.cmb is not None and creature.cmb < int(general[0]):
        creature.assumed.append(f"CMB {quoted(fields.text('cmb'))} is lower for a grapple: took that as the total.")
    creature.initiative = fields.optional("initiative", values.whole)
    creature.challenge = fields.optional("challenge", values.challenge)
    beside = re.search(r"(?:PB|Proficiency Bonus) \+(\d{1,2})", fields.text("challenge"), re.IGNORECASE)
    creature.proficiency = _first(fields.optional("proficiency", values.whole), int(beside[1]) if beside else None)


def _bonuses(fields: Fields, creature: StatedCreature) -> None:
    skills, unread_skills = values.bonuses(fields.text("skills"))
    saves, unread_saves = values.bonuses(fields.text("saves"))
    unread_saves += [f"{name} {saves.pop(name):+}" for name in list(saves) if _save(name) not in _SAVES]
    creature.skills = skills | fields.starting("skill:")
    creature.saves = {
        **creature.saves,
        **{_save(name): each for name, each in saves.items()},
        **fields.starting("save:"),
    }
    for meaning, parts, example in (("skills", unread_skills, "Climb +5"), ("saves", unread_saves, "Con +4")):
        if parts:
            fields.keep(meaning)
        # After a semicolon comes a remark, or a list of feats: "Will +3; +4 vs. poison".
        if parts := [part for part in parts if part not in fields.text(meaning).partition(";")[2]]:
            creature.unread.append(
                f"{title(meaning)}: {quoted(', '.join(parts))} is not a name and a bonus, such as {example}."
            )


def _save(name: str) -> str:
    return name[:4] if name.startswith(("fort", "will")) else name[:3]


def _speeds(fields: Fields, creature: StatedCreature) -> None:
    speeds, passed = fields.optional("speed", values.speeds) or ({}, [])
    if passed:
        creature.assumed.append(f"Passed over the speed {quoted('; '.join(passed).rstrip('.'))}.")
        fields.keep("speed")
    columns = {mode: fields.optional(mode, _speed_column) for mode in MODES}
    creature.speed_ft = speeds | {mode: feet for mode, feet in columns.items() if feet is not None}


def _speed_column(text: str) -> float:
    if text.startswith(("+", "-")):
        raise Unreadable("looks like a skill bonus, not a speed")
    return values.feet(text)


def _space(fields: Fields, creature: StatedCreature) -> None:
    space, reach = fields.optional("space_reach", values.space_and_reach) or (None, None)
    creature.space_ft = _first(fields.optional("space", values.feet), space)
    creature.reach_ft = _first(fields.optional("reach", values.feet), reach)
    creature.arms = fields.optional("arms", values.whole)
    if "(tall)" in fields.text("space_reach") and reach is not None:
        creature.assumed.append(f"It has one reach when long and another when tall: took the first, {reach} ft.")


def _side(fields: Fields, creature: StatedCreature) -> None:
    side = values.printable(fields.written["side"][:LONGEST_VALUE]) if fields.text("side") else ""
    if len(side) > limits.SIDE_CHARACTERS:
        creature.unread.append(f"Side {quoted(side)} is longer than {limits.SIDE_CHARACTERS} characters.")
    else:
        creature.side = side or None
