"""Finds a creature's attacks where a sentence names them: "its claws" is Claw, and "its tail" is Tail slap."""

import re
from collections.abc import Iterator, Sequence

from tabletop.importers.creatures.attacks import NUMBERS, singular
from tabletop.importers.creatures.stated import Attack

_WORD = re.compile(r"\d{1,3}d\d{1,3}|[^\W\d_]+|\d{1,3}|:")
_ALIKE = {"stinger": "sting", "jaw": "bite", "mouth": "bite", "maw": "bite", "feet": "foot"}
_NO_NAME = frozenset(
    ("a", "an", "and", "or", "of", "the", "with", "its", "attack", "melee", "ranged", "weapon", *NUMBERS)
)
_LONGEST_NAME = 6


def words_in(text: str) -> list[str]:
    """In lower case and in the singular."""
    return [word if word == "its" else singular(word) or word for word in _WORD.findall(text.lower())]


class Names:
    def __init__(self, attacks: Sequence[Attack]) -> None:
        whole: dict[tuple[str, ...], list[int]] = {}
        last: dict[tuple[str, ...], list[int]] = {}
        other: dict[tuple[str, ...], list[int]] = {}
        for place, attack in enumerate(attacks):
            words = words_in(attack.name[:200])
            telling = [word for word in words if word.isalpha() and word not in _NO_NAME]
            if telling:
                whole.setdefault(tuple(words), []).append(place)
            for word in telling:
                (last if word == telling[-1] else other).setdefault((word,), []).append(place)
        self._whole = whole
        self._places = other | last | whole
        for word, same in _ALIKE.items():
            for one, two in ((word, same), (same, word)):
                if (two,) in self._places:
                    self._places.setdefault((one,), self._places[two,])

    def at(self, words: Sequence[str], start: int) -> tuple[list[int], int]:
        """The places of the attacks that are named here, and the number of words in the name."""
        for length in range(min(_LONGEST_NAME, len(words) - start), 0, -1):
            if places := self._places.get(tuple(words[start : start + length])):
                return places, length
        return [], 0

    def is_whole(self, words: Sequence[str]) -> bool:
        return tuple(words) in self._whole

    def within(self, text: str) -> list[int]:
        return list(dict.fromkeys(self._each(words_in(text))))

    def _each(self, words: Sequence[str]) -> Iterator[int]:
        start = 0
        while start < len(words):
            places, length = self.at(words, start)
            yield from places
            start += length or 1
