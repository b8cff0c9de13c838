"""Actors of Foundry's dnd5e system. A file holds the inputs, so AC, skills and saves are worked out as Foundry does."""

from dataclasses import replace
from typing import Any

from rules.sheet import MODES, ability_modifier
from tabletop.importers import Unreadable
from tabletop.importers.creatures.documents.foundry_items import Wielder, body_of, item_entries, summed, text_of
from tabletop.importers.creatures.documents.texts import Entry, at, flattened, integer, mapping, number, objects
from tabletop.importers.creatures.stated import ABILITIES, Passage, Record, proficiency_at
from tabletop.importers.creatures.values import quoted

_SIZES = {"tiny": "Tiny", "sm": "Small", "med": "Medium", "lg": "Large", "huge": "Huge", "grg": "Gargantuan"}
_SKILLS = {
    "acr": ("acrobatics", "dex"),
    "ani": ("animal handling", "wis"),
    "arc": ("arcana", "int"),
    "ath": ("athletics", "str"),
    "dec": ("deception", "cha"),
    "his": ("history", "int"),
    "ins": ("insight", "wis"),
    "itm": ("intimidation", "cha"),
    "inv": ("investigation", "int"),
    "med": ("medicine", "wis"),
    "nat": ("nature", "int"),
    "prc": ("perception", "wis"),
    "prf": ("performance", "cha"),
    "per": ("persuasion", "cha"),
    "rel": ("religion", "int"),
    "slt": ("sleight of hand", "dex"),
    "ste": ("stealth", "dex"),
    "sur": ("survival", "wis"),
}
_TRAITS = {
    "di": "damage immunities",
    "dr": "damage resistances",
    "dv": "damage vulnerabilities",
    "ci": "condition immunities",
    "languages": "languages",
    "senses": "senses",
}
_UNARMORED = {"mage": (13, ""), "draconic": (13, ""), "unarmoredMonk": (10, "wis"), "unarmoredBarb": (10, "con")}
_OUTER = ("type", "system", "data", "items", "effects", "folder", "sort", "ownership", "permission", "flags")
_INNER = ("abilities", "attributes", "details", "traits", "skills", "bonuses", "source")
_TALLIES = ("prototypeToken", "currency", "spells", "resources", "tools", "favorites", "bastion", "identifier")
"""What the actor has spent or carries, and how its token is drawn."""
_KNOWN = {
    "attributes": "ac|hp|init|movement|speed|senses|spellcasting|spelldc|spellLevel|prof|hd|death|exhaustion|"
    "inspiration|attunement|concentration|encumbrance|loyalty|spell",
    "details": "cr|type|alignment|environment|biography|source|xp|level|spellLevel|race|background|originalClass",
    "traits": f"size|important|{'|'.join(_TRAITS)}",
}
"""Keys that are read here, or are tallies and links to the actor's items. Any other goes on to be kept and named."""


def wrote(entry: Entry) -> bool:
    body = body_of(entry)
    has_parts = all(isinstance(body.get(key), dict) for key in ("abilities", "attributes"))
    return has_parts and "value" in mapping(at(body, "abilities", "str")) and _system(entry) in (None, "dnd5e")


def other_kind(entry: Entry) -> str | None:
    """What a Foundry file is, if it is no creature of fifth edition."""
    if wrote(entry) or not (body_of(entry) and isinstance(entry.get("type"), str) and "name" in entry):
        return None
    system = _system(entry)
    return f"a Foundry {quoted(entry['type'])}" + (f" for the system {quoted(system)}" if system else "")


def plain(entry: Entry, record: Record) -> Entry:
    body, items = body_of(entry), objects(entry.get("items"))
    attributes, details = mapping(body["attributes"]), mapping(body.get("details"))
    scores = {key: at(body, "abilities", key, "value") for key in ABILITIES}
    levels = sum(integer(body_of(each).get("levels")) for each in items if each.get("type") == "class")
    wielder = Wielder(
        name=flattened(entry.get("name")),
        modifiers={key: ability_modifier(integer(score, 10)) for key, score in scores.items()},
        proficiency=proficiency_at(levels or number(details.get("cr")) or 0),
        casts_with=flattened(attributes.get("spellcasting")),
    )
    wielder = replace(wielder, athletics=_trained(at(body, "skills", "ath", "value"), "str", wielder))
    if unused := flattened([body.get("bonuses"), [each.get("name") for each in objects(entry.get("effects"))]]):
        record.notes.append(Passage("Bonuses and effects", unused))
        record.assumed.append("Its bonuses and effects in Foundry are not added to its numbers.")
    size, hit_points = flattened(at(body, "traits", "size")), mapping(attributes.get("hp"))
    bonus = summed(flattened(at(attributes, "init", "bonus")), integer(at(attributes, "init", "value")), 0, wielder)
    return {
        **{key: value for key, value in entry.items() if key not in (*_OUTER, *_TALLIES)},
        **{key: value for key, value in body.items() if key not in (*_INNER, *_TALLIES)},
        **{
            f"{group}.{key}": value
            for group, known in _KNOWN.items()
            for key, value in mapping(body.get(group)).items()
            if key not in known.split("|")
        },
        **scores,
        "size": _SIZES.get(size, size),
        "type": details.get("type") if not isinstance(details.get("type"), dict) else list(details["type"].values()),
        "ac": _armor_class(mapping(attributes.get("ac")), items, wielder, record),
        "hp": hit_points.get("max") or _by_level(items, wielder) or _current(hit_points, record),
        "hit dice": hit_points.get("formula"),
        "speed": _speeds(attributes, items),
        "initiative": bonus if number(bonus) is None else _initiative(integer(bonus), wielder),
        "cr": details.get("cr"),
        "proficiency": wielder.proficiency if levels else None,
        "saves": {key: _trained(at(body, "abilities", key, "proficient"), key, wielder) for key in ABILITIES},
        "skills": _skills(mapping(body.get("skills")), wielder),
        **{words: _listed(at(body, "traits", key)) for key, words in _TRAITS.items()},
        **({"senses": senses} if (senses := _senses(attributes)) else {}),
        **{key: details.get(key) for key in ("alignment", "environment")},
        "description": text_of(at(details, "biography", "value"), wielder),
        **item_entries(items, wielder),
    }


