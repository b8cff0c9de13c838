"""One creature's object. Its keys are matched by meaning like a spreadsheet's headers, so a GM's own list reads too."""

from collections.abc import Iterator
from typing import Any

from rules.sheet import MODES
from tabletop.importers.creatures.boxes import box_of
from tabletop.importers.creatures.documents.texts import Entry, at, flattened, is_bookkeeping, is_empty, prose, spaced
from tabletop.importers.creatures.labels import KEPT, MINOR, meaning_of, rank_of
from tabletop.importers.creatures.stated import ABILITIES, Passage, Record
from tabletop.importers.creatures.values import quoted, some

_SECTIONS = (
    *("traits", "special abilities", "sections", "spellcasting", "bonus actions", "reactions", "legendary actions"),
    *("mythic actions", "lair actions", "regional effects", "variants"),
)
_FIGURES = ("max", "value", "average", "ac", "number", "score", "cr", "special", "name", "key")
_BONUSES = ("modifier", "bonus", "value", "desc")
_DESCRIPTIONS = ("desc", "description", "content", "text", "body", "entries")
_LIMITS = ("usage", "usage_limits", "limited_to_form", "form_condition", "recharge")
_REPEATS = (
    *("attack_bonus", "damage", "damage_dice", "damage_bonus", "dc", "attacks", "actions", "action_options", "options"),
    *("multiattack_type", "spellcasting", "order", "order_in_statblock", "parent", "uses_type", "uses_param"),
)
"""An action's keys that give its description again as data, or only place it in a list."""
_VITAL = {"size": "size", "ac": "ac", "hp": "hp", "hit_dice": "hp"} | dict.fromkeys(("abilities", *ABILITIES), "scores")


def is_creature(entry: Entry) -> bool:
    """Two of a size, an AC, hit points and scores make one. So does one, if there is little else."""
    meanings = [meaning_of(key) for key in entry if not is_bookkeeping(key) and spaced(key) not in _SECTIONS]
    vital = {_VITAL[meaning] for meaning in meanings if meaning in _VITAL}
    strange = [value for key, value in entry.items() if not (meaning_of(key) or box_of(key) or is_bookkeeping(key))]
    if len(vital) != 1 or "name" not in meanings:
        return len(vital) > 1
    if vital & {"size", "ac"}:
        return not strange
    return len(strange) <= len(meanings) / 2 and not any(isinstance(value, dict | list) for value in strange)


def fill(record: Record, entry: Entry, unknown: dict[str, None]) -> None:
    """Adds the keys that it does not know to `unknown`."""
    for key in sorted(entry, key=lambda key: rank_of(key) if meaning_of(key) not in KEPT else 0):
        value, meaning, words = entry[key], meaning_of(key), spaced(key)
        if is_empty(value) or is_bookkeeping(key):
            continue
        if key.startswith("skill_bonus_"):
            record.fields["skill:" + words.removeprefix("skill bonus ")] = flattened(value)
        elif key == "proficiencies" and isinstance(value, list):
            _proficiencies(record, value)
        elif meaning == "attack" and isinstance(value, list | dict):
            _actions(record, value)
        elif words in _SECTIONS or (meaning == "abilities" and _is_prose(value)):
            record.notes += passages(value, words.capitalize())
        elif meaning is None or meaning in KEPT:
            if text := prose(value):
                record.notes.append(Passage(_title(words), text, minor=meaning == MINOR))
                if meaning is None and not box_of(words):
                    unknown[key] = None
        elif text := _field(meaning, value):
            first = record.fields.setdefault(meaning, text)
            # Programs give a rating both as a number and as text, and hit dice both with and without their bonus.
            if meaning != "challenge" and not first.startswith(text):
                record.notes.append(Passage(_title(words), text, minor=True))
    require_feet(record, at(entry, "speed", "unit"))


def require_feet(record: Record, unit: Any) -> None:
    if unit and flattened(unit).lower() not in ("feet", "ft", "ft."):
        record.fault = "Its distances are not in feet."


def _title(words: str) -> str:
    return words.upper() if len(words) <= len("cmd") and meaning_of(words) else words.capitalize()


def name_unknown(unknown: dict[str, None], notes: list[str]) -> None:
    if unknown:
        notes.append(f"These keys are unknown to Clinch, and are kept in the creatures' notes: {some(unknown)}.")


def passages(value: Any, section: str) -> Iterator[Passage]:
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, list) and len(each) == len(("name", "text")):
            yield Passage(prose(each[0]), prose(each[1]), section)
        elif not isinstance(each, dict):
            yield Passage("" if isinstance(value, list) else section, prose(each), section)
        elif all(isinstance(inner, dict) for inner in each.values()):
            yield from passages([{"name": name} | inner for name, inner in each.items()], section)
        else:
            yield from _passage({key.lower(): inner for key, inner in each.items()}, section)


