"""The initiative order, and passing the turn along it."""

from collections.abc import Mapping
from dataclasses import replace

from rules.creature import Creature
from rules.play import Play
from rules.scene import Combat, Scene, Slot
from rules.settle import settle


def start_combat(play: Play, typed: Mapping[str, int]) -> None:
    """Roll initiative for everyone without a ``typed`` total, and start the first turn."""
    play.scene = play.scene.with_creatures(*(replace(each, marks=frozenset()) for each in play.scene if each.marks))
    slots = [_slot(play, creature, typed.get(creature.id)) for creature in play.scene]
    order = tuple(sorted(slots, key=lambda slot: _rank(play.scene, slot), reverse=True))
    _start_turn(play, Combat(order, order[0].creature))


def take_place(play: Play, creature: Creature, typed: int | None = None) -> None:
    """Put a latecomer, or a creature with a new initiative, into the order. The turn stays where it is."""
    slot = _slot(play, creature, typed)
    combat = play.scene.combat
    assert combat, "there is no order in free play"
    order = [each for each in combat.order if each.creature != creature.id]
    rank = _rank(play.scene, slot)
    order.insert(next((at for at, each in enumerate(order) if _rank(play.scene, each) < rank), len(order)), slot)
    play.scene = replace(play.scene, combat=replace(combat, order=tuple(order)))


def end_turn(play: Play) -> None:
    assert play.scene.combat, "there are no turns in free play"
    if upkeep := play.scene.ruleset.end_turn:
        upkeep(play, play.scene[play.scene.combat.active])
        settle(play)
    _start_turn(play, _next(play.scene.combat))


def leave(play: Play, creature: Creature) -> None:
    """Take a creature off the table. If it had the turn, the next one's starts."""
    play.record(creature, "leaves the table")
    before = play.scene.combat
    play.scene = play.scene.without({creature.id})
    if before and play.scene.combat and before.active == creature.id:
        if order := play.scene.combat.order:
            _start_turn(play, replace(_next(before), order=order))
        else:
            play.scene = replace(play.scene, combat=None)


def _slot(play: Play, creature: Creature, typed: int | None) -> Slot:
    if typed is not None:
        return Slot(creature.id, typed)
    total = play.scene.ruleset.roll_initiative(play, creature)
    play.record(creature, "rolls initiative", rule="initiative")
    return Slot(creature.id, total)


def _rank(scene: Scene, slot: Slot) -> tuple[int, int, int]:
    """Ties go to the higher modifier, then to whoever joined first."""
    modifier = scene.ruleset.initiative(replace(scene[slot.creature], bonuses=())).total
    return slot.initiative, modifier, -list(scene.creatures).index(slot.creature)


def _next(combat: Combat) -> Combat:
    ids = [slot.creature for slot in combat.order]
    laps, place = divmod(ids.index(combat.active) + 1, len(ids))
    return Combat(combat.order, ids[place], combat.round + laps)


def _start_turn(play: Play, combat: Combat) -> None:
    play.scene = replace(play.scene, combat=combat)
    creature = play.scene[combat.active]
    if creature.marks:
        play.change(creature, marks=frozenset())
    play.record(f"Round {combat.round}:", creature, "'s turn", rule="turns")
    if upkeep := play.scene.ruleset.start_turn:
        upkeep(play, play.fresh(creature))
