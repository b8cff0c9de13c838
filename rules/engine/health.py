"""Damage, healing, and what follows from having no hit points."""

from dataclasses import fields, replace

from rules.creature import NONLETHAL, Creature
from rules.events import Amount, Vitals
from rules.hooks import Dying, Wound
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.scene import Scene
from rules.score import Score

DYING, MONSTERS_DYING = "dying", "monsters_dying"
HOUSE_RULES = {
    DYING: "Player characters at 0 can die, and roll to recover",
    MONSTERS_DYING: "The GM's creatures at 0 can die, and roll to recover",
}
"""For a game to offer among its own."""

Words = tuple[str | Creature, ...]


def dying_rules(scene: Scene, creature: Creature) -> Dying | None:
    """None if the creature just drops at 0, or is dead already."""
    applies = (DYING if creature.playable else MONSTERS_DYING) in scene.house_rules and not creature.has("dead")
    return ruleset_of(scene).dying if applies else None


def is_dying(scene: Scene, creature: Creature) -> bool:
    dying = dying_rules(scene, creature)
    return dying is not None and dying.is_dying(creature)


def is_out(scene: Scene, creature: Creature) -> bool:
    """Whether it is dead, or has dropped with nothing more to roll for."""
    return creature.has("dead") or (creature.helpless and creature.hp == 0 and not dying_rules(scene, creature))


def vitals(creature: Creature) -> Vitals:
    return Vitals(*(getattr(creature, each.name) for each in fields(Vitals)))


def hurt(
    play: Play,
    victim: Creature,
    points: int,
    words: Words,
    *,
    rule: str,
    critical: bool = False,
    less: Score | None = None,
    for_players: str | None = None,
) -> None:
    """Deal damage, and log it as an amount that the GM can change."""

    def land(play: Play) -> None:
        before, fate = vitals(play.fresh(victim)), lose(play, victim, points, critical=critical)
        amount = Amount(victim.id, points, before, vitals(play.fresh(victim)), critical=critical)
        play.record(*words, rule=rule, less=less, for_players=for_players, amount=amount)
        tell(play, victim, fate)

    play.aftermath(land)


def bruise(play: Play, victim: Creature, points: int, words: Words, *, rule: str) -> None:
    """``hurt``, for nonlethal damage."""

    def land(play: Play) -> None:
        play.count(victim, NONLETHAL, play.fresh(victim).nonlethal + points)
        play.record(*words, rule=rule, amount=Amount(victim.id, points, nonlethal=True))

    play.aftermath(land)


def lose(play: Play, victim: Creature, points: int, *, critical: bool = False) -> str:
    """``hurt`` with nothing logged. Returns any words for what becomes of the victim."""
    before = play.fresh(victim)
    play.hurt(before, points)
    through = points - before.temporary_hp
    if through <= 0 or play.fresh(victim).hp:
        return ""
    return wound(play, victim, Wound(through, through - before.hp, critical, was_down=before.hp == 0))


def wound(play: Play, victim: Creature, blow: Wound) -> str:
    """For a creature that is now at 0. Returns the words for what becomes of it, if its game has any."""
    play.change(victim, awake_at_zero=False)
    dying = dying_rules(play.scene, play.fresh(victim))
    return dying.wounded(play, play.fresh(victim), blow) if dying else ""


def heal(
    play: Play, patient: Creature, points: int, words: Words, *, rule: str, for_players: str | None = None
) -> None:
    before, fate = vitals(play.fresh(patient)), regain(play, patient, points)
    amount = Amount(patient.id, points, before, vitals(play.fresh(patient)), healing=True)
    play.record(*words, rule=rule, for_players=for_players, amount=amount)
    tell(play, patient, fate)


def regain(play: Play, patient: Creature, points: int) -> str:
    """``heal`` with nothing logged. Returns any words for what becomes of the patient."""
    before = play.fresh(patient)
    if not points:
        return ""
    if before.nonlethal:
        play.count(patient, NONLETHAL, max(0, before.nonlethal - points))
    repaid = min(points, before.below_zero)
    damage = max(0, min(before.damage, before.sheet.hp) - (points - repaid))
    play.change(patient, damage=damage, below_zero=before.below_zero - repaid)
    return "" if before.hp else _healed(play, patient)


def bolster(play: Play, creature: Creature, points: int) -> None:
    """Temporary hit points do not add up, so the larger store stands."""
    play.change(creature, temporary_hp=max(points, play.fresh(creature).temporary_hp))
    words = f"temporary {play.scene.ruleset.hit_points}"
    play.record(
        creature, f"has {play.fresh(creature).temporary_hp} {words}", rule="temporary", for_players=f"gains {words}"
    )


def tell(play: Play, creature: Creature, fate: str) -> None:
    if fate:
        play.record(creature, fate, rule="dying")


def start_turn(play: Play, creature: Creature) -> None:
    if (dying := dying_rules(play.scene, creature)) and dying.is_dying(creature):
        dying.check(play, creature)


def settle(play: Play, before: Scene) -> None:
    """Announce those who have just dropped, and revive any whose hit points came back by other means than healing."""
    for creature in play.scene:
        was = before.creatures.get(creature.id, creature)
        if was is creature:
            continue
        if creature.hp and not was.hp:
            tell(play, creature, _healed(play, creature))
            if was.has("unconscious") and not creature.fallen:
                play.record(creature, "comes round", rule="conditions")
        elif was.hp and not creature.hp:
            told = creature.awake_at_zero or is_dying(play.scene, creature) or creature.has("dead") > was.has("dead")
            if not told:
                play.record(creature, "drops unconscious", rule="conditions")
        elif (creature.nonlethal or was.nonlethal) and creature.has("unconscious") != was.has("unconscious"):
            play.record(creature, "comes round" if was.has("unconscious") else "is knocked out", rule="conditions")


def _healed(play: Play, creature: Creature) -> str:
    """The game is asked even with its house rule off, which may have been on when the creature fell."""
    creature, dying = play.fresh(creature), ruleset_of(play.scene).dying
    if creature.hp and (creature.below_zero or creature.awake_at_zero):
        play.scene = play.scene.with_creatures(replace(creature, below_zero=0, awake_at_zero=False))
    return dying.healed(play, play.fresh(creature)) if dying else ""
