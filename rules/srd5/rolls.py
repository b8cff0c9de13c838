"""The rolls that fifth edition supplies to the shared rules: for grabs and powers, and for what it borrows."""

from rules.actions import grabbing
from rules.creature import Creature
from rules.d20.abilities import ability_check
from rules.d20.checks import SkillCheck
from rules.hooks import Hiding, Riding, Rolls, Stealth
from rules.play import Margin, Play
from rules.score import Score
from rules.specialities.riding.states import gentle_dc
from rules.specialities.stealth import states as stealth
from rules.srd5 import attacks, grappling
from rules.srd5.numbers import best, skill, unwell
from rules.srd5.states import RESTRAINED


def _hang_on(play: Play, rider: Creature, dc: Score, goal: str | None, purpose: str) -> Margin:
    skills = {name: skill(rider, name) for name in ("athletics", "acrobatics")}
    return play.check(SkillCheck(skills[best(skills)].to(purpose), dc), goal)


def _grapple_roll(play: Play, goal: str, *, choking: bool = False, leads_on: bool = False) -> bool:
    return grappling.overpowers(play, goal, stealth.edges(play, choking=choking), leads_on=leads_on)


def _hide(play: Play, watchers: list[Creature], dragging: bool) -> Hiding:
    bonus = skill(play.actor, "stealth").with_edge(-1, "stealth drag", when=dragging)
    passed = bool(play.check(SkillCheck(bonus, Score(None, "DC").plus(15, "hiding")), "hide from all"))
    return Hiding(passed, frozenset(each.id for each in watchers if passed))


def _endure(play: Play, victim: Creature, dc: Score, goal: str) -> Margin:
    return play.check(SkillCheck(unwell(ability_check(victim, "constitution")), dc), goal)


ROLLS = Rolls(
    can_grab=lambda holder, held: held.size - holder.size <= 1,
    seize=grappling.seize,
    save=grappling.saving_throw,
    power_attack=attacks.power_attack,
    is_critical=lambda result: result.threat,
    aims_from_hiding=True,
)
RIDING = Riding(check=_hang_on, dc=gentle_dc)
STEALTH = Stealth(
    roll=_grapple_roll,
    won=grabbing.won,
    can_grab=grappling.grapple_refusal,
    takedown=lambda play: attacks.strike(play, "hit", vulnerable=True),
    hide=_hide,
    tighter={RESTRAINED: "restrain"},
    shields_when_grappled=True,
    covers=(2, 5),
    hold_up=lambda holder, dc, purpose: SkillCheck(skill(holder, "athletics").to(purpose), dc),
    endure=_endure,
)
