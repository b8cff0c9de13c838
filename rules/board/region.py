"""A set of squares, kept as one number for each row, so that a whole map is cheap to combine and to save."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from rules.board.grid import Space, Square

Box = tuple[int, int, int, int]
"""The column and row of the top-left square, then the width and height."""


@dataclass(frozen=True)
class Region:
    rows: tuple[int, ...] = ()
    """Bit x of ``rows[y]`` is the square (x, y). The last row is never empty, so that equal regions compare equal."""

    @classmethod
    def from_rows(cls, rows: Iterable[int]) -> "Region":
        kept = list(rows)
        while kept and not kept[-1]:
            kept.pop()
        return cls(tuple(kept))

    @classmethod
    def box(cls, x: int, y: int, columns: int, rows: int) -> "Region":
        """Whatever lies above or left of the map is left out."""
        return cls.from_rows([0] * y + [span(x, x + columns - 1)] * (rows + min(0, y)))

    @classmethod
    def of(cls, squares: Iterable[Square]) -> "Region":
        rows: dict[int, int] = {}
        for x, y in squares:
            if x >= 0 <= y:
                rows[y] = rows.get(y, 0) | 1 << x
        return cls(tuple(rows.get(y, 0) for y in range(max(rows, default=-1) + 1)))

    @classmethod
    def unpacked(cls, text: str) -> "Region":
        """Raises ValueError unless ``packed`` could have written it."""
        if text.strip("0123456789abcdef,"):
            raise ValueError("The saved fog makes no sense.")
        return cls.from_rows(int(row or "0", 16) for row in text.split(","))

    @property
    def packed(self) -> str:
        return ",".join(f"{row:x}" if row else "" for row in self.rows)

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __contains__(self, square: Square) -> bool:
        x, y = square
        return x >= 0 and 0 <= y < len(self.rows) and bool(self.rows[y] >> x & 1)

    def __iter__(self) -> Iterator[Square]:
        return ((x, y) for left, y, length in self.runs() for x in range(left, left + length))

    def __or__(self, other: "Region") -> "Region":
        return Region(tuple(mine | theirs for mine, theirs in zip_longest(self.rows, other.rows, fillvalue=0)))

    def __and__(self, other: "Region") -> "Region":
        return Region.from_rows(mine & theirs for mine, theirs in zip(self.rows, other.rows, strict=False))

    def __sub__(self, other: "Region") -> "Region":
        return Region.from_rows(mine & ~theirs for mine, theirs in zip_longest(self.rows, other.rows, fillvalue=0))

    def touches(self, space: Space) -> bool:
        x, y, width = space
        if width == 1:
            return (x, y) in self
        columns = span(x, x + width - 1)
        return any(map(columns.__and__, self.rows[max(0, y) : max(0, y + width)]))

    def grown(self) -> "Region":
        """With every square that is next to one of its own."""
        wide = [0, *(row | row << 1 | row >> 1 for row in self.rows), 0, 0]
        return Region.from_rows(wide[y] | wide[y + 1] | wide[y + 2] for y in range(len(wide) - 2))

    def cropped(self, x: int, y: int, columns: int, rows: int) -> "Region":
        """The part inside a box, counted from the box's corner."""
        return Region.from_rows(row >> x & span(0, columns - 1) for row in self.rows[y : y + rows])

    def runs(self) -> Iterator[tuple[int, int, int]]:
        """Each unbroken stretch of a row: its first column, its row and its length."""
        for y, row in enumerate(self.rows):
            rest = row
            while rest:
                lowest = rest & -rest
                run = rest & ~(rest + lowest)
                yield lowest.bit_length() - 1, y, run.bit_count()
                rest ^= run

    @property
    def bounds(self) -> Box:
        filled = [(y, row) for y, row in enumerate(self.rows) if row]
        if not filled:
            return 0, 0, 0, 0
        left = min((row & -row).bit_length() for _, row in filled) - 1
        return left, filled[0][0], max(self.rows).bit_length() - left, len(self.rows) - filled[0][0]


def span(first: int, last: int) -> int:
    """The bits of a row's columns, from one to another."""
    first = max(0, first)
    return (1 << last + 1) - (1 << first) if last >= first else 0
