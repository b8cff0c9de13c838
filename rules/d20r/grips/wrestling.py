"""Hold, grapple, pin, damage, move and escape."""

from dataclasses import replace
from functools import partial

from rules import needs
from rules.actions import grabbing, swallowing
from rules.actions.walking import move_if_wanted
from rules.actions.wielding import each_weapon
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.d20.checks import SkillCheck
from rules.d20.third.attacks import Blow, roll_damage
from rules.d20.third.numbers import grapple_defense
from rules.d20.third.turn import STANDARD
from rules.d20r.numbers import acrobatics_check, grapple_check, sheet_of
from rules.d20r.states import GRAPPLED, HELD, PINNED
from rules.engine import follow_ups, health
from rules.movement.destinations import walking_speed
from rules.movement.group import Gait
from rules.play import Automatic, Play, unresisted
from rules.questions import Question, Topic
from rules.ruleset import Manoeuvre, Variants
from rules.scene import Scene
from rules.score import Score
from rules.specialities.riding.states import rides
from rules.specialities.stealth.cover import lose_cover

_SKILLS = {"grapple": "Grapple check", "acrobatics": "Acrobatics check"}
DEFENCE = Topic(
    "defence", "Defend in a grapple with", "Whatever is hardest to beat", {"gd": "Grapple Defense", **_SKILLS}
)
ESCAPE_SKILL = Topic("skill", "Escape with", "The higher bonus", _SKILLS)


def hold_variants(attempt: Attempt) -> Variants:
    yield "Hold and grapple", replace(attempt.command, follow="grapple")
    yield "Hold", attempt.command


def hold_refusal(attempt: Attempt) -> Refusals:
    yield from needs.new_grip(attempt)
    if attempt.command.follow not in (None, "grapple"):
        yield Refusal("Only a grapple can follow a hold.")
    if attempt.command.follow:
        yield from not_too_large(attempt, "grapple")


def hold(play: Play) -> None:
    """Get hold of a creature of any size. The holder may then try to grapple it at once."""
    play.reveal(play.actor)
    if not take_hold(play, leads_on=bool(play.command.follow)):
        return
    if play.command.follow:
        grapple(play)
    else:
        follow_ups.allow(play, "grapple")


def take_hold(play: Play, limb: str = "", *, leads_on: bool) -> bool:
    holder, held = play.actor, play.target
    check = unresisted(held) or SkillCheck(grapple_check(holder), grapple_defense(held))
    if not play.check(check, "hold", leads_on=leads_on):
        play.record(holder, "fails to get hold of", held, rule="hold")
        return False
    play.set_grip(holder, held, stage=HELD, limb=limb)
    play.record(holder, "gets hold of", held, limb and f"with the {limb}", rule="grab" if limb else "hold")
    return True


def grapple_refusal(attempt: Attempt) -> Refusals:
    grip = attempt.grip
    yield from _not_aboard(attempt)
    if grip is None:
        yield Refusal(f"{attempt.actor.name} must hold {attempt.target.name} first.")
    elif grip.stage != HELD:
        yield Refusal(f"{attempt.target.name} is already grappled by {attempt.actor.name}.")
    yield from not_too_large(attempt, "grapple")


def grapple(play: Play, stage: str = GRAPPLED) -> None:
    holder, held = play.actor, play.target
    check = unresisted(held) or against_defence(play, "grapple", gd=False)
    if play.check(check, "grapple", leads_on=grabbing.squeezes_on_a_win(holder)):
        play.set_grip(holder, held, stage=stage, drawn_since=frozenset())
        play.record(holder, "grapples", held, ", who is pinned" if stage == PINNED else "", rule="grapple")
        grabbing.won(play)
    else:
        play.record(holder, "fails to grapple", held, "but keeps the hold", rule="grapple")


def pin_refusal(attempt: Attempt) -> Refusals:
    yield from _grappling(attempt)
    if attempt.grip and attempt.grip.stage == PINNED:
        yield Refusal(f"{attempt.target.name} is already pinned by {attempt.actor.name}.")
    yield from not_too_large(attempt, "pin")


