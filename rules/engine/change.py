"""What the engine needs of a change by the GM."""

from abc import ABC, abstractmethod
from typing import ClassVar

from rules.play import Play


class Change(ABC):
    """It runs as an action does, because it can lead to rolls and questions."""

    may_ask: ClassVar[bool] = True
    """False for one that cannot be saved beside an open question, and so takes the usual answers."""

    @abstractmethod
    def apply(self, play: Play) -> None:
        """Raises RefusedError if the change makes no sense."""
