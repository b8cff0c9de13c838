"""An option as a button: what it posts, and its odds in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules import Scene
from rules.actions.provoking import provokes
from rules.command import Attempt
from rules.engine.odds import Milestone
from rules.engine.options import Option
from tabletop.table.display.actions.insight import Insight, word_for

_CARRIED = ("action", "actor", "target", "weapon", "follow", "mode", "power", "routine", "door")
_INSTEAD = " instead"
"""How the rules end the goal of an attack that has strayed."""


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    cost: str
    rule: str
    values: dict[str, str]
    fields: tuple[str, ...] = ()
    odds: str = ""
    exact: str = ""
    reason: str = ""
    waivable: bool = False
    routes: str = ""
    """JSON for the map, if it is lit."""
    against: tuple[tuple[str, str, bool], ...] = ()
    """Whom it may name: each id and name, and whether it starts ticked."""


def button_for(scene: Scene, option: Option, insight: Insight, *, threatened: bool) -> Button:
    command, manoeuvre, refusal = option.command, option.manoeuvre, option.refusal
    values = {name: str(value) for name in _CARRIED if (value := getattr(command, name)) is not None}
    known = insight.is_exact(option.odds)
    odds = _uses_left(Attempt(scene, command)) or (_odds(option) if known else _roughly(option, insight))
    return Button(
        "-".join(["do", *values.values()]).replace(" ", "_"),
        option.label,
        manoeuvre.counts_as(Attempt(scene, command)) or manoeuvre.cost or "",
        manoeuvre.key,
        values,
        manoeuvre.fields + (("to",) if manoeuvre.routes else ()),
        odds=_joined(odds, "provokes" * provokes(scene, option, threatened=threatened)),
        exact=_exactly(option) if known else "",
        reason=refusal.reason if refusal else "",
        waivable=bool(insight.gm and refusal and refusal.waivable),
        against=_against(scene, option),
    )


def percent(chance: Fraction) -> str:
    """Rounding never makes a chance look certain, or impossible."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return "<1%" if rounded == 0 < chance else ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def _uses_left(attempt: Attempt) -> str:
    left = attempt.actor.uses_left(attempt.power) if attempt.power else None
    return "" if left is None else f"{left} left"


def _odds(option: Option) -> str:
    milestones = option.odds
    if option.damage is not None and milestones:
        first = labelled((_on_target(milestones) or milestones)[:1])
        return _joined(first, f"about {float(option.damage):.1f} damage", _straying(milestones))
    if len(milestones) == 1 and milestones[0].own:
        chance = milestones[0].chance
        return "cannot succeed" if chance == 0 else "certain" if chance == 1 else percent(chance)
    return labelled(milestones)


def _roughly(option: Option, insight: Insight) -> str:
    """One word, for what the button sets out to do: its second step, the goal of its name, or its first roll."""
    command, rough = option.command, insight.rough(option.command)
    milestones = _on_target(rough)
    if own := [each for each in milestones if each.own]:
        named = next((each for each in own if each.label == command.action), own[0])
        words = [word_for((own[-1] if command.follow else named).chance)]
    else:
        words = [f"{each.label}: {word_for(each.chance)}" for each in milestones]
    return _joined(*words, _straying(rough or option.odds))


def _on_target(milestones: Sequence[Milestone]) -> list[Milestone]:
    return [each for each in milestones if not each.label.endswith(_INSTEAD)]


def _straying(milestones: Sequence[Milestone]) -> str:
    """Whom an attack can stray to follows from grips, which everyone sees, so this is told whatever the chance."""
    goals = [each.label.removesuffix(_INSTEAD).split(" ", 1) for each in milestones if each.label.endswith(_INSTEAD)]
    return f"may {goals[0][0]} {' or '.join(dict.fromkeys(goal[-1] for goal in goals))}{_INSTEAD}" if goals else ""


def _joined(*notes: str) -> str:
    return ", ".join(filter(None, notes))


def _exactly(option: Option) -> str:
    """The fractions of a full attack run to dozens of digits."""
    if option.swings:
        return labelled((*option.odds, *option.swings))
    return ", ".join(f"{each.label} {each.chance}" for each in option.odds)


def labelled(milestones: Sequence[Milestone]) -> str:
    return ", ".join(each.label + (f" {percent(each.chance)}" if each.chance else ": no chance") for each in milestones)


def _against(scene: Scene, option: Option) -> tuple[tuple[str, str, bool], ...]:
    """A shield that is already up starts from those whom it faces, and a new one from everyone."""
    grip = Attempt(scene, option.command).grip if option.against else None
    facing = grip.against if grip else ()
    return tuple((each, scene[each].name, not facing or each in facing) for each in option.against)
