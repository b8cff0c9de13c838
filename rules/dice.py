"""Dice, and expressions such as ``2d6+3``."""

import re
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

MOST_DICE = 100
MOST_SIDES = 1000
LONGEST_EXPRESSION = 200
_MOST_COUNTED = 600
"""Dice that could total more than this are not counted total by total."""

Dice = Callable[[int], int]
"""Takes a number of sides and gives a face."""

_SIGNS = re.compile(r"\s*([+-]?)\s*(-?)\s*")
_TERM = re.compile(r"([0-9]{0,6})d([0-9]{1,6}|%)(?:k([hl])([0-9]{0,6}))?|([0-9]{1,6})", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2,}\b")
_MINUSES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "---")


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@dataclass(frozen=True)
class Term:
    """``count`` dice of one kind, of which the highest (or lowest) ``keep`` count."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    sign: int = 1

    def __str__(self) -> str:
        """With its sign, and without saying which are kept."""
        return f"{self.sign * self.count:+}d{self.sides}"

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The positions of the faces that count."""
        ranked = sorted(range(self.count), key=faces.__getitem__, reverse=not self.lowest)
        return sorted(ranked[: self.keep])


@dataclass(frozen=True)
class Expression:
    terms: tuple[Term, ...]
    constant: int

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides of every die to roll, in order."""
        return tuple(term.sides for term in self.terms for _ in range(term.count))

    @property
    def maximum(self) -> int:
        return self.constant + sum(term.keep * (term.sides if term.sign > 0 else -1) for term in self.terms)

    def weights(self, faces: Sequence[int]) -> list[int]:
        """For each face: 1 if it is added, -1 if subtracted, 0 if dropped."""
        weights: list[int] = []
        for term in self.terms:
            kept = term.kept(faces[len(weights) : len(weights) + term.count])
            weights += [term.sign if place in kept else 0 for place in range(term.count)]
        return weights

    def times(self, repeats: int) -> "Expression":
        """The expression rolled several times over and summed, as a critical hit does."""
        return Expression(self.terms * repeats, self.constant * repeats)

    def __add__(self, other: "Expression") -> "Expression":
        return Expression(self.terms + other.terms, self.constant + other.constant)

    def __neg__(self) -> "Expression":
        return Expression(tuple(replace(term, sign=-term.sign) for term in self.terms), -self.constant)

    def expected(self, value: Callable[[int], int]) -> Fraction:
        """The mean of ``value(total)``, with every die kept. For a great many totals, it is the value of the mean."""
        if sum(self.sides) > _MOST_COUNTED:
            doubled = sum(term.sign * term.count * (term.sides + 1) for term in self.terms)
            return Fraction(value(self.constant + doubled // 2) + value(self.constant + (doubled + 1) // 2), 2)
        ways = totals(self.terms)
        return Fraction(sum(count * value(self.constant + total) for total, count in ways.items()), ways.total())


NO_DICE = Expression((), 0)


@lru_cache(maxsize=256)
def totals(terms: tuple[Term, ...]) -> Counter[int]:
    """The number of ways to roll each total, with every die kept. The result is shared, so must not be changed."""
    ways = Counter({0: 1})
    for term in terms:
        for _ in range(term.count):
            so_far, ways = ways, Counter()
            for total, count in so_far.items():
                for face in range(1, term.sides + 1):
                    ways[total + term.sign * face] += count
    return ways


@lru_cache(maxsize=1024)
def parse(text: str, *, keeps: bool = True) -> Expression:
    """Read a sum of whole numbers and dice. Raises ValueError, with a sentence that names the place of the fault."""
    if len(text) > LONGEST_EXPRESSION:
        raise ValueError(f"Dice can be at most {LONGEST_EXPRESSION} characters long.")
    text = text.translate(_MINUSES).rstrip()
    terms: list[Term] = []
    constant = place = 0
    while place == 0 or place < len(text):
        signs = _SIGNS.match(text, place)
        assert signs, "every part of the pattern is optional"
        if place and not signs[1]:
            word = _WORD.match(text, signs.end())
            raise _fault(text, signs.end(), f"leave out words such as “{word[0]}”" if word else "expected + or -")
        found = _TERM.match(text, signs.end())
        if not found:
            raise _fault(text, signs.end(), "expected a number or dice such as 2d6")
        sign = -1 if (signs[1] + signs[2]).count("-") == 1 else 1
        if found[5]:
            constant += sign * int(found[5])
        elif found[3] and not keeps:
            raise _fault(text, found.start(3) - 1, "damage cannot use kh or kl")
        else:
            terms.append(_term(found, sign))
            if sum(term.count for term in terms) > MOST_DICE:
                raise _fault(text, found.start(), f"at most {MOST_DICE} dice can be rolled")
        place = found.end()
    return Expression(tuple(terms), constant)


def _term(found: re.Match[str], sign: int) -> Term:
    count = int(found[1] or 1)
    sides = 100 if found[2] == "%" else int(found[2])
    keep = int(found[4] or 1) if found[3] else count
    if not 1 <= sides <= MOST_SIDES:
        raise _fault(found.string, found.start(2), f"a die has 1 to {MOST_SIDES:,} sides")
    if not 1 <= keep <= count:
        raise _fault(found.string, found.start(), "roll at least one die, and keep no more than you roll")
    return Term(count, sides, keep, (found[3] or "").lower() == "l", sign)


def _fault(text: str, place: int, cause: str) -> ValueError:
    where = f"at character {place + 1}" if place < len(text) else "at its end"
    return ValueError(f"Cannot read “{text}” {where}: {cause}.")
