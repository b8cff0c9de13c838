"""What a map's stored lists may hold."""

from typing import TypeGuard

from django.core.exceptions import ValidationError

from tabletop import limits

_LARGEST_PICTURE = 10 * limits.MAP_SQUARES


def validate_segments(value: object) -> None:
    if not isinstance(value, list) or not all(_numbers(each, 4, 0, limits.MAP_SQUARES) for each in value):
        raise ValidationError(f"A wall, door or window needs two ends, each from 0 to {limits.MAP_SQUARES} squares.")


def validate_squares(value: object) -> None:
    if not isinstance(value, list) or not all(map(is_square, value)):
        raise ValidationError("Difficult ground must be whole squares of the map.")


def validate_picture_box(value: object) -> None:
    if value is not None and not (_numbers(value, 4, -_LARGEST_PICTURE, _LARGEST_PICTURE) and min(value[2:]) > 0):
        raise ValidationError(f"The picture must be near the grid, and {_LARGEST_PICTURE:,} squares at most.")


def is_square(value: object) -> bool:
    return _numbers(value, 2, 0, limits.MAP_SQUARES - 1) and all(isinstance(each, int) for each in value)


def _numbers(value: object, count: int, low: float, high: float) -> TypeGuard[list[float]]:
    """NaN fails every comparison, so it is refused too."""
    return (
        isinstance(value, list | tuple)
        and len(value) == count
        and all(type(each) in (int, float) and low <= each <= high for each in value)
    )
