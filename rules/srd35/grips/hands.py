"""Drawing a weapon and casting a spell, which a grapple makes hard."""

from dataclasses import replace

from rules import needs
from rules.actions import powers, wielding
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.d20.checks import SkillCheck
from rules.d20.third.turn import BOTH, MOVE
from rules.play import Play
from rules.ruleset import Manoeuvre, Variants
from rules.score import Score
from rules.srd35.grips.checks import against, wrestling_check
from rules.srd35.numbers import concentration_check
from rules.srd35.states import is_grappling, opponents, pinners

_DRAW = wielding.draw(MOVE)


def _draw_refusal(attempt: Attempt) -> Refusals:
    yield from _DRAW.refusal(attempt)
    if attempt.weapon and attempt.weapon.unwieldy and is_grappling(attempt.scene, attempt.actor):
        yield Refusal("Only a light weapon can be drawn in a grapple.")


def _draw(play: Play) -> None:
    """Against the smallest enemy, since a wrestler picks whom to roll against."""
    scene, actor = play.scene, play.actor
    swallower = scene.swallower_of(actor)
    others = [swallower] if swallower else opponents(scene, actor) if is_grappling(scene, actor) else []
    enemies = [each for each in others if each.is_enemy_of(actor)]
    other = min(enemies or others, key=lambda each: each.size, default=None)
    if other and not play.check(against(play, wrestling_check(scene, actor, other), [other]), "draw"):
        play.record(actor, f"fails to draw the {play.command.weapon}", rule="draw")
        return
    _DRAW.perform(play)


def _power_refusal(attempt: Attempt) -> Refusals:
    yield from powers.POWER.refusal(attempt)
    caster, power = attempt.actor, attempt.power
    if power is None or not is_grappling(attempt.scene, caster):
        return
    if power.spell_level is None:
        if pinners(attempt.scene, caster):
            yield waivable(f"{caster.name} is pinned, and {power.name} is not a spell.")
    elif power.gestures:
        yield Refusal(f"{power.name} needs gestures, which a grapple does not allow.")
    elif power.cost == BOTH:
        yield Refusal(f"{power.name} takes too long to cast in a grapple.")


def _use_power(play: Play) -> None:
    caster, power = play.actor, play.power
    if power and power.spell_level is not None and is_grappling(play.scene, caster):
        dc = Score(None, "DC").plus(20, "casting in a grapple").plus(power.spell_level, "spell level")
        if not play.check(SkillCheck(concentration_check(caster), dc), "keep the spell", leads_on=True):
            powers.use_up(play, power)
            play.record(caster, f"loses {power.name} in the struggle", rule="casting")
            return
        play.record(caster, "concentrates through the struggle", rule="casting")
    powers.POWER.perform(play)


def _component_variants(attempt: Attempt) -> Variants:
    casts = any(each.spell_level is not None for each in attempt.actor.powers.values())
    if casts and is_grappling(attempt.scene, attempt.actor):
        yield COMPONENT.label, attempt.command


def _retrieve(play: Play) -> None:
    play.record(play.actor, "gets out a spell component", rule="component")


DRAW = replace(_DRAW, refusal=_draw_refusal, perform=_draw, rolls=True)
POWER = replace(powers.POWER, refusal=_power_refusal, perform=_use_power)
COMPONENT = Manoeuvre(
    "component", "Retrieve a spell component", BOTH, needs.nothing, _retrieve, variants=_component_variants, seldom=True
)