def pin(play: Play) -> None:
    holder, held = play.actor, play.target
    if play.check(unresisted(held) or against_defence(play, "pin"), "pin"):
        play.set_grip(holder, held, stage=PINNED)
        play.record(holder, "pins", held, rule="pin")
        grabbing.won(play)
    else:
        play.record(holder, "fails to pin", held, rule="pin")


def damage_refusal(attempt: Attempt) -> Refusals:
    yield from _grappling(attempt)
    grip, weapon = attempt.grip, attempt.weapon
    assert grip, "the last refusal saw to that"
    if "pin_before_damage" in attempt.scene.house_rules and grip.stage != PINNED:
        yield Refusal(f"By the house rule, {attempt.actor.name} must pin {attempt.target.name} first.")
    yield from needs.attack_weapon(attempt)
    if weapon and weapon.unwieldy:
        yield Refusal(f"The {weapon.name} is not a light weapon.")
    if weapon and not weapon.natural and weapon.name in grip.drawn_since:
        yield Refusal(f"The {weapon.name} was not in hand when the grapple began.")


def damage(play: Play) -> None:
    holder, held = play.actor, play.target
    if play.check(_overpowered(holder, held) or against_defence(play, "hurt"), "damage"):
        play.record(holder, "gets the upper hand over", held, rule="damage")
        points = roll_damage(play, holder, held, Blow(sheet_of(holder).weapon(play.command.weapon)))
        health.hurt(play, held, points, (holder, f"deals {points} damage to", held), rule="damage")
        grabbing.won(play)
    else:
        play.record(holder, "fails to hurt", held, rule="damage")


def move_refusal(attempt: Attempt) -> Refusals:
    yield from _grappling(attempt)
    if attempt.scene.host_of(attempt.actor):
        yield Refusal(f"{attempt.actor.name} is aboard, and cannot walk.")
    yield from needs.no_third_holder(attempt, attempt.target, attempt.actor)
    yield from needs.no_third_holder(attempt, attempt.actor, attempt.target)


def move(play: Play) -> None:
    """Both move 5 ft for each full 5 points of margin, within the mover's speed."""
    mover, held = play.actor, play.target
    won = speed = walking_speed(mover)
    automatic = _overpowered(mover, held)
    if not automatic:
        margin = play.check(replace(against_defence(play, "move"), graded=True, most_fives=1), "win", leads_on=True)
        if not margin:
            play.record(mover, "fails to move", held, rule="move")
            return
        if not margin.fives and "move_minimum" not in play.scene.house_rules:
            play.record(mover, "wins by less than 5, too little to shift", held, rule="move")
            play.aftermath(grabbing.won)
            return
        won = 5 * max(1, margin.fives)
    play.check(automatic or Automatic(), "move")  # A second milestone, since a narrow win moves nobody.
    feet = min(won, speed)
    how_far = f"up to {feet} ft" + (", as far as speed allows" if won > speed else "")
    play.record(mover, "can shift", held, how_far, rule="move", for_players="" if mover.secret else None)
    grabbing.won(play)
    move_if_wanted(play, Gait(feet, provokes=False, dragged=(play.target,)), "moves", rule="move")


def escape(play: Play) -> None:
    """One win turns a pin back into a grapple, and ends any other grip."""
    held, holder = play.actor, play.target
    skills = _skills(play.scene, held, holder)
    best = max(skills, key=lambda skill: skills[skill].total)
    prompt = f"How does {held.name} try to escape {holder.name}?"
    skill = play.choose(Question(ESCAPE_SKILL.key, held.id, prompt, {key: _label(skills[key]) for key in skills}, best))
    grip = play.scene.grip(holder, held)
    holding_on = grapple_check(holder).to(f"keep hold of {held.name}")
    dc = grabbing.escape_dc(play.scene, holder, held)
    if not play.check(SkillCheck(skills[skill], dc or holding_on, opposed=not dc), "escape"):
        play.record(held, "fails to escape", holder, rule="escape")
    elif play.scene.swallower_of(held):
        swallowing.climb_out(play, GRAPPLED)
    elif grip and grip.stage == PINNED:
        play.set_grip(holder, held, stage=GRAPPLED)
        lose_cover(play, holder, held)
        play.record(held, "breaks the pin, but is still grappled by", holder, rule="escape")
    else:
        play.record(held, "escapes", holder, rule="escape")
        play.end_grip(holder, held)


