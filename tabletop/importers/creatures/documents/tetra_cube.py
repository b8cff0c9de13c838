"""Tetra-cube's .monster files, which hold what was typed into its form. The page works out the rest, as this does."""

import re
from typing import Any

from rules.sheet import ability_modifier
from tabletop.importers.creatures.documents.texts import Entry, flattened, integer, objects
from tabletop.importers.creatures.stated import ABILITIES, Record, proficiency_at

_HIT_DIE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
_LIGHT = {"none": 10, "mage armor": 10, "natural armor": 10, "padded": 11, "leather": 11, "studded": 12}
_MEDIUM = {"hide": 12, "chain shirt": 13, "scale mail": 14, "breastplate": 14, "half plate": 15}
_HEAVY = {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18}
_SECTIONS = {
    "abilities": ("traits", None),
    "actions": ("actions", None),
    "bonusActions": ("bonus actions", None),
    "reactions": ("reactions", None),
    "legendaries": ("legendary actions", "isLegendary"),
    "mythics": ("mythic actions", "isMythic"),
    "lairs": ("lair actions", "isLair"),
    "regionals": ("regional effects", "hasRegional"),
}
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight", "telepathy")
_FORM = re.compile(
    r"\w+(?:Points|Speed|Description|DescriptionEnd|Name|Desc|Bonus)|custom\w+|(?:is|has)[A-Z]\w+|hitDice|hpText|"
    r"sthrows|damagetypes|specialdamage|conditions|properties|doubleColumns|separationPoint|blind|hover|tag|"
    rf"understandsBut|{'|'.join([*_SENSES, *_SECTIONS])}"
)
"""The keys that are read here, and the form's own settings."""
_SHORTHAND = re.compile(
    rf"\[(MONS?|(?:({'|'.join(ABILITIES)}) ?)?(ATK|SAVE|(\d{{0,3}})D(\d{{1,3}}))?)(?: ?([+-] ?\d{{1,3}}))?\]",
    re.IGNORECASE,
)


def wrote(entry: Entry) -> bool:
    return "strPoints" in entry


def plain(entry: Entry, record: Record) -> Entry:
    modifiers = {key: ability_modifier(integer(entry.get(f"{key}Points"), 10)) for key in ABILITIES}
    is_custom = entry.get("cr") == "*"
    proficiency = integer(entry.get("customProf")) if is_custom else proficiency_at(integer(entry.get("cr")))
    short_name = flattened(entry.get("shortName")) or flattened(entry.get("name")).lower()

    def bonuses(key: str, ability: str) -> dict[str, int]:
        return {
            flattened(each.get("name")): modifiers.get(flattened(each.get(ability)), 0)
            + proficiency * (2 if "ex" in flattened(each.get("note")) else 1)
            for each in objects(entry.get(key))
        }

    def written_out(action: Entry) -> Entry:
        text = flattened(action.get("desc"))
        return action | {"desc": _SHORTHAND.sub(lambda code: _worked(code, modifiers, proficiency, short_name), text)}

    return {
        **{key: value for key, value in entry.items() if not _FORM.fullmatch(key)},
        **{key: entry.get(f"{key}Points") for key in ABILITIES},
        "subtype": entry.get("tag"),
        "ac": _armor_class(entry, modifiers["dex"]),
        "hp": entry.get("hpText") if entry.get("customHP") else _hit_points(entry, modifiers["con"]),
        "speed": entry.get("speedDesc") if entry.get("customSpeed") else _speeds(entry),
        "cr": entry.get("customCr") if is_custom else entry.get("cr"),
        "proficiency": proficiency if is_custom else None,
        "saves": bonuses("sthrows", "name"),
        "skills": bonuses("skills", "stat"),
        "senses": {key: integer(entry.get(key)) or None for key in _SENSES},
        "languages": [*(each.get("name") for each in objects(entry.get("languages"))), entry.get("understandsBut")],
        "condition immunities": [each.get("name") for each in objects(entry.get("conditions"))],
        **{f"damage {kind}": _damage(entry, kind[0]) for kind in ("immunities", "resistances", "vulnerabilities")},
        **{
            section: list(map(written_out, _with_framing(entry, key)))
            for key, (section, switch) in _SECTIONS.items()
            if switch is None or entry.get(switch, True)
        },
    }


def _with_framing(entry: Entry, key: str) -> list[Entry]:
    """A section's entries, and the sentences round them. The form holds those even for a section that is empty."""
    listed = objects(entry.get(key))
    stem = key if key == "legendaries" else key.removesuffix("s")
    framing = (entry.get(f"{stem}Description{end}") for end in ("", "End"))
    return listed and [*listed, *({"desc": text} for text in framing if text)]


def _armor_class(entry: Entry, dexterity: int) -> Any:
    armor, shield = flattened(entry.get("armorName")).removesuffix(" leather"), integer(entry.get("shieldBonus"))
    if armor in _LIGHT:
        total = _LIGHT[armor] + dexterity + (integer(entry.get("natArmorBonus")) if armor == "natural armor" else 0)
    elif armor in _MEDIUM or armor in _HEAVY:
        total = _HEAVY.get(armor) or _MEDIUM[armor] + min(2, dexterity)
    else:
        return entry.get("otherArmorDesc") if armor == "other" else armor
    return total + shield if armor == "none" else f"{total + shield} ({armor})"


def _hit_points(entry: Entry, constitution: int) -> str | None:
    count, sides = integer(entry.get("hitDice")), _HIT_DIE.get(flattened(entry.get("size")).strip().lower())
    return _with_average(count, sides, count * constitution) if count and sides else None


def _with_average(count: int, sides: int, bonus: int) -> str:
    return f"{max(1, count * (sides + 1) // 2 + bonus)} ({count}d{sides}{f'{bonus:+}' if bonus else ''})"


def _speeds(entry: Entry) -> Entry:
    others = {mode: entry.get(f"{mode}Speed") for mode in ("burrow", "climb", "fly", "swim")}
    used = {mode: feet for mode, feet in others.items() if integer(feet, 1)}
    return {"walk": entry.get("speed"), **used, "hover": entry.get("hover")}


def _damage(entry: Entry, initial: str) -> list[Any]:
    listed = objects(entry.get("damagetypes")) + objects(entry.get("specialdamage"))
    return [each.get("name") for each in listed if each.get("type") == initial]


def _worked(code: re.Match[str], modifiers: dict[str, int], proficiency: int, name: str) -> str:
    """What the page shows for [MON], [STR], [STR ATK], [CON SAVE] or [STR 2D6 + 1]."""
    if not code[1]:
        return code[0]
    if code[1].upper().startswith("MON"):
        return name + code[1][3:].lower()
    bonus = modifiers.get((code[2] or "").lower(), 0) + integer(code[6])
    if code[5]:
        return _with_average(int(code[4] or 1), int(code[5]), bonus)
    kind = (code[3] or "").upper()
    return str(8 + bonus + proficiency) if kind == "SAVE" else f"{bonus + (proficiency if kind else 0):+}"
