"""The GM's changes to hit points."""

from dataclasses import asdict, dataclass, replace

from rules.command import RefusedError, find, find_all
from rules.creature import NONLETHAL, Creature
from rules.dice import parse
from rules.engine import health, lasting
from rules.engine.change import Change
from rules.events import Amount, Vitals
from rules.hooks import Wound
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.score import Score

KINDS = ("damage", "healing", "temporary")


@dataclass(frozen=True)
class SetHitPoints(Change):
    """A total below 0 counts only for a creature that can be dying."""

    target: str
    hp: int

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        hp, fate = max(0, min(self.hp, creature.sheet.hp)), ""
        was = creature.hp - creature.below_zero
        play.change(creature, damage=creature.sheet.hp - hp)
        if self.hp != was:
            play.change(creature, below_zero=0)
            if not hp:
                fate = health.wound(play, creature, Wound(creature.hp - self.hp, -self.hp, False, not creature.hp))
        now = hp - play.fresh(creature).below_zero
        vaguely = "is healed" if now > was else "is hurt" if now < was else "is unchanged"
        play.record(creature, f"goes from {was} to {now} {play.scene.ruleset.hit_points}", for_players=vaguely)
        health.tell(play, creature, fate)


@dataclass(frozen=True)
class ChangeHitPoints(Change):
    """Damage, healing or temporary hit points for several creatures. Any dice are rolled once."""

    targets: tuple[str, ...]
    amount: str
    kind: str = "damage"

    def apply(self, play: Play) -> None:
        creatures = find_all(play.scene, self.targets)
        if not creatures or self.kind not in KINDS:
            raise RefusedError("Pick at least one creature, and damage or healing.")
        try:
            dice = parse(self.amount, keeps=False)
        except ValueError as error:
            raise RefusedError(str(error)) from error
        points = play.amount(Score(None, self.kind), dice) if dice.terms else dice.constant
        if points < 0 and not dice.terms:
            raise RefusedError("Type the amount without a sign.")
        points = max(0, points)
        # The roll is shown with the first line, which players must be able to read if they can read any.
        for creature in sorted(creatures, key=lambda each: each.id in play.scene.unseen):
            if self.kind == "damage":
                words = (creature, f"takes {points} damage")
                health.hurt(play, creature, points, words, rule="conditions", for_players="is hurt")
            elif self.kind == "healing":
                words = (creature, f"is healed for {points}")
                health.heal(play, creature, points, words, rule="conditions", for_players="is healed")
            else:
                health.bolster(play, creature, points)


@dataclass(frozen=True)
class Amend(Change):
    """Changes an amount that the log shows, as for a resistance. It logs one amount, which replaces that one."""

    amount: Amount
    points: int
    line: str
    """Names the line that first had the amount."""

    def apply(self, play: Play) -> None:
        old, creature = self.amount, find(play.scene, self.amount.victim)
        if self.points < 0:
            raise RefusedError("Type the amount without a sign.")
        untouched = replace(health.vitals(creature), conditions=old.after.conditions) == old.after
        mend = self._recount if old.nonlethal else self._redo if untouched else self._make_up_the_difference
        after, fate = mend(play, creature)
        words = (f"The GM changes the {'healing' if old.healing else 'damage'} to", creature)
        new = replace(old, points=self.points, after=after, amends=self.line)
        play.record(*words, f"from {old.points} to {self.points}", rule="amend", for_players="", amount=new)
        if creature.has("dead") and not play.fresh(creature).has("dead"):
            play.record(creature, "is alive after all", rule="amend")
        health.tell(play, creature, fate)

    def _recount(self, play: Play, creature: Creature) -> tuple[Vitals, str]:
        play.count(creature, NONLETHAL, max(0, creature.nonlethal + self.points - self.amount.points))
        return self.amount.after, ""

    def _redo(self, play: Play, creature: Creature) -> tuple[Vitals, str]:
        """Nothing has touched its hit points since, so even a death can be taken back."""
        old, combat = self.amount, play.scene.combat
        caused = old.after.conditions if old.healing or creature.hp else old.after.conditions | {"prone"}
        conditions = creature.conditions - (caused - old.before.conditions)
        play.change(creature, **asdict(replace(old.before, conditions=conditions)))
        fate = _shift(play, creature, self.points if old.healing else -self.points, critical=old.critical)
        if not creature.hp:  # It fell then and not now, so its place in the order stands.
            play.scene = replace(play.scene, combat=combat)
        return health.vitals(play.fresh(creature)), fate

    def _make_up_the_difference(self, play: Play, creature: Creature) -> tuple[Vitals, str]:
        """Whatever was wasted the first time, on a creature at 0 or at full health, is not given back."""
        old = self.amount
        counted = abs(_left(old.after) - _left(old.before))
        more = self.points - old.points if self.points > old.points else min(0, self.points - counted)
        fate = _shift(play, creature, more if old.healing else -more)
        lost = _left(health.vitals(creature)) - _left(health.vitals(play.fresh(creature)))
        return replace(old.after, damage=old.after.damage + lost), fate


def _shift(play: Play, creature: Creature, gain: int, *, critical: bool = False) -> str:
    return health.regain(play, creature, gain) if gain >= 0 else health.lose(play, creature, -gain, critical=critical)


def _left(vitals: Vitals) -> int:
    return vitals.temporary_hp - vitals.damage - vitals.below_zero


@dataclass(frozen=True)
class Rest(Change):
    """Restores hit points and powers, and clears up after a fight. With no targets, it is for every character."""

    targets: tuple[str, ...] = ()

    def apply(self, play: Play) -> None:
        resting = [find(play.scene, each) for each in self.targets] or [each for each in play.scene if each.playable]
        if not (resting := [each for each in resting if not each.has("dead")]):
            raise RefusedError("There is nobody alive to rest.")
        dying = ruleset_of(play.scene).dying
        for creature in resting:
            play.record(creature, "rests, and is restored", rule="rest")
            play.change(creature, damage=0, temporary_hp=0, below_zero=0, awake_at_zero=False, used={})
            for counter in dying.counters if dying else ():
                play.count(creature, counter, 0)
            lasting.end(play, creature, lambda each: each.effect.ends != "never")
        for creature in resting:
            _get_up(play, play.fresh(creature))


def _get_up(play: Play, creature: Creature) -> None:
    """A captive who has hit points left stays held."""
    for held in (play.scene[grip.held] for grip in play.scene.grips_by(creature)):
        if held.beaten:
            play.record(creature, "lets go of", held, rule="rest")
            play.end_grip(creature, held)
    if "prone" in creature.conditions and not (creature.helpless or play.scene.grips_on(creature)):
        play.change(creature, conditions=creature.conditions - {"prone"})
