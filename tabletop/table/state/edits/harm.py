"""What an edit can cost the creatures in a fight, and how to give it back."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from django.utils.text import get_text_list

from rules import Creature, Scene
from rules.engine.settle import can_keep
from rules.movement import occupancy
from rules.scene import Combat, Grip, Slot

_RESTORED = ("damage", "conditions", "counters", "marks", "bonuses", "hidden_from")


class Harm(NamedTuple):
    creature: str
    what: str
    """The words that follow its name."""
    other: str = ""
    """The creature whose name follows those."""


def harms(before: Scene, after: Scene) -> list[Harm]:
    found = [Harm(each.id, what) for each in before for what in _suffered(each, after)]
    grips = _grips(after)
    for pair, grip in _grips(before).items():
        if pair not in grips:
            found.append(Harm(grip.holder, "loses the grip on", grip.held))
        elif grip.extras - grips[pair].extras:
            found.append(Harm(grip.holder, "loses part of the grip on", grip.held))
    return found


def _suffered(creature: Creature, after: Scene) -> Iterator[str]:
    now = after.creatures.get(creature.id)
    if now is None:
        yield "leaves the fight"
        return
    if creature.hp and not now.hp:
        yield f"drops to 0 {after.ruleset.hit_points}"
    elif now.damage > creature.damage:
        yield "is hurt"
    elif now.conditions - creature.conditions:
        yield f"is left {get_text_list(sorted(now.conditions - creature.conditions), 'and')}"
    if now.at != creature.at:
        yield "is moved"


def restored(now: Scene, before: Scene, after: Scene, ids: Collection[str]) -> Scene:
    """Takes back, for these creatures, the step from ``before`` to ``after``. What play has changed since stands."""
    returning = [each for each in before if each.id in ids and each.id not in {*after.creatures, *now.creatures}]
    come_since = {each.origin for each in now if each.playable and each.id not in before.creatures}
    returning = [each for each in returning if not (each.playable and each.origin in come_since)]
    moved = _moved_since(now, after)
    staying = [
        _creature(each, before[each.id], after[each.id], keeps_place=each.id in moved)
        for each in now
        if each.id in ids and each.id in before.creatures and each.id in after.creatures
    ]
    scene = now.with_creatures(*staying, *returning)
    back = frozenset(each.id for each in returning)
    # Without this, a character's return would reveal everyone who is hidden from all the others.
    lurkers = [scene[each] for each in now.undetected if back and not scene[each].concealed]
    scene = scene.with_creatures(*(replace(each, hidden_from=each.hidden_from | back) for each in lurkers))
    for each in (*staying, *returning):
        set_down = each.id in back or each.at != now[each.id].at
        if set_down and (other := occupancy.occupant(scene, each, each.at)) and _is_new_there(other, before):
            scene = scene.with_creatures(replace(scene[each.id], at=occupancy.nearest_free(scene, each)))
            moved.add(each.id)
    in_order = dict.fromkeys([*before.creatures, *scene.creatures])
    scene = replace(
        scene,
        creatures={each: scene[each] for each in in_order if each in scene.creatures},
        grips=_with_grips(scene, before, after, set(ids) - moved, moved),
        combat=_combat(now.combat, before.combat, after.combat, scene, before.creatures),
        roster=now.roster | (back & before.roster),
    )
    named = {other for each in scene for other in each.hidden_from}.union(*(grip.against for grip in scene.grips))
    named.update(scene.combat.secret_turns if scene.combat else ())
    return scene.without(named - scene.creatures.keys())


def _creature(now: Creature, before: Creature, after: Creature, *, keeps_place: bool) -> Creature:
    changes = {name: getattr(before, name) for name in _RESTORED if getattr(now, name) == getattr(after, name)}
    sheet = before.sheet if now.resized == before.resized else now.sheet
    return replace(now, at=now.at if keeps_place else before.at, sheet=sheet, **changes)


def _moved_since(now: Scene, after: Scene) -> set[str]:
    """Those who have since moved, changed weapons or taken a grip, and everyone in a tangle with them."""
    ids = {end for pair in _grips(now).keys() - _grips(after).keys() for end in pair}
    for each in now:
        was = after.creatures.get(each.id, each)
        if (each.at, each.in_hand) != (was.at, was.in_hand):
            ids.add(each.id)
    return {tangled for each in ids for tangled in now.tangle_of(now[each])}


def _is_new_there(creature: Creature, before: Scene) -> bool:
    return creature.id not in before.creatures or before[creature.id].at != creature.at


def _with_grips(scene: Scene, before: Scene, after: Scene, holders: set[str], moved: set[str]) -> tuple[Grip, ...]:
    grips, left = _grips(scene), _grips(after)
    for pair, grip in _grips(before).items():
        can_hold = grip.holder in holders and grip.holder in scene.creatures and can_keep(scene[grip.holder], grip)
        can_be_held = grip.held in scene.creatures and grip.held not in moved
        if can_hold and can_be_held and grips.get(pair) == left.get(pair):
            grips[pair] = grip
    return tuple(grips[pair] for pair in _grips(before) | grips if pair in grips)


def _combat(
    now: Combat | None, before: Combat | None, after: Combat | None, scene: Scene, present: Collection[str]
) -> Combat | None:
    """Those who return take their places in the order, and the turn if it has not moved on."""
    same_turn = _turn(now) == _turn(after)
    turn = before if before and same_turn and before.active in scene.creatures else now
    if turn is None:
        return None
    order = list(now.order if now else ())
    place = 0
    for slot in before.order if before else ():
        ids = [each.creature for each in order]
        if slot.creature in ids:
            place = ids.index(slot.creature) + 1
        elif slot.creature in scene.creatures:
            order.insert(place, slot)
            place += 1
    # If the edit ended the combat, whoever has come since needs a place. Bystanders stay out.
    known = {*(slot.creature for slot in order), *present}
    late = () if now else (Slot(each.id, 0) for each in scene if each.id not in known)
    return replace(turn, order=(*order, *late))


def _turn(combat: Combat | None) -> Combat | None:
    return combat and replace(combat, order=())


def _grips(scene: Scene) -> dict[tuple[str, str], Grip]:
    return {(grip.holder, grip.held): grip for grip in scene.grips}
