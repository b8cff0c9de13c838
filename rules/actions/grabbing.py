"""A weapon that seizes what it hits, and the squeeze that may follow."""

from rules.abilities import Grab
from rules.command import Command
from rules.creature import Creature
from rules.dice import parse
from rules.engine import health
from rules.engine.settle import settle
from rules.hooks import Hit
from rules.play import Automatic, Play
from rules.questions import Question, Topic
from rules.ruleset import rolls_of
from rules.scene import Scene
from rules.score import Score
from rules.sheet import Weapon

GRAB = Topic("grab", "When a weapon that grabs hits", "Grab", {"grab": "Always grab", "leave": "Never grab"})


def grab(play: Play, hit: Hit) -> None:
    """For a game's ``on_hit``."""
    weapon = hit.weapon
    if weapon is None or weapon.grab is None or not _can_grab(play.scene, hit, weapon):
        return
    if not _fits(play.scene, hit, weapon.grab):
        play.record(hit.victim, "is too big for", hit.attacker, "to grab", rule="grab")
        return
    command = Command(GRAB.key, hit.attacker.id, hit.victim.id, weapon.name)
    if hit.attacker.id == play.command.actor:
        _seize(play, command, weapon.grab)
    else:  # The odds of an action suppose that its actor comes through any opportunity attack.
        play.aftermath(_seize, command, weapon.grab)


def _can_grab(scene: Scene, hit: Hit, weapon: Weapon) -> bool:
    holder, victim = scene[hit.attacker.id], scene[hit.victim.id]
    grip = scene.grip(holder, victim)
    has_limb = not grip.hangs_on if grip else not scene.is_busy(holder, weapon)
    # A creature can hit its own holder at any distance, but cannot take hold of it from there.
    near = weapon.range is not None or scene.reaches(holder, victim, weapon)
    return has_limb and near and not (victim.has("dead") or scene.swallower_of(holder))


def _fits(scene: Scene, hit: Hit, grab: Grab) -> bool:
    return (
        rolls_of(scene).can_grab(hit.attacker, hit.victim) if grab.largest is None else hit.victim.size <= grab.largest
    )


def _seize(play: Play, command: Command, grab: Grab) -> None:
    grips = play.scene.grips
    with play.acting(command):
        play.rejoin()
        rolls_of(play.scene).seize(play, grab)
    if play.scene.grips != grips:
        settle(play)


def wants_to(play: Play) -> bool:
    """For a game's ``seize`` to ask, once it knows that there is a grip to win."""
    holder, victim = play.actor, play.target
    prompt = f"{holder.name} has hit with the {play.command.weapon}. Does it grab {victim.name}?"
    return play.choose(Question(GRAB.key, holder.id, prompt, {"grab": "Grab", "leave": "Let go"}, "grab")) == "grab"


def escape_dc(scene: Scene, holder: Creature, held: Creature) -> Score | None:
    """What the grab states, in place of the holder's own roll or score."""
    grip = scene.grip(holder, held)
    limb = grip and scene.limb_of(grip)
    if not (limb and limb.grab and limb.grab.escape_dc):
        return None
    return Score(holder, "escape DC").plus(limb.grab.escape_dc, limb.name)


def squeezes_on_a_win(holder: Creature) -> bool:
    return holder.sheet.constrict is not None and not holder.sheet.constrict.each_turn


def won(play: Play) -> None:
    """The actor has won a grapple check against the target."""
    if squeezes_on_a_win(play.actor):
        play.check(Automatic(), "squeeze", leads_on=True)
        _squeeze(play, play.actor, play.target)


def start_turn(play: Play, holder: Creature) -> None:
    if holder.sheet.constrict and holder.sheet.constrict.each_turn:
        for grip in play.scene.grips_on_victims(holder):
            if not health.is_out(play.scene, play.scene[grip.held]):
                _squeeze(play, holder, play.scene[grip.held])
        settle(play)


def _squeeze(play: Play, holder: Creature, victim: Creature) -> None:
    assert holder.sheet.constrict, "the caller saw to that"
    armour = rolls_of(play.scene).armour(victim)

    def taken(total: int) -> int:
        return max(0, max(1, total) - armour.total)

    total = play.damage(victim, Score(holder, "constriction damage"), parse(holder.sheet.constrict.damage), taken)
    words = (holder, "squeezes", victim, f"for {taken(total)} damage")
    # Saying "before armour" only where there is some would tell of it.
    unmeasured = f"for {max(1, total)} damage before any armour" if victim.secret else None
    health.hurt(play, victim, taken(total), words, rule="constrict", less=armour, for_players=unmeasured)