def _system(entry: Entry) -> str | None:
    stated = at(entry, "_stats", "systemId") or at(entry, "flags", "exportSource", "system")
    if not stated and at(body_of(entry), "attributes", "bab") is not None:
        return "Pathfinder or 3.5"
    return flattened(stated) or None


def _armor_class(stated: Entry, items: list[Entry], wielder: Wielder, record: Record) -> Any:
    method, dexterity = flattened(stated.get("calc")), wielder.modifiers["dex"]
    if method == "flat" or (not method and stated.get("flat", stated.get("value")) is not None):
        return stated.get("flat", stated.get("value"))
    worn = [body for each in items if each.get("type") == "equipment" and (body := body_of(each)).get("equipped")]
    armor = {
        flattened(at(each, "type", "value") or at(each, "armor", "type")): mapping(each.get("armor")) for each in worn
    }
    points = {kind: integer(each.get("value")) + integer(each.get("magicalBonus")) for kind, each in armor.items()}
    shield = points.get("shield", 0)
    if method == "natural":
        return integer(stated.get("flat"), 10) + shield
    if method in _UNARMORED:
        base, ability = _UNARMORED[method]
        return base + dexterity + wielder.modifiers.get(ability, 0) + shield
    if method != "default":
        if stated:
            record.unread.append(f"Foundry works out its AC as {quoted(flattened(stated))}, which Clinch cannot.")
        return None
    if kind := next((each for each in ("heavy", "medium", "light") if each in armor), None):
        return points[kind] + shield + (0 if kind == "heavy" else min(dexterity, integer(armor[kind].get("dex"), 99)))
    return 10 + dexterity + shield


def _initiative(bonus: int, wielder: Wielder) -> int | None:
    return bonus + wielder.modifiers["dex"] if bonus else None


def _by_level(items: list[Entry], wielder: Wielder) -> int:
    """A character's maximum is saved only as what each level gave."""
    total = 0
    for each in (body_of(item) for item in items if item.get("type") == "class"):
        sides = integer(flattened(each.get("hitDice") or at(each, "hd", "denomination")).removeprefix("d"))
        steps = each.get("advancement")
        for step in objects(list(steps.values()) if isinstance(steps, dict) else steps):
            for gain in mapping(step.get("value")).values() if step.get("type") == "HitPoints" else ():
                rolled = sides if gain == "max" else integer(gain, sides // 2 + 1)
                total += max(1, rolled + wielder.modifiers["con"])
    return total


def _current(hit_points: Entry, record: Record) -> Any:
    if hit_points.get("value"):
        record.assumed.append("Foundry gives no maximum for its hit points: took the current ones.")
    return hit_points.get("value")


def _speeds(attributes: Entry, items: list[Entry]) -> Any:
    movement: Entry = {}
    for source in (*(body_of(item) for item in items if item.get("type") == "race"), attributes):
        movement |= {key: value for key, value in mapping(source.get("movement")).items() if value is not None}
    if not movement:
        return [at(attributes, "speed", "value"), at(attributes, "speed", "special")]
    if flattened(movement.get("units")) not in ("", "ft"):
        raise Unreadable("Its distances are not in feet.")
    used = {mode: movement.get(mode) for mode in MODES if mode == "walk" or integer(movement.get(mode), 1)}
    return used | {"hover": movement.get("hover")}


def _trained(level: Any, ability: str, wielder: Wielder) -> int | None:
    times = number(level)
    return wielder.modifiers.get(ability, 0) + int(times * wielder.proficiency) if times else None


def _skills(stated: Entry, wielder: Wielder) -> dict[str, int]:
    skills = {}
    for key, skill in stated.items():
        name, ability = _SKILLS.get(key, (key, "int"))
        bonus = _trained(at(skill, "value"), flattened(at(skill, "ability")) or ability, wielder)
        if bonus is not None:
            skills[name] = bonus + integer(at(skill, "bonuses", "check"))
    return skills


def _listed(trait: Any) -> Any:
    return [trait.get("value"), trait.get("custom")] if isinstance(trait, dict) else trait


def _senses(attributes: Entry) -> str:
    return flattened({key: feet for key, feet in mapping(attributes.get("senses")).items() if feet and key != "units"})
