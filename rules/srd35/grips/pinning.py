"""The pin: making and renewing one, breaking another's, and what a pinner can do."""

from dataclasses import replace

from rules import everyday
from rules.command import Attempt, Refusal, Refusals
from rules.creature import Creature
from rules.d20.third.numbers import attack_bonus
from rules.d20.third.turn import STANDARD
from rules.play import Play, unresisted
from rules.ruleset import FREE, Manoeuvre, Variants
from rules.scene import SHIELD
from rules.specialities.stealth.states import SILENCED
from rules.srd35.contest import Contest
from rules.srd35.grips.checks import against_target, needs_opponent, won
from rules.srd35.numbers import special_size_modifier
from rules.srd35.states import GRAPPLED, PINNED, grip_between, is_pinning, pinned_by
from rules.srd35.turn import in_place_of_an_attack, lowered

_RENEWED = "pinned "


def _pins_target(attempt: Attempt) -> bool:
    return attempt.grip is not None and attempt.grip.stage == PINNED


def _needs_pin(attempt: Attempt) -> Refusals:
    if not _pins_target(attempt):
        yield Refusal(f"{attempt.actor.name} must pin {attempt.target.name} first.")


def _pin_variants(attempt: Attempt) -> Variants:
    yield "Keep the pin" if _pins_target(attempt) else "Pin", attempt.command


def _pin_refusal(attempt: Attempt) -> Refusals:
    yield from needs_opponent(attempt)
    scene, pinner = attempt.scene, attempt.actor
    if is_pinning(scene, pinner) and not _pins_target(attempt):
        yield Refusal(f"{pinner.name} is already pinning someone else.")
    if _pins_target(attempt) and (scene.combat is None or _RENEWED + attempt.target.id in scene.spent_by(pinner)):
        yield Refusal(f"{attempt.target.name} is already pinned by {pinner.name}.")


def _pin(play: Play) -> None:
    pinner, held, is_keeping = play.actor, play.target, _pins_target(play)
    if not play.check(against_target(play), "pin"):
        play.record(pinner, "fails to keep the pin on" if is_keeping else "fails to pin", held, rule="pin")
        return
    play.record(pinner, "keeps the pin on" if is_keeping else "pins", held, rule="pin")
    for other in pinned_by(play.scene, held):
        unpin(play, held, other)
        play.record(held, "loses the pin on", other, rule="pin")
    play.end_grip(held, pinner)
    play.set_grip(pinner, held, stage=PINNED)
    keep_pin(play)
    won(play)


def keep_pin(play: Play) -> None:
    """The actor's pin on the target outlasts this turn."""
    play.spend(play.actor, _RENEWED + play.target.id)


def unpin(play: Play, holder: Creature, held: Creature) -> None:
    grip = play.scene.grip(holder, held)
    assert grip, "there is a pin"
    play.set_grip(holder, held, stage=GRAPPLED, extras=grip.extras - {SILENCED, SHIELD}, against=frozenset())


def end_turn(play: Play, creature: Creature) -> None:
    for held in pinned_by(play.scene, creature):
        if _RENEWED + held.id not in play.scene.spent_by(creature):
            unpin(play, creature, held)
            play.record(creature, "'s pin on", held, "runs out, and they are still grappling", rule="pin")


def _others_pinned(attempt: Attempt) -> list[Creature]:
    return [each for each in pinned_by(attempt.scene, attempt.target) if each.id != attempt.actor.id]


def _break_variants(attempt: Attempt) -> Variants:
    if _others_pinned(attempt):
        yield "Break the pin", attempt.command


def _break_refusal(attempt: Attempt) -> Refusals:
    if not _others_pinned(attempt):
        yield Refusal(f"{attempt.target.name} is pinning nobody else.")
    yield from needs_opponent(attempt)


def _break(play: Play) -> None:
    actor, pinner, held = play.actor, play.target, _others_pinned(play)[0]
    if play.check(against_target(play), "break the pin"):
        unpin(play, pinner, held)
        play.record(actor, "breaks", pinner, "'s pin on", held, rule="break-pin")
        won(play)
    else:
        play.record(actor, "fails to break", pinner, "'s pin on", held, rule="break-pin")


def _silence_variants(attempt: Attempt) -> Variants:
    if attempt.grip and _pins_target(attempt):
        yield "Let them speak" if SILENCED in attempt.grip.extras else "Stop them speaking", attempt.command


def _silence(play: Play) -> None:
    assert play.grip, "the refusal saw to that"
    words = ("lets", play.target, "speak") if SILENCED in play.grip.extras else ("stops", play.target, "from speaking")
    play.set_grip(play.actor, play.target, extras=play.grip.extras ^ {SILENCED})
    play.record(play.actor, *words, rule="silence")


def _snatch_variants(attempt: Attempt) -> Variants:
    if _pins_target(attempt):
        yield "Snatch a worn item", attempt.command


def _snatch(play: Play) -> None:
    """An unarmed disarm."""
    taker, held = play.actor, play.target
    larger = special_size_modifier(taker) - special_size_modifier(held)
    own = lowered(play, attack_bonus(taker, None)).plus(-4, "unarmed").plus(max(0, larger), "larger")
    theirs = attack_bonus(held, None).plus(4, "well secured").plus(-4, "not a weapon").plus(max(0, -larger), "larger")
    if play.check(unresisted(held) or Contest(own, (theirs.to("keep the item"),)), "snatch"):
        play.record(taker, "snatches an item from", held, rule="snatch")
    else:
        play.record(taker, "fails to snatch an item from", held, rule="snatch")


def _release_refusal(attempt: Attempt) -> Refusals:
    """Between two who can both fight on, the only way out is to escape."""
    scene, actor, target = attempt.scene, attempt.actor, attempt.target
    grip = grip_between(scene, actor, target)
    if grip is None:
        yield from everyday.RELEASE.refusal(attempt)
        return
    has_the_say = grip.holder == actor.id and (
        grip.stage == PINNED or bool(grip.extras) or not target.is_enemy_of(actor)
    )
    if not (has_the_say or target.incapacitated):
        yield Refusal(f"{target.name} is grappling too, so {actor.name} must pin them or escape.")


def _release(play: Play) -> None:
    everyday.RELEASE.perform(play)
    play.end_grip(play.target, play.actor)


PIN = in_place_of_an_attack(
    Manoeuvre("pin", "Pin", STANDARD, _pin_refusal, _pin, targeted=True, rolls=True, variants=_pin_variants)
)
BREAK_PIN = in_place_of_an_attack(
    Manoeuvre(
        "break-pin",
        "Break the pin",
        STANDARD,
        _break_refusal,
        _break,
        targeted=True,
        rolls=True,
        variants=_break_variants,
    )
)
SILENCE = Manoeuvre(
    "silence",
    "Stop them speaking",
    FREE,
    _needs_pin,
    _silence,
    targeted=True,
    variants=_silence_variants,
    any_time=True,
    seldom=True,
)
SNATCH = in_place_of_an_attack(
    Manoeuvre(
        "snatch",
        "Snatch a worn item",
        STANDARD,
        _needs_pin,
        _snatch,
        targeted=True,
        rolls=True,
        variants=_snatch_variants,
        seldom=True,
    )
)
RELEASE = replace(everyday.RELEASE, refusal=_release_refusal, perform=_release)
