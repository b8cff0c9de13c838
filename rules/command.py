"""What a creature is asked to do, and why it may not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rules.abilities import Power
from rules.board.grid import Square
from rules.creature import Creature
from rules.scene import Grip, Scene
from rules.sheet import Weapon


@dataclass(frozen=True)
class Command:
    """Creatures are named by id. An action reads only the fields that it needs."""

    action: str
    actor: str
    target: str | None = None
    weapon: str | None = None
    """Unarmed if None."""
    follow: str | None = None
    """The action to try at once if this one succeeds."""
    to: Square | None = None
    mode: str | None = None
    against: tuple[str, ...] | None = None
    dc: int | None = None
    drop: int | None = None
    cost: str | None = None
    text: str | None = None
    bonus: str | None = None
    """Such as ``+2`` or ``-1d``."""
    force: bool = False
    """The GM's "allow anyway"."""
    power: str | None = None
    targets: tuple[str, ...] = ()
    """Those chosen for a power. One that is placed takes ``to``."""
    routine: int | None = None
    """Which of the sheet's full attacks, counting from 0."""
    extra_damage: tuple[str, ...] = ()
    """The names of those kinds on the sheet that are switched on."""
    roll: str | None = None
    """The kind of roll that a bonus waits for."""
    door: str | None = None
    """As ``options`` names it."""


class RefusedError(Exception):
    """An illegal command or answer. Its text is a sentence for a player."""

    def __init__(self, reason: str, *, waivable: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.waivable = waivable
        """It is about turn, actions, reach, hands, size or speed, so the GM may allow it anyway."""


def find(scene: Scene, creature_id: str) -> Creature:
    if creature_id not in scene.creatures:
        raise RefusedError("There is no such creature on the table.")
    return scene[creature_id]


def find_all(scene: Scene, ids: Iterable[str]) -> list[Creature]:
    """Each once, in the order given."""
    return [find(scene, each) for each in dict.fromkeys(ids)]


@dataclass(frozen=True)
class Refusal:
    reason: str
    waivable: bool = False

    def stops(self, command: Command) -> bool:
        return not (self.waivable and command.force)


Refusals = Iterator[Refusal]
"""Read only as far as the first that cannot be waived, so what follows such a refusal may rely on it."""


def waivable(reason: str) -> Refusal:
    return Refusal(reason, waivable=True)


@dataclass
class Attempt:
    """A command held against a scene."""

    scene: Scene
    command: Command

    @property
    def actor(self) -> Creature:
        return self.scene[self.command.actor]

    @property
    def target(self) -> Creature:
        return self.scene[self.command.target or ""]

    @property
    def weapon(self) -> Weapon | None:
        return self.actor.sheet.weapon(self.command.weapon)

    @property
    def power(self) -> Power | None:
        return self.actor.powers.get(self.command.power or "")

    @property
    def grip(self) -> Grip | None:
        """The actor's grip on the target."""
        return self.scene.grip(self.actor, self.target)

    @property
    def known(self) -> Scene:
        """The scene without the creatures that the actor's player knows nothing of."""
        return self.scene.known_to(self.actor)