def against_defence(play: Play, verb: str, *, gd: bool = True, bonus: Score | None = None) -> SkillCheck:
    """The defender picks what to resist with before any die is rolled."""
    holder, held = play.actor, play.target
    bonus = bonus or grapple_check(holder)
    checks = {"gd": SkillCheck(bonus, grapple_defense(held))} if gd else {}
    for key, skill in _skills(play.scene, held, holder).items():
        checks[key] = SkillCheck(bonus, skill.to(f"resist {holder.name}"), opposed=True)
    labels = {key: _label(check.against, signed=check.opposed) for key, check in checks.items()}
    hardest = min(checks, key=lambda key: checks[key].chance)
    prompt = f"{holder.name} tries to {verb} {held.name}. How does {held.name} resist?"
    return checks[play.choose(Question(DEFENCE.key, held.id, prompt, labels, hardest))]


def _skills(scene: Scene, creature: Creature, opponent: Creature) -> dict[str, Score]:
    """A Grapple check needs a hand that is free, or already on the opponent."""
    has_hand = scene.free_hands(creature) > 0 or scene.grip(creature, opponent)
    return ({"grapple": grapple_check(creature)} if has_hand else {}) | {"acrobatics": acrobatics_check(creature)}


def _label(score: Score, *, signed: bool = True) -> str:
    return f"{score.label} {score.total:{'+' if signed else ''}}"


def _overpowered(holder: Creature, held: Creature) -> Automatic | None:
    if holder.size - held.size >= 2:
        return Automatic(f"{held.name} is two or more sizes smaller")
    return unresisted(held)


def _not_aboard(attempt: Attempt) -> Refusals:
    if rides(attempt.scene, attempt.actor, attempt.target):
        yield Refusal(f"{attempt.actor.name} cannot wrestle {attempt.target.name} while aboard it.")


def _grappling(attempt: Attempt) -> Refusals:
    yield from _not_aboard(attempt)
    if attempt.grip is None or attempt.grip.stage == HELD:
        yield Refusal(f"{attempt.actor.name} must grapple {attempt.target.name} first.")


def not_too_large(attempt: Attempt, verb: str) -> Refusals:
    if attempt.target.size - attempt.actor.size > 2:
        yield waivable(f"{attempt.target.name} is more than two sizes larger, too big to {verb}.")


HOLD = Manoeuvre("hold", "Hold", STANDARD, hold_refusal, hold, targeted=True, rolls=True, variants=hold_variants)
GRAPPLE = Manoeuvre("grapple", "Grapple", STANDARD, grapple_refusal, grapple, targeted=True, rolls=True)
PIN = Manoeuvre("pin", "Pin", STANDARD, pin_refusal, pin, targeted=True, rolls=True)
DAMAGE = Manoeuvre(
    "damage",
    "Damage",
    STANDARD,
    damage_refusal,
    damage,
    targeted=True,
    rolls=True,
    variants=partial(each_weapon, "Damage"),
)
MOVE_HELD = Manoeuvre("move", "Force to move", STANDARD, move_refusal, move, targeted=True, rolls=True)
ESCAPE = Manoeuvre(
    "escape", "Escape", STANDARD, needs.grip_on_actor, escape, targeted=True, rolls=True, from_inside=True
)
SWALLOW = swallowing.swallow(
    STANDARD, _grappling, lambda play: unresisted(play.target) or against_defence(play, "swallow")
)
