"""A Foundry actor's items. Each attack is written out as the sentence that a stat block would print."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from tabletop.importers.creatures import actions
from tabletop.importers.creatures.documents.texts import Entry, at, flattened, integer, mapping, number, objects, prose
from tabletop.importers.creatures.values import LONGEST_VALUE, plain

_SECTIONS = {"action": "actions", "bonus": "bonus actions", "reaction": "reactions", "legendary": "legendary actions"}
_OWN_ROLLS = re.compile(r"\[\[/(?:attack|damage)(?: (?:extended|average))*\]\]\.? ?")
_ENRICHER = re.compile(
    r"(?:[@&](?:amp;)?\w+\[([^\[\]]{1,300})\]|\[\[/?(?:r |roll )?([^\[\]]{1,300})\]\])(?:\{([^{}]{1,200})\})?"
)
_LOOKUP = re.compile(r"\[\[(lookup|/item|/damage)(?: ([@.\d][\w.]{0,80}+))?([^\[\]]{0,200})\]\](?!\{)")
_PRINTED_SAVE = re.compile(r"Saving Throw: DC \d")
_MOST_LOOKUPS, _MOST_PARTS, _LONGEST_FIGURE = 40, 20, 200
_TERM = re.compile(r"([+-]?)(?:(\d{0,3}d\d{1,3})|(\d{1,4})|@(mod|prof|abilities\.\w{3}\.mod))(?=[+-]|$)")


@dataclass(frozen=True)
class Wielder:
    name: str
    modifiers: dict[str, int]
    proficiency: int
    casts_with: str
    athletics: int | None = None
    """Its whole bonus, if it is trained."""


def body_of(document: Entry) -> Entry:
    """Foundry 10 renamed `data` to `system`."""
    return mapping(document.get("system", document.get("data")))


def item_entries(items: list[Entry], wielder: Wielder) -> Entry:
    """Plain keys: actions and traits with their text, and spells and gear by name."""
    found: defaultdict[str, list[Any]] = defaultdict(list)
    names = {flattened(item.get("_id")): flattened(item.get("name")) for item in items}
    for item in items:
        body, name = body_of(item), item.get("name")
        activities = objects(list(mapping(body.get("activities")).values()))
        text = text_of(_filled_in(flattened(at(body, "description", "value")), activities, names, wielder), wielder)
        if item.get("type") not in ("weapon", "feat"):
            found["spells" if item.get("type") == "spell" else "gear"].append(name)
        elif actions.described("", plain(text)):  # Older compendiums print the whole attack, and the GM sees that.
            found["actions"].append({"name": name, "desc": text})
        elif sentence := _attack(body, activities, wielder):
            found["actions"].append({"name": name, "desc": f"{sentence} {text}"})
        else:
            when = flattened(at(next(iter(activities), body), "activation", "type"))
            saves = [_save(each, wielder) for each in activities if each.get("type") == "save"]
            text = text if _PRINTED_SAVE.search(text) else " ".join([text, *saves]).strip()
            found[_SECTIONS.get(when, "traits")].append({"name": name, "desc": text, "usage": _usage(body)})
    return dict(found)


def _usage(body: Entry) -> Entry | None:
    recovery = next(iter(objects(at(body, "uses", "recovery"))), {})
    roll = recovery.get("formula") if recovery.get("period") == "recharge" else at(body, "recharge", "value")
    if integer(roll):
        return {"type": "recharge on roll", "min_value": integer(roll)}
    times, period = integer(at(body, "uses", "max")), recovery.get("period") or at(body, "uses", "per")
    return {"type": "per day", "times": times} if times and period in ("day", "lr") else None


def _filled_in(html: str, activities: list[Entry], names: dict[str, str], wielder: Wielder) -> str:
    """The newer compendiums leave a description's figures, and the names of other items, for Foundry to look up."""
    by_id = {flattened(each.get("_id")): each for each in activities}
    hurts = next((each for each in activities if each.get("type") != "attack" and at(each, "damage", "parts")), None)
    is_attack = any(each.get("type") == "attack" for each in activities)

    def figure(link: re.Match[str]) -> str:
        command, target, options = link[1], link[2] or "", link[3]
        named = re.search(r"activity=(\w+)", options)
        activity = by_id.get(named[1]) if named else None
        value: Any = None
        if command == "/item":
            value = names.get(target.removeprefix("."))
        elif command == "/damage" and not target and (activity or not is_attack):
            value = " damage plus ".join(_damages(activity or hurts or {}, wielder))
        elif target == "@skills.ath.passive":
            value = 10 + (wielder.modifiers["str"] if wielder.athletics is None else wielder.athletics)
        elif target == "@save.dc.value" and activity:
            value = _dc(activity, wielder)
        elif command == "lookup" and activity:
            value = at(activity, *target.removeprefix("@").split("."))
        return str(value)[:_LONGEST_FIGURE] if value and isinstance(value, str | int) else link[0]

    return _LOOKUP.sub(figure, html[:LONGEST_VALUE], count=_MOST_LOOKUPS) + html[LONGEST_VALUE:]


