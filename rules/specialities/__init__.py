"""The moves that one game is known for, and that the others can borrow. A game supplies only its rolls."""

from rules.play import Play
from rules.scene import Scene
from rules.specialities.riding import throwing
from rules.specialities.stealth import lending


def react(play: Play, before: Scene) -> None:
    """For the ``react`` of a game that has both."""
    throwing.react(play, before)
    lending.react(play, before)
