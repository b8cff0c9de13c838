"""Starting a grapple in four steps, joining one, and a monster's improved grab."""

from fractions import Fraction

from rules import needs
from rules.abilities import Grab
from rules.actions import grabbing
from rules.actions.opportunity import provoke
from rules.board.grid import Space, Square, nearness
from rules.command import Attempt, Refusal, Refusals, waivable
from rules.conventions import MOVING
from rules.creature import Creature
from rules.d20.third.turn import STANDARD
from rules.movement import occupancy
from rules.movement.threats import Threats
from rules.play import Play
from rules.questions import Question, Topic
from rules.ruleset import Manoeuvre, Variants
from rules.scene import Scene
from rules.srd35.attacks import ATTACKS, is_fended_off, touches
from rules.srd35.grips.checks import against_target, deal
from rules.srd35.grips.pinning import keep_pin
from rules.srd35.numbers import grapple_check, sheet_of
from rules.srd35.states import GRAPPLED, ONE_LIMB, PINNED, grip_between, is_grappling, opponents
from rules.srd35.turn import in_place_of_an_attack

_MOST_GRAPPLERS = 4
_WAYS = {"grab": "Grapple", "limb": "Hold with one limb, at -20", "leave": "Let go"}
GRAB = Topic(
    grabbing.GRAB.key,
    grabbing.GRAB.label,
    "Grapple",
    {"grab": "Always grapple", "limb": "Hold with one limb, at -20", "leave": "Never grab"},
)


def _variants(attempt: Attempt) -> Variants:
    yield "Join the grapple" if _is_joining(attempt) else "Grapple", attempt.command


def _is_joining(attempt: Attempt) -> bool:
    return is_grappling(attempt.scene, attempt.target) and not grip_between(
        attempt.scene, attempt.actor, attempt.target
    )


def start_refusal(attempt: Attempt) -> Refusals:
    scene, starter, target = attempt.scene, attempt.actor, attempt.target
    if grip_between(scene, starter, target):
        yield Refusal(f"{starter.name} is already grappling {target.name}.")
    if attempt.grip or scene.host_of(starter):
        yield Refusal(f"{starter.name} cannot grapple while hanging on.")
    if is_grappling(scene, starter) and target.id not in scene.grapple_of(starter):
        yield Refusal(f"{starter.name} is already in another grapple.")
    if target.size - starter.size >= 2:
        yield waivable(f"{target.name} is two or more sizes larger, so {starter.name} would lose the hold.")
    if _is_crowded(scene, starter, target):
        yield waivable(f"There is no room for anyone else to grapple {target.name}.")
    yield from needs.reach(attempt)
    if scene.reaches(starter, target) and _place_with(scene, starter, target) is None:
        yield waivable(f"{starter.name} has no way into {target.name}'s space.")


def _is_crowded(scene: Scene, newcomer: Creature, target: Creature) -> bool:
    shares = (Fraction(2) ** max(-1, min(2, each.size - target.size)) for each in (newcomer, *opponents(scene, target)))
    return sum(shares) > _MOST_GRAPPLERS


def _grapple(play: Play) -> None:
    starter, target, joining = play.actor, play.target, _is_joining(play)
    if not joining and not sheet_of(starter).improved_grapple and is_fended_off(play, "starting a grapple"):
        play.record(starter, "is hurt on the way in, and fails to grapple", target, rule="grapple")
        return
    if grip_between(play.scene, starter, target) or not (joining or touches(play)):
        play.milestone("grapple", reached=False)
        return
    play.reveal(starter)
    if not play.check(against_target(play), "grapple", leads_on=grabbing.squeezes_on_a_win(starter)):
        play.record(starter, "fails to get a hold on", target, rule="grapple")
        return
    play.set_grip(starter, target, stage=GRAPPLED)
    play.record(starter, "grapples", target, rule="join" if joining else "grapple")
    deal(play, ATTACKS.blow(starter, None), "grapple")
    grabbing.won(play)
    play.aftermath(move_in)


def move_in(play: Play) -> None:
    """The last step, which provokes from everyone but the target."""
    starter, at = play.actor, _place_with(play.scene, play.actor, play.target)
    if at is None or at == starter.at:
        return
    watching = Threats(play.scene, starter).at(starter.at) - {play.target.id}
    if provoke(play, starter, watching, MOVING):
        play.put(starter, at)
    elif play.grip:
        play.record(starter, "is stopped from moving in, and lets go of", play.target, rule="grapple")
        play.end_grip(starter, play.target)


def _place_with(scene: Scene, mover: Creature, other: Creature) -> Square | None:
    """The nearest position in the other's space. One who is tied to anyone else stays where it is."""
    is_tied = any(each.id != other.id for each in opponents(scene, mover))
    if is_tied or scene.carrier_of(mover) or scene.carrier_of(other):
        return mover.at
    (x, y, theirs), width, together = other.space, mover.sheet.width, scene.grapple_of(other)
    nested = Space(min(x, x + theirs - width), min(y, y + theirs - width), abs(theirs - width) + 1)
    for at in sorted(nested.squares(), key=lambda at: nearness(mover.at, at)):
        if occupancy.can_stop(scene, mover, at, together) and scene.ground.can_shift(mover.at, width, at):
            return at
    return None


def seize(play: Play, grab: Grab) -> None:
    """An improved grab: no opportunity attack, no touch attack and no damage of its own."""
    holder, victim, limb = play.actor, play.target, play.command.weapon or ""
    if grip_between(play.scene, holder, victim):
        return
    if _is_crowded(play.scene, holder, victim):
        play.record(holder, "finds no room to grab", victim, rule="join")
        return
    prompt = f"{holder.name} has hit with the {limb}. Does it grab {victim.name}?"
    if (way := play.choose(Question(GRAB.key, holder.id, prompt, _WAYS, "grab"))) == "leave":
        return
    bonus = grapple_check(holder).plus(-20, "holding with one limb", when=way == "limb")
    if not play.check(against_target(play, bonus), "grapple", leads_on=grabbing.squeezes_on_a_win(holder)):
        play.record(holder, "fails to get a hold on", victim, rule="grab")
        return
    extras = frozenset({ONE_LIMB} if way == "limb" else ())
    play.set_grip(holder, victim, stage=PINNED if grab.restrains else GRAPPLED, limb=limb, extras=extras)
    play.record(
        holder,
        "pins" if grab.restrains else "grapples",
        victim,
        f"with {'only ' * bool(extras)}the {limb}",
        rule="grab",
    )
    if grab.restrains:
        keep_pin(play)
    play.put(victim, _place_with(play.scene, play.target, play.actor) or victim.at)
    grabbing.won(play)


GRAPPLE = in_place_of_an_attack(
    Manoeuvre("grapple", "Grapple", STANDARD, start_refusal, _grapple, targeted=True, rolls=True, variants=_variants)
)
