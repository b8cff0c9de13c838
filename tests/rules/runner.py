"""Plays worked examples from YAML through the public API. docs/cases.md describes the format."""

from dataclasses import replace
from fractions import Fraction

import pytest
import yaml

from rules import Command, Creature, Grip, Habits, RefusedError, Scene, Size, Terrain, destinations, gm, odds, resolve
from rules.creature import CONDITIONS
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
GM_KEYS = {"set": {"condition"}, "clear": {"condition"}, "resize": {"size"}, "place": {"to"}, "remove": set()}
THEN_KEYS = {"refused", "grips", "at", "hp", "has", "lacks", "hidden", "turn", "offered", "not_offered"}
CHOICES = {"defence", "skill", "follow", "direction", "to", "opportunity"}
STATES = {*CONDITIONS, "gagged", "suffocating"}
ACTIONS = {manoeuvre.key for ruleset in games().values() for manoeuvre in ruleset.manoeuvres}


def only(keys, mapping):
    unknown = set(mapping) - set(keys)
    assert not unknown, f"unknown keys: {sorted(unknown)}"
    return mapping


def read_cases(path):
    file = only({"ruleset", "sheets", "cases"}, yaml.safe_load(path.read_text("utf-8")))
    for name, sheet in file["sheets"].items():
        make_creature(games()[file["ruleset"]], name, sheet, (0, 0))  # Finds the faults of a sheet that no case uses.
    return [(file, case) for case in file["cases"]]


def run_case(file, case):
    scene = opening_scene(file, only(CASE_KEYS, case))
    for number, step in enumerate(case["steps"], 1):
        try:
            # A slip of the pen must not pass for the refusal that a step expects.
            only(case["cast"], [step[key] for key in ("by", "target") if key in step] + step.get("against", []))
            only(ACTIONS, [step[key] for key in ("do", "odds") if key in step])
            only(CHOICES, step.get("choose", {}))
            scene = odds_step(scene, step) if "odds" in step else play_step(scene, step)
        except (AssertionError, RefusedError, pytest.fail.Exception) as error:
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
    cast, has, hidden = case["cast"], case.get("has", {}), case.get("hidden", {})
    creatures = {
        name: replace(
            make_creature(ruleset, name, file["sheets"][sheet] | dict(*changes), (x, y)),
            conditions=frozenset(has.get(name, ())).intersection(CONDITIONS),
            hidden_from=frozenset(only(cast, hidden.get(name, ()))),
        )
        for name, (sheet, x, y, *changes) in cast.items()
    }
    terrain = Terrain(
        *case.get("map", (20, 20)),
        walls=tuple(map(tuple, case.get("walls", ()))),
        difficult=frozenset(map(tuple, case.get("difficult", ()))),
    )
    grips = tuple(make_grip(ruleset, creatures, text) for text in case.get("grips", ()))
    house_rules = frozenset(only(ruleset.house_rules, case.get("house", ())))
    scene = Scene(ruleset, creatures, terrain, grips, house_rules=house_rules)
    check(scene, {"has": only(cast, has), "hidden": only(cast, hidden)})
    if order := case.get("order"):
        ranked = [*only(cast, order), *(name for name in cast if name not in order)]
        started = resolve(scene, gm.StartCombat({name: -place for place, name in enumerate(ranked)}))
        scene = replace(scene, combat=started.scene.combat)
    return scene


def make_grip(ruleset, creatures, text):
    ends, stage, *extras = text.split()
    holder, held = only(creatures, ends.split(">"))
    only(ruleset.stages, [stage])
    enemies = {name for name, each in creatures.items() if each.is_enemy_of(creatures[holder])} - {held}
    against = enemies if "shield" in only(ruleset.extras, extras) else ()
    return Grip(holder, held, stage, frozenset(extras), frozenset(against))


def make_command(step, action):
    fields = {
        key: tuple(value) if isinstance(value, list) else value for key, value in step.items() if key in COMMAND_KEYS
    }
    return Command(action, step["by"], follow=step.get("choose", {}).get("follow"), **fields)


def make_change(step):
    target = step["target"]
    match step["gm"]:
        case "resize":
            return gm.Resize(target, Size[step["size"].upper()])
        case "place":
            return gm.Place(target, tuple(step["to"]))
        case "remove":
            return gm.Remove(target)
    return gm.SetCondition(target, step["condition"], on=step["gm"] == "set")


