"""The chance of hitting the wrong one of rider and host."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rules.creature import Creature
from rules.engine.lots import PercentRoll, RandomPick
from rules.play import Play
from rules.scene import Scene
from rules.score import Score


def bystanders(scene: Scene, aim: Creature) -> list[Creature]:
    """Those whom an attack on this creature may hit instead: its host, or else its riders."""
    if "no_wrong_target" in scene.house_rules:
        return []
    host = scene.host_of(aim)
    return [host] if host else scene.riders_of(aim)


def stray_chance(aim: Creature, others: list[Creature]) -> int:
    """In percent, by how much larger the intended target is than the largest of the others."""
    larger = max(-5, min(5, aim.size - max(other.size for other in others)))
    return {-5: 95, -4: 75, -3: 60, 3: 25, 4: 10, 5: 5}.get(larger, 50)


def real_target(play: Play, attacker: Creature, aim: Creature) -> Creature:
    """Who an attack is really rolled against."""
    scene = play.scene
    host, others = scene.host_of(aim) or aim, bystanders(scene, aim)
    at_close_quarters = attacker.id == host.id or scene.carriers.get(attacker.id) in (host.id, aim.id)
    if not others or at_close_quarters:
        return aim
    chance = stray_chance(aim, others)
    roll = Score(attacker, "aim").noting(f"strays on {chance} or less")
    roll = roll.to(f"see if the attack strays from {aim.name}, as it does on {chance} or less")
    risk = f"({chance}% chance to stray)"
    if not play.check(PercentRoll(roll, chance)):
        play.record(attacker, "'s attack stays on", aim, risk, rule="wrong-target")
        return aim
    if len(others) == 1:
        play.record(attacker, "'s attack goes at", others[0], "instead", risk, rule="wrong-target")
        return others[0]
    play.record(attacker, "'s attack strays from", aim, risk, rule="wrong-target")
    faces = ", ".join(f"{face} for {each.name}" for face, each in enumerate(others, 1))
    lot = Score(attacker, "stray attack").noting(faces).to(f"see which rider it goes at: {faces}")
    other = others[play.check(RandomPick(lot, len(others)))]
    play.record(attacker, "'s attack goes at", other, "instead", rule="wrong-target")
    return other


@contextmanager
def aimed_anew(play: Play) -> Iterator[str]:
    """Makes the target whoever the actor's attack is really rolled against. Yields the goal of that roll."""
    aim, target = play.target, real_target(play, play.actor, play.target)
    with play.acting(replace(play.command, target=target.id)):
        yield "hit" if target.id == aim.id else f"hit {target.name} instead"
