"""The GM's changes to doors."""

from dataclasses import dataclass, replace

from rules.board.walls import Segment
from rules.command import RefusedError
from rules.engine.change import Change
from rules.play import Play


@dataclass(frozen=True)
class OpenDoor(Change):
    door: Segment
    on: bool = True

    def apply(self, play: Play) -> None:
        if self.door not in play.scene.terrain.doors:
            raise RefusedError("There is no such door.")
        others = play.scene.open_doors - {self.door}
        play.scene = replace(play.scene, open_doors=others | {self.door} if self.on else others)
        play.record("A door opens" if self.on else "A door closes", rule="walking")
