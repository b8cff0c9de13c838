"""The body shield."""

from typing import NamedTuple

from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.scene import Scene
from rules.score import Score
from rules.stormchaser.attacking import attack_action, grapple_roll
from rules.stormchaser.numbers import athletics
from rules.stormchaser.pools import pool_check
from rules.stormchaser.states import RESTRAINED, SHIELD
from rules.stormchaser.turn import ACTION


class Cover(NamedTuple):
    name: str
    bonus: int
    """To Dex defence."""


def cover_from(shield: Creature, holder: Creature) -> Cover:
    return Cover("greater cover", 4) if shield.size > holder.size else Cover("cover", 2)


def shield_refusal(attempt: Attempt) -> Refusals:
    holder, held, grip = attempt.actor, attempt.target, attempt.grip
    lenient = "shield_when_grappled" in attempt.scene.house_rules
    if grip is None or not (lenient or grip.stage == RESTRAINED):
        yield Refusal(f"{holder.name} must {'grapple' if lenient else 'restrain'} {held.name} first.")
    elif SHIELD in grip.extras:
        yield Refusal(f"{held.name} is already {holder.name}'s shield.")
    if held.size - holder.size not in (0, 1):
        yield waivable(f"A body shield must be {holder.name}'s size, or one larger.")
    if not _noticed_enemies(attempt):
        yield Refusal(f"{holder.name} is aware of no other enemy to shield against.")
    facing = _facing(attempt)
    if not facing or not facing <= _noticed_enemies(attempt):
        yield Refusal(f"Name one or more enemies that {holder.name} is aware of.")


@attack_action
def shield(play: Play) -> None:
    holder, held = play.actor, play.target
    if not play.check(grapple_roll(play), "shield", leads_on=held.incapacitated):
        play.record(holder, "fails to make a shield of", held, rule="shield")
        return
    assert play.grip, "the refusal saw to that"
    play.set_grip(holder, held, extras=play.grip.extras | {SHIELD}, against=_facing(Attempt(play.known, play.command)))
    play.record(holder, "makes a body shield of", held, f"and gains {cover_from(held, holder).name}", rule="shield")
    if held.incapacitated:
        _hold_up(play, play.actor, held, "hold it up")


def _noticed_enemies(attempt: Attempt) -> frozenset[str]:
    enemies = attempt.scene.enemies_of(attempt.actor)
    return frozenset(enemy.id for enemy in enemies if not enemy.is_hidden_from(attempt.actor)) - {attempt.target.id}


def shield_against(scene: Scene, holder: Creature, attacker: Creature) -> Creature | None:
    """The largest of those that the holder has put between itself and this attacker."""
    shields = [
        scene[grip.held] for grip in scene.grips_by(holder) if SHIELD in grip.extras and attacker.id in grip.against
    ]
    return max(shields, key=lambda each: each.size, default=None)


def react(play: Play, before: Scene) -> None:
    """A shield that goes limp has to be held up."""
    for grip in play.scene.grips:
        holder, held = play.scene[grip.holder], play.scene[grip.held]
        if SHIELD in grip.extras and not holder.incapacitated:
            was = before.creatures.get(held.id, held)
            slumps = any(held.has(each) and not was.has(each) for each in ("stunned", "paralysed", "unconscious"))
            if slumps or (held.incapacitated and not was.incapacitated):
                _hold_up(play, holder, held)


def _hold_up(play: Play, holder: Creature, held: Creature, goal: str | None = None) -> None:
    dc = Score(None, "DC").plus(15, "a limp shield").plus(5, "a larger one", when=held.size > holder.size)
    if play.check(pool_check(athletics(holder).pool, dc), goal):
        play.record(holder, "holds up", held, "as a shield", rule="limp-shield")
    elif grip := play.scene.grip(holder, held):
        play.set_grip(holder, held, extras=grip.extras - {SHIELD}, against=frozenset())
        play.record(holder, "cannot hold up", held, "and loses the cover", rule="limp-shield")


def _facing(attempt: Attempt) -> frozenset[str]:
    return _noticed_enemies(attempt) if attempt.command.against is None else frozenset(attempt.command.against)


BODY_SHIELD = Manoeuvre(
    "shield", "Body shield", ACTION, shield_refusal, shield, targeted=True, rolls=True, fields=("against",)
)
