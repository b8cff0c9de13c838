"""Frozen dataclasses to JSON values and back, checked against their annotations.

A field at its default is left out, so field names and defaults are both part of the saved format.
A union is ``X | None``, or of dataclasses that each have a ``TAG``, which is saved as their ``kind``.
"""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
Json = Any
_Reader = Callable[[Json], Any]


def encode(value: object, *, without: tuple[str, ...] = ()) -> Json:
    if isinstance(value, Enum):
        return value.name.lower()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, frozenset):
        return [encode(item) for item in sorted(value)]
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    tag = {"kind": value.TAG} if hasattr(value, "TAG") else {}
    return tag | {
        name: encode(item)
        for name, default in _defaults(cast(type, type(value)))
        if name not in without and (item := getattr(value, name)) != default
    }


def write(value: object, *, without: tuple[str, ...] = ()) -> str:
    return json.dumps(encode(value, without=without), separators=(",", ":"))


def decode(kind: type[T], data: Json, **given: object) -> T:
    """Build a dataclass from ``data`` and any fields ``given`` ready-made. Raises ValueError if they do not fit."""
    readers = _field_readers(cast(type, kind))
    if unknown := _expect(dict, data).keys() - readers.keys():
        raise ValueError(f"A {kind.__name__.lower()} has no “{min(unknown)}”.")
    try:
        return kind(**{name: readers[name](item) for name, item in data.items()}, **given)
    except TypeError as error:
        raise ValueError(f"A {kind.__name__.lower()} is incomplete.") from error


@cache
def _defaults(kind: type) -> tuple[tuple[str, object], ...]:
    return tuple(
        (each.name, each.default if each.default_factory is MISSING else each.default_factory())
        for each in fields(kind)
    )


@cache
def _field_readers(kind: type) -> dict[str, _Reader]:
    hints = get_type_hints(kind)
    return {each.name: _reader(hints[each.name]) for each in fields(kind)}


def _reader(hint: Any) -> _Reader:
    origin = get_origin(hint)
    if origin is None:
        return _plain_reader(hint)
    members = [part for part in get_args(hint) if part not in (NoneType, ...)]
    if origin in (UnionType, Union):
        read = _reader(members[0]) if len(members) == 1 else _tagged_reader(members)
        return lambda data: None if data is None and NoneType in get_args(hint) else read(data)
    parts = [_reader(member) for member in members]
    if origin is Mapping:
        return lambda data: {key: parts[1](item) for key, item in _expect(dict, data).items()}
    if len(parts) == 1:
        return lambda data: origin(parts[0](item) for item in _expect(list, data))
    return lambda data: tuple(part(item) for part, item in zip(parts, _expect(list, data), strict=True))


def _tagged_reader(members: list[Any]) -> _Reader:
    kinds = {member.TAG: member for member in members if hasattr(member, "TAG")}
    if len(kinds) < len(members):
        raise TypeError(f"Each member of a saved union needs a TAG of its own: {members}.")

    def read(data: Json) -> object:
        rest = dict(_expect(dict, data))
        if (tag := _expect(str, rest.pop("kind", ""))) not in kinds:
            raise ValueError(f"Expected a kind of {' or '.join(kinds)}, not “{tag:.40}”.")
        return decode(kinds[tag], rest)

    return read


def _plain_reader(kind: type) -> _Reader:
    if hasattr(kind, "TAG"):
        return _tagged_reader([kind])
    if is_dataclass(kind):
        return lambda data: decode(kind, data)
    if issubclass(kind, Enum):
        return lambda data: _member(kind, _expect(str, data))
    if kind is float:
        return lambda data: data if type(data) is float and math.isfinite(data) else _expect(int, data)
    return lambda data: _expect(kind, data)


def _member(kind: type[Enum], name: str) -> Enum:
    if name.upper() not in kind.__members__:
        raise ValueError(f"There is no {kind.__name__.lower()} “{name}”.")
    return kind[name.upper()]


def _expect(kind: type[T], data: Json) -> T:
    if type(data) is not kind:
        raise ValueError(f"Expected {kind.__name__}, not {data!r:.40}.")
    return data
