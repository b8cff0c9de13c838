"""Attacks in 3.5's shorthand: "Greatclub +8 melee (2d8+7)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.importers.creatures.boxes import RANK, RANKS
from tabletop.importers.creatures.stated import Attack
from tabletop.importers.creatures.values import ABILITY_NAMES, masked, unbracketed

DAMAGE_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
DICE = r"\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4}(?![\dd]))?"
NUMBERS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), start=1
    )
}

_SPELT_COUNT = re.compile(rf"({'|'.join(NUMBERS)}) (?!hand|blade)", re.IGNORECASE)
_BETWEEN = re.compile(r"[,;] ?(?:(?:or|and) )?| (?:or|and) ", re.IGNORECASE)
_TO_HIT = re.compile(r"(?<![\d/])([+-] ?\d{1,3})(?:/[+-]\d{1,3}){0,9}(?!\w)")
_KIND = re.compile(r"\b(?:melee|ranged)(?: touch)?\b|\bto hit\b", re.IGNORECASE)
_DAMAGE = re.compile(rf"(?:{DICE}|\d{{1,4}})(?!\w)", re.IGNORECASE)
_BARE_DAMAGE = re.compile(
    rf"([+-]\d{{1,3}}(?: to hit| melee| ranged)?),? ({DICE}[^,;() ]{{0,9}}(?: (?:{DAMAGE_TYPES})\b)?(?: damage)?)",
    re.IGNORECASE,
)
_UNPARTED = re.compile(
    r"(\(\d{1,3}d\d[^()]{0,80}\)(?: melee| ranged)?+) (?!or |and |plus )(?=[\w' -]{1,40} [+-]\d)", re.IGNORECASE
)
"""The end of one attack, with the next straight after it."""
_CRITICAL = re.compile(r"[/,] ?(?:(1\d)-20|20\b|x? ?([2-6])\b(?! (?!plus|and)[a-z]))", re.IGNORECASE)
_NAME_LAST = re.compile(r", (\+?\d{0,2} ?[a-z][^,]{1,60})$", re.IGNORECASE)
_RANK_LAST = re.compile(rf"(?:, ?| )({RANK})$", re.IGNORECASE)
_RANKED_DICE = re.compile(rf" (?:({DICE}) ({RANK})|({RANK}) ({DICE}))\b(?![^()]{{0,80}}\))", re.IGNORECASE)
_SHOOTS = re.compile(r"(?<!el)bow\b|\bsling\b", re.IGNORECASE)
_NOT_HIT_POINTS = re.compile(rf" ?(?:{ABILITY_NAMES}|\w+ drain|\w+ levels?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """An attack as its list gives it."""

    attack: Attack
    joint: str
    """What parts it from the one before, such as "and"."""
    count: int
    bonuses: tuple[int | None, ...]


def listed(text: str, *, ranged: bool = False) -> tuple[list[Entry], list[str]]:
    """The attacks in "Greatclub +8 melee (2d8+7) or javelin +1 ranged (1d8+5)", and the parts that are none."""
    entries: list[Entry] = []
    unread: list[str] = []
    passed = ""
    text = _RANKED_DICE.sub(r" (\1\4, \2\3)", text)
    for joint, part in _parts(_UNPARTED.sub(r"\1; ", _BARE_DAMAGE.sub(r"\1 (\2)", text))):
        if entry := _shorthand(part, passed or joint, ranged):
            entries.append(entry)
            passed = ""
        else:
            unread.append(part)
            passed = joint if "or" in joint else passed
    return entries, unread


def singular(name: str) -> str:
    return re.sub(r"(?<=[cs]h)es$|(?<!s)s$", "", name.replace("ooves", "oof").replace("nives", "nife"))


def key_of(attack: Attack) -> tuple[str, bool]:
    """The same for each mention of one weapon."""
    return singular(attack.name.lower()), attack.ranged


def _parts(text: str) -> Iterator[tuple[str, str]]:
    start, joint = 0, ""
    for gap in _BETWEEN.finditer(masked(text)):
        part = text[start : gap.start()].strip()
        # "Ball and chain" is one weapon, and so is "+1 crossbow, light".
        has_numbers = re.search(r"\d", re.sub(r"^\+\d (?!melee|ranged)", "", part))
        if has_numbers or not part or gap[0].strip() not in (",", "or", "and"):
            if part:
                yield joint, part
            start, joint = gap.end(), gap[0].strip().lower()
    if part := text[start:].strip():
        yield joint, part


def _shorthand(part: str, joint: str, ranged: bool) -> Entry | None:
    mask = masked(part)
    # The last bonus is the roll's: an earlier one belongs to the weapon's name, as in "+3 greatsword +23 melee".
    to_hit = next(reversed(list(_TO_HIT.finditer(mask))), None)
    opening = mask.find("#", to_hit.end() if to_hit else 0)
    inside = part[opening + 1 :].partition(")")[0] if opening >= 0 else ""
    damage = _DAMAGE.match(inside)
    if (not to_hit and not damage) or (not damage and re.search(DICE, mask)):
        return None
    before, after = (part[: to_hit.start()], part[to_hit.end() :]) if to_hit else (part, "")
    name = _KIND.sub("", unbracketed(before) or unbracketed(after)).strip(" :,.")
    if not name and (last := _NAME_LAST.search(inside)):  # As adventures print it: "+2 melee (1d6, morningstar)".
        name, inside = last[1], inside[: last.start()]
    # Stormchaser has a rank where other games have a bonus: "Axe expert (1d8)", or "Axe (1d8, expert)".
    if rank := _RANK_LAST.search(inside):
        inside = inside[: rank.start()]
    elif not to_hit and (rank := _RANK_LAST.search(name)):
        name = name[: rank.start()]
    if several := re.match(r"\d{1,3} (?=\D)", name):
        name = singular(name[several.end() :])
    rest = inside[damage.end() :] if damage else inside
    if damage and _NOT_HIT_POINTS.match(rest):
        damage, rest = None, inside
    critical = _CRITICAL.findall(rest)
    attack = Attack(
        name=name[0].upper() + name[1:] if name else "Attack",
        bonus=int(to_hit[1].replace(" ", "")) if to_hit else None,
        damage=damage[0].replace(" ", "").lower() if damage else None,
        effect=_CRITICAL.sub("", rest).replace("(", "").strip() or None,
        ranged=ranged or "ranged" in mask.lower() or bool(_SHOOTS.search(name) and "melee" not in mask.lower()),
        touch=bool(re.search(r"\btouch\b", mask, re.IGNORECASE)),
        threat=next((int(threat) for threat, _ in critical if threat), None),
        multiplier=next((int(times) for _, times in critical if times), None),
        rank=RANKS.index(rank[1].lower()) + 1 if rank else None,
    )
    spelt = _SPELT_COUNT.match(name)
    count = int(several[0]) if several else NUMBERS[spelt[1].lower()] if spelt else 1
    bonuses = tuple(map(int, to_hit[0].replace(" ", "").split("/"))) if to_hit else (None,)
    return Entry(attack, joint, count, bonuses)
