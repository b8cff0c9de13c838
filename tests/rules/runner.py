"""Plays worked examples from YAML through the public API. docs/cases.md describes the format."""

from dataclasses import fields, replace
from fractions import Fraction

import pytest
import yaml

from rules import Command, Creature, Grip, Habits, RefusedError, Scene, Size, Terrain, destinations, gm, odds, resolve
from rules.abilities import Constrict, ExtraDamage, Grab, Lasting, Power, Swallow, Swing
from rules.changes.health import Amend
from rules.codec import decode
from rules.games import games
from rules.sheet import Sheet

ABILITIES = {"str": "strength", "dex": "dexterity", "con": "constitution", "wis": "wisdom"}
MORE_ABILITIES = {"int": "intelligence", "cha": "charisma"}
LISTED = {
    "full_attacks": lambda routines: tuple(tuple(map(make_swing, each)) for each in routines),
    "extra_damage": lambda kinds: tuple(ExtraDamage(name=name, damage=str(dice)) for name, dice in kinds.items()),
    "constrict": lambda entry: make(Constrict, entry if isinstance(entry, dict) else {"damage": entry}),
    "swallow": lambda entry: make(Swallow, entry),
    "powers": lambda powers: tuple(make(Power, {"name": name, **entry}) for name, entry in powers.items()),
}
SHEET_KEYS = {"side", "player", "size", "hp", "speed", "space", "reach", "arms", "weapons", *ABILITIES, *LISTED}
RANKS = {"unarmed", "athletics", "stealth", "perception", "medicine", *(f"{each}_defence" for each in ABILITIES)}
DICE_KEYS = {"damage", "healing", "temporary_hp", "attack", "save", "grapple", "hurts", "heals"}
CASE_KEYS = {"name", "cast", "map", "walls", "difficult", "house", "order", "grips", "has", "hidden", "steps"}
COMMAND_KEYS = {"target", "to", "weapon", "mode", "against", "dc", "drop", "cost", "text", "bonus", "force"}
COMMAND_KEYS |= {"power", "targets", "routine", "extra_damage", "roll"}
GM_KEYS = {
    **{key: {"target", "condition"} for key in ("set", "clear")},
    **{key: {"targets", "amount"} for key in ("damage", "healing", "temporary")},
    "resize": {"target", "size"},
    "place": {"target", "to"},
    "remove": {"target"},
    "hp": {"target", "amount"},
    "amend": {"target", "amount"},
    "effect": {"targets", "effect", "source"},
    "end-effect": {"target", "name"},
    "rest": {"targets"},
    "start": {"order"},
    "end": set(),
}
READINGS = {
    "temporary_hp": lambda creature: creature.temporary_hp,
    "effects": lambda creature: [each.effect.name for each in creature.effects],
    "size": lambda creature: creature.size.label,
    "nonlethal": lambda creature: creature.nonlethal,
    "counters": lambda creature: dict(creature.counters),
}
THEN_KEYS = {"refused", "grips", "at", "hp", "has", "lacks", "hidden", "turn", "offered", "not_offered", "order"}
THEN_KEYS |= READINGS.keys()
CHOICES = {"follow", "to", *(topic.key for ruleset in games().values() for topic in ruleset.topics)}
STATES = {each for ruleset in games().values() for each in ruleset.conventions.conditions}
STATES |= {"gagged", "suffocating", "disabled", "dying", "stable", "staggered", "dodging", "grappled", "pinned"}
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
    scene, amounts = opening_scene(file, only(CASE_KEYS, case)), {}
    for number, step in enumerate(case["steps"], 1):
        try:
            # A slip of the pen must not pass for the refusal that a step expects.
            only(case["cast"], [step[key] for key in ("by", "target", "source") if key in step])
            only(case["cast"], step.get("against", []) + step.get("targets", []))
            only(ACTIONS, [step[key] for key in ("do", "odds") if key in step])
            only(CHOICES, step.get("choose", {}))
            if "power" in step:
                only(scene[step["by"]].powers, [step["power"]])
            scene = odds_step(scene, step) if "odds" in step else play_step(scene, step, amounts)
        except (AssertionError, RefusedError, pytest.fail.Exception) as error:
            error.add_note(f"in step {number}: {step}")
            raise


def make(kind, entry):
    """An ability, written as it is saved. YAML reads dice such as ``3`` or ``+1`` as numbers."""

    def as_saved(mapping):
        return {
            key: as_saved(value) if isinstance(value, dict) else str(value) if key in DICE_KEYS else value
            for key, value in mapping.items()
        }

    return decode(kind, as_saved(entry))


def make_swing(entry):
    return make(Swing, entry if isinstance(entry, dict) else {"weapon": entry})


def make_weapon(ruleset, name, stats):
    dice = {key: str(stats[key]) for key in ("damage", "extra_dice") if key in stats}
    grab = make(Grab, stats["grab"]) if "grab" in stats else None
    return ruleset.weapon(name=name, **stats | dice | {"tags": frozenset(stats.get("tags", ())), "grab": grab})


def game_keys(ruleset):
    own = {each.name for each in fields(ruleset.sheet)} - {each.name for each in fields(Sheet)}
    shortened = {key for key, name in MORE_ABILITIES.items() if name in own}
    return (own - RANKS | {"ranks"}) if own >= RANKS else own - set(MORE_ABILITIES.values()) | shortened


