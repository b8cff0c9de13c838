"""Checks of an ability alone, and the two that the stealth holds call for."""

from rules.creature import Creature
from rules.d20.checks import SkillCheck
from rules.d20.numbers import stated_or
from rules.play import Margin, Play
from rules.score import Score


def ability_check(creature: Creature, ability: str) -> Score:
    return stated_or(Score.for_roll(creature, f"{ability.title()} check", "check"), None, "", ability)


def hold_up(holder: Creature, dc: Score, purpose: str) -> SkillCheck:
    return SkillCheck(ability_check(holder, "strength").to(purpose), dc)


def endure(play: Play, victim: Creature, dc: Score, goal: str) -> Margin:
    return play.check(SkillCheck(ability_check(victim, "constitution"), dc), goal)
