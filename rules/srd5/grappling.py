"""Grapple, shove and escape: saves against a DC by the 2024 rules, and contests by those of 2014."""

from collections.abc import Sequence
from dataclasses import replace

from rules import needs
from rules.abilities import Grab
from rules.actions import grabbing, swallowing
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20 import pushing
from rules.d20.checks import AttackRoll, SkillCheck
from rules.d20.numbers import signed, stated_or
from rules.engine.lots import Foregone
from rules.play import Automatic, Check, Play
from rules.questions import Question, Topic
from rules.ruleset import Manoeuvre, Variants
from rules.scene import Scene
from rules.score import Score
from rules.specialities.stealth.states import needs_grapple
from rules.srd5.attacks import attack_roll, wound
from rules.srd5.numbers import attack_bonus, best, grapple_dc, save, sheet_of, skill
from rules.srd5.sheet import Weapon
from rules.srd5.states import GRAPPLED, RESTRAINED, RULES_2014
from rules.srd5.turn import ACTION, in_place_of_an_attack

DEFENCE = Topic(
    "defence",
    "Resist a grapple or a shove with",
    "The higher bonus",
    {"strength": "Strength, or Athletics", "dexterity": "Dexterity, or Acrobatics"},
)
ESCAPE_SKILL = Topic("skill", "Escape with", "The higher bonus", {"athletics": "Athletics", "acrobatics": "Acrobatics"})
SHOVE_EFFECT = Topic("effect", "A shove", "Knocks prone", {"prone": "Knocks prone", "push": "Pushes 5 ft"})


def saving_throw(scene: Scene, creature: Creature, ability: str, dc: Score, purpose: str) -> Check[object]:
    bonus = save(scene, creature, ability).to(purpose)
    if ability in ("strength", "dexterity") and creature.incapacitated:
        return Foregone(False, f"{creature.name} is incapacitated", (bonus,))
    return SkillCheck(bonus, dc)


def overpowers(play: Play, goal: str, edges: Sequence[tuple[int, str]] = (), *, leads_on: bool = False) -> bool:
    """The roll of a grapple or a shove. ``edges`` are the actor's, so a save has the opposite."""
    actor, target, is_contest = play.actor, play.target, RULES_2014 in play.scene.house_rules
    if target.incapacitated:
        return play.check(Automatic(f"{target.name} is incapacitated"), goal, leads_on=leads_on)
    skills = {"strength": "athletics", "dexterity": "acrobatics"}
    scores = {
        key: skill(target, name, "grapple") if is_contest else save(play.scene, target, key)
        for key, name in skills.items()
    }
    prompt, labels = f"How does {target.name} resist {actor.name}?", {key: signed(scores[key]) for key in scores}
    chosen = play.choose(Question(DEFENCE.key, target.id, prompt, labels, best(scores)))
    defence = scores[chosen].to(f"resist {actor.name}")
    if is_contest:
        bonus = skill(actor, "athletics", "grapple")
        for edge in edges:
            bonus = bonus.with_edge(*edge)
        return bool(play.check(SkillCheck(bonus, defence, opposed=True), goal, leads_on=leads_on))
    for sign, reason in edges:
        defence = defence.with_edge(-sign, "caught unawares" if sign > 0 else reason)
    works = not play.check(SkillCheck(defence, grapple_dc(actor)))
    play.record(target, "fails to save against" if works else "saves against", actor, rule="saves")
    play.milestone(goal, reached=works, leads_on=leads_on)
    return works


def grapple_refusal(attempt: Attempt) -> Refusals:
    yield from needs.new_grip(attempt)
    yield from needs.within_a_size(attempt, "grapple")


def grapple(play: Play) -> None:
    holder, held = play.actor, play.target
    play.reveal(holder)
    if overpowers(play, "grapple", leads_on=grabbing.squeezes_on_a_win(holder)):
        play.set_grip(holder, held, stage=GRAPPLED)
        play.record(holder, "grapples", held, rule="grapple")
        grabbing.won(play)
    else:
        play.record(holder, "fails to grapple", held, rule="grapple")


def seize(play: Play, grab: Grab) -> None:
    """A monster's hit grapples with no further roll."""
    holder, held, limb = play.actor, play.target, play.command.weapon or ""
    if play.grip is None and grabbing.wants_to(play):
        play.set_grip(holder, held, stage=RESTRAINED if grab.restrains else GRAPPLED, limb=limb)
        play.record(holder, "grapples", held, f"with the {limb}", ", and restrains it" * grab.restrains, rule="grab")
        grabbing.won(play)


