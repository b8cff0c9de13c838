"""The rules in words. A game's ``reference.toml`` and the files here give its pages in the app and in the docs."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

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


def read_reference(game: str, *, whole_fight: bool, borrowed: Iterable[str] = ()) -> Reference:
    """A game's entry replaces a shared one with the same key or, if it has no title, adds its clauses to that one."""
    own = _read_package(game)
    names = [*(["fight"] if whole_fight else []), *borrowed, "shared"]
    shared = [entry for name in names for entry in _read(files(__name__) / f"{name}.toml")["rule"]]
    additions = [entry for entry in own["rule"] if "title" not in entry]
    rules: dict[str, Rule] = {}
    for entry in [each for each in own["rule"] if "title" in each] + shared:
        clauses = [clause for each in (*additions, entry) if each["key"] == entry["key"] for clause in each["clauses"]]
        rules.setdefault(entry["key"], codec.decode(Rule, entry | {"clauses": clauses}))
    return Reference(own["credit"], rules)


def _read_package(name: str) -> dict[str, Any]:
    """An entry such as ``include = "d20.third"`` stands for all of that package's."""
    read = _read(files(f"rules.{name}") / "reference.toml")
    parts = (_read_package(entry["include"])["rule"] if "include" in entry else [entry] for entry in read["rule"])
    return read | {"rule": [entry for part in parts for entry in part]}


def _read(path: Traversable) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))
