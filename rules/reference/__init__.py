"""The rules in words. A game's ``reference.toml`` and ``shared.toml`` give its pages in the app and in the docs."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files

from rules import codec

MARKS = {
    "Book": "From the game's own rules for grappling.",
    "Parent": "From the rest of the game, or the one that it descends from.",
    "Ruling": "Clinch's decision, where both are silent.",
}


@dataclass(frozen=True)
class Clause:
    mark: str
    text: str


@dataclass(frozen=True)
class Rule:
    key: str
    title: str
    chapter: str
    clauses: tuple[Clause, ...]
    table: tuple[tuple[str, ...], ...] = ()
    """Rows, of which the first is the heading."""

    @property
    def mark(self) -> str:
        """The source of the rule's core, which its first clause states."""
        return self.clauses[0].mark


@dataclass(frozen=True)
class Reference:
    credit: str
    rules: Mapping[str, Rule]
    """By key: the game's own, then those that all games share."""

    @property
    def chapters(self) -> dict[str, list[Rule]]:
        chapters: dict[str, list[Rule]] = {}
        for rule in self.rules.values():
            chapters.setdefault(rule.chapter, []).append(rule)
        return chapters


def read_reference(game: str) -> Reference:
    own, shared = (
        tomllib.loads(path.read_text("utf-8"))
        for path in (files(f"rules.{game}") / "reference.toml", files(__name__) / "shared.toml")
    )
    rules: dict[str, Rule] = {}
    for entry in own["rule"] + shared["rule"]:
        rules.setdefault(entry["key"], codec.decode(Rule, entry))
    return Reference(own["credit"], rules)