def odds_step(scene, step):
    only({"by", "odds", "is", "choose"} | COMMAND_KEYS, step)
    answers = {topic: choice for topic, choice in step.get("choose", {}).items() if topic != "to"}
    first, *_ = odds(scene, make_command(step, step["odds"]), dict.fromkeys(scene.creatures, Habits(answers)))
    assert first.chance == Fraction(str(step["is"])), f"the chance is {first.chance}"
    return scene


def play_step(scene, step):
    kind = {"gm", "target", *GM_KEYS[step["gm"]]} if "gm" in step else {"by", "do"} | COMMAND_KEYS
    only(kind | {"choose", "dice", "then"}, step)
    command = make_change(step) if "gm" in step else make_command(step, step["do"])
    then, table = only(THEN_KEYS, step.get("then", {})), Table(scene, step)
    if "do" in step and then.keys() & {"offered", "not_offered"}:
        table.offered.update(destinations(scene, command))
    # A case picks its follow-up after the first roll, and a command before it. If that follow-up is not to be had,
    # the case has still made the first roll.
    unfollowed = replace(command, follow=None) if "do" in step and command.follow else None
    if then.get("refused"):
        with pytest.raises(RefusedError, match=r"\w"):
            table.play(command, strictly=True)
        if unfollowed and table.faces:
            table.play(unfollowed)
    else:
        scene = table.play(unfollowed if unfollowed and is_refused(scene, command) else command)
    assert not table.faces, f"dice were left over: {table.faces}"
    check(scene, then, table.offered)
    return scene


def is_refused(scene, command):
    try:
        odds(scene, command)
    except RefusedError:
        return True
    return False


class Table:
    """Answers one step's questions, and rolls its dice."""

    def __init__(self, scene, step):
        self.scene, self.faces, self.offered = scene, list(step.get("dice", ())), set()
        self.choices = ({"to": step["to"]} if "to" in step else {}) | step.get("choose", {})

    def roll(self, sides):
        assert self.faces, f"ran out of dice at a d{sides}"
        assert 1 <= self.faces[0] <= sides, f"a d{sides} has no face {self.faces[0]}"
        return self.faces.pop(0)

    def choice(self, topic, standing):
        choice = self.choices.get(topic, standing)
        return choice if isinstance(choice, str) else "{},{}".format(*choice)

    def play(self, command, *, strictly=False):
        """A question with one possible answer is never asked. ``strictly``, choosing another is still refused."""
        habits = dict.fromkeys(self.scene.creatures, Habits(dict.fromkeys(CHOICES, "ask"), own_dice=True))
        tape = ()
        while True:
            result = resolve(self.scene, command, tape, self.roll, habits)
            if strictly and any(each.choice != self.choice(each.key.split()[0], each.choice) for each in result.tape):
                raise RefusedError("That is not one of the choices.")
            if not (question := result.question):
                return result.scene
            self.offered.update(route.steps[-1] for route in question.routes)
            tape = (*result.tape, question.answer(self.choice(question.topic, question.standing)))


def check(scene, then, offered=frozenset()):
    if "grips" in then:
        grips = [[f"{grip.holder}>{grip.held}", grip.stage, *sorted(grip.extras)] for grip in scene.grips]
        wanted = [[ends, stage, *sorted(extras)] for ends, stage, *extras in map(str.split, then["grips"])]
        assert sorted(grips) == sorted(wanted), f"the grips are {grips}"
    for name, square in then.get("at", {}).items():
        assert scene[name].at == tuple(square), f"{name} is at {scene[name].at}"
    for name, hp in then.get("hp", {}).items():
        assert scene[name].hp == hp, f"{name} has {scene[name].hp} left"
    for key, expected in (("has", True), ("lacks", False)):
        for name, conditions in then.get(key, {}).items():
            for condition in only(STATES, conditions):
                present = scene[name].has(condition) or condition in scene.ruleset.states(scene, scene[name])
                assert present == expected, f"{name} is {'' if present else 'not '}{condition}"
    for name, watchers in then.get("hidden", {}).items():
        assert scene[name].hidden_from == set(watchers), f"{name} is hidden from {sorted(scene[name].hidden_from)}"
    if "turn" in then:
        active = scene.combat and scene.combat.active
        assert active == then["turn"], f"the turn is {active}'s"
    for key, expected in (("offered", True), ("not_offered", False)):
        for square in then.get(key, ()):
            assert (tuple(square) in offered) == expected, f"{square} is {'not ' if expected else ''}offered"
