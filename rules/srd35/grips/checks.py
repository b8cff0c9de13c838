"""Opposed grapple checks, and what a monster gains by winning one."""

from collections.abc import Sequence

from rules.actions import grabbing
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.third.attacks import Blow, dealing, roll_damage
from rules.d20.third.sheet import Weapon
from rules.engine import health
from rules.play import Automatic, Check, Play, unresisted
from rules.questions import Question, Topic
from rules.scene import Scene
from rules.score import Score
from rules.srd35.contest import Contest
from rules.srd35.numbers import grapple_check, sheet_of
from rules.srd35.states import ONE_LIMB, grip_between
from rules.srd35.turn import began_grappling, lowered

RESIST = Topic(
    "resist",
    "When a wrestler tries to leave or to move the grapple",
    "Resist, unless it is an ally",
    {"resist": "Always resist", "yield": "Never resist"},
)


def wrestling_check(scene: Scene, creature: Creature, opponent: Creature) -> Score:
    grip = scene.grip(creature, opponent)
    return grapple_check(creature).plus(-20, "holding with one limb", when=grip and ONE_LIMB in grip.extras)


def own_check(attempt: Attempt) -> Score:
    """The actor's against the target, in place of an attack."""
    return lowered(attempt, wrestling_check(attempt.scene, attempt.actor, attempt.target))


def against(play: Play, bonus: Score, others: Sequence[Creature]) -> Check[object]:
    """The helpless do not roll."""
    actor = play.actor
    rolling = [
        wrestling_check(play.scene, each, actor).to(f"resist {actor.name}") for each in others if not each.helpless
    ]
    if rolling:
        return Contest(bonus, tuple(rolling))
    return (unresisted(others[0]) if others else None) or Automatic("nobody resists")


def against_target(play: Play, bonus: Score | None = None) -> Check[object]:
    return against(play, bonus or own_check(play), [play.target])


def resisting(play: Play, others: Sequence[Creature], doing: str) -> list[Creature]:
    """Those of them who choose to. Allies that wrestle only each other are taken to mean it."""
    actor = play.actor
    has_an_enemy = any(play.scene[each].is_enemy_of(actor) for each in play.scene.grapple_of(actor))

    def resists(other: Creature) -> bool:
        standing = "yield" if has_an_enemy and not other.is_enemy_of(actor) else "resist"
        prompt = f"{actor.name} tries to {doing}. Does {other.name} resist?"
        choices = {"resist": "Resist", "yield": "Allow it"}
        return play.choose(Question(RESIST.key, other.id, prompt, choices, standing)) == "resist"

    return [each for each in others if each.helpless or resists(each)]


def needs_opponent(attempt: Attempt) -> Refusals:
    if not grip_between(attempt.scene, attempt.actor, attempt.target):
        yield Refusal(f"{attempt.actor.name} is not grappling {attempt.target.name}.")


def gripping_limb(attempt: Attempt) -> Weapon | None:
    """The weapon whose grab began the actor's grip in an earlier round."""
    grip = attempt.grip
    limb = sheet_of(attempt.actor).weapon(grip.limb) if grip and began_grappling(attempt) else None
    return None if limb is None or limb.harmless else limb


def deal(play: Play, blow: Blow, rule: str) -> None:
    """Damage with no attack roll."""
    actor, target = play.actor, play.target
    points = roll_damage(play, actor, target, blow)
    words = (*dealing(actor, target, points, blow), f"with the {blow.weapon.name}" if blow.weapon else "")
    (health.bruise if blow.nonlethal else health.hurt)(play, target, points, words, rule=rule)


def won(play: Play) -> None:
    """The actor has won a grapple check against the target."""
    if limb := gripping_limb(play):
        deal(play, Blow(limb), "grab")
    grabbing.won(play)
