"""Checks as someone would judge them who knows a secret sheet only roughly.

Rounding the chance would not keep a number secret: a player could move their own bonus until the answer changed. So it
is the secret number that is rounded, before any chance is worked out from it.
"""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from rules.play import Check
from rules.score import Score

T = TypeVar("T")

_TOTAL_STEP = 5
_DICE_STEP = 2


def roughened(check: Check[T]) -> Check[T]:
    """The same check for all secret scores that round alike. One that is not a dataclass cannot be changed."""
    rough: Check[T] = _with_rough_scores(check)
    return rough


def _with_rough_scores(part: Any) -> Any:
    if isinstance(part, Score):
        return _rounded(part) if part.secret else part
    if type(part) is tuple:
        return tuple(map(_with_rough_scores, part))
    if is_dataclass(part) and not isinstance(part, type) and hasattr(part, "scores"):
        return replace(part, **{each.name: _with_rough_scores(getattr(part, each.name)) for each in fields(part)})
    return part


def _rounded(score: Score) -> Score:
    bare = replace(score, modifiers=tuple(each for each in score.modifiers if each.edge))
    return bare.plus(_nearest(score.total, _TOTAL_STEP), "about").plus_dice(_nearest(score.dice, _DICE_STEP), "about")


def _nearest(number: int, step: int) -> int:
    return (number + step // 2) // step * step