def _passage(action: Entry, section: str) -> Iterator[Passage]:
    name, inner = prose(action.pop("name", "")).rstrip(". "), action.pop("sections", None)
    if action.get("legendary_action_cost") == 1:  # Open5e gives every action this cost, legendary or not.
        del action["legendary_action_cost"]
    limits = [_limit(action.pop(key, None)) for key in _LIMITS]
    kind = spaced(flattened(action.get("action_type")))
    text = next((action[key] for key in _DESCRIPTIONS if not is_empty(action.get(key))), None)
    rest = {key: value for key, value in action.items() if key not in ("type", "subtype", "source", "action_type")}
    more = {} if text is None else {key: rest[key] for key in rest if key not in (*_DESCRIPTIONS, *_REPEATS)}
    if remarks := flattened([*limits, more]):
        name += f" ({remarks})"
    if words := prose(rest if text is None else text):
        yield Passage(name, words, f"{kind.capitalize()}s" if kind else section)
    elif not inner:
        yield Passage(name, "", section)
    if inner:
        yield from passages(inner, section)


def _limit(usage: Any) -> str:
    """How often an action can be used, as a stat block would put it."""
    kind = spaced(flattened(at(usage, "type")))
    count = flattened([at(usage, key) for key in ("times", "min_value", "param")])
    if kind == "recharge on roll":
        return f"Recharge {count}-6".removesuffix("-6" if count == "6" else "")
    return f"{count}/Day" if kind == "per day" else flattened(usage).replace("_", " ")


def _is_prose(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) and "desc" in each for each in value)


def _actions(record: Record, actions: Any) -> None:
    if isinstance(actions, list) and (lines := [each for each in actions if isinstance(each, str)]):
        record.fields["attack"] = "\n".join(filter(None, [record.fields.get("attack"), *map(prose, lines)]))
        actions = [each for each in actions if not isinstance(each, str)]
    record.actions += passages(actions, "Actions")
    for each in actions if isinstance(actions, list) else ():
        if isinstance(each, dict) and not any(key.lower() in _DESCRIPTIONS for key in each):
            record.unread.append(f"The action {quoted(flattened(each))} has no description to read.")


def _proficiencies(record: Record, listed: list[Any]) -> None:
    for each in listed:
        title = each.get("proficiency", each.get("name")) if isinstance(each, dict) else None
        kind, _, name = _figure(title)[0].lower().partition(": ")
        if name:
            record.fields[f"{'skill' if kind == 'skill' else 'save'}:{name}"] = flattened(each.get("value"))
        else:
            record.notes.append(Passage("Proficiency", flattened(each), minor=True))


def _field(meaning: str, value: Any) -> str:
    """A value as a cell would hold it."""
    if meaning in ("skills", "saves") and isinstance(value, list | dict):
        return ", ".join(_bonuses(value))
    if meaning == "abilities" and isinstance(value, list) and len(value) == len(ABILITIES):
        value = dict(zip(ABILITIES, value, strict=True))
    if meaning == "abilities" and isinstance(value, dict):
        return ", ".join(f"{spaced(key)} {_figure(each)[0]}" for key, each in value.items() if each is not None)
    if meaning == "speed" and isinstance(value, dict):
        modes = [
            f"{key} {_remarked(each)}" for key, each in value.items() if key.lower() in MODES and not is_empty(each)
        ]
        rest = flattened({key: each for key, each in value.items() if key.lower() not in (*MODES, "unit")})
        return ", ".join(modes) + (f" ({rest})" if rest else "")
    if meaning == "attack":
        return prose(value)
    if meaning in ("speed", "abilities", "type"):
        return flattened(value)
    return _figure(value)[0] if meaning in ("name", "size") and isinstance(value, dict) else _remarked(value)


def _bonuses(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _bonuses(each)
    elif not isinstance(value, dict):
        yield flattened(value)
    elif "name" in (pair := {key.lower(): each for key, each in value.items()}):
        yield from _bonuses({flattened(pair["name"]): next((pair[key] for key in _BONUSES if key in pair), "?")})
    else:
        for name, each in value.items():
            if each is not None:
                bonus = _remarked(each)
                yield f"{prose(spaced(name))} {'+' if bonus[:1].isdigit() else ''}{bonus}"


def _remarked(value: Any) -> str:
    figure, rest = _figure(value)
    return f"{figure} ({rest.strip('()')})" if rest else figure


def _figure(value: Any) -> tuple[str, str]:
    """The value that counts, and the rest. Of a list, such as a creature's armor classes, the first counts."""
    if isinstance(value, list):
        figure, rest = _figure(value[0]) if value else ("", "")
        return figure, "; ".join(filter(None, (rest, flattened(value[1:]))))
    if isinstance(value, dict):
        keys = {key.lower(): key for key, each in value.items() if each is not None}
        key = next((keys[each] for each in _FIGURES if each in keys), None)
        if key is None:
            return "{…}" if value else "", flattened(value)
        return _figure(value[key])[0], flattened({name: each for name, each in value.items() if name != key})
    return flattened(value), ""
