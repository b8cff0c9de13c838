"""Declaring the fields of a sheet or an ability, and checking their values."""

from collections.abc import Collection, Iterable
from dataclasses import field, fields
from typing import Any

from rules.dice import parse

LONGEST_NAME = 80


def between(low: float, high: float, default: float | None) -> Any:
    """A numeric field whose range is checked, and which a form can read from the field's ``metadata``."""
    return field(default=default, metadata={"low": low, "high": high})


def check_ranges(record: Any) -> None:
    for each in fields(record):
        value, limits = getattr(record, each.name), each.metadata
        if limits and value is not None and not limits["low"] <= value <= limits["high"]:
            name = each.name.replace("_", " ")
            raise ValueError(f"The {name} must be from {limits['low']:,} to {limits['high']:,}, not {value}.")


def check_dice(*amounts: str) -> None:
    """Each is blank, or dice that are all kept."""
    for amount in filter(None, amounts):
        parse(amount, keeps=False)


def check_name(name: str, what: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME:
        raise ValueError(f"{what} needs a name, of at most {LONGEST_NAME} characters.")


def check_choice(value: str, choices: Collection[str], what: str) -> None:
    if value not in choices:
        raise ValueError(f"{what} must be one of: {', '.join(choices)}.")


def check_distinct(names: Iterable[str], what: str) -> None:
    listed = list(names)
    if len(set(listed)) < len(listed):
        raise ValueError(f"Two {what} cannot have the same name.")
