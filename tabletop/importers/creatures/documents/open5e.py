"""Open5e: versions 1 and 2 of its API, and the dumps of its database."""

from collections import defaultdict
from typing import Any

from tabletop.importers import Unreadable
from tabletop.importers.creatures.documents.entries import is_creature, passages, require_feet
from tabletop.importers.creatures.documents.texts import Entry, flattened, integer, is_empty, mapping, objects
from tabletop.importers.creatures.stated import Passage, Record
from tabletop.importers.creatures.values import some
from tabletop.importers.decoding import load_json

MOST_PARTS = 100_000

_MARKS = ("document__slug", "ability_scores", "skills_json", "ability_score_strength")
_DERIVED = (
    *("speed_all", "skill_bonuses_all", "saving_throws_all", "modifiers", "size_rating", "normal_sight_range"),
    *("crossreferences", "creaturesets", "category", "spell_list", "unit"),
    *("nonmagical_attack_immunity", "nonmagical_attack_resistance"),
)
"""Worked out from other keys, or there only for Open5e's own lists."""
_MINOR = ("armor_desc", "armor_detail", "subcategory", "hover")
_ACTION, _TRAIT, _DICE = (f"api_v2.creature{kind}" for kind in ("action", "trait", "actionattack"))


def wrote(entry: Entry) -> bool:
    fields = entry.get("fields")
    return is_creature(fields) if isinstance(fields, dict) else any(key in entry for key in _MARKS) and "name" in entry


def plain(entry: Entry, record: Record) -> Entry:
    entry = mapping(entry.get("fields")) or dict(entry)
    is_first = "skills_json" in entry or "document__slug" in entry
    for key in [key for key in entry if key.endswith("_json")]:  # The first version's dumps hold JSON in a string.
        packed = entry.pop(key)
        if isinstance(packed, str) and packed.startswith(("{", "[")):
            entry[key.removesuffix("_json")] = load_json(packed)
        elif packed not in ("null", None):
            entry.setdefault(key.removesuffix("_json"), packed)
    require_feet(record, entry.get("unit"))
    if is_first:  # Some books give the passive score here and some the skill. Both are in their usual keys too.
        entry.pop("perception", None)
    entry |= mapping(entry.pop("resistances_and_immunities", None))
    for key in [key for key in entry if key.endswith(("_display", "s_desc"))]:
        if text := entry.pop(key):
            entry[key.rpartition("_")[0]] = text
    if isinstance(entry.get("languages"), dict):
        entry["languages"] = entry["languages"].get("as_string")
    if senses := {key.removesuffix("_range"): entry.pop(key) for key in list(entry) if _is_sense(key)}:
        entry["senses"] = flattened([entry.get("senses"), senses])
    if not integer(entry.get("weight")):
        entry.pop("weight", None)
    record.notes += [_minor(key, entry.pop(key)) for key in _MINOR if not is_empty(entry.get(key))]
    if text := flattened(entry.pop("legendary_desc", "")):
        record.notes.append(Passage("Legendary actions", text, minor=True))
    if isinstance(entry.get("actions"), list) and len(objects(entry["actions"])) == len(entry["actions"]):
        entry["actions"] = sorted(entry["actions"], key=_order)
    return {key: value for key, value in entry.items() if key not in _DERIVED}


def _is_sense(key: str) -> bool:
    return key.endswith("_range") and key not in _DERIVED


def _minor(key: str, value: Any) -> Passage:
    return Passage(key.partition("_")[0].capitalize(), "yes" if value is True else flattened(value), minor=True)


def _order(action: Entry) -> tuple[bool, int]:
    """Open5e sorts actions by name."""
    is_extra = flattened(action.get("action_type")).upper().endswith(("_ACTION", "REACTION"))
    return is_extra, integer(action.get("order_in_statblock", action.get("order")))


class Dump:
    """The second version's dump keeps creatures, their actions and their traits in three files."""

    def __init__(self) -> None:
        self.parts: list[Entry] = []
        self._creatures: dict[str, Record] = {}

    def takes(self, entry: Entry) -> bool:
        """Whether this is a part of a creature, which is then held until `join`."""
        if entry.get("model") not in (_ACTION, _TRAIT, _DICE):
            return False
        if len(self.parts) >= MOST_PARTS:
            raise Unreadable(f"These files hold more than {MOST_PARTS:,} actions and traits.")
        self.parts.append(entry)
        return True

    def expect(self, entry: Entry, record: Record) -> None:
        if entry.get("model") == "api_v2.creature" and not record.actions:
            self._creatures[flattened(entry.get("pk"))] = record

    def join(self, notes: list[str]) -> None:
        if self.parts and not self._creatures:
            raise Unreadable("This holds Open5e's actions or traits. Choose it together with its Creature.json.")
        found: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
        for part in self.parts:
            if part["model"] != _DICE:  # An action's description has the same dice, and its bonuses too.
                fields = mapping(part.get("fields"))
                limits = {"type": fields.get("uses_type"), "param": fields.get("uses_param")}
                found[part["model"], flattened(fields.get("parent"))].append(fields | {"usage": limits})
        for key, record in self._creatures.items():
            record.actions += passages(sorted(found.get((_ACTION, key), []), key=_order), "Actions")
            record.notes += passages(found.get((_TRAIT, key), []), "Traits")
        for model, what, file in ((_ACTION, "attacks", "CreatureAction"), (_TRAIT, "traits", "CreatureTrait")):
            if self._creatures and all(each != model for each, _ in found):
                notes.append(f"Open5e keeps these creatures' {what} in {file}.json. Choose the files together.")
        if orphans := dict.fromkeys(key for _, key in found if key not in self._creatures):
            notes.append(f"Actions or traits were passed over, because their creatures are not here: {some(orphans)}.")
