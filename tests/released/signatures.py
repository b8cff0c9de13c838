"""The facts of a function, class or value: what a caller can tell, and not its annotations, bases or file."""

import inspect
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, EnumType
from inspect import Parameter

from tests.released.facts import needs_only


def of_value(name, value):
    yield f"{name} exists"
    if isinstance(value, EnumType):
        yield from (f"{name}.{key} is {member.value!r}" for key, member in value.__members__.items())
    elif inspect.isclass(value) or inspect.isroutine(value):
        yield from _of_call(name, value)
    if inspect.isclass(value) and is_dataclass(value):
        yield from (f"{name}.{each.name} exists" for each in fields(value) if not each.name.startswith("_"))


def of_members(name, value, members):
    for member in members.split():
        if hasattr(value, member):
            yield from of_value(f"{name}.{member}", getattr(value, member))


def _of_call(name, function):
    required, made = [], _made_defaults(function)
    for position, each in enumerate(inspect.signature(function).parameters.values(), 1):
        if each.kind is Parameter.VAR_POSITIONAL:
            yield f"{name}() takes any number of arguments from position {position}"
        elif each.kind is Parameter.VAR_KEYWORD:
            yield f"{name}() takes any keywords"
        elif not each.name.startswith("_") or each.default is Parameter.empty:
            if each.kind is not Parameter.KEYWORD_ONLY:
                yield f"{name}() takes {each.name} at position {position}"
            if each.kind is not Parameter.POSITIONAL_ONLY:
                yield f"{name}() takes {each.name} by keyword"
            if each.default is Parameter.empty:
                required.append(each.name)
            elif shown := _simple(made.get(each.name, each.default)):
                yield f"{name}() takes {each.name} with the default {shown}"
    yield needs_only(f"{name}()", required)


def _made_defaults(function):
    declared = fields(function) if is_dataclass(function) else ()
    return {each.name: each.default_factory() for each in declared if each.default_factory is not MISSING}


def _simple(value):
    """None for a value whose text would give away a class or an address, or would vary between runs."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, str | int | float | dict | None) or value in ((), frozenset()):
        return repr(value)
    return None