def _shove_variants(attempt: Attempt) -> Variants:
    if not attempt.target.has("prone"):
        yield "Shove prone", replace(attempt.command, follow="prone")
    yield "Shove away", replace(attempt.command, follow="push")


def _shove_refusal(attempt: Attempt) -> Refusals:
    if attempt.command.follow not in (None, *SHOVE_EFFECT.choices):
        yield Refusal("A shove knocks prone or pushes.")
    yield from needs.target_on_ground(attempt)
    yield from needs.reach(attempt)
    yield from needs.within_a_size(attempt, "shove")


def _shove(play: Play) -> None:
    shover, target = play.actor, play.target
    play.reveal(shover)
    if not overpowers(play, "shove"):
        play.record(shover, "fails to shove", target, rule="shove")
        return
    prompt = f"What does the shove do to {target.name}?"
    question = Question(SHOVE_EFFECT.key, shover.id, prompt, SHOVE_EFFECT.choices, "prone")
    if (play.command.follow or play.choose(question)) == "prone":
        play.give(target, "prone")
        play.record(shover, "shoves", target, "prone", rule="shove")
    elif path := pushing.room_behind(play.scene, target, pushing.away_from(shover, target), 1):
        play.put(target, path[0])
        play.record(shover, "shoves", target, "5 ft away", rule="shove")
    else:
        play.record(shover, "shoves", target, ", who has nowhere to go", rule="shove")


def _escape(play: Play) -> None:
    held, holder = play.actor, play.target
    skills = {name: skill(held, name, "grapple") for name in ESCAPE_SKILL.choices}
    prompt, labels = f"How does {held.name} try to escape {holder.name}?", {key: signed(skills[key]) for key in skills}
    bonus = skills[play.choose(Question(ESCAPE_SKILL.key, held.id, prompt, labels, best(skills)))]
    if not play.check(_escape_check(play.scene, bonus, holder, held), "escape"):
        play.record(held, "fails to escape", holder, rule="escape")
    elif play.scene.swallower_of(held):
        swallowing.climb_out(play, GRAPPLED)
    else:
        play.record(held, "escapes", holder, rule="escape")
        play.end_grip(holder, held)


def _escape_check(scene: Scene, bonus: Score, holder: Creature, held: Creature) -> SkillCheck:
    grip, stated = scene.grip(holder, held), grabbing.escape_dc(scene, holder, held)
    if stated or RULES_2014 not in scene.house_rules:
        return SkillCheck(bonus, stated or grapple_dc(holder).named("escape DC"))
    if grip and grip.limb:
        base = Score(holder, "escape DC").plus(10, "base")
        return SkillCheck(bonus, stated_or(base, sheet_of(holder).athletics, "Athletics", "strength"))
    return SkillCheck(bonus, skill(holder, "athletics", "grapple").to(f"keep hold of {held.name}"), opposed=True)


def _jaws(attempt: Attempt) -> Weapon | None:
    jaws = swallowing.jaws(attempt.scene, attempt.actor, attempt.target)
    return sheet_of(attempt.actor).weapon(jaws.name if jaws else None)


def _name_of_jaws(attempt: Attempt) -> str | None:
    jaws = _jaws(attempt)
    return jaws.name if jaws else None


def _swallow_roll(play: Play) -> AttackRoll:
    return attack_roll(play, attack_bonus(play.actor, _jaws(play)), _jaws(play), ranged=False)


def _bite(play: Play) -> None:
    if jaws := _jaws(play):
        wound(play, play.target, jaws)


GRAPPLE = in_place_of_an_attack(
    Manoeuvre("grapple", "Grapple", ACTION, grapple_refusal, grapple, targeted=True, rolls=True)
)
SHOVE = in_place_of_an_attack(
    Manoeuvre("shove", "Shove", ACTION, _shove_refusal, _shove, targeted=True, rolls=True, variants=_shove_variants)
)
ESCAPE = Manoeuvre(
    "escape", "Escape", ACTION, needs.grip_on_actor, _escape, targeted=True, rolls=True, from_inside=True
)
SWALLOW = in_place_of_an_attack(swallowing.swallow(ACTION, needs_grapple, _swallow_roll, _bite), _name_of_jaws)
