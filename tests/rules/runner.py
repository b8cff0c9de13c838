"""Plays worked examples from YAML through the public API. docs/contributing.md describes the format."""

from dataclasses import replace
from fractions import Fraction

import pytest
import yaml

from rules import Command, Creature, Grip, Habits, RefusedError, Scene, Size, Terrain, destinations, gm, odds, resolve
from rules.games import games

ABILITIES = {"str": "strength", "dex": "dexterity", "con": "constitution", "wis": "wisdom"}
GAME_KEYS = {
    "d20r": {"ac", "flat_ac", "gd", "bab", "grapple", "acrobatics", "armor_check", "initiative"},
    "stormchaser": {"ranks", "armour"},
}
SHEET_KEYS = {"side", "size", "hp", "speed", "space", "reach", "arms", "weapons", *ABILITIES}
RANKS = {"unarmed", "athletics", "stealth", "perception", "str_defence", "dex_defence", "con_defence"}
CASE_KEYS = {"name", "cast", "map", "walls", "difficult", "house", "order", "grips", "has", "hidden", "steps"}
COMMAND_KEYS = {"target", "to", "weapon", "mode", "against", "dc", "drop", "cost", "text", "bonus", "force"}
THEN_KEYS = {"refused", "grips", "at", "hp", "has", "lacks", "hidden", "turn", "offered", "not_offered"}
CHOICES = {"defence", "skill", "follow", "direction", "to", "opportunity"}
CONDITIONS = {"prone", "stunned", "paralysed", "unconscious", "dead", "gagged", "suffocating"}


def only(keys, mapping):
    unknown = set(mapping) - set(keys)
    assert not unknown, f"unknown keys: {sorted(unknown)}"
    return mapping


def read_cases(path):
    file = only({"ruleset", "sheets", "cases"}, yaml.safe_load(path.read_text("utf-8")))
    return [(file, case) for case in file["cases"]]


def run_case(file, case):
    scene = opening_scene(file, only(CASE_KEYS, case))
    for number, step in enumerate(case["steps"], 1):
        try:
            scene = weigh_step(scene, step) if "odds" in step else play_step(scene, step)
        except (AssertionError, RefusedError) as error:
            error.add_note(f"in step {number}: {step}")
            raise


def make_creature(ruleset, name, entry, at):
    entry = dict(only(SHEET_KEYS | GAME_KEYS.get(ruleset.key, set()), entry))
    side, speed = entry.pop("side", "foes"), entry.pop("speed", 30)
    weapons = tuple(
        ruleset.weapon(
            name=weapon, **{**stats, "damage": str(stats["damage"]), "tags": frozenset(stats.get("tags", ()))}
        )
        for weapon, stats in entry.pop("weapons", {}).items()
    )
    sheet = ruleset.sheet(
        size=Size[entry.pop("size", "Medium").upper()],
        speeds=speed if isinstance(speed, dict) else {"walk": speed},
        weapons=weapons,
        **only(RANKS, entry.pop("ranks", {})),
        **{ABILITIES.get(key, key): value for key, value in entry.items()},
    )
    in_hand = frozenset(weapon.name for weapon in weapons if "stowed" not in weapon.tags)
    return Creature(name, name, sheet, at, side, in_hand=in_hand)


def opening_scene(file, case):
    ruleset = games()[file["ruleset"]]
    assert set(case.get("house", ())) <= set(ruleset.house_rules), "unknown house rule"
    creatures = {}
    for name, (sheet, x, y, *changes) in case["cast"].items():
        creature = make_creature(ruleset, name, file["sheets"][sheet] | (changes[0] if changes else {}), (x, y))
        creatures[name] = replace(
            creature,
            conditions=frozenset(only(CONDITIONS, case.get("has", {}).get(name, ()))),
            hidden_from=frozenset(case.get("hidden", {}).get(name, ())),
        )
    for named in (case.get("has", {}), case.get("hidden", {})):
        only(creatures, named)
    terrain = Terrain(
        *case.get("map", (20, 20)),
        walls=tuple(map(tuple, case.get("walls", ()))),
        difficult=frozenset(map(tuple, case.get("difficult", ()))),
    )
    grips = tuple(make_grip(creatures, text) for text in case.get("grips", ()))
    scene = Scene(ruleset, creatures, terrain, grips, house_rules=frozenset(case.get("house", ())))
    if order := case.get("order"):
        ranked = [*order, *(name for name in creatures if name not in order)]
        scene = resolve(scene, gm.StartCombat({name: -place for place, name in enumerate(ranked)})).scene
    return scene


