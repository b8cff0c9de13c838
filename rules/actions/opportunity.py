"""Opportunity attacks."""

from collections.abc import Collection

from rules.creature import Creature
from rules.engine.settle import settle
from rules.movement.threats import OPPORTUNITY_TAKEN, Threats, is_ready
from rules.play import Play
from rules.questions import Question, Topic
from rules.ruleset import ruleset_of

OPPORTUNITY = Topic(
    "opportunity",
    "Opportunity attacks",
    "Take them, unless lying in wait",
    {"take": "Always take them", "pass": "Never take them"},
)


def provoke_here(play: Play, provoker: Creature, by: str) -> bool:
    """Provoke without moving. Returns whether the provoker can still act."""
    if by not in play.scene.ruleset.conventions.provoking:
        return True
    at = play.scene.presence(provoker)
    return provoke(play, provoker, Threats(play.scene, provoker).at((at.x, at.y)), by)


def provoke(play: Play, provoker: Creature, enemies: Collection[str], by: str) -> bool:
    """Give these enemies their attacks, in initiative order. Returns False if one fells or grabs the provoker."""
    holders = {grip.holder for grip in play.scene.grips_on(provoker)}
    for slot in play.scene.combat.order if play.scene.combat and enemies else ():
        if slot.creature in enemies:
            play.apart(_offer, slot.creature, provoker.id, by)
            grabbed = any(grip.holder not in holders for grip in play.scene.grips_on(provoker))
            if grabbed or play.fresh(provoker).incapacitated:
                return False
    return True


def takes_opportunity(play: Play, enemy: Creature, provoker: Creature, by: str) -> bool:
    """Let the enemy choose whether to attack. If it does, that gives it away."""
    question = Question(
        OPPORTUNITY.key,
        enemy.id,
        f"{provoker.name} provokes by {by}. Does {enemy.name} attack?",
        {"take": "Attack", "pass": "Let it go"},
        standing="pass" if enemy.id in play.scene.unseen else "take",
    )
    if play.choose(question) == "pass":
        play.record(enemy, "passes up an opportunity attack on", provoker, rule="opportunity")
        return False
    play.reveal(enemy)
    play.record(provoker, "provokes an opportunity attack from", enemy, f"by {by}", rule="opportunity")
    return True


def provoke_from_target(play: Play) -> None:
    """The price of a missed grab: at any distance, in free play too, and without using up an opportunity attack."""
    enemy, provoker = play.target, play.actor
    if not enemy.incapacitated and takes_opportunity(play, enemy, provoker, "missing the grab"):
        ruleset_of(play.scene).opportunity_attack(play, play.fresh(enemy), provoker)


def _offer(play: Play, enemy_id: str, provoker_id: str, by: str) -> None:
    enemy, provoker = play.scene[enemy_id], play.scene[provoker_id]
    able = is_ready(play.scene, enemy, provoker) and provoker.id in play.scene.known_to(enemy).creatures
    if able and takes_opportunity(play, enemy, provoker, by):
        play.mark(enemy, OPPORTUNITY_TAKEN)
        ruleset_of(play.scene).opportunity_attack(play, play.fresh(enemy), provoker)
        settle(play)
