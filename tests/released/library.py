"""The names in docs/library.md and docs/games.md."""

from dataclasses import replace
from importlib import import_module
from types import SimpleNamespace

import rules
from rules import Command, Creature, Grip, Habits, Scene, d20r, sheet, srd5, srd35, stormchaser
from rules.ruleset import Manoeuvre
from rules.score import Score
from tests.released.signatures import of_members

WHOLLY_PUBLIC = ("rules", "rules.abilities", "rules.gm", "rules.d20r", "rules.stormchaser", "rules.srd35", "rules.srd5")
FOR_A_THIRD_GAME = {
    "rules.command": "Refusal",
    "rules.dice": "parse",
    "rules.everyday": "END_TURN walk step",
    "rules.needs": "new_grip reach",
    "rules.play": "Automatic",
    "rules.questions": "Question Topic",
    "rules.ruleset": "Manoeuvre Ruleset",
    "rules.score": "Score",
    "rules.sheet": "Sheet Weapon between",
    "tabletop.campaigns.sheets.layout": "Group Number SheetForm",
}


def describe():
    for path in WHOLLY_PUBLIC:
        module = import_module(path)
        yield from of_members(path, module, " ".join(module.__all__))
    for path, names in FOR_A_THIRD_GAME.items():
        yield from of_members(path, import_module(path), names)
    for game in (d20r, stormchaser, srd35, srd5):
        yield from _words(f"{game.__name__}.RULESET", game.RULESET)
    for name, value, members in _values():
        yield from of_members(name, value, members)


def _words(name, ruleset):
    """The strings that a program passes in commands, scenes and habits."""
    words = {
        "action": [each.key for each in ruleset.manoeuvres],
        "cost": ruleset.costs,
        "extra": ruleset.extras,
        "house rule": ruleset.house_rules,
        "stage": ruleset.stages,
        "topic": [each.key for each in ruleset.topics],
        "answer": [f"{each.key}={choice}" for each in ruleset.topics for choice in each.choices],
    }
    return (f"{name} has the {kind} {key}" for kind, keys in words.items() for key in keys)


def _values():
    """What real calls return, with the members that the docs name. Their classes may be renamed or moved."""
    pair = {name: Creature(name, name, d20r.Sheet(), (x, 0), side=name) for x, name in enumerate("ab")}
    scene, hold = Scene(d20r.RULESET, pair), Command("hold", "a", "b")
    result = rules.resolve(scene, hold, dice=lambda sides: sides)
    question = rules.resolve(scene, hold, habits={"a": Habits(own_dice=True)}).question
    refused = next(each for each in rules.options(scene, "a", "b") if each.refusal)
    squares = rules.destinations(scene, Command("walk", "a"))
    grappling = replace(scene, grips=(Grip("a", "b", "grappled"),))

    yield "rules.Scene", scene, "public unseen has_turn spent_by secret_turns"
    yield "rules.d20r.RULESET", d20r.RULESET, "usual_house_rules"
    yield "rules.sheet.Sheet", sheet.Sheet(), "__post_init__"
    yield "value: result", result, "scene events tape question"
    yield "value: event", result.events[0], "text roll against passed rule gm_only public_text"
    yield "value: event.roll", result.events[0].roll, "total secret"
    yield "value: event.against[]", result.events[0].against[0], "total secret"
    yield "value: question", question, "owner prompt choices sides answer"
    yield "value: option", refused, "label command odds refusal against swings damage"
    yield "value: option.refusal", refused.refusal, "reason"
    yield "value: milestone", rules.odds(scene, hold)[0], "label chance secret own"
    yield "value: destinations", squares, "costs"
    yield "value: destinations.costs[]", getattr(squares, "costs", {}).get((0, 1)), "feet provokes"
    yield "value: route", squares[0, 1], "steps feet provoking"
    yield "value: effect", next(iter(d20r.RULESET.effects(grappling, grappling.creatures["b"]))), "text rule"
    yield "value: play", _play(scene), "actor target check amount choose hurt give set_grip record"
    yield "value: roller", _roller(scene), "roll against"
    yield "rules.Creature", pair["a"], "has"
    yield "rules.score.Score", Score(None, ""), "plus total"


def _play(scene):
    """What a game's manoeuvre is handed."""
    handed = []
    look = Manoeuvre("look", "Look", None, lambda attempt: iter(()), handed.append, targeted=True)
    rules.resolve(replace(scene, ruleset=replace(scene.ruleset, manoeuvres=(look,))), Command("look", "a", "b"))
    return handed[0]


def _roller(scene):
    """What a game's check is handed."""
    return _play(scene).check(SimpleNamespace(roll=lambda roller: roller))