def make_grip(creatures, text):
    ends, stage, *extras = text.split()
    holder, held = ends.split(">")
    enemies = {name for name, each in creatures.items() if each.is_enemy_of(creatures[holder])} - {held}
    return Grip(holder, held, stage, frozenset(extras), frozenset(enemies if "shield" in extras else ()))


def make_command(step, action):
    fields = {
        key: tuple(value) if isinstance(value, list) else value for key, value in step.items() if key in COMMAND_KEYS
    }
    return Command(action, step["by"], follow=only(CHOICES, step.get("choose", {})).get("follow"), **fields)


def make_override(step):
    target = step["target"]
    match step["gm"]:
        case "set" | "clear":
            return gm.SetCondition(target, step["condition"], on=step["gm"] == "set")
        case "resize":
            return gm.Resize(target, Size[step["size"].upper()])
        case "place":
            return gm.Place(target, tuple(step["to"]))
        case "remove":
            return gm.Remove(target)
    raise AssertionError(f"unknown change: {step['gm']}")


def weigh_step(scene, step):
    only({"by", "odds", "is", "choose"} | COMMAND_KEYS, step)
    habits = {name: Habits(step.get("choose", {})) for name in scene.creatures}
    assert odds(scene, make_command(step, step["odds"]), habits)[0].chance == Fraction(str(step["is"]))
    return scene


def play_step(scene, step):
    kind = {"gm", "target", "condition", "size", "to"} if "gm" in step else {"by", "do"} | COMMAND_KEYS
    only(kind | {"choose", "dice", "then"}, step)
    command = make_override(step) if "gm" in step else make_command(step, step["do"])
    then, faces = only(THEN_KEYS, step.get("then", {})), list(step.get("dice", ()))
    offered = (
        set() if "gm" in step or not then.keys() & {"offered", "not_offered"} else set(destinations(scene, command))
    )

    def dice(sides):
        assert faces, "ran out of dice"
        assert 1 <= faces[0] <= sides, f"a d{sides} has no face {faces[0]}"
        return faces.pop(0)

    def play():
        choices = only(CHOICES, step.get("choose", {}))
        habits = {name: Habits(dict.fromkeys(CHOICES, "ask")) for name in scene.creatures}
        result = resolve(scene, command, dice=dice, habits=habits)
        while question := result.question:
            offered.update(route.steps[-1] for route in question.routes)
            choice = choices.get(question.topic, question.standing)
            answer = question.answer(choice if isinstance(choice, str) else "{},{}".format(*choice))
            result = resolve(scene, command, (*result.tape, answer), dice, habits)
        return result.scene

    if then.get("refused"):
        with pytest.raises(RefusedError, match=r"\w"):
            play()
    else:
        scene = play()
    assert not faces, "dice were left over"
    check(scene, then, offered)
    return scene


def check(scene, then, offered):
    if "grips" in then:
        grips = {(f"{grip.holder}>{grip.held}", grip.stage, grip.extras) for grip in scene.grips}
        assert grips == {(ends, stage, frozenset(extras)) for ends, stage, *extras in map(str.split, then["grips"])}
    for name, square in then.get("at", {}).items():
        assert scene[name].at == tuple(square), name
    for name, hp in then.get("hp", {}).items():
        assert scene[name].hp == hp, name
    for key, expected in (("has", True), ("lacks", False)):
        for name, conditions in then.get(key, {}).items():
            for condition in only(CONDITIONS, conditions):
                present = scene[name].has(condition) or condition in scene.ruleset.states(scene, scene[name])
                assert present == expected, f"{name} {key} {condition}"
    for name, watchers in then.get("hidden", {}).items():
        assert scene[name].hidden_from == set(watchers), name
    if "turn" in then:
        assert scene.combat.active == then["turn"]
    assert offered >= set(map(tuple, then.get("offered", ())))
    assert offered.isdisjoint(map(tuple, then.get("not_offered", ())))
