"""The cards that stand in for the actions: aiming a power, making one up, and the GM's work on several creatures."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django import forms
from django.utils.text import capfirst

from rules import Command, Creature, Scene
from rules.abilities import Power, Save
from rules.actions import aiming
from rules.board import areas
from rules.board.grid import Square
from rules.command import Attempt
from rules.engine.acceptance import attempt_of, refusal_of, weightiest
from rules.engine.odds import forecast
from rules.ruleset import Manoeuvre, ruleset_of
from tabletop.campaigns.sheets import phrases
from tabletop.campaigns.sheets.powers import effect_form, power_form
from tabletop.table.display.actions.aims import first_aim, is_meant_for
from tabletop.table.display.actions.buttons import labelled, percent
from tabletop.table.display.actions.insight import Insight, word_for
from tabletop.table.display.actions.selection import Selection, actor_for, target_for
from tabletop.table.state.snapshot import Snapshot
from tabletop.table.state.viewers import Viewer

POWER, MADE_UP, MAKE_UP, HIT_POINTS, EFFECT = "power:", "made-up", "make-up", "hit-points", "effect"
RADII = (0, 10, 20, 30)
_AT_ALL = ""
"""Among the odds by creature, the key of the user's own."""
_OFFERED = 10
"""How many creatures a card lists, beside those that are picked. Any other can be tapped on the map."""


class Pick(NamedTuple):
    id: str
    name: str
    chosen: bool
    odds: str = ""
    stray: str = ""
    """``you``, ``ally`` or ``enemy``, for one who is caught by an area that is meant for the other side."""


@dataclass
class Card:
    kind: str
    """Also the name of its template."""
    actor: str
    title: str
    about: str = ""
    takes: str = ""
    """What a tap on the map means: ``square``, ``one`` or ``several`` creatures, or nothing."""
    picks: list[Pick] = field(default_factory=list)
    area: str = "[]"
    """Its squares, as JSON."""
    values: list[tuple[str, str]] = field(default_factory=list)
    cost: str = ""
    chance: str = ""
    """Of getting the power off at all, where that takes a check."""
    reason: str = ""
    waivable: bool = False
    can_keep: bool = False
    radius: int = 0
    form: forms.Form | None = None
    sources: list[tuple[str, str]] = field(default_factory=list)
    """The ids and names of those whom an effect could come from."""

    @property
    def chosen(self) -> list[Pick]:
        return [each for each in self.picks if each.chosen]

    @property
    def strays(self) -> str:
        """Such as "you and 2 allies"."""
        kinds = [each.stray for each in self.picks]
        counts = {"ally": "allies", "enemy": "enemies"}
        others = [
            f"{count} {one if count == 1 else many}" for one, many in counts.items() if (count := kinds.count(one))
        ]
        return " and ".join(["you"] * ("you" in kinds) + others)


def card_for(snapshot: Snapshot, viewer: Viewer, selection: Selection) -> Card | None:
    actor = actor_for(snapshot, viewer, selection) if selection.task else None
    if actor is None:
        return None
    ruleset, task = snapshot.campaign_state.ruleset, selection.task
    if task in (HIT_POINTS, EFFECT):
        return _for_several(snapshot.scene, actor, selection) if viewer.is_gm else None
    if ruleset.manoeuvre("power") is None:
        return None
    if task == MAKE_UP:
        form = power_form(ruleset)
        last = form.values_of(actor.made_up) if actor.made_up else None
        return Card(MAKE_UP, actor.id, "Make up a power", form=form(auto_id=False, initial=last))
    # A made-up power that has been kept is the last on the sheet.
    power = (
        next(reversed(list(actor.powers.values())), None)
        if task == MADE_UP
        else actor.powers.get(task.removeprefix(POWER))
    )
    return _for_power(snapshot, actor, power, selection, gm=viewer.is_gm) if power and not snapshot.waiting else None


def _for_power(snapshot: Snapshot, actor: Creature, power: Power, selection: Selection, *, gm: bool) -> Card:
    manoeuvre, plain = attempt_of(snapshot.scene, Command("power", actor.id, power=power.name))
    scene, target = plain.scene, target_for(plain.scene, plain.actor, selection)
    card = Card(
        "power", actor.id, power.name, capfirst(phrases.power(power, ruleset_of(scene))), cost=manoeuvre.cost or ""
    )
    card.can_keep = bool(actor.origin) and power is actor.made_up
    tapped = [target] if target and target.id == selection.target else []
    if power.shape == "chosen":
        near = [each for each in _likeliest(plain, power, target) if not any(aiming.range_refusal(plain, each))]
        # One that the viewer has tapped comes first even out of range, so that the card says why it cannot be had.
        likely = [each.id for each in (*tapped, *near) if _suits(power, plain.actor, each, target)]
        chosen = likely[:1] if selection.picked is None else _on_table(scene, selection.picked)
        attempt = Attempt(scene, replace(plain.command, targets=tuple(chosen)))
        listed = dict.fromkeys([*(each.id for each in near[:_OFFERED]), *chosen])
        card.takes = "one" if power.targets == 1 else "several"
        card.values = [("targets", each) for each in chosen]
    else:
        to = (selection.aim or _first_aim(snapshot, plain, target, tapped=bool(tapped))) if power.placed else None
        attempt = Attempt(scene, replace(plain.command, to=to))
        listed = dict.fromkeys(chosen := [each.id for each in aiming.caught(attempt)])
        card.takes, card.area = "square" if power.placed else "", _drawn(aiming.squares(attempt))
        card.values = [("to", f"{to[0]},{to[1]}")] if to else []
    if refusal := refusal_of(manoeuvre, attempt) or weightiest(aiming.refusal(attempt)):
        card.reason, card.waivable = refusal.reason, gm and refusal.waivable
    odds = {} if card.reason and not card.waivable else _odds(snapshot, manoeuvre, attempt, gm=gm)
    card.chance = odds.get(_AT_ALL, "")
    card.picks = [
        Pick(each, scene[each].name, each in chosen, odds.get(each, ""), _stray(power, plain.actor, scene[each]))
        for each in listed
    ]
    return card


