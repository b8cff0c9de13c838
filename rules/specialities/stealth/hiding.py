"""Hiding, alone or with a silent victim in tow."""

from collections.abc import Callable

from rules.command import Attempt, Refusal, Refusals, waivable
from rules.creature import Creature
from rules.play import Play
from rules.ruleset import Manoeuvre
from rules.score import Score
from rules.specialities.stealth.states import DRAG, is_on, is_silent, needs_grapple, rolls_of

_LISTED = 8


def _hide_refusal(attempt: Attempt) -> Refusals:
    """The way to hide with a victim is the stealth drag. Only one who has made that can hide again."""
    hider = attempt.actor
    if not is_on(attempt.scene):
        return
    yield from _silent_victims(attempt)
    for grip in attempt.scene.grips_on_victims(hider):
        victim = attempt.scene[grip.held]
        if is_silent(attempt.scene, victim) and DRAG not in grip.extras:
            yield Refusal(f"While grappling {victim.name}, {hider.name} hides with a stealth drag.")


def _silent_victims(attempt: Attempt) -> Refusals:
    for victim in (attempt.scene[grip.held] for grip in attempt.scene.grips_on_victims(attempt.actor)):
        if not is_silent(attempt.scene, victim):
            yield waivable(f"{attempt.actor.name} cannot hide while grappling {victim.name}, who can call out.")


def _hide(play: Play) -> None:
    _hide_from(play, play.scene.enemies_of(play.actor), "hide")


def _stealth_drag_refusal(attempt: Attempt) -> Refusals:
    yield from needs_grapple(attempt)
    if not is_silent(attempt.scene, attempt.target):
        yield Refusal(f"{attempt.target.name} can still speak, and must be gagged or helpless first.")
    if attempt.grip and DRAG in attempt.grip.extras:
        yield Refusal(f"{attempt.actor.name} is already dragging {attempt.target.name} by stealth.")
    yield from _silent_victims(attempt)


def _drag_by_stealth(play: Play) -> None:
    holder, held = play.actor, play.target
    watchers = [enemy for enemy in play.scene.enemies_of(holder) if not enemy.helpless]
    if _hide_from(play, watchers, "stealth-drag") and play.grip:
        play.set_grip(holder, held, extras=play.grip.extras | {DRAG})
        play.record(holder, "can now drag", held, "at full speed", rule="stealth-drag")


def noticed(perform: Callable[[Play], None]) -> Callable[[Play], None]:
    """An attack goes unnoticed only if it silences its victim."""

    def attack(play: Play) -> None:
        was = play.actor
        perform(play)
        if not (play.grip and not play.grip.hangs_on and is_silent(play.scene, play.target)):
            play.reveal(play.actor)
            if was.hidden_from:
                play.aftermath(_tell_of_noticing, was)

    return attack


def _tell_of_noticing(play: Play, hider: Creature) -> None:
    """If it was hidden only from those whom players know nothing of, the line would give them away."""
    if not hider.hidden_from.isdisjoint(play.scene.public.creatures):
        play.record("Everyone notices", play.fresh(hider), rule="hide")


def react(play: Play) -> None:
    """A stealth drag lasts only while the victim cannot speak."""
    for grip in play.scene.grips:
        if DRAG in grip.extras and not is_silent(play.scene, play.scene[grip.held]):
            play.set_grip(play.scene[grip.holder], play.scene[grip.held], extras=grip.extras - {DRAG})


def _hide_from(play: Play, enemies: list[Creature], rule: str) -> bool:
    """One roll, against each enemy that is not in a grip with the hider. Returns whether it fools all it knows of."""
    scene, hider = play.scene, play.actor
    watchers = [each for each in enemies if not (scene.grip(hider, each) or scene.grip(each, hider))]
    passed, fooled = rolls_of(scene).hide(play, watchers, is_on(scene) and bool(scene.grips_on_victims(hider)))
    if passed:
        play.record(hider, "hides from every enemy", rule=rule)
    else:
        some = any(each in play.known.creatures for each in fooled)
        play.record(hider, "hides from some enemies" if some else "fails to hide", rule=rule)
    play.change(hider, hidden_from=fooled)
    return passed


def to_beat(play: Play, watchers: list[Creature], passive: Callable[[Creature], Score]) -> tuple[Score, ...]:
    """The scores to list beside the roll. Open sheets are ranked apart, so that their list says nothing of the rest."""
    known = (passive(each) for each in watchers if each.id in play.known.creatures)
    keen = sorted(known, key=lambda each: -each.total)
    listed = [*[each for each in keen if each.secret][:_LISTED], *[each for each in keen if not each.secret][:_LISTED]]
    return tuple(listed) or (Score(None, "DC").plus(10, "nobody watching"),)


def hide(cost: str) -> Manoeuvre:
    return Manoeuvre("hide", "Hide", cost, _hide_refusal, _hide, rolls=True)


def stealth_drag(cost: str) -> Manoeuvre:
    parts = _stealth_drag_refusal, _drag_by_stealth
    return Manoeuvre("stealth-drag", "Stealth drag", cost, *parts, targeted=True, rolls=True)
