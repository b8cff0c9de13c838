"""Finds the games: every package under ``rules`` is one, and names its table of manoeuvres ``RULESET``."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from rules.everyday import END_TURN
from rules.ruleset import Ruleset


@cache
def games() -> Mapping[str, Ruleset]:
    """Each game's ruleset, by its key."""
    packages = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]
    return {name: _load(name) for name in packages}


def _load(package: str) -> Ruleset:
    ruleset: Ruleset = import_module(f"rules.{package}").RULESET
    if ruleset.key != package:
        raise ValueError(f"The key of rules.{package}.RULESET must be “{package}”, not “{ruleset.key}”.")
    if ruleset.manoeuvre(END_TURN.key) is None:
        raise ValueError(f"rules.{package}.RULESET needs everyday.END_TURN among its manoeuvres.")
    return ruleset
