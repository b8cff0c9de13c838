"""The shape of an action's test, shorthand for what comes before and after, and the actions that all games share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tabletop.campaigns.signals import announce
from tests.support.people import Table


@dataclass
class Case:
    action: str
    actor: str
    target: str | None
    told: str
    """Part of what every screen then reads."""
    then: Callable[[Table], bool]
    """False before the action, and true after it."""
    given: tuple = ()
    button: dict = field(default_factory=dict)
    typed: dict = field(default_factory=dict)
    faces: tuple = (18, 2)
    in_combat: bool = True


def grip(*words):
    return lambda table: table.gm.grip(*words)


def place(name, to):
    return lambda table: table.gm.place(name, to)


def prone(name):
    return lambda table: table.gm.change("condition", name, condition="prone").press()


def doing(*action, **typed):
    return lambda table: table.gm.act(*action, **typed)


def wound(name, points):
    return lambda table: table.gm.change("hit-points", name).press(hp=f"-{points}")


def knock_out(name):
    return lambda table: table.gm.change("hit-points", name).press(hp="0")


def house_rule(key):
    def switch_on(table):
        table.campaign.house_rules.append(key)
        table.campaign.save()
        announce(table.campaign)

    return switch_on


def gift(name, **abilities):
    def give(table):
        row = table.campaign.creatures.get(name=name)
        row.save_sheet(replace(row.sheet(), **abilities))
        announce(table.campaign)

    return give


def is_stable(name):
    return lambda table: "dying" not in table.scene.ruleset.states(table.scene, table[name])


def grips(*expected):
    return lambda table: table.grips == list(expected)


def at(name, *square):
    return lambda table: table[name].at == square


def hurt(name, damage):
    return lambda table: table[name].damage == damage


def spent(*costs):
    return lambda table: table.scene.combat.spent == costs


def has(name, condition):
    return lambda table: table[name].has(condition)


def wields(name, *weapons):
    return lambda table: [each.name for each in table[name].wielded] == list(weapons)


def everyday(actor, free_square, far_square, cost, doorstep, weapon="dagger"):
    """Without a `free_square`, the game has no 5 ft step."""
    bonus = {"bonus": "+2", "text": "flanking"}
    other = {"text": "rings the bell", "cost": cost}
    beside = place(actor, doorstep)
    return [
        Case("open-door", actor, None, "opens the door", lambda table: table.scene.open_doors, (beside,)),
        Case(
            "close-door",
            actor,
            None,
            "closes the door",
            lambda table: not table.scene.open_doors,
            (beside, doing("open-door", actor)),
        ),
        *(
            Case(action, actor, None, f"{actor} {told}", at(actor, *to), typed={"to": "{},{}".format(*to)})
            for action, told, to in (("step", "steps 5 ft", free_square), ("walk", "moves 15 ft", far_square))
            if to
        ),
        Case("drop-prone", actor, None, "drops prone", lambda table: table[actor].has("prone")),
        Case("stand", actor, None, "stands up", lambda table: not table[actor].has("prone"), (prone(actor),)),
        Case("stow", actor, None, f"stows the {weapon}", wields(actor)),
        Case(
            "draw",
            actor,
            None,
            f"draws the {weapon}",
            wields(actor, weapon),
            (doing("stow", actor),),
            {"weapon": weapon},
        ),
        Case("other", actor, None, f"{actor}: rings the bell", spent(cost), typed=other),
        Case("bonus", actor, None, "+2 on the next roll: flanking", lambda table: table[actor].bonuses, typed=bonus),
        Case(
            "clear-bonuses",
            actor,
            None,
            "drops the bonuses",
            lambda table: not table[actor].bonuses,
            (doing("bonus", actor, **bonus),),
        ),
        Case("end-turn", actor, None, "'s turn", lambda table: table.active != actor),
    ]