def text_of(html: Any, wielder: Wielder) -> str:
    def shown(link: re.Match[str]) -> str:
        inside = link[1] or link[2]
        return link[3] or (wielder.name if inside.startswith("lookup @name") else inside.removesuffix(" apply=false"))

    return " ".join(prose(_ENRICHER.sub(shown, _OWN_ROLLS.sub("", flattened(html)))).split())


def _attack(body: Entry, activities: list[Entry], wielder: Wielder) -> str:
    """Version 4 of the system moved an item's attack into a list of activities."""
    activity = next((each for each in activities if each.get("type") == "attack"), None)
    if activity:
        roll = mapping(activity.get("attack"))
        kind = at(roll, "type", "value") or (
            "ranged" if flattened(at(body, "type", "value")).endswith("R") else "melee"
        )
        is_ranged, is_spell = kind == "ranged", at(roll, "type", "classification") == "spell"
        base = [at(body, "damage", "base")] if at(activity, "damage", "includeBase") is not False else []
        parts = [_part(each, adds_modifier=True) for each in objects(base)]
        parts += [_part(each, adds_modifier=False) for each in objects(at(activity, "damage", "parts"))]
    elif (kind := body.get("actionType")) in ("mwak", "rwak", "msak", "rsak"):
        roll = {"ability": body.get("ability"), "bonus": body.get("attackBonus")} | mapping(body.get("attack"))
        is_ranged, is_spell = kind[0] == "r", kind[1] == "s"
        listed = at(body, "damage", "parts")
        pairs = [each for each in listed if isinstance(each, list) and each] if isinstance(listed, list) else []
        parts = [(flattened(each[0]), flattened(each[1:])) for each in pairs]
    else:
        return ""
    modifier = _modifier(flattened(roll.get("ability")), body, wielder, is_ranged=is_ranged, is_spell=is_spell)
    magic = integer(body.get("magicalBonus"))
    trained = 0 if body.get("proficient") in (0, False) else wielder.proficiency
    bonus = summed(
        flattened(roll.get("bonus")), 0 if roll.get("flat") else modifier + trained + magic, modifier, wielder
    )
    damage = " plus ".join(
        f"{summed(formula, 0 if place else magic, modifier, wielder)} {kind} damage"
        for place, (formula, kind) in enumerate(part for part in parts if part[0])
    )
    to_hit = f"{integer(bonus):+}" if number(bonus) is not None else f"({bonus})"
    aim = _distances(mapping(body.get("range")), mapping(at(activity, "range")), is_ranged=is_ranged)
    return (
        f"{'Ranged' if is_ranged else 'Melee'} Attack: {to_hit} to hit{aim}. {f'Hit: {damage}.' if damage else 'Hit:'}"
    )


