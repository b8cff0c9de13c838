"""The initiative order, and passing the turn along it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from rules.creature import Creature
from rules.engine import health, lasting
from rules.engine.settle import settle
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.scene import SECRET_TURNS, Combat, Scene, Slot

HELPLESS_TURNS = "pass_helpless"
HOUSE_RULES = {
    SECRET_TURNS: "Unseen creatures take their turns in secret",
    HELPLESS_TURNS: "A creature that can do nothing has its turn passed for it",
}
"""For a game to offer among its own."""


def start_combat(play: Play, typed: Mapping[str, int], fighters: Collection[str]) -> None:
    """Roll initiative for each fighter without a ``typed`` total, and start the first turn."""
    play.scene = play.scene.with_creatures(*(replace(each, marks=frozenset()) for each in play.scene if each.marks))
    lasting.start_fight(play, fighters)
    slots = [_slot(play, creature, typed.get(creature.id)) for creature in play.scene if creature.id in fighters]
    order = tuple(sorted(slots, key=lambda slot: _rank(play.scene, slot), reverse=True))
    play.scene = replace(play.scene, combat=Combat(order, order[0].creature))
    _start_turn(play, order[0].creature, 1)


def take_place(play: Play, creature: Creature, typed: int | None = None) -> None:
    """Put a latecomer, or a creature with a new initiative, into the order. The turn stays where it is."""
    slot = _slot(play, creature, typed)
    combat = _combat(play)
    order = [each for each in combat.order if each.creature != creature.id]
    rank = _rank(play.scene, slot)
    order.insert(next((at for at, each in enumerate(order) if _rank(play.scene, each) < rank), len(order)), slot)
    play.scene = replace(play.scene, combat=replace(combat, order=tuple(order)))


def end_turn(play: Play, creature: Creature) -> None:
    """The end of a secret turn leaves the public one where it is."""
    if creature.id in _combat(play).secret_turns:
        _end_secret_turn(play, creature)
        play.record(creature, "'s turn ends", rule="secret-turns")
    else:
        _end_upkeep(play, creature)
        _start_turn(play, *_combat(play).after(creature.id, _combat(play).round))


def keep_turn_public(play: Play) -> None:
    """A creature that has become unseen on its turn finishes it in secret."""
    combat = play.scene.combat
    if combat and _acts_in_secret(play.scene, combat.active):
        play.record(play.scene[combat.active], "is unseen, and may finish its turn in secret", rule="secret-turns")
        play.scene = replace(play.scene, combat=combat.with_secret_turn(combat.active, combat.spent))
        _start_turn(play, *combat.after(combat.active, combat.round))
        settle(play)


def pass_if_helpless(play: Play) -> None:
    """End each turn that is of no use to its creature, while there is anyone to pass it to."""
    while (combat := play.scene.combat) and _is_passed(play.scene, active := play.scene[combat.active]):
        if not health.is_out(play.scene, active):
            play.record(active, "can do nothing, and the turn passes", rule="passed-turns")
        end_turn(play, active)
        settle(play)
        keep_turn_public(play)


def _is_passed(scene: Scene, creature: Creature) -> bool:
    if HELPLESS_TURNS not in scene.house_rules or not creature.incapacitated:
        return False
    fighters = (each for each in scene if each.id not in scene.bystanders)
    return any(not (each.incapacitated or _acts_in_secret(scene, each.id)) for each in fighters)


def leave(play: Play, creature: Creature) -> None:
    """Take a creature off the table. If it had the turn, the next one's starts."""
    play.record(creature, "leaves the table")
    before = play.scene.combat
    play.scene = play.scene.without({creature.id})
    _pass_from(play, creature, before)


def stand_aside(play: Play, creature: Creature) -> None:
    """Take a creature out of the order, and leave it on the table."""
    before = _combat(play)
    order = tuple(slot for slot in before.order if slot.creature != creature.id)
    play.scene = replace(play.scene, combat=replace(before.without_secret_turns({creature.id}), order=order))
    _pass_from(play, creature, before)


def _pass_from(play: Play, gone: Creature, before: Combat | None) -> None:
    if before and play.scene.combat and before.active == gone.id:
        if play.scene.combat.order:
            following, round_ = before.after(gone.id, before.round)
            # A question may come before the next turn starts, and the scene that waits needs an active creature.
            play.scene = replace(play.scene, combat=replace(play.scene.combat, active=following))
            _start_turn(play, following, round_)
        else:
            play.scene = replace(play.scene, combat=None)


def _slot(play: Play, creature: Creature, typed: int | None) -> Slot:
    if typed is not None:
        return Slot(creature.id, typed)
    total = ruleset_of(play.scene).roll_initiative(play, creature)
    play.record(creature, "rolls initiative", rule="initiative")
    return Slot(creature.id, total)


def _rank(scene: Scene, slot: Slot) -> tuple[int, int, int]:
    """Ties go to the higher modifier, then to whoever joined first."""
    modifier = ruleset_of(scene).initiative(replace(scene[slot.creature], bonuses=())).total
    return slot.initiative, modifier, -list(scene.creatures).index(slot.creature)


def _combat(play: Play) -> Combat:
    assert play.scene.combat, "there are no turns in free play"
    return play.scene.combat


def _acts_in_secret(scene: Scene, creature_id: str) -> bool:
    """With everyone unseen there is nobody to pass the turn to, so they take it one by one."""
    is_unseen = SECRET_TURNS in scene.house_rules and creature_id in scene.unseen
    return is_unseen and bool(scene.creatures.keys() - scene.unseen - scene.bystanders)


def _start_turn(play: Play, creature_id: str, round_: int) -> None:
    """Give the public turn to the first from this place on who may hold it, and secret turns to those passed over."""
    while True:
        if creature_id in _combat(play).secret_turns:
            _end_secret_turn(play, play.scene[creature_id])
        creature = play.scene[creature_id]
        if not _acts_in_secret(play.scene, creature_id):
            break
        play.scene = replace(play.scene, combat=_combat(play).with_secret_turn(creature_id, ()))
        play.record(f"Round {round_}:", creature, "is unseen, and may act now", rule="secret-turns")
        _start_upkeep(play, creature)
        creature_id, round_ = _combat(play).after(creature_id, round_)
    play.scene = replace(play.scene, combat=replace(_combat(play), active=creature_id, round=round_, spent=()))
    if not (_is_passed(play.scene, creature) and health.is_out(play.scene, creature)):
        play.record(f"Round {round_}:", creature, "'s turn", rule="turns")
    _start_upkeep(play, creature)


def _end_secret_turn(play: Play, creature: Creature) -> None:
    _end_upkeep(play, creature)
    play.scene = replace(play.scene, combat=_combat(play).without_secret_turns({creature.id}))


def _start_upkeep(play: Play, creature: Creature) -> None:
    if creature.marks:
        play.change(creature, marks=frozenset())
    before = play.scene
    lasting.start_turn(play, creature)
    if health.is_dying(before, before[creature.id]):  # One that has only just fallen gets its round, as any other does.
        health.start_turn(play, play.fresh(creature))
    if play.scene is not before:
        settle(play)
    if upkeep := ruleset_of(play.scene).start_turn:
        upkeep(play, play.fresh(creature))


def _end_upkeep(play: Play, creature: Creature) -> None:
    if upkeep := ruleset_of(play.scene).end_turn:
        upkeep(play, play.fresh(creature))
        settle(play)
    if lasting.end_turn(play, creature):
        settle(play)
