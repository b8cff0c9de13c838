"""The stealth grapple, and the moves that follow it: gag, choke hold and silent takedown."""

from dataclasses import replace

from rules import needs
from rules.actions.opportunity import provoke_from_target
from rules.command import Attempt, Refusal, Refusals
from rules.play import Play
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.scene import Grip
from rules.sheet import Weapon
from rules.specialities.stealth.hiding import stealth_drag
from rules.specialities.stealth.states import (
    CHOKE,
    GAG,
    GRAPPLED,
    STEALTH,
    is_gagged,
    is_silent,
    needs_grapple,
    rolls_of,
)

_NEARBY = 30


def _grabs(attempt: Attempt) -> Variants:
    yield "Grab and gag", replace(attempt.command, follow="gag")
    yield "Grab and choke", replace(attempt.command, follow="choke")
    if is_gagged(attempt.scene, attempt.target):
        for weapon in filter(_is_quiet, attempt.actor.wielded):
            yield (
                f"Grab and take down with {weapon.name}",
                replace(attempt.command, follow="takedown", weapon=weapon.name),
            )
    if is_silent(attempt.scene, attempt.target):
        yield "Grab and drag by stealth", replace(attempt.command, follow="stealth-drag")
    yield "Stealth grapple", attempt.command


def _stealth_grapple_refusal(attempt: Attempt) -> Refusals:
    scene, holder, held, follow = attempt.scene, attempt.actor, attempt.target, attempt.command.follow
    yield from rolls_of(scene).can_grab(attempt)
    nearby = [
        each for each in scene.enemies_of(holder) if not each.helpless and scene.distance(holder, each) <= _NEARBY
    ]
    for watcher in (held, *nearby):
        if not holder.is_hidden_from(watcher):
            yield Refusal(f"{holder.name} is not hidden from {watcher.name}.")
    if follow and follow in _FOLLOW_UPS:
        grabbed = replace(scene, grips=(*scene.grips, Grip(holder.id, held.id, GRAPPLED, frozenset({STEALTH}))))
        yield from _FOLLOW_UPS[follow].refusal(Attempt(grabbed, attempt.command))
    elif follow is not None:
        yield Refusal("That cannot follow a stealth grapple.")


def _stealth_grapple(play: Play) -> None:
    holder, held, follow = play.actor, play.target, play.command.follow
    rolls = rolls_of(play.scene)
    if rolls.roll(play, "grab", leads_on=bool(follow)):
        play.set_grip(holder, held, stage=GRAPPLED, extras=frozenset({STEALTH}))
        play.record(holder, "grabs", held, "from hiding", rule="stealth-grapple")
        rolls.grabbed(play)
        play.aftermath(rolls.won)
        if follow and play.grip:
            _FOLLOW_UPS[follow].perform(play)
    else:
        play.reveal(holder)
        play.record(holder, "lunges from hiding and misses", held, rule="stealth-grapple")
        provoke_from_target(play)


def _gag_refusal(attempt: Attempt) -> Refusals:
    yield from _stealth_grip_without(attempt, GAG, "gagging")
    if attempt.grip and CHOKE in attempt.grip.extras:
        yield Refusal(f"The choke hold already gags {attempt.target.name}.")


def _gag(play: Play) -> None:
    if rolls_of(play.scene).roll(play, "gag"):
        _add(play, GAG)
        play.record(play.actor, "gags", play.target, rule="gag")
        rolls_of(play.scene).won(play)
    else:
        play.record(play.actor, "fails to gag", play.target, rule="gag")


def _choke_refusal(attempt: Attempt) -> Refusals:
    return _stealth_grip_without(attempt, CHOKE, "choking")


def _choke(play: Play) -> None:
    if rolls_of(play.scene).roll(play, "choke", choking=True):
        _add(play, CHOKE)
        play.record(play.actor, "chokes", play.target, ", who is gagged and suffocating", rule="choke")
        rolls_of(play.scene).won(play)
    else:
        play.record(play.actor, "fails to choke", play.target, rule="choke")


def _takedowns(attempt: Attempt) -> Variants:
    weapons: list[str | None] = [weapon.name for weapon in attempt.actor.wielded if _is_quiet(weapon)]
    for name in weapons or [None]:
        yield f"Silent takedown with {name}" if name else "Silent takedown", replace(attempt.command, weapon=name)


def _takedown_refusal(attempt: Attempt) -> Refusals:
    yield from needs_grapple(attempt)
    if not is_gagged(attempt.scene, attempt.target):
        yield Refusal(f"{attempt.target.name} must be gagged first.")
    if attempt.weapon is None or not _is_quiet(attempt.weapon):
        yield Refusal("A takedown needs a concealed, close or light melee weapon.")
    yield from needs.attack_weapon(attempt)


def _takedown(play: Play) -> None:
    holder, held = play.actor, play.target
    if rolls_of(play.scene).roll(play, "keep hold", leads_on=True):
        play.record(holder, "keeps hold of", held, "for a silent takedown", rule="takedown")
        rolls_of(play.scene).takedown(play)
    else:
        play.record(holder, "botches the takedown and loses the grip on", held, rule="takedown")
        play.end_grip(holder, held)


def _is_quiet(weapon: Weapon) -> bool:
    return weapon.range is None and bool(weapon.tags & {"concealed", "close", "light"})


def _stealth_grip_without(attempt: Attempt, extra: str, doing: str) -> Refusals:
    if attempt.grip is None or STEALTH not in attempt.grip.extras:
        yield Refusal(f"{attempt.actor.name} needs a stealth grapple on {attempt.target.name}.")
    elif extra in attempt.grip.extras:
        yield Refusal(f"{attempt.actor.name} is already {doing} {attempt.target.name}.")


def _add(play: Play, extra: str) -> None:
    assert play.grip, "the refusal saw to that"
    play.set_grip(play.actor, play.target, extras=play.grip.extras | {extra})


def stealth_grapple(cost: str) -> Manoeuvre:
    parts = _stealth_grapple_refusal, _stealth_grapple
    return Manoeuvre("stealth-grapple", "Stealth grapple", cost, *parts, targeted=True, rolls=True, variants=_grabs)


def gag(cost: str) -> Manoeuvre:
    return Manoeuvre("gag", "Gag", cost, _gag_refusal, _gag, targeted=True, rolls=True)


def choke(cost: str) -> Manoeuvre:
    return Manoeuvre("choke", "Choke hold", cost, _choke_refusal, _choke, targeted=True, rolls=True)


def takedown(cost: str) -> Manoeuvre:
    parts = _takedown_refusal, _takedown
    return Manoeuvre("takedown", "Silent takedown", cost, *parts, targeted=True, rolls=True, variants=_takedowns)


_FOLLOW_UPS = {each.key: each for each in (gag(FREE), choke(FREE), takedown(FREE), stealth_drag(FREE))}
