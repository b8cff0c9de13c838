"""Finds the games: every package under ``rules`` is one, and names its table of manoeuvres ``RULESET``."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from rules.ruleset import Ruleset


@cache
def games() -> Mapping[str, Ruleset]:
    """Each game's ruleset, by its key."""
    packages = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]
    return {name: import_module(f"rules.{name}").RULESET for name in packages}