def _first_aim(snapshot: Snapshot, plain: Attempt, target: Creature | None, *, tapped: bool) -> Square | None:
    power, user = aiming.power_of(plain), plain.actor
    wanted = [each for each in _likeliest(plain, power, target) if _suits(power, user, each, target)]
    if power.shape != "burst":  # A cone or a line starts beside its user.
        wanted = [each for each in wanted if each.id != user.id]
    explored = snapshot.scene.explored if user.playable else None
    return first_aim(plain, wanted, insists=tapped and target in wanted, explored=explored)


def _stray(power: Power, user: Creature, creature: Creature) -> str:
    if power.shape in ("chosen", "self") or is_meant_for(power, user, creature):
        return ""
    return "you" if creature.id == user.id else "ally" if power.hostile else "enemy"


def _likeliest(attempt: Attempt, power: Power, target: Creature | None) -> list[Creature]:
    """Everyone, led by the creature that is picked if it is on the right side, and for healing the worst hurt."""
    scene, user = attempt.scene, attempt.actor

    def unlikeliness(each: Creature) -> tuple[object, ...]:
        health = each.hp / each.sheet.hp if power.healing and not each.secret else 1
        return (
            not _suits(power, user, each, target),
            each is not target,
            power.hostile and each.helpless,
            health,
            scene.distance(user, each),
        )

    return sorted(scene, key=unlikeliness)


def _suits(power: Power, user: Creature, creature: Creature, target: Creature | None) -> bool:
    """A fallen enemy does only if it is the target."""
    is_spared = power.hostile and creature.fallen and creature is not target
    return is_meant_for(power, user, creature) and not (is_spared or creature.has("dead"))


def _odds(snapshot: Snapshot, manoeuvre: Manoeuvre, attempt: Attempt, *, gm: bool) -> dict[str, str]:
    """A power with a test has a milestone for each creature that it catches, unless it is sure to be lost first."""
    test, habits = aiming.power_of(attempt).test, snapshot.campaign_state.habits_in(attempt.scene)
    ahead = forecast(manoeuvre.perform, attempt.scene, attempt.command, habits)
    insight, is_save = Insight(snapshot, gm), isinstance(test, Save)
    milestones, first = ahead.milestones[: ahead.apart], ahead.milestones[ahead.apart :]
    odds = {_AT_ALL: labelled(first)} if insight.is_exact(first) else {}
    kept = first[-1].chance if first else 1  # Each creature's odds suppose that the power goes off.
    for place, (creature, milestone) in enumerate(
        zip(aiming.caught(attempt), milestones if test and kept else (), strict=False)
    ):
        if insight.is_exact([milestone]):
            odds[creature.id] = f"{'saves' if is_save else 'hit'} {percent(milestone.chance / kept)}"
        elif rough := insight.rough(attempt.command):
            odds[creature.id] = f"{'save' if is_save else 'hit'}: {word_for(rough[place].chance / kept)}"
    return odds


def _for_several(scene: Scene, actor: Creature, selection: Selection) -> Card:
    radius, aim = selection.radius or 0, selection.aim
    area = areas.burst(scene.ground, scene.feet, aim, radius) if radius and aim else frozenset()
    inside = [each.id for each in scene.standing_in(area)]
    chosen = inside if selection.picked is None else _on_table(scene, selection.picked)
    nearest = [] if radius else sorted(scene, key=lambda each: scene.distance(actor, each))[:_OFFERED]
    listed = dict.fromkeys([*inside, *(each.id for each in nearest), *chosen])
    is_effect = selection.task == EFFECT
    return Card(
        selection.task,
        actor.id,
        "Add an effect" if is_effect else "Damage or heal",
        takes="square" if radius else "several",
        picks=[Pick(each, scene[each].name, each in chosen) for each in listed],
        area=_drawn(area),
        values=[("targets", each) for each in chosen],
        radius=radius,
        form=effect_form(ruleset_of(scene))(auto_id=False) if is_effect else None,
        sources=sorted(((each.id, each.name) for each in scene), key=lambda source: source[1]) if is_effect else [],
    )


def _on_table(scene: Scene, ids: Iterable[str]) -> list[str]:
    return [each for each in dict.fromkeys(ids) if each in scene.creatures]


def _drawn(squares: Collection[Square]) -> str:
    return json.dumps(sorted(squares), separators=(",", ":"))
