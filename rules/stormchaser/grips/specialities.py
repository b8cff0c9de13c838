"""Stormchaser's rolls for its own stealth holds, and for the riding that it can borrow."""

from dataclasses import replace

from rules.actions import grabbing
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.everyday import narrated
from rules.hooks import Hiding, Riding, Stealth
from rules.play import Margin, Play
from rules.ruleset import Manoeuvre
from rules.score import Score
from rules.specialities.riding.states import gentle_dc
from rules.specialities.stealth import hiding, lending
from rules.specialities.stealth.states import is_gagged
from rules.stormchaser.attacking import counted, grapple_roll
from rules.stormchaser.grips.grappling import grapple_refusal
from rules.stormchaser.numbers import athletics, con_defence, perception, sheet_of, stealth
from rules.stormchaser.pools import Degree, PoolCheck, degree, pool_check
from rules.stormchaser.states import RESTRAINED
from rules.stormchaser.strikes import strike
from rules.stormchaser.turn import ACTION


def _roll(play: Play, goal: str, *, choking: bool = False, leads_on: bool = False) -> bool:
    return bool(play.check(grapple_roll(play, choking=choking), goal, leads_on=leads_on))


def _takedown(play: Play) -> None:
    strike(play, sheet_of(play.actor).weapon(play.command.weapon), rule="takedown", vulnerable=True)


def _passive(watcher: Creature) -> Score:
    return perception(watcher).score.named("passive Perception")


def _hide(play: Play, watchers: list[Creature], dragging: bool) -> Hiding:
    pool = stealth(play.actor).pool.plus_dice(-1, "stealth drag", when=dragging)
    result = play.check(PoolCheck(pool, hiding.to_beat(play, watchers, _passive)), "hide from all")
    fooled = (each for each in watchers if degree(result.faces, _passive(each).total - pool.total) >= Degree.SUCCESS)
    return Hiding(bool(result), frozenset(each.id for each in fooled))


def _endure(play: Play, victim: Creature, dc: Score, goal: str) -> Margin:
    skill = con_defence(victim) if victim.has("unconscious") else athletics(victim, "constitution")
    result = play.check(pool_check(skill.pool, dc), goal)
    return Margin(bool(result), int(result.degree == Degree.CRITICAL_FAILURE))


def _hang_on(play: Play, rider: Creature, dc: Score, goal: str | None, purpose: str) -> Margin:
    check = pool_check(athletics(rider).pool.to(purpose), dc)
    result = play.check(check, goal)
    short_by = check.needed - result.added - max(result.faces, default=check.needed)
    return Margin(bool(result), max(0, short_by) // 5)


def _as_attack(manoeuvre: Manoeuvre) -> Manoeuvre:
    return replace(manoeuvre, perform=counted(manoeuvre.perform))


def _spell_refusal(attempt: Attempt) -> Refusals:
    if is_gagged(attempt.scene, attempt.actor):
        yield Refusal(f"{attempt.actor.name} is gagged, and cannot cast a spell with a verbal component.")


STEALTH = Stealth(
    roll=_roll,
    won=grabbing.won,
    can_grab=grapple_refusal,
    takedown=_takedown,
    hide=_hide,
    tighter={RESTRAINED: "restrain"},
    covers=(2, 4),
    hold_up=lambda holder, dc, purpose: pool_check(athletics(holder).pool.to(purpose), dc),
    endure=_endure,
)
RIDING = Riding(check=_hang_on, dc=gentle_dc)
HOLDS = lending.manoeuvres(ACTION, _as_attack)
SPELL = narrated("spell", "Spoken spell", _spell_refusal)
