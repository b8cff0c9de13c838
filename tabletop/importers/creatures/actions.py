"""Attacks in fifth edition's sentences: "Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 13 (2d8 + 4) damage."."""

import re

from tabletop.importers.creatures.attacks import DAMAGE_TYPES, DICE
from tabletop.importers.creatures.stated import Attack
from tabletop.importers.creatures.values import unbracketed

_KIND = r"\b(melee or ranged|ranged or melee|melee|ranged)(?: weapon| spell| magical)? attack(?: roll)?"
ROLL = re.compile(rf"{_KIND}(?:[:.]|,?(?= [+-] ?\d{{1,3}}(?: to hit|, r)))", re.IGNORECASE)
_BONUS = re.compile(r" ?([+-]) ?(\d{1,3})\b(?! \d to)| (\d{1,2})(?= to hit)")
_BARE_ROLL = re.compile(r"(?:[a-z ]{0,30}[:,] ?)?(?=[+-]\d{1,3} to hit\b(?! with))", re.IGNORECASE)
_FEET = r" ?(?:ft\b|feet|foot|')"
_REACH = re.compile(r"\breach:? (\d{1,3})\b(?![., ]\d| ?m\b)", re.IGNORECASE)
_RANGE = re.compile(r"\branged?:? \(?(\d{1,4})\b(?![.,]\d|(?:/\d{1,4})? ?m\b)", re.IGNORECASE)
_BARE_DISTANCE = re.compile(rf"(?: to hit)?[ ,]{{1,4}}(\d{{1,4}})(?:/\d{{1,4}})?{_FEET}", re.IGNORECASE)
_BARE_RANGE = re.compile(rf"\b(\d{{1,4}})/\d{{1,4}}{_FEET}")
_LONG_RANGE = re.compile(r"(?: ?ft\.?| feet)? ?/ ?(\d,\d{3}|\d{1,4})\b")
_HIT = re.compile(r"\bHit ?[:.]|(?<![Tt]o )\bHit(?= \(?\d)")
_DAMAGE = re.compile(
    rf"(?<![\w(])(?:(?:\d{{1,4}} ?)?\( ?({DICE}(?: ?\+ ?{DICE}){{0,3}}) ?\)|(?:\d{{1,4}} )?({DICE})|"
    r"(\d{1,4})(?= (?:[a-z]{1,20} ){0,2}damage))"
    rf"(?: (?:magical|(?:or )?(?:{DAMAGE_TYPES})),?){{0,4}}(?: (?:\w{{1,20}} )?damage)?",
    re.IGNORECASE,
)
_TAKES = re.compile(r"[ ,:]*(?:(?:the )?(?:target|creature|it) takes )?", re.IGNORECASE)
_SAVE = re.compile(r"\bDC\b|\bsav(?:e|ing)\b")


def described(name: str, text: str) -> Attack | None:
    roll = ROLL.search(text)
    bonus = _BONUS.match(text, opening.end()) if (opening := roll or _BARE_ROLL.match(text)) else None
    if not bonus:
        return None
    aim, damage, effect = _parts(text[bonus.end() :])
    reach, bare = _REACH.search(aim), _BARE_DISTANCE.match(aim)
    distance = _RANGE.search(aim) or _BARE_RANGE.search(aim)
    ranged = roll[1].lower() == "ranged" if roll else bool(distance and not reach)
    reach, distance = (reach, distance or bare) if ranged else (reach or bare, distance)
    far = _LONG_RANGE.match(aim, distance.end(1)) if distance else None
    return Attack(
        name=unbracketed(name).rstrip(". -") or "Attack",
        bonus=int(bonus[3] or bonus[1] + bonus[2]),
        damage=(damage[1] or damage[2] or damage[3]).replace(" ", "").lower() if damage else None,
        effect=effect.strip(" ,.") or None,
        ranged=ranged,
        reach_ft=int(reach[1]) if reach else None,
        range_ft=int(distance[1]) if distance else None,
        long_range_ft=int(far[1].replace(",", "")) if far else None,
    )


def looks_like_attack(text: str) -> bool:
    return bool(ROLL.match(text) or re.search(r"\bHit: ?\(?\d|\d to hit, ", text))


def _parts(text: str) -> tuple[str, re.Match[str] | None, str]:
    """What follows the bonus: its reach and target, its damage, and whatever else a hit does."""
    if hit := _HIT.search(text):
        aim, after = text[: hit.start()], text[hit.end() :]
        damage = _DAMAGE.match(after, takes.end()) if (takes := _TAKES.match(after)) else None
        return aim, damage, after[damage.end() :] if damage else after
    damage = _DAMAGE.search(text)
    if damage and not _SAVE.search(text, 0, damage.start()):
        return text[: damage.start()], damage, text[damage.end() :]
    return text, None, ""
