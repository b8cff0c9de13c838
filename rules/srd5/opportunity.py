"""An opportunity attack, which by the 2024 rules can be a grapple."""

from rules.command import Command
from rules.creature import Creature
from rules.engine.acceptance import weightiest
from rules.play import Play
from rules.questions import Question, Topic
from rules.specialities.riding.straying import aimed_anew
from rules.srd5.attacks import strike
from rules.srd5.grappling import grapple, grapple_refusal
from rules.srd5.states import RULES_2014

KIND = Topic("reaction", "An opportunity attack", "Strikes", {"strike": "Strikes", "grapple": "Grapples, if it can"})


def opportunity_attack(play: Play, attacker: Creature, target: Creature) -> None:
    play.aftermath(_react, attacker, target)  # The odds of an action suppose that its actor comes through.


def _react(play: Play, attacker: Creature, target: Creature) -> None:
    with play.acting(Command("grapple", attacker.id, target.id)):
        if _grapples(play):
            grapple(play)
            return
    weapon = play.scene.ready_weapon(attacker)
    with play.acting(Command("attack", attacker.id, target.id, weapon.name if weapon else None)), aimed_anew(play):
        strike(play, None)


def _grapples(play: Play) -> bool:
    if RULES_2014 in play.scene.house_rules or weightiest(grapple_refusal(play)):
        return False
    prompt, choices = (
        f"Does {play.actor.name} strike {play.target.name}, or grapple?",
        {"strike": "Strike", "grapple": "Grapple"},
    )
    return play.choose(Question(KIND.key, play.actor.id, prompt, choices, "strike")) == "grapple"
