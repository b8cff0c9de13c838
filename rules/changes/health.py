"""The GM's changes to hit points."""

from dataclasses import asdict, dataclass, replace

from rules.command import RefusedError, find
from rules.creature import Creature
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
        play.change(creature, damage=creature.sheet.hp - hp)
        if not hp and (creature.hp or self.hp != -creature.below_zero):
            play.change(creature, below_zero=0)
            fate = health.wound(play, creature, Wound(creature.hp - self.hp, -self.hp, False, not creature.hp))
        vaguely = "is healed" if hp > creature.hp else "is hurt" if hp < creature.hp else "is unchanged"
        was, now = (each.hp - each.below_zero for each in (creature, play.fresh(creature)))
        play.record(creature, f"goes from {was} to {now} {play.scene.ruleset.hit_points}", for_players=vaguely)
        health.tell(play, creature, fate)


@dataclass(frozen=True)
class ChangeHitPoints(Change):
    """Damage, healing or temporary hit points for several creatures. Any dice are rolled once."""

    targets: tuple[str, ...]
    amount: str
    kind: str = "damage"

    def apply(self, play: Play) -> None:
        creatures = [find(play.scene, each) for each in dict.fromkeys(self.targets)]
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
                health.hurt(
                    play,
                    creature,
                    points,
                    (creature, f"takes {points} damage"),
                    rule="conditions",
                    for_players="is hurt",
                )
            elif self.kind == "healing":
                health.heal(
                    play,
                    creature,
                    points,
                    (creature, f"is healed for {points}"),
                    rule="conditions",
                    for_players="is healed",
                )
            else:
                health.bolster(play, creature, points)


@dataclass(frozen=True)
class Amend(Change):
    """Changes an amount that the log shows, as for a resistance."""

    amount: Amount
    points: int
    line: str
    """Names the line that first had the amount."""

    def apply(self, play: Play) -> None:
        old, creature = self.amount, find(play.scene, self.amount.victim)
        what = "healing" if old.healing else "damage"
        words = ("The GM changes the", what, "to", creature, f"from {old.points} to {self.points}")
        if replace(health.vitals(creature), conditions=old.after.conditions) == old.after:
            self._redo(play, creature, words)
        else:
            self._make_up_the_difference(play, creature, words)

    def _redo(self, play: Play, creature: Creature, words: health.Words) -> None:
        """Nothing has touched its hit points since, so even a death can be taken back."""
        old = self.amount
        felled = {"dead", "prone"} - old.before.conditions if not (old.healing or creature.hp) else set()
        play.change(creature, **asdict(old.before) | {"conditions": creature.conditions - felled})
        if old.healing:
            health.heal(play, creature, self.points, words, rule="amend", for_players="", amends=self.line)
        else:
            health.hurt(
                play,
                creature,
                self.points,
                words,
                rule="amend",
                critical=old.critical,
                for_players="",
                amends=self.line,
            )

    def _make_up_the_difference(self, play: Play, creature: Creature, words: health.Words) -> None:
        """Whatever was wasted the first time, on a creature at 0 or at full health, is not given back."""
        old = self.amount
        counted = abs(_left(old.after) - _left(old.before))
        more = self.points - old.points if self.points > old.points else min(0, self.points - counted)
        lost = -more if old.healing else more
        after = replace(old.after, damage=old.after.damage + lost)
        play.record(
            *words, rule="amend", for_players="", amount=replace(old, points=self.points, after=after, amends=self.line)
        )
        if lost > 0:
            health.hurt(
                play,
                creature,
                lost,
                (creature, f"takes {lost} damage"),
                rule="amend",
                for_players="is hurt",
                amends=self.line + " rest",
            )
        elif lost:
            health.heal(
                play,
                creature,
                -lost,
                (creature, f"gets {-lost} back"),
                rule="amend",
                for_players="is healed",
                amends=self.line + " rest",
            )


def _left(vitals: Vitals) -> int:
    return vitals.temporary_hp - vitals.damage - vitals.below_zero


@dataclass(frozen=True)
class Rest(Change):
    """Restores hit points and powers, and ends effects. With no targets, it is for every player's creature."""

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
