"""The nine size categories."""

from enum import IntEnum
from typing import TypeVar

_Cell = TypeVar("_Cell")


class Size(IntEnum):
    """A size category. Subtracting two gives the number of categories between them."""

    FINE = -4
    DIMINUTIVE = -3
    TINY = -2
    SMALL = -1
    MEDIUM = 0
    LARGE = 1
    HUGE = 2
    GARGANTUAN = 3
    COLOSSAL = 4

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def space(self) -> float:
        """Feet across."""
        return self.pick(0.5, 1, 2.5, 5, 5, 10, 15, 20, 30)

    @property
    def reach(self) -> int:
        return self.pick(0, 0, 0, 5, 5, 10, 15, 20, 30)

    def pick(self, *row: _Cell) -> _Cell:
        """This size's cell in a table row that runs from Fine to Colossal."""
        return row[self - Size.FINE]
