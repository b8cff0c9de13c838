"""The GM's changes to doors."""

from dataclasses import dataclass, replace

from rules.actions.doors import swung
from rules.board.fog import DoorSetting
from rules.board.walls import Segment
from rules.command import RefusedError
from rules.engine.change import Change
from rules.play import Play


@dataclass(frozen=True)
class OpenDoor(Change):
    """A door that the GM opens is no longer locked or secret."""

    door: Segment
    on: bool = True

    def apply(self, play: Play) -> None:
        _insist_on(play, self.door)
        before = play.scene
        if self.on:
            _set(play, DoorSetting(self.door))
        play.scene = swung(play.scene, self.door, on=self.on)
        words = "A door opens" if self.on else "A door closes"
        if before.public.open_doors == play.scene.public.open_doors and before.public.terrain is not before.terrain:
            play.confide(words, rule="walking")
        else:
            play.record(words, rule="walking")


@dataclass(frozen=True)
class SetDoor(Change):
    """Locks or hides a door, which also closes it. None leaves that side of it as it is."""

    door: Segment
    locked: bool | None = None
    secret: bool | None = None

    def apply(self, play: Play) -> None:
        _insist_on(play, self.door)
        old = play.scene.setting_of(self.door)
        locked, secret = (
            was if new is None else new for was, new in ((old.locked, self.locked), (old.secret, self.secret))
        )
        _set(play, DoorSetting(self.door, locked, secret))
        if locked or secret:
            play.scene = swung(play.scene, self.door, on=False)
        play.confide(
            f"A door is now {'locked' if locked else 'unlocked'} and {'secret' if secret else 'plain to see'}",
            rule="doors",
        )


def _insist_on(play: Play, door: Segment) -> None:
    if door not in play.scene.terrain.doors:
        raise RefusedError("There is no such door.")


def _set(play: Play, setting: DoorSetting) -> None:
    """Only what differs from the map is kept, so that the rest follows the GM's edits."""
    others = tuple(each for each in play.scene.door_settings if each.door != setting.door)
    play.scene = replace(play.scene, door_settings=others)
    if play.scene.setting_of(setting.door) != setting:
        play.scene = replace(play.scene, door_settings=(*others, setting))
