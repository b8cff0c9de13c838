"""Finds the games. A game is a package under ``rules`` that has a ``RULESET``."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.resources import files
from types import ModuleType

import rules
from rules.everyday import END_TURN
from rules.ruleset import Ruleset


@cache
def games() -> Mapping[str, Ruleset]:
    """Each game's ruleset, by its key."""
    names = [module.name for module in pkgutil.iter_modules(rules.__path__) if module.ispkg]
    packages = {name: import_module(f"rules.{name}") for name in names}
    return {name: _checked(name, package) for name, package in packages.items() if _is_game(package)}


def _is_game(package: ModuleType) -> bool:
    """A reference marks a game too, so that a forgotten ``RULESET`` is an error and not a missing game."""
    return hasattr(package, "RULESET") or (files(package) / "reference.toml").is_file()


def _checked(name: str, package: ModuleType) -> Ruleset:
    ruleset = getattr(package, "RULESET", None)
    if not isinstance(ruleset, Ruleset):
        raise ValueError(f"rules.{name} needs a Ruleset named RULESET.")
    if ruleset.key != name:
        raise ValueError(f"The key of rules.{name}.RULESET must be “{name}”, not “{ruleset.key}”.")
    if ruleset.manoeuvre(END_TURN.key) is None:
        raise ValueError(f"rules.{name}.RULESET needs everyday.END_TURN among its manoeuvres.")
    return ruleset
