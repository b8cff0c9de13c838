"""The GM's changes to grips."""

from dataclasses import dataclass

from rules.command import RefusedError, find
from rules.creature import Creature
from rules.engine.change import Change
from rules.movement import riders
from rules.play import Play
from rules.ruleset import ruleset_of
from rules.scene import ABOARD, SHIELD, SWALLOWED, Scene


@dataclass(frozen=True)
class SetGrip(Change):
    """Makes or replaces the holder's grip on the target. With no stage, ends it."""

    holder: str
    target: str
    stage: str | None = None
    extras: frozenset[str] = frozenset()

    def apply(self, play: Play) -> None:
        holder, held, ruleset = find(play.scene, self.holder), find(play.scene, self.target), play.scene.ruleset
        if self.stage is None:
            if play.scene.grip(holder, held) is None:
                raise RefusedError(f"{holder.name} has no grip on {held.name}.")
            play.record("The GM ends", holder, "'s grip on", held, rule="grips")
            play.end_grip(holder, held)
            return
        stages, extras = ruleset_of(play.scene).grip_words(play.scene.house_rules)
        if self.stage not in stages or not self.extras <= extras.keys() or holder.id == held.id:
            raise RefusedError(f"{ruleset.name} has no such grip.")
        if holder.incapacitated:
            raise RefusedError(f"{holder.name} is incapacitated and cannot hold anyone.")
        if play.scene.parted(holder, held) or play.scene.swallower_of(holder):
            raise RefusedError("A swallowed creature can neither hold nor be held by anyone else.")
        if self.stage == SWALLOWED:
            if riders.would_loop(play.scene, held, holder):
                raise RefusedError(f"{held.name} is carrying {holder.name}.")
            riders.swallow(play, holder, held)
        elif self.stage != ABOARD:
            facing = _shield_facing(play.scene, holder, held) if SHIELD in self.extras else frozenset()
            play.set_grip(holder, held, stage=self.stage, extras=self.extras, against=facing)
        elif play.scene.host_of(holder) or riders.would_loop(play.scene, holder, held):
            raise RefusedError(f"{holder.name} is already aboard someone, or is carrying {held.name}.")
        else:
            riders.board(play, holder, held)
        play.record("By the GM's word,", holder, ruleset.stages[self.stage], held, rule="grips")


def _shield_facing(scene: Scene, holder: Creature, held: Creature) -> frozenset[str]:
    """A shield that is already up stays as it was turned. A new one faces every enemy."""
    grip = scene.grip(holder, held)
    if grip and SHIELD in grip.extras:
        return grip.against
    return frozenset(enemy.id for enemy in scene.enemies_of(holder)) - {held.id}
