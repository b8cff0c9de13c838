"""Putting a lasting effect on a creature or taking it off, and making up a power."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from rules.abilities import Lasting, Power
from rules.command import RefusedError, find, find_all
from rules.engine import lasting
from rules.engine.change import Change
from rules.play import Play
from rules.ruleset import ruleset_of

T = TypeVar("T")


@dataclass(frozen=True)
class AddEffect(Change):
    targets: tuple[str, ...]
    effect: Lasting
    source: str | None = None
    """Without one, it is timed by the creature whose turn it is."""

    def apply(self, play: Play) -> None:
        bearers = find_all(play.scene, self.targets)
        source = find(play.scene, self.source) if self.source else None
        if not bearers:
            raise RefusedError("Pick at least one creature.")
        _insist(ruleset_of(play.scene).check_effect, self.effect)
        for bearer in bearers:
            lasting.apply(play, bearer, self.effect, source)


@dataclass(frozen=True)
class EndEffect(Change):
    target: str
    name: str

    def apply(self, play: Play) -> None:
        bearer = find(play.scene, self.target)
        if not lasting.end(play, bearer, lambda each: each.effect.name == self.name):
            raise RefusedError(f"{bearer.name} is under no such effect.")


@dataclass(frozen=True)
class MakeUp(Change):
    """Gives one token a power, in place of the last that it made up. Its player may do this too."""

    target: str
    power: Power

    def apply(self, play: Play) -> None:
        creature, ruleset = find(play.scene, self.target), ruleset_of(play.scene)
        if ruleset.manoeuvre("power") is None:
            raise RefusedError(f"{ruleset.name} has no powers.")
        _insist(ruleset.check_power, self.power)
        if any(each.name.casefold() == self.power.name.casefold() for each in creature.sheet.powers):
            raise RefusedError(f"{creature.name} already has a power called {self.power.name}.")
        play.change(creature, made_up=self.power)
        play.record(creature, f"makes up a power: {self.power.name}", rule="power", for_players="prepares something")


def _insist(check: Callable[[T], None], value: T) -> None:
    try:
        check(value)
    except ValueError as error:
        raise RefusedError(str(error)) from error
