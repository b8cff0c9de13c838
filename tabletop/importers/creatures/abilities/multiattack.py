"""Fifth edition's Multiattack: "makes three attacks: one with its bite and two with its claws"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product

from rules.abilities.attacks import MOST_FULL_ATTACKS, MOST_SWINGS
from tabletop.importers.creatures import values
from tabletop.importers.creatures.abilities import routines
from tabletop.importers.creatures.abilities.lore import Lore
from tabletop.importers.creatures.abilities.names import Names, words_in
from tabletop.importers.creatures.abilities.wording import COUNT, number, sentences
from tabletop.importers.creatures.attacks import NUMBERS
from tabletop.importers.creatures.stated import Attack, StatedCreature, StatedSwing

_TITLE = re.compile(r"multi-?attack\b", re.IGNORECASE)
_LONGEST = 600
_NOT_A_ROUTINE = re.compile(
    r"^(?:If|When|While|Whenever|Until)\b|\b(?:replaces?|in place of|instead of|substitutes?|forgo|can't|cannot|"
    r"a number of)\b|\dd\d"
)
_TAIL = re.compile(r",? (?:but )?(?:(only one|no more than one)|each|one|any) of (?:which|them|those)\b.*")
_DRAWN = re.compile(r"If it has [\w ]{1,40} drawn, it can also make (.{1,60})")
_OR = re.compile(
    rf"\bor (?=(?:it |he |she |they |the [\w'-]{{1,30}} )?(?:can )?(?:makes?|uses?|attacks?|casts?)\b|{COUNT}\b)",
    re.IGNORECASE,
)
_IF = re.compile(r"\battacks? (?:if|while|when)\b")
_HEADS = re.compile(rf"\bhas ({COUNT}) heads\b")
_AS_MANY = re.compile(r"\bas many ([\w ]{1,30}) as it has heads")
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_ANY_ATTACK = ("melee", "ranged", "weapon", "other", "more", "spell")
_BEFORE_A_NAME = ("use", "its", "hi", "her", "either", "or", "and")
_PLAIN = re.compile(
    rf"(?:{COUNT}|{'|'.join([*_TIMES, *_ANY_ATTACK])}|:|the|it|its|he|she|hi|her|a|an|and|or|with|make|can|attack|use|"
    r"using|either|in|any|combination|alternatively|then|to|time|each|also)"
)


@dataclass
class _Slot:
    """Some swings, all with one of the weapons."""

    count: int
    weapons: list[int] = field(default_factory=list)
    kind: str | None = None
    """For "two melee attacks". It is blank for "two attacks", and None for "two" of anything else."""
    is_counted: bool = True


def read(lore: Lore, creature: StatedCreature) -> None:
    names = Names(creature.attacks)
    for passage in islice((each for each in lore.passages if _TITLE.match(each.name)), MOST_FULL_ATTACKS):
        text = values.unbracketed(passage.text[:_LONGEST])
        if _AS_MANY.search(text) and (heads := _HEADS.search(" ".join(each.text for each in lore.passages))):
            text = _AS_MANY.sub(rf"{heads[1]} \1", text)
        found: list[list[int]] = []
        for sentence in sentences(text):
            if drawn := _DRAWN.match(sentence):
                found = [routine + names.within(drawn[1])[:1] for routine in found]
            elif re.match(r"(?:It|The [\w' -]{1,30}) (?:then|also|can also) makes?", sentence) and len(found) == 1:
                found = [found[0] + more for more in _routines(sentence, names, creature.attacks)] or found
            else:
                found += _routines(sentence, names, creature.attacks)
        fits = [routines.add([_swing(place, creature) for place in routine], creature) for routine in found]
        if creature.full_attacks and all(fits) and _says_no_more(text, creature):
            creature.converted.append(passage.name)


def _swing(place: int, creature: StatedCreature) -> StatedSwing:
    attack = creature.attacks[place]
    return StatedSwing(attack=place, bonus=attack.bonus, damage=attack.damage)


def _says_no_more(text: str, creature: StatedCreature) -> bool:
    known = set(words_in(" ".join([creature.name, *(each.name for each in creature.attacks)])))
    return all(word in known or _PLAIN.fullmatch(word) for word in words_in(text)[2:])


def _routines(sentence: str, names: Names, attacks: list[Attack]) -> Iterator[list[int]]:
    tail = _TAIL.search(sentence)
    at_most_once = names.within(tail[0]) if tail and tail[1] else []
    sentence = sentence[: tail.start()] if tail else sentence
    if _NOT_A_ROUTINE.search(sentence):
        return
    # The subject may share a word with a weapon, as a chain devil does.
    verb = re.search(r"\b(?:makes?|attacks|uses?)\b", sentence)
    for part in _OR.split(sentence[verb.start() if verb else 0 :])[: 2 * MOST_FULL_ATTACKS]:
        slots = [] if _IF.search(part) else _slots(words_in(re.sub(r"(?<=attacks) ?-{1,2} ?", ": ", part)), names)
        for slot in slots:
            if slot.kind == "ranged":
                slot.weapons = [place for place in slot.weapons if attacks[place].ranged]
        open_choice = len(slots) == 1 and slots[0].kind is not None and not names.within(part)
        if open_choice and not re.search(r"\bwith (?:its|his|her|their|the)\b", part):
            yield from _with_any(slots[0], attacks, at_most_once, differ="different" in part)
            continue
        slots = [slot for slot in slots if slot.weapons]
        for picks in islice(product(*(slot.weapons for slot in slots)), MOST_FULL_ATTACKS + 1):
            yield [place for slot, place in zip(slots, picks, strict=True) for _ in range(slot.count)]


def _with_any(slot: _Slot, attacks: list[Attack], at_most_once: list[int], *, differ: bool) -> Iterator[list[int]]:
    """The routines of "two melee attacks", which names no weapon."""
    usable = [
        place
        for place, attack in enumerate(attacks)
        if attack.damage and not attack.save_dc and slot.kind in ("", "ranged" if attack.ranged else "melee")
    ]
    if differ:
        yield usable[: slot.count]
        return
    free = [place for place in usable if place not in at_most_once]
    yield from ([place] * slot.count for place in free)
    yield from ([place] * (slot.count - 1) + [once] for place in free[:1] for once in at_most_once)


def _slots(words: list[str], names: Names) -> list[_Slot]:
    slots: list[_Slot] = []
    is_open = False  # Whether the last slot can still take a weapon.
    is_used = False  # "Uses Conjure Chain" names another action, so there only a weapon's whole name counts.
    place = 0
    while place < len(words):
        word, before = words[place], words[max(0, place - 3) : place]
        weapons, length = names.at(words, place)
        is_used = word in ("use", "cast") or (is_used and word not in ("make", "attack", "with"))
        if is_used and not (
            before[-1:] and before[-1] in _BEFORE_A_NAME and names.is_whole(words[place : place + length])
        ):
            weapons, length = [], 0
        if word in NUMBERS or word.isdecimal() or word in _TIMES:
            count = min(_TIMES.get(word) or number(word), MOST_SWINGS + 1)
            after = words[place + 1 : place + 4]
            if (word in _TIMES or after[:1] == ["time"]) and after[-3:-2] != ["with"] and "with" not in after[:2]:
                if slots and not slots[-1].is_counted and names.at(words, place - 1)[0]:
                    slots[-1].count, slots[-1].is_counted = count, True
                elif before[-1:] == ["attack"]:
                    slots.append(_Slot(count, kind=""))
            elif before[-1:] != ["each"]:
                slots.append(_Slot(count, kind=_kind(after)))
                is_open = True
        elif word in ("use", "cast") and slots and slots[-1].weapons:
            is_open = False
        elif weapons:
            is_choice = "or" in before or "combination" in words or "and" not in before
            if not (is_open and (not slots[-1].weapons or is_choice)):
                slots.append(_Slot(1, is_counted=False))
                is_open = True
            slots[-1].weapons += [each for each in weapons[:1] if each not in slots[-1].weapons]
        place += length or 1
    return _without_total(slots)


def _kind(after: list[str]) -> str | None:
    if "attack" not in after or any(word not in _ANY_ATTACK for word in after[: after.index("attack")]):
        return None
    return after[0] if after[0] in ("melee", "ranged") else ""


def _without_total(slots: list[_Slot]) -> list[_Slot]:
    if len(slots) < 2:
        return slots
    first, *rest = slots
    if not first.weapons:
        return rest
    # "Two attacks: bite and claws" gives the total to the first weapon.
    if first.kind is not None and not any(slot.is_counted for slot in rest) and first.count == len(slots):
        first.count = 1
    return slots