def _save(activity: Entry, wielder: Wielder) -> str:
    """A description may only point to these figures, for Foundry to fill in."""
    damage = " damage plus ".join(_damages(activity, wielder))
    template = mapping(at(activity, "target", "template"))
    shape, feet = flattened(template.get("type")), integer(template.get("size"))
    area = f", each creature in a {feet}-foot {shape}" if shape and feet and template.get("units", "ft") == "ft" else ""
    if area and shape == "sphere" and (far := integer(at(activity, "range", "value"))):
        area += f" centered on a point within {far} feet"
    outcome = f" Failure: {damage} damage." if damage else ""
    outcome += " Success: Half damage." if damage and at(activity, "damage", "onSave") == "half" else ""
    ability = flattened(at(activity, "save", "ability")).title()
    return f"{ability} Saving Throw: DC {_dc(activity, wielder)}{area}.{outcome}"


def _dc(activity: Entry, wielder: Wielder) -> int | str:
    if at(activity, "save", "dc", "calculation"):
        return 8 + wielder.proficiency + _save_modifier(activity, wielder)
    return flattened(at(activity, "save", "dc", "formula"))


def _save_modifier(activity: Entry, wielder: Wielder) -> int:
    method = flattened(at(activity, "save", "dc", "calculation"))
    return wielder.modifiers.get(wielder.casts_with if method == "spellcasting" else method, 0)


def _damages(activity: Entry, wielder: Wielder) -> list[str]:
    modifier = _save_modifier(activity, wielder)
    parts = [_part(each, adds_modifier=False) for each in objects(at(activity, "damage", "parts"))[:_MOST_PARTS]]
    return [f"{summed(formula, 0, modifier, wielder)} {kind}" for formula, kind in parts]


def _part(part: Entry, *, adds_modifier: bool) -> tuple[str, str]:
    dice = f"{integer(part.get('number'), 1)}d{integer(part.get('denomination'))}" if part.get("denomination") else ""
    formula = "+".join(filter(None, (dice, flattened(part.get("bonus")))))
    if at(part, "custom", "enabled"):
        formula = flattened(at(part, "custom", "formula"))
    if adds_modifier and "@mod" not in formula and re.search(r"d\d", formula):
        formula += "+@mod"
    return formula, flattened(part.get("types"))


def _modifier(ability: str, body: Entry, wielder: Wielder, *, is_ranged: bool, is_spell: bool) -> int:
    modifiers, properties = wielder.modifiers, body.get("properties")
    if ability in (*modifiers, "none"):
        return modifiers.get(ability, 0)
    if is_spell or ability == "spellcasting":
        return modifiers.get(wielder.casts_with, 0)
    if at(properties, "fin") or (isinstance(properties, list) and "fin" in properties):
        return max(modifiers["str"], modifiers["dex"])
    return modifiers["dex" if is_ranged else "str"]


def summed(formula: str, constant: int, modifier: int, wielder: Wielder) -> str:
    """A formula such as "1d6 + @mod" with its numbers added up, or as it is if it holds anything else."""
    tight = re.sub(r"\s|\[[a-z]+\]", "", formula).replace("+-", "-").replace("++", "+")
    if _TERM.sub("", tight):
        return formula
    known = {"mod": modifier, "prof": wielder.proficiency}
    dice = ""
    for sign, die, digits, name in _TERM.findall(tight):
        if die:
            dice += f"{sign}{die if die[0] != 'd' else '1' + die}"
        else:
            amount = int(digits) if digits else known.get(name, wielder.modifiers.get(name[10:13], 0))
            constant += -amount if sign == "-" else amount
    return f"{dice.lstrip('+')}{f'{constant:+}' if constant else ''}" if dice else str(constant)


def _distances(own: Entry, activity: Entry, *, is_ranged: bool) -> str:
    stated = activity if activity.get("override") or not (own.get("value") or own.get("reach")) else own
    near, far, reach = (integer(stated.get(key)) for key in ("value", "long", "reach"))
    if flattened(stated.get("units")) not in ("", "ft"):
        return ""
    is_thrown = is_ranged or far > 0
    aim = "" if is_ranged else f", reach {reach or (0 if is_thrown else near) or 5} ft"
    return aim + (f", range {near}{f'/{far}' if far else ''} ft" if is_thrown and near else "")
