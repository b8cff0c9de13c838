"""The GM's changes to what players may know."""

from dataclasses import dataclass

from rules.command import RefusedError, find
from rules.engine.change import Change
from rules.play import Play


@dataclass(frozen=True)
class SetHidden(Change):
    target: str
    hidden_from: frozenset[str] = frozenset()

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        watchers = frozenset(find(play.scene, each).id for each in self.hidden_from)
        play.change(creature, hidden_from=watchers - {creature.id})
        play.record("The GM changes who has noticed", creature, rule="concealment")


@dataclass(frozen=True)
class Conceal(Change):
    """Conceals or reveals a creature, with everyone in a tangle with it."""

    target: str
    on: bool = True

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        tangle = [each for each in play.scene if each.id in play.scene.tangle_of(creature)]
        if self.on and any(each.playable for each in tangle):
            raise RefusedError("A player's creature cannot be concealed, nor anyone in a grip with one.")
        for each in tangle:
            if self.on:
                play.change(each, concealed=True)
            elif not each.playable:
                play.reveal(each)
        play.record(creature, "is concealed" if self.on else "appears", rule="concealment")


@dataclass(frozen=True)
class OpenSheet(Change):
    target: str
    on: bool = True

    def apply(self, play: Play) -> None:
        creature = find(play.scene, self.target)
        play.change(creature, sheet_open=self.on)
        play.record("The GM", "opens" if self.on else "closes", creature, "'s sheet", rule="concealment")
