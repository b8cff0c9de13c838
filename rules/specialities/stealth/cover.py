"""The body shield."""

from typing import NamedTuple

from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.hooks import Stealth
from rules.play import Play, listed
from rules.ruleset import Manoeuvre, Variants
from rules.scene import SHIELD, Scene
from rules.score import Score
from rules.specialities.stealth.states import GRAPPLED, rolls_of


class Cover(NamedTuple):
    name: str
    bonus: int


def cover_from(rolls: Stealth, shield: Creature, holder: Creature) -> Cover:
    return Cover("greater cover", rolls.covers[1]) if shield.size > holder.size else Cover("cover", rolls.covers[0])


def cover_against(scene: Scene, holder: Creature, attacker: Creature) -> Cover:
    """With no shield in the way, it adds nothing."""
    shield = shield_against(scene, holder, attacker)
    return cover_from(rolls_of(scene), shield, holder) if shield else Cover("", 0)


def _shield_variants(attempt: Attempt) -> Variants:
    yield "Turn body shield" if _is_shielded(attempt) else "Body shield", attempt.command


def _shield_refusal(attempt: Attempt) -> Refusals:
    holder, held, grip = attempt.actor, attempt.target, attempt.grip
    rolls = rolls_of(attempt.scene)
    lenient = rolls.shields_when_grappled or "shield_when_grappled" in attempt.scene.house_rules
    enough = {GRAPPLED: "grapple", **rolls.tighter} if lenient else rolls.tighter
    if grip is None or grip.stage not in enough:
        yield Refusal(f"{holder.name} must {next(iter(enough.values()))} {held.name} first.")
    if not _is_right_size(held, holder):
        yield waivable(f"A body shield must be {holder.name}'s size, or one larger.")
    enemies, facing = frozenset(_enemies_to_face(attempt)), _facing(attempt)
    if not enemies:
        yield Refusal(f"{holder.name} is aware of no other enemy to shield against.")
    if not facing or not facing <= enemies:
        yield Refusal(f"Name one or more conscious enemies that {holder.name} is aware of.")
    # The action is listed before any enemy is named, so it stays open while there are others to name.
    settled = attempt.command.against is not None or len(enemies) == 1
    if grip and _is_shielded(attempt) and settled and facing == grip.against & enemies:
        yield Refusal(f"{held.name} is already {holder.name}'s shield, and faces that way.")


def _raise(play: Play) -> None:
    """Raise a body shield, or turn it to other enemies."""
    holder, held, turning = play.actor, play.target, _is_shielded(play)
    rolls = rolls_of(play.scene)
    if not rolls.roll(play, "shield", leads_on=held.incapacitated):
        play.record(holder, "fails to turn" if turning else "fails to make a shield of", held, rule="shield")
        return
    assert play.grip, "the refusal saw to that"
    facing = _facing(Attempt(play.known, play.command))
    play.set_grip(holder, held, extras=play.grip.extras | {SHIELD}, against=facing)
    if turning:
        faced = listed(each for each in play.scene.public if each.id in facing)
        play.record(holder, "turns", held, "to face", *faced or ["another way"], rule="shield")
    else:
        cover = cover_from(rolls, held, holder)
        play.record(holder, "makes a body shield of", held, f"and gains {cover.name}", rule="shield")
    if held.incapacitated:
        _hold_up(play, play.actor, held, "hold it up")


def _enemies_to_face(attempt: Attempt) -> tuple[str, ...]:
    holder, held = attempt.actor, attempt.target
    return tuple(
        enemy.id
        for enemy in attempt.scene.enemies_of(holder)
        if enemy.id != held.id and not (enemy.is_hidden_from(holder) or enemy.all_conditions & {"unconscious", "dead"})
    )


def shield_against(scene: Scene, holder: Creature, attacker: Creature) -> Creature | None:
    """The largest of those that the holder has put between itself and this attacker."""
    if scene.swallower_of(attacker):
        return None
    shields = [
        scene[grip.held] for grip in scene.grips_by(holder) if SHIELD in grip.extras and attacker.id in grip.against
    ]
    return max(shields, key=lambda each: each.size, default=None)


def react(play: Play, before: Scene) -> None:
    """A shield that goes limp has to be held up, and one that becomes the wrong size is no shield."""
    for grip in play.scene.grips:
        holder, held = play.scene[grip.holder], play.scene[grip.held]
        if SHIELD not in grip.extras or holder.incapacitated:
            continue
        was_holder, was = before.creatures.get(holder.id, holder), before.creatures.get(held.id, held)
        slumps = any(held.has(each) and not was.has(each) for each in ("stunned", "paralysed", "unconscious"))
        if held.size - holder.size != was.size - was_holder.size and not _is_right_size(held, holder):
            lose_cover(play, holder, held)
            play.record(held, "is now the wrong size for a shield, and", holder, "loses the cover", rule="shield")
        elif slumps or (held.incapacitated and not was.incapacitated):
            _hold_up(play, holder, held)


def _hold_up(play: Play, holder: Creature, held: Creature, goal: str | None = None) -> None:
    dc = Score(None, "DC").plus(15, "a limp shield").plus(5, "a larger one", when=held.size > holder.size)
    if play.check(rolls_of(play.scene).hold_up(holder, dc, f"hold up {held.name} as a shield"), goal):
        play.record(holder, "holds up", held, "as a shield", rule="limp-shield")
    else:
        lose_cover(play, holder, held)
        play.record(holder, "cannot hold up", held, "and loses the cover", rule="limp-shield")


def lose_cover(play: Play, holder: Creature, held: Creature) -> None:
    if grip := play.scene.grip(holder, held):
        play.set_grip(holder, held, extras=grip.extras - {SHIELD}, against=frozenset())


def _is_right_size(held: Creature, holder: Creature) -> bool:
    return held.size - holder.size in (0, 1)


def _is_shielded(attempt: Attempt) -> bool:
    return attempt.grip is not None and SHIELD in attempt.grip.extras


def _facing(attempt: Attempt) -> frozenset[str]:
    return frozenset(_enemies_to_face(attempt) if attempt.command.against is None else attempt.command.against)


def body_shield(cost: str) -> Manoeuvre:
    return Manoeuvre(
        "shield",
        "Body shield",
        cost,
        _shield_refusal,
        _raise,
        targeted=True,
        rolls=True,
        variants=_shield_variants,
        fields=("against",),
        against=_enemies_to_face,
    )