def make_creature(ruleset, name, entry, at):
    entry = dict(only(SHEET_KEYS | game_keys(ruleset), entry))
    side, speed, playable = entry.pop("side", "foes"), entry.pop("speed", 30), entry.pop("player", False)
    weapons = tuple(make_weapon(ruleset, weapon, stats) for weapon, stats in entry.pop("weapons", {}).items())
    names = ABILITIES | MORE_ABILITIES
    sheet = ruleset.sheet(
        size=Size[entry.pop("size", "Medium").upper()],
        speeds=speed if isinstance(speed, dict) else {"walk": speed},
        weapons=weapons,
        **only(RANKS, entry.pop("ranks", {})),
        **{names.get(key, key): LISTED[key](value) if key in LISTED else value for key, value in entry.items()},
    )
    in_hand = frozenset(weapon.name for weapon in weapons if "stowed" not in weapon.tags)
    return Creature(name, name, sheet, at, side, in_hand=in_hand, playable=playable)


def opening_scene(file, case):
    ruleset = games()[file["ruleset"]]
    cast, has, hidden = case["cast"], case.get("has", {}), case.get("hidden", {})
    creatures = {
        name: replace(
            make_creature(ruleset, name, file["sheets"][sheet] | dict(*changes), (x, y)),
            conditions=frozenset(has.get(name, ())).intersection(ruleset.conventions.conditions),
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
        scene = replace(scene, combat=resolve(scene, start_combat(scene, order)).scene.combat)
    return scene


def start_combat(scene, order):
    ranked = [*only(scene.creatures, order), *(name for name in scene.creatures if name not in order)]
    return gm.StartCombat({name: -place for place, name in enumerate(ranked)})


def make_grip(ruleset, creatures, text):
    text, _, limb = text.partition(" with ")
    ends, stage, *extras = text.split()
    holder, held = only(creatures, ends.split(">"))
    only(ruleset.stages, [stage])
    only(["", *(each.name for each in creatures[holder].sheet.weapons)], [limb])
    enemies = {name for name, each in creatures.items() if each.is_enemy_of(creatures[holder])} - {held}
    against = enemies if "shield" in only(ruleset.extras, extras) else ()
    return Grip(holder, held, stage, frozenset(extras), frozenset(against), limb=limb)


def make_command(step, action):
    fields = {
        key: tuple(value) if isinstance(value, list) else value for key, value in step.items() if key in COMMAND_KEYS
    }
    return Command(action, step["by"], follow=step.get("choose", {}).get("follow"), **fields)


def make_change(scene, step, amounts):
    target, targets, kind = step.get("target"), tuple(step.get("targets", ())), step["gm"]
    changes = {
        "set": lambda: gm.SetCondition(target, step["condition"]),
        "clear": lambda: gm.SetCondition(target, step["condition"], on=False),
        "resize": lambda: gm.Resize(target, Size[step["size"].upper()]),
        "place": lambda: gm.Place(target, tuple(step["to"])),
        "remove": lambda: gm.Remove(target),
        "hp": lambda: gm.SetHitPoints(target, step["amount"]),
        "amend": lambda: Amend(amounts[target], step["amount"], "line"),
        "effect": lambda: gm.AddEffect(targets, make(Lasting, step["effect"]), step.get("source")),
        "end-effect": lambda: gm.EndEffect(target, step["name"]),
        "rest": lambda: gm.Rest(targets),
        "start": lambda: start_combat(scene, step["order"]),
        "end": gm.EndCombat,
    }
    return changes[kind]() if kind in changes else gm.ChangeHitPoints(targets, str(step["amount"]), kind)


def odds_step(scene, step):
    only({"by", "odds", "is", "of", "choose"} | COMMAND_KEYS, step)
    answers = {topic: choice for topic, choice in step.get("choose", {}).items() if topic != "to"}
    found = odds(scene, make_command(step, step["odds"]), dict.fromkeys(scene.creatures, Habits(answers)))
    chance = {each.label: each.chance for each in found}.get(step["of"]) if "of" in step else found[0].chance
    assert chance == Fraction(str(step["is"])), f"the chance is {chance}"
    return scene


def play_step(scene, step, amounts):
    """``amounts`` keeps each creature's latest damage or healing, for a later step to amend."""
    kind = {"gm", *GM_KEYS[step["gm"]]} if "gm" in step else {"by", "do"} | COMMAND_KEYS
    only(kind | {"choose", "dice", "then"}, step)
    command = make_change(scene, step, amounts) if "gm" in step else make_command(step, step["do"])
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
    amounts.update(table.amounts)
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
        self.amounts = {}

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
                self.amounts = {event.amount.victim: event.amount for event in result.events if event.amount}
                return result.scene
            self.offered.update(route.steps[-1] for route in question.routes)
            tape = (*result.tape, question.answer(self.choice(question.topic, question.standing)))


def check_grips(scene, lines):
    """A limb counts only where a line names one."""
    wanted = [make_grip(scene.ruleset, scene.creatures, line) for line in lines]
    named = {(grip.holder, grip.held) for grip in wanted if grip.limb}

    def described(grips):
        return sorted(
            [each.holder, each.held, each.stage, *sorted(each.extras), each.limb * ((each.holder, each.held) in named)]
            for each in grips
        )

    assert described(scene.grips) == described(wanted), f"the grips are {described(scene.grips)}"


def check(scene, then, offered=frozenset()):
    if "grips" in then:
        check_grips(scene, then["grips"])
    for name, square in then.get("at", {}).items():
        assert scene[name].at == tuple(square), f"{name} is at {scene[name].at}"
    for name, hp in then.get("hp", {}).items():
        left = scene[name].hp - scene[name].below_zero
        assert left == hp, f"{name} has {left} left"
    for key, read in READINGS.items():
        for name, value in then.get(key, {}).items():
            assert read(scene[name]) == value, f"{name} has the {key} {read(scene[name])}"
    if "order" in then:
        order = [slot.creature for slot in scene.combat.order]
        assert order == then["order"], f"the order is {order}"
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
