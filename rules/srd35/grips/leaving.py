"""Escaping a grapple, and moving the whole of one."""

from dataclasses import replace

from rules.actions import grabbing, swallowing
from rules.actions.walking import move_if_wanted
from rules.board.grid import Space, nearness
from rules.board.routes import Route
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.checks import SkillCheck
from rules.d20.numbers import signed
from rules.d20.third import swings
from rules.d20.third.turn import STANDARD
from rules.movement import occupancy
from rules.movement.group import Gait
from rules.play import Play
from rules.questions import Question, Topic
from rules.ruleset import Manoeuvre
from rules.scene import Scene
from rules.score import Score
from rules.srd35.grips.checks import against, needs_opponent, own_check, resisting, won, wrestling_check
from rules.srd35.grips.pinning import unpin
from rules.srd35.numbers import escape_artist_check
from rules.srd35.states import GRAPPLED, PINNED, grips_of, opponents, pinners
from rules.srd35.turn import price_of_an_attack, which_attack

ESCAPE_SKILL = Topic(
    "skill", "Escape with", "The higher bonus", {"grapple": "Grapple check", "escape_artist": "Escape Artist check"}
)


def _escape_refusal(attempt: Attempt) -> Refusals:
    if not attempt.scene.swallower_of(attempt.actor):
        yield from needs_opponent(attempt)


def _escape(play: Play) -> None:
    """One win gets out of a pin, and another out of the grapple."""
    scene, actor = play.scene, play.actor
    swallower, pinned_by = scene.swallower_of(actor), pinners(scene, actor)
    holders = [swallower] if swallower else pinned_by or opponents(scene, actor)
    bonus, resisters = _skill(play), resisting(play, holders, "escape")
    dc = grabbing.escape_dc(scene, resisters[0], actor) if len(resisters) == 1 else None
    named = [word for each in holders for word in ("and" if each is holders[-1] else ",", each)][1:]
    if not play.check(SkillCheck(bonus, dc) if dc else against(play, bonus, resisters), "escape"):
        play.record(actor, "fails to escape", *named, rule="escape")
    elif swallower:
        swallowing.climb_out(play, GRAPPLED)
    elif pinned_by:
        for pinner in pinned_by:
            unpin(play, pinner, actor)
        play.record(actor, "breaks the pin, but is still grappling", *named, rule="escape")
    else:
        play.record(actor, "escapes", *named, rule="escape")
        _step_clear(play, holders)
        for holder in holders:  # Only now, or while the question is open they would be drawn on top of each other.
            play.end_grip(actor, holder)
            play.end_grip(holder, actor)


def _skill(play: Play) -> Score:
    """Escape Artist takes the whole standard action, so it neither follows an attack nor leads to one."""
    actor = play.actor
    skills = {"grapple": own_check(play)} | ({} if swings.made(play) else {"escape_artist": escape_artist_check(actor)})
    labels, best = {key: signed(each) for key, each in skills.items()}, max(skills, key=lambda key: skills[key].total)
    skill = play.choose(Question(ESCAPE_SKILL.key, actor.id, f"How does {actor.name} try to escape?", labels, best))
    if skill == "grapple":
        play.spend(actor, swings.IN_PLACE_OF_ONE)
    return skills[skill]


def _step_clear(play: Play, holders: list[Creature]) -> None:
    actor, width = play.actor, play.actor.sheet.width
    known, places = _let_go(play.known, actor), set()
    for space in (each.space for each in holders if each.space.overlaps(actor.space)):
        beside = Space(space.x - width, space.y - width, space.width + width + 1).squares()
        places |= {at for at in beside if known.ground.has_line(space, Space(*at, width))}
    reached = (at for at in places if known.ground.can_shift(actor.at, width, at))
    clear = (at for at in reached if not any(each.space.overlaps(Space(*at, width)) for each in holders))
    free = sorted((at for at in clear if occupancy.can_stop(known, actor, at)), key=lambda at: nearness(actor.at, at))
    if squares := {f"{x},{y}": (x, y) for x, y in free}:
        routes, choices = tuple(Route((at,), safe=True) for at in free), {each: each for each in squares}
        choices[next(iter(squares))] = "The nearest square"
        question = Question(
            "to", actor.id, f"{actor.name} is free. Where to?", choices, next(iter(squares)), routes=routes
        )
        to = squares[play.choose(question)]
        if occupancy.can_stop(_let_go(play.scene, actor), actor, to):  # Otherwise it gets the nearest free place.
            play.put(actor, to)


def _let_go(scene: Scene, wrestler: Creature) -> Scene:
    ending = grips_of(scene, wrestler)
    return replace(scene, grips=tuple(each for each in scene.grips if each not in ending))


def _move_refusal(attempt: Attempt) -> Refusals:
    yield from needs_opponent(attempt)
    if any(attempt.scene.carrier_of(attempt.scene[each]) for each in attempt.scene.grapple_of(attempt.actor)):
        yield Refusal("A grapple cannot be moved while anyone in it is aboard another creature.")


def _move(play: Play) -> None:
    scene, mover, grip = play.scene, play.actor, play.grip
    wrestlers = scene.grapple_of(mover) - {mover.id}
    ends = dict.fromkeys(end for each in scene.grips for end in (each.holder, each.held) if end in wrestlers)
    others = [scene[each] for each in ends]
    bonus = wrestling_check(scene, mover, play.target)
    bonus = bonus.plus(4, "moving a pinned opponent", when=grip and grip.stage == PINNED and len(others) == 1)
    if not play.check(against(play, bonus, resisting(play, others, "move the grapple")), "move"):
        play.record(mover, "fails to move the grapple", rule="move")
        return
    feet = mover.speed() // 10 * 5
    play.record(mover, "can shift the grapple", f"up to {feet} ft", rule="move", for_players="")
    won(play)
    move_if_wanted(play, Gait(feet, dragged=tuple(map(play.fresh, others))), "moves", rule="move")


ESCAPE = Manoeuvre(
    "escape",
    "Escape",
    STANDARD,
    _escape_refusal,
    _escape,
    targeted=True,
    rolls=True,
    price=price_of_an_attack,
    counts_as=which_attack,
    from_inside=True,
)
MOVE = Manoeuvre("move", "Move the grapple", STANDARD, _move_refusal, _move, targeted=True, rolls=True)
