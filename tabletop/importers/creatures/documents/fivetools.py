"""5etools' bestiaries and homebrew."""

import re
from typing import Any

from rules.board.size import Size
from rules.sheet import ability_modifier
from tabletop.importers import Unreadable
from tabletop.importers.creatures import values
from tabletop.importers.creatures.documents.texts import Entry, at, flattened, integer, objects
from tabletop.importers.creatures.stated import ABILITIES, Record, proficiency_at

_KEYS = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus actions",
    "reaction": "reactions",
    "legendary": "legendary actions",
    "mythic": "mythic actions",
    "variant": "variants",
    "passive": "passive perception",
    "immune": "damage immunities",
    "resist": "damage resistances",
    "vulnerable": "damage vulnerabilities",
    "conditionImmune": "condition immunities",
    "fluff": "description",
}
_INDEXES = re.compile(
    r"\w+Tags\w*|has[A-Z]\w+|is[A-Z]\w+|conditionInflict\w*|savingThrowForced\w*|srd\w*|basicRules\w*|\w+Sources|"
    r"reprintedAs|soundClip|altArt|token\w+|foundry\w+|attachedItems|shortName|alias|uniqueId|dragon\w+|familiar"
)
"""Keys that 5etools works out from the text, for its filters and links."""
_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_WORDS = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "dc": "DC {}",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
    "hitYourSpellAttack": "your spell attack modifier",
}
_ALIGNMENTS = {"L": "lawful", "C": "chaotic", "G": "good", "E": "evil", "N": "neutral", "U": "unaligned", "A": "any"}
_SIZES = {size.label[0]: size.label for size in Size}


def wrote(entry: Entry) -> bool:
    has_entries = any("entries" in each for key in ("action", "trait") for each in objects(entry.get(key)))
    has_average = "source" in entry and at(entry, "hp", "average") is not None
    return "name" in entry and ("_copy" in entry or has_entries or has_average)


def plain(entry: Entry, record: Record) -> Entry:
    if "_copy" in entry:
        original = values.quoted(flattened(at(entry, "_copy", "name")))
        raise Unreadable(f"It only lists its differences from {original}. Download it from 5etools as one stat block.")
    entry = {_KEYS.get(key, key): _untagged(value) for key, value in entry.items() if not _INDEXES.fullmatch(key)}
    if isinstance(entry.get("size"), list):
        entry["size"] = " or ".join(_SIZES.get(each, each) for each in map(flattened, entry["size"]))
    if isinstance(entry.get("alignment"), list):
        entry["alignment"] = " ".join(_ALIGNMENTS.get(each, each) for each in map(flattened, entry["alignment"]))
    if isinstance(entry.get("speed"), dict):
        entry["speed"].pop("canHover", None)
    if isinstance(entry.get("initiative"), dict):
        entry["initiative"] = _initiative(entry)
    entry["spellcasting"] = [_spellcasting(each) for each in objects(entry.get("spellcasting"))]
    entry["legendary actions"] = [
        *({"name": "Legendary actions", "desc": entry.pop(key)} for key in list(entry) if key.startswith("legendaryA")),
        *objects([{"desc": entry.pop("legendaryHeader")}] if "legendaryHeader" in entry else []),
        *objects(entry.get("legendary actions")),
    ]
    return entry


def _initiative(entry: Entry) -> Any:
    stated = entry["initiative"]
    if "initiative" in stated:
        return stated["initiative"]
    rating = flattened(at(entry, "cr", "cr") or entry.get("cr"))
    proficiency = proficiency_at(integer(rating))
    return ability_modifier(integer(entry.get("dex"), 10)) + integer(stated.get("proficiency")) * proficiency


def _spellcasting(casting: Entry) -> Entry:
    opening = flattened(casting.get("headerEntries"))
    lists = {key: casting.get(key) for key in casting if key in ("will", "daily", "spells", "rest", "ritual", "weekly")}
    return {"name": casting.get("name"), "desc": [opening, lists, casting.get("footerEntries")]}


def _untagged(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_untagged, value))
    if isinstance(value, dict):
        laid_out = "entries" in value or "entry" in value or "items" in value
        return {key: _untagged(each) for key, each in value.items() if not laid_out or key not in ("type", "style")}
    # Twice, because a tag for italics can hold another.
    return _TAG.sub(_words, _TAG.sub(_words, value)) if isinstance(value, str) else value


def _words(tag: re.Match[str]) -> str:
    name, parts = tag[1], tag[2].split("|")
    if name in ("atk", "atkr"):
        kinds = " or ".join(kind for letter, kind in (("m", "Melee"), ("r", "Ranged")) if letter in tag[2]) or "Melee"
        return f"{kinds} {'Attack Roll' if name == 'atkr' else 'Spell Attack' if 's' in tag[2] else 'Weapon Attack'}:"
    if name == "hit":
        return parts[0] if parts[0].startswith(("+", "-")) else f"+{parts[0]}"
    if name == "recharge":
        return f"(Recharge {parts[0]}-6)" if parts[0] not in ("", "6") else "(Recharge 6)"
    if name == "actSave":
        return f"{ABILITIES.get(parts[0], parts[0])} Saving Throw:"
    if name in _WORDS:
        return _WORDS[name].format(parts[0])
    shown = parts[2:3] if name not in ("damage", "dice", "filter", "book", "adventure", "quickref") else []
    return shown[0] if any(shown) else parts[0]
