"""Attacks, in 3.5's shorthand and in 5e's sentences."""

import re
from collections.abc import Iterator

from tabletop.importers.creatures.stated import Attack
from tabletop.importers.creatures.values import ABILITY_NAMES, masked, unbracketed

_DICE = r"\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4}(?![\dd]))?"
_BETWEEN = re.compile(r"[,;] ?(?:(?:or|and) )?| (?:or|and) ", re.IGNORECASE)
_TO_HIT = re.compile(r"(?<![\d/])([+-] ?\d{1,3})(?:/[+-]\d{1,3}){0,9}(?!\w)")
_KIND = re.compile(r"\b(?:melee|ranged)(?: touch)?\b|\bto hit\b", re.IGNORECASE)
_DAMAGE = re.compile(rf"(?:{_DICE}|\d{{1,4}})(?!\w)", re.IGNORECASE)
_BARE_DAMAGE = re.compile(rf"([+-]\d{{1,3}}(?: to hit| melee| ranged)?),? ({_DICE}[^,;() ]{{0,9}})", re.IGNORECASE)
_CRITICAL = re.compile(r"[/,] ?(?:(1\d)-20|x? ?([2-6])\b)", re.IGNORECASE)
_NOT_HIT_POINTS = re.compile(rf" ?(?:{ABILITY_NAMES}|\w+ drain|\w+ levels?)\b", re.IGNORECASE)

ROLL = re.compile(r"\b(melee or ranged|melee|ranged)(?: weapon| spell)? attack(?: roll)?[:.]", re.IGNORECASE)
_ROLL_BONUS = re.compile(r" ?([+-]) ?(\d{1,3})\b")
_REACH = re.compile(r"\breach (\d{1,3}) ?(?:ft|feet)", re.IGNORECASE)
_RANGE = re.compile(r"\branged? (\d{1,4})(?: ?ft\.?)?(?:/\d{1,4})? ?(?:ft|feet)", re.IGNORECASE)
_HIT = re.compile(
    rf"(?:Hit:|ft\.|feet\.) ?(?:\d{{1,4}} ?\(({_DICE})\)|({_DICE})|(\d{{1,4}})) (?:\w{{1,20}} )?damage", re.IGNORECASE
)
_TITLE = re.compile(r"([A-Z+][^.:]{0,80})[.:] ?(?=(?:Melee|Ranged)\b)")


def listed(text: str, *, ranged: bool = False) -> tuple[list[Attack], list[str]]:
    """The attacks in "Greatclub +8 melee (2d8+7) or javelin +1 ranged (1d8+5)", and the parts that are none."""
    attacks: list[Attack] = []
    unread: list[str] = []
    for part in _parts(_BARE_DAMAGE.sub(r"\1 (\2)", text)):
        if attack := _shorthand(part, ranged):
            attacks.append(attack)
        else:
            unread.append(part)
    return attacks, unread


def described(name: str, text: str) -> Attack | None:
    """The attack in "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) ... damage."."""
    roll = ROLL.search(text)
    if not roll or not (bonus := _ROLL_BONUS.match(text, roll.end())):
        return None
    hit = _HIT.search(text, roll.end())
    reach, distance = _REACH.search(text), _RANGE.search(text)
    effect = text[hit.end() :] if hit else text.partition("Hit:")[2]
    return Attack(
        name=unbracketed(name).rstrip(".") or "Attack",
        bonus=int(bonus[1] + bonus[2]),
        damage=(hit[1] or hit[2] or hit[3]).replace(" ", "").lower() if hit else None,
        effect=effect.lstrip(" ,.").partition(". ")[0].rstrip(".") or None,
        ranged=roll[1].lower() == "ranged",
        reach_ft=int(reach[1]) if reach else None,
        range_ft=int(distance[1]) if distance else None,
    )


def actions_in(text: str) -> list[tuple[str, str]]:
    """The name and description of each 5e attack in running text."""
    titles = list(_TITLE.finditer(text))
    ends = [title.start() for title in titles[1:]] + [len(text)]
    return [(title[1], text[title.end() : end]) for title, end in zip(titles, ends, strict=False)]


def singular(name: str) -> str:
    return re.sub(r"(?<=[cs]h)es$|(?<!s)s$", "", name.replace("ooves", "oof").replace("nives", "nife"))


def _parts(text: str) -> Iterator[str]:
    start, mask = 0, masked(text)
    for gap in _BETWEEN.finditer(mask):
        if any(map(str.isdigit, text[start : gap.start()])) or gap[0][0] in ",;":  # "Ball and chain" is one weapon.
            if part := text[start : gap.start()].strip():
                yield part
            start = gap.end()
    if part := text[start:].strip():
        yield part


def _shorthand(part: str, ranged: bool) -> Attack | None:
    mask = masked(part)
    # The last bonus is the roll's: an earlier one belongs to the weapon's name, as in "+3 greatsword +23 melee".
    to_hit = next(reversed(list(_TO_HIT.finditer(mask))), None)
    opening = mask.find("#", to_hit.end() if to_hit else 0)
    inside = part[opening + 1 :].partition(")")[0] if opening >= 0 else ""
    damage = _DAMAGE.match(inside)
    if (not to_hit and not damage) or (not damage and re.search(_DICE, mask)):
        return None
    before, after = (part[: to_hit.start()], part[to_hit.end() :]) if to_hit else (part, "")
    name = _KIND.sub("", unbracketed(before) or unbracketed(after)).strip(" :") or "Attack"
    if several := re.match(r"\d{1,3} (?=\D)", name):
        name = singular(name[several.end() :])
    rest = inside[damage.end() :] if damage else inside
    if damage and _NOT_HIT_POINTS.match(rest):
        damage, rest = None, inside
    critical = _CRITICAL.findall(rest)
    return Attack(
        name=name[0].upper() + name[1:] if name else "Attack",
        bonus=int(to_hit[1].replace(" ", "")) if to_hit else None,
        damage=damage[0].replace(" ", "").lower() if damage else None,
        effect=_CRITICAL.sub("", rest).replace("(", "").strip() or None,
        ranged=ranged or "ranged" in mask.lower(),
        threat=next((int(threat) for threat, _ in critical if threat), None),
        multiplier=next((int(times) for _, times in critical if times), None),
    )
