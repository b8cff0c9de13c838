"""The order of a fight, and whose turn it is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

SECRET_TURNS = "secret_turns"  # noqa: S105
"""The house rule under which an unseen creature never holds the public turn."""


@dataclass(frozen=True)
class Slot:
    """A place in the initiative order."""

    creature: str
    initiative: int


@dataclass(frozen=True)
class Combat:
    order: tuple[Slot, ...]
    active: str
    round: int = 1
    spent: tuple[str, ...] = ()
    """The costs paid this turn, and whatever else the game needs to remember of it."""
    secret_turns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The turns that began unseen and run beside the public one: what each has spent, by creature id."""

    @property
    def ids(self) -> list[str]:
        """Of those in the order."""
        return [slot.creature for slot in self.order]

    def after(self, creature_id: str, round_: int) -> tuple[str, int]:
        """Whose place follows this creature's in that round, and in which round."""
        laps, place = divmod(self.ids.index(creature_id) + 1, len(self.order))
        return self.order[place].creature, round_ + laps

    def with_spent(self, creature_id: str, spent: tuple[str, ...]) -> "Combat":
        """For a creature that has a turn."""
        return (
            self.with_secret_turn(creature_id, spent)
            if creature_id in self.secret_turns
            else replace(self, spent=spent)
        )

    def with_secret_turn(self, creature_id: str, spent: tuple[str, ...]) -> "Combat":
        return replace(self, secret_turns={**self.secret_turns, creature_id: spent})

    def without_secret_turns(self, ids: Collection[str]) -> "Combat":
        return replace(self, secret_turns={each: spent for each, spent in self.secret_turns.items() if each not in ids})
