"""Lasting effects: putting one on, what it does each turn, and its running out."""

from collections.abc import Callable, Collection
from dataclasses import replace

from rules.abilities.lasting import MOST_EFFECTS, Lasting, Ongoing
from rules.board.size import Size
from rules.creature import Body, Creature
from rules.dice import parse
from rules.engine import health
from rules.play import Play
from rules.score import Score

_RULE = "effects"


def apply(play: Play, bearer: Creature, effect: Lasting, source: Creature | None = None) -> None:
    """One of the same name is replaced."""
    others = tuple(each for each in play.fresh(bearer).effects if each.effect.name != effect.name)
    if len(others) >= MOST_EFFECTS:
        play.record(bearer, f"is under {MOST_EFFECTS} effects already, so {effect.name} does nothing", rule=_RULE)
        return
    combat = play.scene.combat
    clock = source.id if source else combat.active if combat else bearer.id
    # Before a fight, the first turn to start is that of the effect's first round.
    timings = {"rounds": (clock, effect.rounds + (combat is None)), "source": (clock, 1), "own": (bearer.id, 1)}
    ongoing = Ongoing(effect, source.id if source else "", *timings.get(effect.ends.partition("-")[0], ("", 0)))
    play.record(
        bearer, f"is under {effect.name}", f", and is {effect.condition}" if effect.condition else "", rule=_RULE
    )
    _set(play, bearer, (*others, ongoing))


def end(play: Play, bearer: Creature, is_over: Callable[[Ongoing], bool]) -> bool:
    """Returns whether any effect ended."""
    effects = play.fresh(bearer).effects
    over = list(filter(is_over, effects))
    for each in over:
        play.record(bearer, f"is no longer under {each.effect.name}", rule=_RULE)
    if over:
        _set(play, bearer, tuple(each for each in effects if each not in over))
    return bool(over)


def start_turn(play: Play, creature: Creature) -> None:
    for each in play.fresh(creature).effects:
        _work(play, play.fresh(creature), each.effect)
    for bearer in _timed_by(play, creature):
        counted = (
            replace(each, left=max(0, each.left - 1)) if each.clock == creature.id else each for each in bearer.effects
        )
        play.change(bearer, effects=tuple(counted))
        end(play, bearer, lambda each: _is_due(each, creature) and not each.effect.ends.endswith("-end"))


def end_turn(play: Play, creature: Creature) -> bool:
    """Returns whether any effect ended."""
    ended = [end(play, bearer, lambda each: _is_due(each, creature)) for bearer in _timed_by(play, creature)]
    return any(ended)


def end_fight(play: Play) -> None:
    """Free play has no rounds. An effect with some to spare keeps them for the next fight."""
    for bearer in play.scene:
        end(play, bearer, lambda each: not _outlasts_a_fight(each))


def start_fight(play: Play, fighters: Collection[str]) -> None:
    """An effect whose clock takes no part goes by its bearer's turns, or it would never run out."""
    for bearer in [each for each in play.scene if each.effects and each.id in fighters]:
        timed = (
            replace(each, clock=bearer.id) if each.clock and each.clock not in fighters else each
            for each in bearer.effects
        )
        play.change(bearer, effects=tuple(timed))


def resized(creature: Creature) -> Creature:
    """At the size that its effects make it."""
    body = creature.true_body or Body(creature.size, creature.sheet.space, creature.sheet.reach)
    steps = sum(each.effect.size for each in creature.effects)
    if not (steps or creature.true_body):
        return creature
    size = Size(max(Size.FINE, min(Size.COLOSSAL, body.size + steps)))
    sheet = replace(creature.sheet, size=body.size, space=body.space, reach=body.reach).at_size(size)
    return replace(creature, sheet=sheet, true_body=body if steps else None)


def sizeless(effects: tuple[Ongoing, ...]) -> tuple[Ongoing, ...]:
    return tuple(replace(each, effect=replace(each.effect, size=0)) for each in effects)


def _set(play: Play, bearer: Creature, effects: tuple[Ongoing, ...]) -> None:
    old, terrain = play.fresh(bearer), play.scene.terrain
    new = resized(replace(old, effects=effects))
    if not terrain.has_room_for(new.sheet.width):
        new = resized(replace(old, effects=sizeless(effects)))
        play.record(bearer, "has no room to grow on this map", rule=_RULE)
    play.scene = play.scene.with_creatures(new)
    if new.size != old.size:
        play.put(new, terrain.clamp(new.space))
        play.record(bearer, f"is now {new.size.label}", rule=_RULE)


def _work(play: Play, bearer: Creature, effect: Lasting) -> None:
    if effect.hurts and not health.is_out(play.scene, bearer):
        points = max(0, play.amount(Score(bearer, f"{effect.name} damage"), parse(effect.hurts)))
        health.hurt(play, bearer, points, (bearer, f"takes {points} damage from {effect.name}"), rule=_RULE)
    bearer = play.fresh(bearer)
    if effect.heals and (bearer.damage or bearer.nonlethal) and not bearer.has("dead"):
        points = max(0, play.amount(Score(bearer, f"{effect.name} healing"), parse(effect.heals)))
        health.heal(play, bearer, points, (bearer, f"is healed for {points} by {effect.name}"), rule=_RULE)


def _timed_by(play: Play, creature: Creature) -> list[Creature]:
    return [bearer for bearer in play.scene if any(each.clock == creature.id for each in bearer.effects)]


def _outlasts_a_fight(ongoing: Ongoing) -> bool:
    return ongoing.effect.ends in ("rest", "never") or (ongoing.effect.ends == "rounds" and ongoing.left > 1)


def _is_due(ongoing: Ongoing, creature: Creature) -> bool:
    return ongoing.clock == creature.id and not ongoing.left
