"""A game, as far as a scene can know it."""

from collections.abc import Mapping
from typing import Protocol

from rules.conventions import Conventions


class RulesetInfo(Protocol):
    """What a scene knows of its ``Ruleset``. The rest is written in terms of scenes: see ``ruleset.ruleset_of``."""

    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def stages(self) -> Mapping[str, str]: ...

    @property
    def extras(self) -> Mapping[str, str]: ...

    @property
    def hit_points(self) -> str: ...

    @property
    def conventions(self) -> Conventions: ...
